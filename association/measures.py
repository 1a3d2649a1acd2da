"""The measures, each a small function of counts. To add one, write it here under `@measure`."""

import math
from collections.abc import Callable
from dataclasses import asdict, dataclass

import numpy as np

from association.counts import Counts
from association.errors import QueryError
from association.parameters import WINDOWS, Parameters
from association.store import Array

Formula = Callable[[Counts], Array]

BLEND = "blend"
LOG_FLOOR = -50.0
"""The score where a logarithm has no meeting to work on. One meeting always scores more."""
ALL_PARAMETERS = ("span", "epsilon", "delta")

_WIDTHS = np.diff(WINDOWS, prepend=0)


@dataclass(frozen=True)
class Measure:
    name: str
    formula: Formula | None
    """None for blend, which is a model built with the tables."""
    uses: tuple[str, ...] = ()
    """The parameters on which the score depends."""
    floor: float = 0.0
    """The score of a pair that never meets, or that a table leaves out."""
    symmetric: bool = True
    least_threshold: float = -math.inf
    """0 where a negative score means less association than chance gives, which must not pass."""

    def score(self, counts: Counts) -> Array:
        if self.formula is None:
            raise QueryError(f"{self.name} is read from tables, and this corpus has none")
        return self.formula(counts)

    def settings(self, parameters: Parameters) -> dict[str, float]:
        """The values of the parameters that this measure uses."""
        return {name: value for name, value in asdict(parameters).items() if name in self.uses}


MEASURES: dict[str, Measure] = {BLEND: Measure(BLEND, None, least_threshold=0.0)}


def measure(
    name: str,
    *uses: str,
    floor: float = 0.0,
    symmetric: bool = True,
    least_threshold: float = -math.inf,
) -> Callable[[Formula], Formula]:
    def register(formula: Formula) -> Formula:
        MEASURES[name] = Measure(name, formula, uses, floor, symmetric, least_threshold)
        return formula

    return register


def _ratio(top: Array, bottom: Array) -> Array:
    """top / bottom, and 0 where the bottom is 0."""
    ratio: Array = np.divide(top, bottom, out=np.zeros(top.shape), where=bottom != 0)
    return ratio


def _floored(logarithm: np.ufunc, values: Array) -> Array:
    floored: Array = logarithm(values, out=np.full(values.shape, LOG_FLOOR), where=values > 0)
    return floored


def _expected(c: Counts) -> Array:
    """The meetings that chance gives at any one offset."""
    expected: Array = c.fx * c.fy / c.n
    return expected


# Hardcastle (2005)


def doll_terms(c: Counts) -> Array:
    """Each band's part of the Russian Doll sum."""
    terms: Array = c.bands / WINDOWS / _expected(c)[:, None]
    return terms


@measure("russian-doll")
def russian_doll(c: Counts) -> Array:
    scores: Array = np.log2(np.clip(doll_terms(c).sum(axis=1), 1, 512)) ** 2 / 81
    return scores


@measure("dice")
def dice(c: Counts) -> Array:
    both, x, y = c.holding("paragraphs")
    return _ratio(2 * both, x + y)


@measure("dice-sentence")
def dice_sentence(c: Counts) -> Array:
    both, x, y = c.holding("sentences")
    return _ratio(2 * both, x + y)


@measure("association-ratio", floor=LOG_FLOOR, least_threshold=0.0)
def association_ratio(c: Counts) -> Array:
    return _floored(np.log2, c.bands.mean(axis=1) / _expected(c))


@measure("inverse-distance", floor=LOG_FLOOR)
def inverse_distance(c: Counts) -> Array:
    return _floored(np.log10, 1000 * c.inverse_squares / (c.fx + c.fy))


@measure("t-score")
def t_score(c: Counts) -> Array:
    """The mean over the bands of t for N trials, each a success if its band holds a meeting."""
    expected = -c.n * np.expm1(2 * _WIDTHS * np.log1p(-_expected(c) / c.n)[:, None])
    scores: Array = np.maximum((c.bands - expected) / np.sqrt(expected), 0).mean(axis=1)
    return scores


# Chaudhari, Damani and Laxman (2011)


@measure("csr", *ALL_PARAMETERS)
def csr(c: Counts) -> Array:
    margin = np.sqrt(c.parts * np.log(c.parameters.delta) / -2)  # K·t
    return _ratio(c.support, c.expected_support + margin)


@measure("pmi", "span", floor=LOG_FLOOR, least_threshold=0.0)
def pmi(c: Counts) -> Array:
    return _floored(np.log2, c.close / _expected(c))


@measure("dice-span", "span")
def dice_span(c: Counts) -> Array:
    return _ratio(2 * c.close, c.fx + c.fy)


@measure("jaccard", "span")
def jaccard(c: Counts) -> Array:
    return _ratio(c.close, c.fx + c.fy - c.close)


@measure("ochiai", "span")
def ochiai(c: Counts) -> Array:
    return _ratio(c.close, np.sqrt(c.fx * c.fy))


def _cells(c: Counts) -> tuple[Array, Array]:
    """The observed and the expected counts of the two-by-two table."""

    def table(both: Array) -> Array:
        return np.array([both, c.fx - both, c.fy - both, c.n - c.fx - c.fy + both])

    return table(c.close), table(_expected(c))


@measure("chi-square", "span")
def chi_square(c: Counts) -> Array:
    observed, expected = _cells(c)
    scores: Array = _ratio((observed - expected) ** 2, expected).sum(axis=0)
    return scores


@measure("llr", "span")
def llr(c: Counts) -> Array:
    observed, expected = _cells(c)
    scores: Array = (observed / c.n * _floored(np.log, _ratio(observed, expected))).sum(axis=0)
    return scores


@measure("sci", "span", symmetric=False)
def sci(c: Counts) -> Array:
    return _ratio(c.close, c.fx * np.sqrt(c.fy / c.n))


@measure("cwcd", "span")
def cwcd(c: Counts) -> Array:
    """f̂ / max(fx, fy) / M, where M, the harmonic mean of the spans, is f̂ / closeness."""
    return _ratio(c.closeness, np.maximum(c.fx, c.fy))


@measure("t-test", "span", least_threshold=0.0)
def t_test(c: Counts) -> Array:
    """A pair that never meets takes the variance of one that meets once."""
    met = np.maximum(c.close, 1)
    return _ratio(c.close - _expected(c), np.sqrt(met * (1 - met / c.n)))
