"""What the generator asks of a corpus. It reads tables only, with numpy only."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from association.measures import BLEND
from association.parameters import DEFAULTS
from association.tables.tables import Tables
from cluecraft.core.errors import CorpusError
from cluecraft.corpus import thresholds
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import RUSSIAN_DOLL, measure_named
from cluecraft.corpus.opened import TABLES, corpus_named
from cluecraft.settings.values import Settings

logger = logging.getLogger("cluecraft")

Scores = NDArray[np.float32]


@dataclass(frozen=True)
class Associator:
    """One measure's table and its threshold. A pair passes when it scores above the threshold.

    An unknown word, a word with itself and an absent pair score 0, or the measure's floor if it
    is a logarithm. Tables with no threshold have an infinite one: they rank, but pass nothing.
    """

    _tables: Tables
    measure: str
    threshold: float

    def ids(self, words: Sequence[str]) -> NDArray[np.int32]:
        """Words in any form or case, as numbers; -1 for unknown words and function words."""
        return self._tables.ids(self.measure, words)

    def matrix(self, ids_a: ArrayLike, ids_b: ArrayLike) -> Scores:
        """The score of every word of `ids_a` with every word of `ids_b`."""
        a, b = np.asarray(ids_a, np.int32), np.asarray(ids_b, np.int32)
        return self._floored(self._tables.matrix(self.measure, a, b))

    def pairs(self, ids_a: ArrayLike, ids_b: ArrayLike) -> Scores:
        """Scores element by element, with broadcasting."""
        a, b = np.broadcast_arrays(np.asarray(ids_a, np.int32), np.asarray(ids_b, np.int32))
        scores = self._tables.pairs(self.measure, a.ravel(), b.ravel())
        return self._floored(scores).reshape(a.shape)

    def strength(self, scores: ArrayLike) -> Scores:
        """Scores on a scale that all measures share: 0 at chance, 0.5 at the threshold, up to 1."""
        levels = self._tables.levels(self.measure)
        # A logarithm's floor lies far below chance, so start from its least stored score.
        chance = float(levels[levels > levels[0]].min(initial=0))
        halfway = self.threshold if math.isfinite(self.threshold) else chance
        scale = 0.5 / max(halfway - chance, 1e-9)
        return np.clip((np.asarray(scores, np.float32) - chance) * scale, 0, 1)

    def related(self, word: str, n: int) -> list[tuple[str, float]]:
        [number] = self.ids([word])
        return self._tables.related(self.measure, number, n) if number >= 0 else []

    def by_other_measures(self, word: str, other: str) -> dict[str, float]:
        """A pair's score by each other measure that the tables hold."""
        x, y = self.ids([word, other])[:, None]
        names = (name for name in self._tables.measures if name != self.measure)
        return {name: round(float(self._tables.pairs(name, x, y)[0]), 4) for name in names}

    def _floored(self, scores: Scores) -> Scores:
        """blend's cosines can fall below 0, which says no more than 0 does."""
        return np.maximum(scores, 0, out=scores) if self.measure == BLEND else scores


_shared = lru_cache(maxsize=32)(Associator)


@lru_cache(maxsize=32)
def _uncalibrated(tables: Tables, measure: str, corpus: str) -> Associator:
    """Cached, so that a batch says this once."""
    logger.warning(
        "the corpus %r has no threshold for %s, so no pair passes; give --threshold, or run "
        "calibrate --corpus %s --sets FILE --save with topics that suit it",
        corpus,
        measure,
        corpus,
    )
    return Associator(tables, measure, math.inf)


def default_measure(
    settings: Settings, threshold: float | str | None, otherwise: str = BLEND
) -> str:
    """The user's own default, if any. The paper's threshold implies the paper's measure."""
    return settings.measure or (RUSSIAN_DOLL if thresholds.is_paper(threshold) else otherwise)


@as_cluecraft_errors()
def associator(
    settings: Settings,
    corpus: str | None = None,
    measure: str | None = None,
    threshold: float | str | None = None,
) -> Associator:
    """The tables of a corpus, with the threshold calibrated on them unless one is given."""
    chosen = measure_named(default_measure(settings, threshold) if measure is None else measure)
    opened = corpus_named(settings, corpus)
    if opened.tables is None:
        raise CorpusError(f"clues need tables; index {opened.name!r} again without --no-tables")
    if chosen.name not in opened.tables.measures:
        raise CorpusError(
            f"the {opened.name} tables hold {', '.join(opened.tables.measures)}; {chosen.name} "
            f"needs --corpus with a corpus that was indexed with --measure {chosen.name}"
        )
    if threshold is None:
        threshold = opened.threshold(chosen, DEFAULTS, TABLES)
    if threshold is None:
        return _uncalibrated(opened.tables, chosen.name, opened.name)
    # A lower threshold would pass the pairs of which the tables know nothing.
    least = chosen.floor
    return _shared(opened.tables, chosen.name, max(thresholds.given(threshold, chosen.name), least))
