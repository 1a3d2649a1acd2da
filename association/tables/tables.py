"""Looking scores up. Opening the tables only maps their files, unless they are to be verified."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from association.errors import QueryError
from association.measures import BLEND
from association.store import Array, Store
from association.vocabulary import LemmaMap, Lemmatiser

MEETING = 50
"""Two words meet when this close. A run of nearby occurrences makes one meeting."""
MIN_MEETINGS = 3
"""A pair that met less often may be a fluke, and is never stored."""

_MOST_LIKENESS = 0.4
# Pairs looked up at a time, so that the working arrays stay in the processor's cache.
_CHUNK = 1 << 12


def likeness(cosines: Array) -> Array:
    """blend's part from the vectors. It levels off, so that evidence orders the alike."""
    scaled: Array = _MOST_LIKENESS * np.tanh(cosines / _MOST_LIKENESS)
    return scaled


class Tables:
    """Scores for the pairs that have enough evidence; any other pair scores the measure's floor.

    Words are numbered from the commonest. A pair is stored once, in the row of its rarer word,
    which keeps rows short. All measures share the rows, each with a byte for every pair.
    After the corpus's words may come others, which have a vector alone and only blend knows.
    """

    def __init__(self, folder: Path, *, verify: bool = False) -> None:
        self.store = store = Store(folder, "tables", verify=verify)
        self.vocabulary = LemmaMap.read(store)
        self.measures: list[str] = store.facts["measures"]
        self._bounds, self._partners = store["row_bounds"], store["partners"]

    def ids(self, measure: str, words: Sequence[str], lemmatise: Lemmatiser | None = None) -> Array:
        """The number of each word, or -1 where the measure cannot score it."""
        ids = self.vocabulary.ids(words, lemmatise)
        if measure == BLEND and "extra_keys" in self.store.arrays and (ids < 0).any():
            keys, numbers = self.store["extra_keys"], self.store["extra_numbers"]
            extra = replace(self.vocabulary, form_keys=keys, form_lemmas=numbers)
            ids[ids < 0] = extra.ids(
                [words[at] for at in np.flatnonzero(ids < 0).tolist()], lemmatise
            )
        return ids

    def levels(self, measure: str) -> Array:
        """The score for which each byte stands. Byte 0 is an absent pair."""
        return self.store[f"levels-{self._column(measure)}"]

    def pairs(self, measure: str, x: Array, y: Array) -> Array:
        """The score of each pair (x[i], y[i])."""
        levels, codes = self.levels(measure), self._codes(measure)
        scores = np.full(len(x), levels[0], np.float32)
        for start in range(0, len(x), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            rare, common = np.maximum(x[chunk], y[chunk]), np.minimum(x[chunk], y[chunk])
            stored, places = self._find(rare, common)
            scores[chunk][stored] = levels[codes[places]]
            if measure == BLEND:
                scores[chunk] += likeness(self._cosines(rare, common)) * (rare != common)
        return scores

    def matrix(self, measure: str, x: Array, y: Array) -> Array:
        """The score of every x with every y."""
        (x, x_places), (y, y_places) = (np.unique(ids, return_inverse=True) for ids in (x, y))
        levels, codes = self.levels(measure), self._codes(measure)
        if measure == BLEND:
            scores = likeness(self.vectors(x) @ self.vectors(y).T)
            _, same_x, same_y = np.intersect1d(x, y, assume_unique=True, return_indices=True)
            scores[same_x, same_y] = 0
        else:
            scores = np.full((len(x), len(y)), levels[0], np.float32)
        downward = self._within(x, y)
        upward = downward if np.array_equal(x, y) else self._within(y, x)
        for rows, columns, places in (downward, (upward[1], upward[0], upward[2])):
            stored = levels[codes[places]]
            if measure == BLEND:
                stored += scores[rows, columns]
            scores[rows, columns] = stored
        return np.asarray(scores.take(x_places, axis=0).take(y_places, axis=1))

    def related(self, measure: str, word: int, limit: int) -> list[tuple[str, float]]:
        """The word's strongest associates in the corpus; among stored pairs, if it has enough."""
        commoner = self._partners[self._bounds[word] : self._bounds[word + 1]]
        rarer = np.searchsorted(self._bounds, np.flatnonzero(self._partners == word), "right") - 1
        others = np.concatenate([commoner, rarer])
        if measure == BLEND and len(others) < limit:
            others = np.flatnonzero(np.arange(len(self.vocabulary)) != word)
        scores = self.pairs(measure, np.full(len(others), word), others)
        if 0 < limit < len(scores):
            contending = scores >= np.partition(scores, -limit)[-limit]
            others, scores = others[contending], scores[contending]
        best = np.argsort(-scores, kind="stable")[:limit]
        return [(self.vocabulary.lemma(others[at]), float(scores[at])) for at in best]

    def stored(self, measure: str) -> tuple[Array, Array, Array]:
        """Every stored pair: its rarer word, its commoner word, and what its byte stands for."""
        rare = np.repeat(np.arange(len(self._bounds) - 1, dtype=np.int32), np.diff(self._bounds))
        return rare, self._partners.astype(np.int32), self.levels(measure)[self._codes(measure)]

    def vectors(self, ids: Array) -> Array:
        # The last vector is all zeros, for the unknown word -1.
        vectors: Array = self.store["vectors"][ids] * self.store["vector_scales"][ids, None]
        return vectors

    def _column(self, measure: str) -> int:
        if measure not in self.measures:
            raise QueryError(f"{measure} has no table; there are {', '.join(self.measures)}")
        return self.measures.index(measure)

    def _codes(self, measure: str) -> Array:
        return self.store[f"scores-{self._column(measure)}"]

    def _find(self, rare: Array, common: Array) -> tuple[Array, Array]:
        """Which pairs are stored, and where: one binary search of all their rows at once."""
        starts, ends = self._bounds.take(rare), self._bounds.take(rare + 1)
        asked = np.flatnonzero((common >= 0) & (ends > starts))
        at, wanted = starts[asked].astype(np.intp), common[asked].astype(np.uint16)
        sizes = ends[asked] - at
        for _ in range(int(sizes.max(initial=0)).bit_length()):
            half = sizes >> 1
            sizes -= half
            half *= self._partners.take(at + half) <= wanted
            at += half
        found = self._partners.take(at) == wanted
        return asked[found], at[found]

    def _within(self, rare: Array, common: Array) -> tuple[Array, Array, Array]:
        """The stored pairs of two sets of words: their places in each set, and in the table."""
        starts = self._bounds[rare].astype(np.intp)
        # A row holds only commoner words, so most rows cannot hold any of a few rare ones.
        commonest = common.min(initial=len(self.vocabulary), where=common >= 0)
        sizes = np.where(rare >= commonest, self._bounds[rare + 1] - starts, 0)
        ends = np.cumsum(sizes)
        spans = zip(starts.tolist(), sizes.tolist(), strict=True)
        rows = [self._partners[at : at + size] for at, size in spans if size]
        place_of = np.full(len(self._bounds), -1, np.int32)
        place_of[common] = np.arange(len(common))
        columns = place_of.take(np.concatenate([self._partners[:0], *rows]))
        found = np.flatnonzero(columns >= 0)
        owners = np.repeat(np.arange(len(rare)), np.diff(found.searchsorted(ends), prepend=0))
        return owners, columns[found], found + (starts - ends + sizes)[owners]

    def _cosines(self, x: Array, y: Array) -> Array:
        vectors, scales = self.store["vectors"], self.store["vector_scales"]
        products = np.multiply(vectors.take(x, 0), vectors.take(y, 0), dtype=np.int16)
        cosines: Array = np.einsum("ij->i", products) * scales[x] * scales[y]
        return cosines
