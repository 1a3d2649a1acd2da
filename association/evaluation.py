"""Agreement with human ratings, by section 5.3 of Chaudhari, Damani and Laxman."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from association.gold import Gold
from association.measures import Measure
from association.parameters import Grid, Parameters
from association.scoring import Batch, Scorer
from association.store import Array

FOLDS = 5
_CHANCES = (0.01, 0.05, 0.1, 0.2, 0.4, 0.6, 0.9)
GRID = Grid((5, 10, 20, 30, 40, 50), _CHANCES, _CHANCES)

_LEAST_FOLD = 3


@dataclass(frozen=True)
class Agreement:
    """One measure on one gold file. A correlation is None where there is nothing to rank."""

    pairs: int
    """How many pairs were scored: those with two different lemmas that the corpus has."""
    spearman: float | None
    """Over all those pairs, with the parameters given or their defaults."""
    cross_validated: float | None
    """The mean over held-out folds, each with the parameters that suit the other folds best."""
    spread: float | None
    """The standard deviation over those folds."""
    parameters: Mapping[str, float]
    """The parameters that most folds chose."""


def spearman(first: Array, second: Array) -> float:
    """Spearman's correlation, with tied values sharing their mean rank; NaN if one is constant."""
    return _correlation(_ranks(_classes(first)), _ranks(_classes(second)))


def _classes(values: Array) -> Array:
    """Whole numbers in the order of the values, which any subset can be ranked by in one pass."""
    return np.unique(values, return_inverse=True)[1]


def _ranks(classes: Array) -> Array:
    """Mean ranks, less their mean."""
    sizes = np.bincount(classes)
    ranks: Array = (np.cumsum(sizes) - (sizes + len(classes)) / 2)[classes]
    return ranks


def _correlation(first: Array, second: Array) -> float:
    scale = math.sqrt((first @ first) * (second @ second))
    return float(first @ second) / scale if scale else math.nan


class Evaluator:
    """One gold file, counted once for every measure and the whole grid."""

    def __init__(self, scorer: Scorer, gold: Gold, grid: Grid, parameters: Parameters) -> None:
        """`parameters` is a point of the grid."""
        self._scorer, self._grid, self._parameters = scorer, grid, parameters
        self._batch = Batch(scorer, gold.pairs, grid)
        self._ratings = _classes(gold.ratings)

    def agreement(self, measure: Measure) -> Agreement:
        scores = self._batch.scores(measure, self._parameters)
        known = np.flatnonzero(~np.isnan(scores))
        overall = _or_none(spearman(scores[known], self._ratings[known]))
        if len(known) < FOLDS * _LEAST_FOLD:
            return Agreement(len(known), overall, None, None, measure.settings(self._parameters))

        folds = np.random.default_rng(0).permutation(len(known)) % FOLDS
        training = [known[folds != fold] for fold in range(FOLDS)]
        testing = [known[folds == fold] for fold in range(FOLDS)]
        targets = [(subset, _ranks(self._ratings[subset])) for subset in training + testing]
        points = self._points(measure)
        results = np.empty((len(points), 2 * FOLDS))
        for row, point in zip(results, points, strict=True):
            classes = _classes(self._batch.scores(measure, point))
            row[:] = [_correlation(_ranks(classes[subset]), ranks) for subset, ranks in targets]
        # Scores that are all alike rank nothing: a correlation of 0.
        results = np.nan_to_num(results)
        chosen = results[:, :FOLDS].argmax(axis=0)
        held_out = results[chosen, FOLDS + np.arange(FOLDS)]
        [(favourite, _)] = Counter(chosen.tolist()).most_common(1)
        settings = measure.settings(points[favourite])
        return Agreement(
            len(known), overall, float(held_out.mean()), float(held_out.std(ddof=1)), settings
        )

    def _points(self, measure: Measure) -> list[Parameters]:
        """One point of the grid for each setting that matters to the measure."""
        if not self._scorer.counts_exactly(measure):
            return [self._parameters]
        distinct = {tuple(measure.settings(point).values()): point for point in self._grid.points()}
        return list(distinct.values())


def _or_none(value: float) -> float | None:
    return None if math.isnan(value) else value
