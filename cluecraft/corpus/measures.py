"""Measures by name: the built-in ones, and those that other packages add."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

import numpy as np

from association.counts import Counts as Counts
from association.measures import ALL_PARAMETERS, MEASURES, Formula
from association.measures import Measure as Measure
from association.parameters import Parameters
from association.store import Array
from cluecraft import plugins
from cluecraft.core.errors import CorpusError, InputError

T = TypeVar("T")

RUSSIAN_DOLL = "russian-doll"


class BrokenMeasureError(CorpusError):
    """Another package's measure failed."""


def _guarded(name: str, formula: Formula) -> Formula:
    def guarded(counts: Counts) -> Array:
        try:
            scores = np.asarray(formula(counts), float)
        except Exception as error:  # Another package's code may raise anything.
            reason = f"{type(error).__name__}: {error}"
            raise BrokenMeasureError(f"the measure {name!r} failed: {reason}") from error
        if scores.shape != counts.x.shape or not np.isfinite(scores).all():
            raise BrokenMeasureError(f"the measure {name!r} must give each pair a finite score")
        return scores

    return guarded


@cache
def _added() -> dict[str, Measure]:
    added = {}
    for name, plugin in plugins.load("cluecraft.measures").items():
        measure = Measure(name, plugin, ALL_PARAMETERS) if callable(plugin) else plugin
        if name.lower() in MEASURES:
            plugins.skip(name, "a built-in measure has that name")
        elif isinstance(measure, Measure) and measure.formula:
            formula = _guarded(name, measure.formula)
            added[name.lower()] = replace(measure, name=name.lower(), formula=formula)
        else:
            plugins.skip(name, "it is neither a function of counts nor a cluecraft.Measure")
    return added


def all_measures() -> list[Measure]:
    return [*MEASURES.values(), *_added().values()]


def measure_named(name: str) -> Measure:
    measure = MEASURES.get(name.lower()) or _added().get(name.lower())
    if measure is None:
        names = ", ".join(known.name for known in all_measures())
        raise InputError(f"unknown measure {name!r}; choose from {names}")
    return measure


def measures_named(names: str | Iterable[str] | None) -> list[Measure]:
    listed = [names] if isinstance(names, str) else names or ()
    return list(dict.fromkeys(map(measure_named, listed)))


def for_each(measures: list[Measure], job: Callable[[Measure], T]) -> dict[str, T]:
    """The job's result for each measure. A broken one is skipped unless it is the only one."""
    results = {}
    for measure in measures:
        try:
            results[measure.name] = job(measure)
        except BrokenMeasureError as error:
            if len(measures) == 1:
                raise
            plugins.skip(measure.name, error)
    return results


def parameters_of(span: int | None, epsilon: float | None, delta: float | None) -> Parameters:
    """The parameters given, with defaults for the rest."""
    given: dict[str, Any] = {"span": span, "epsilon": epsilon, "delta": delta}
    return Parameters(**{name: value for name, value in given.items() if value is not None})
