"""Scoring words: exactly where there is an index, and from the tables where there is not."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from association.counts import Counts
from association.errors import QueryError
from association.function_words import content_lemmas
from association.measures import Measure
from association.parameters import DEFAULTS, WINDOWS, Grid, Parameters
from association.store import Array
from association.tables.tables import MEETING, MIN_MEETINGS, Tables
from association.vocabulary import LemmaMap, Lemmatiser

if TYPE_CHECKING:
    from association.counting.tallies import Tallies

WordPair = tuple[str, str]

_RELATED_CANDIDATES = 30_000


@dataclass(frozen=True)
class Scorer:
    """An index, its tables, or both."""

    tallies: "Tallies | None"
    tables: Tables | None
    lemmatise: Lemmatiser | None = None

    def table_for(self, measure: Measure, parameters: Parameters) -> Tables | None:
        """The tables, if they hold this measure with these parameters."""
        if self.tables is None or measure.name not in self.tables.measures:
            return None
        built_with = Parameters(**self.tables.store.facts["parameters"])
        return self.tables if measure.settings(parameters) == measure.settings(built_with) else None

    def table_holding(self, word: str, measure: Measure, parameters: Parameters) -> Tables | None:
        """The same, if they hold the word too."""
        tables = self.table_for(measure, parameters)
        return (
            tables if tables and tables.ids(measure.name, [word], self.lemmatise)[0] >= 0 else None
        )

    def counts_exactly(self, measure: Measure) -> bool:
        return self.tallies is not None and measure.formula is not None

    def offers(self, measure: Measure, parameters: Parameters) -> bool:
        return self.counts_exactly(measure) or self.table_for(measure, parameters) is not None

    @property
    def vocabulary(self) -> LemmaMap:
        """The index's, if there is one."""
        if self.tallies:
            return self.tallies.index.vocabulary
        assert self.tables is not None
        return self.tables.vocabulary

    def lacking(self, words: Sequence[str], measure: Measure) -> list[str]:
        """Those of the words that the measure cannot score."""
        if self.tables and not self.counts_exactly(measure):
            ids = self.tables.ids(measure.name, words, self.lemmatise)
        else:
            ids = self.vocabulary.ids(words, self.lemmatise)
        return [word for word, number in zip(words, ids, strict=True) if number < 0]

    def related(
        self, word: str, measure: Measure, parameters: Parameters, limit: int
    ) -> list[tuple[str, float]] | None:
        """The strongest associates that are no flukes, or None for an unknown word."""
        if tables := self.table_holding(word, measure, parameters):
            [number] = tables.ids(measure.name, [word], self.lemmatise)
            return tables.related(measure.name, number, limit)
        [number] = self.vocabulary.ids([word], self.lemmatise)
        if number < 0 or self.tallies is None or measure.formula is None:
            return None

        def counts(others: Array) -> Counts:
            assert self.tallies is not None
            words = np.full(len(others), number)
            return Counts(self.tallies, words, others, parameters, Grid.of(parameters))

        others = content_lemmas(self.vocabulary, MIN_MEETINGS)[:_RELATED_CANDIDATES]
        if len(others := others[others != number]):
            met = counts(others).bands[:, : WINDOWS.index(MEETING) + 1].sum(axis=1)
            others = others[met >= MIN_MEETINGS]
        scores = measure.score(counts(others)) if len(others) else np.zeros(0)
        best = np.argsort(-scores, kind="stable")[:limit]
        return [(self.vocabulary.lemma(others[at]), float(scores[at])) for at in best]


class Batch:
    """Pairs of words. Each is counted once, for every measure and every point of the grid."""

    def __init__(self, scorer: Scorer, pairs: Sequence[WordPair], grid: Grid) -> None:
        self._scorer, self._grid = scorer, grid
        places: dict[str, int] = {}
        numbered = [places.setdefault(word, len(places)) for pair in pairs for word in pair]
        self._words = list(places)
        self._places = np.array(numbered, np.intp).reshape(-1, 2).T
        self.x, self.y = scorer.vocabulary.ids(self._words, scorer.lemmatise)[self._places]
        self.known = _usable(self.x, self.y)

    def missing(self) -> list[str]:
        """The words that the corpus lacks."""
        places = np.unique(self._places[np.array([self.x, self.y]) < 0])
        return sorted(self._words[place] for place in places)

    @cached_property
    def counts(self) -> Counts:
        """The counts of the known pairs."""
        assert self._scorer.tallies is not None
        x, y = self.x[self.known], self.y[self.known]
        return Counts(self._scorer.tallies, x, y, self._grid.points()[0], self._grid)

    def scores(self, measure: Measure, parameters: Parameters = DEFAULTS) -> Array:
        """NaN stands for a pair with an unknown word, or with one lemma twice."""
        scores = np.full(len(self.known), np.nan)
        if self._scorer.counts_exactly(measure):
            if self.known.any():
                scores[self.known] = measure.score(self.counts.at(parameters))
        elif tables := self._scorer.table_for(measure, parameters):
            x, y = tables.ids(measure.name, self._words, self._scorer.lemmatise)[self._places]
            known = _usable(x, y)
            scores[known] = tables.pairs(measure.name, x[known], y[known])
        else:
            raise QueryError(f"there is no table of {measure.name} with {asdict(parameters)}")
        return scores


def _usable(x: Array, y: Array) -> Array:
    usable: Array = (x >= 0) & (y >= 0) & (x != y)
    return usable
