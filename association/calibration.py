"""Hardcastle's two tests. "Precision" is the percentage of mismatches that are rejected."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from association.errors import QueryError
from association.measures import Measure
from association.parameters import Grid, Parameters
from association.scoring import Batch, Scorer, WordPair
from association.store import Array
from association.topics import Sets

PRECISION = 99.5
PRECISIONS = (50.0, 75.0, 90.0, 95.0, 97.5, 99.0, 99.5)
LEAST_COVERAGE = 0.2
"""Unscored mismatches count as rejected, so below this share they would set the threshold."""

_RESAMPLES = 2000

Interval = tuple[float, float]


@dataclass(frozen=True)
class SecondTest:
    """How the threshold treats the picked pairs. Shares run from 0 to 1."""

    precision: float
    recall: Mapping[str, float]
    overlap: float
    scores: Mapping[str, tuple[float | None, ...]]


@dataclass(frozen=True)
class MeasureCalibration:
    """Intervals are 95% bootstrap intervals over pairs."""

    threshold: float | None
    """None where the corpus is too small to calibrate. Nothing then passes."""
    recall: float
    recall_at: Mapping[str, float]
    threshold_interval: Interval | None
    recall_interval: Interval
    recall_intervals: Mapping[str, Interval]
    parameters: Mapping[str, float]
    test2: SecondTest
    coverage: float
    """The share of the matches and mismatches that this measure could score."""


class _Ranked:
    """The scores of matches and mismatches in order. An unknown pair never passes."""

    def __init__(self, matches: Array, mismatches: Array, floor: float) -> None:
        self._matches = np.sort(np.nan_to_num(matches, nan=-np.inf))
        lowest = np.nanmin(mismatches, initial=floor)
        self._mismatches = np.sort(np.nan_to_num(mismatches, nan=lowest))

    def _rejected(self, precision: float) -> int:
        return max(int(np.ceil(len(self._mismatches) * precision / 100 - 1e-9)), 1)

    def threshold(self, precision: float) -> float:
        """The lowest score that rejects enough mismatches, ties being rejected."""
        return float(self._mismatches[self._rejected(precision) - 1])

    def recall(self, thresholds: Array | float) -> Array:
        failing = np.searchsorted(self._matches, thresholds, "right")
        return np.asarray((len(self._matches) - failing) / len(self._matches))

    def intervals(self, precision: float, least: float = -np.inf) -> tuple[Interval, Interval]:
        """Of the threshold and of recall.

        The kth smallest of n uniform draws is Beta(k, n + 1 - k), so a resample's threshold
        is drawn directly, with no sorting.
        """
        random = np.random.default_rng(0)
        size, rank = len(self._mismatches), self._rejected(precision)
        places = (random.beta(rank, size + 1 - rank, _RESAMPLES) * size).astype(int)
        thresholds = np.maximum(self._mismatches[np.minimum(places, size - 1)], least)
        recalls = random.binomial(len(self._matches), self.recall(thresholds)) / len(self._matches)
        return _middle(thresholds), _middle(recalls)


def _middle(values: Array) -> Interval:
    low, high = np.quantile(values, [0.025, 0.975], method="nearest")
    return float(low), float(high)


def second_test(scores: Mapping[str, Array], threshold: float) -> SecondTest:
    """`scores` ends with those of the nonsense pairs."""
    *kinds, last = scores
    positive, nonsense = np.concatenate([scores[kind] for kind in kinds]), scores[last]
    overlapping = np.sum(nonsense > np.nanmin(positive, initial=np.inf)) + np.sum(
        positive < np.nanmax(nonsense, initial=-np.inf)
    )
    return SecondTest(
        precision=1 - float(np.mean(nonsense > threshold)),
        recall={kind: float(np.mean(scores[kind] > threshold)) for kind in kinds},
        overlap=float(overlapping / (len(positive) + len(nonsense))),
        scores={
            kind: tuple(None if np.isnan(score) else score for score in values.tolist())
            for kind, values in scores.items()
        },
    )


class Calibrator:
    """The pairs of both tests, counted once for any number of measures."""

    def __init__(
        self,
        scorer: Scorer,
        sets: Sets,
        picked: Mapping[str, Sequence[WordPair]],
        parameters: Parameters,
    ) -> None:
        groups: list[Sequence[WordPair]] = [sets.matches, sets.mismatches, *picked.values()]
        self._batch = Batch(scorer, list(chain(*groups)), Grid.of(parameters))
        self._cuts = np.cumsum([len(group) for group in groups])[:-1]
        self._kinds, self._parameters = list(picked), parameters
        self.missing = self._batch.missing()
        self.coverage = float(self._batch.known[: self._cuts[1]].mean())
        """The share of matches and mismatches whose words the corpus has."""

    def calibrate(self, measure: Measure, precision: float = PRECISION) -> MeasureCalibration:
        if not 1 < precision <= 100:
            raise QueryError(f"precision is a percentage up to 100, such as 99.5, not {precision}")
        scores = self._batch.scores(measure, self._parameters)
        matches, mismatches, *picked = np.split(scores, self._cuts)
        ranked = _Ranked(matches, mismatches, measure.floor)
        enough = np.mean(~np.isnan(mismatches)) >= LEAST_COVERAGE and not np.isnan(matches).all()
        # Only the threshold put to use is held up. The recalls at each precision are the paper's.
        least = measure.least_threshold if enough else np.inf
        threshold = max(ranked.threshold(precision), least)
        threshold_interval, recall_interval = ranked.intervals(precision, least)
        levels = sorted({*PRECISIONS, float(precision)})
        return MeasureCalibration(
            threshold if enough else None,
            float(ranked.recall(threshold)),
            {str(level): float(ranked.recall(ranked.threshold(level))) for level in levels},
            threshold_interval if enough else None,
            recall_interval,
            {str(level): ranked.intervals(level)[1] for level in levels},
            measure.settings(self._parameters),
            second_test(dict(zip(self._kinds, picked, strict=True)), threshold),
            float(np.mean(~np.isnan(scores[: self._cuts[1]]))),
        )
