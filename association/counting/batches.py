"""Running a count over many pairs: each word is decoded once, and slices run on all cores."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

import numpy as np

from association.counting import kernels
from association.indexing.index import Index, Postings
from association.store import Array
from association.threads import CORES, in_threads

Words = TypeVar("Words")

MAX_DECODED = 16_000_000
"""Occurrences that one core holds at a time, unless a single pair has more."""
MAX_SLICE = 1_000_000
"""Occurrences of rarer words that a kernel takes at a time."""

_WORTH_A_THREAD = 200_000


class Units:
    """Sentences, paragraphs, documents or parts, and a quick way to find a position's."""

    def __init__(self, starts: Array) -> None:
        self.starts = starts
        self._finder = kernels.unit_finder(starts)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def holding(self, positions: Array) -> Array:
        units = np.empty(len(positions), np.int64)
        kernels.find_units(positions, self.starts, *self._finder, units)
        return units


@dataclass(frozen=True)
class Visits:
    """Words' occurrences grouped by unit. Word i makes visits `bounds[i]` to `bounds[i + 1]`."""

    positions: Array
    firsts: Array
    units: Array
    bounds: Array
    _visit_to: Array

    @classmethod
    def of(cls, postings: Postings, units: Units) -> "Visits":
        holding = units.holding(postings.positions)
        firsts, bounds = np.empty(len(holding) + 1, np.int64), np.empty_like(postings.bounds)
        count = kernels.find_visits(holding, postings.bounds, firsts, bounds)
        scratch = np.zeros(len(units), np.int64)
        return cls(postings.positions, firsts, holding[firsts[:count]], bounds, scratch)

    def counts(self, words: Array) -> Array:
        """How many units hold each word."""
        counts: Array = self.bounds[words + 1] - self.bounds[words]
        return counts

    def shared(self, rare: Array, common: Array) -> Array:
        """Three rows, with a column for each unit that a pair shares: the pair and both visits."""
        shared = np.empty((3, self.counts(rare).sum() + 1), np.int64)
        count = kernels.find_shared(self.units, self.bounds, rare, common, self._visit_to, shared)
        return shared[:, :count].copy()


def swapped(index: Index, x: Array, y: Array) -> Array:
    """Where y is the rarer word of its pair. On a tie, x is."""
    frequencies = index.vocabulary.frequencies
    return np.asarray(frequencies[x] > frequencies[y])


def count_pairs(
    index: Index,
    x: Array,
    y: Array,
    prepare: Callable[[Postings], Words],
    count: Callable[[Words, Array, Array], Array],
) -> Array:
    """The rows that `count(words, rare, common)` gives, in the order of the pairs.

    `rare` and `common` are places among the words that `prepare` was given. There is at least one
    pair.
    """
    frequencies = index.vocabulary.frequencies
    swap = swapped(index, x, y)
    rare, common = np.where(swap, y, x), np.where(swap, x, y)
    work = frequencies[rare].astype(np.int64)

    def groups(pairs: Array, shares: int) -> Iterator[Array]:
        """Halve the pairs, by each word in turn, until a core can hold their words."""
        sides = [
            (side[pairs], frequencies[np.unique(side[pairs])].sum()) for side in (common, rare)
        ]
        if len(pairs) == 1 or (shares <= 1 and sides[0][1] + sides[1][1] <= MAX_DECODED):
            yield pairs
            return
        words, _ = max(sides, key=lambda side: int(side[1]))
        pairs = pairs[np.argsort(words, kind="stable")]
        done = np.cumsum(work[pairs])
        middle = min(max(int(np.searchsorted(done, done[-1] / 2)), 1), len(pairs) - 1)
        for half in (pairs[:middle], pairs[middle:]):
            yield from groups(half, shares // 2)

    def counted(pairs: Array) -> tuple[Array, Array]:
        pairs = pairs[np.argsort(common[pairs], kind="stable")]
        ids, places = np.unique(np.concatenate([rare[pairs], common[pairs]]), return_inverse=True)
        words = prepare(index.postings(ids))
        rarer, commoner = np.split(places, 2)
        slices = np.cumsum(work[pairs]) // MAX_SLICE
        cuts = [0, *(np.flatnonzero(np.diff(slices)) + 1), len(pairs)]
        rows = [
            count(words, rarer[start:end], commoner[start:end]) for start, end in pairwise(cuts)
        ]
        return pairs, np.concatenate(rows)

    shares = min(CORES, int(work.sum()) // _WORTH_A_THREAD)
    parts = list(groups(np.arange(len(x)), shares))
    results = in_threads(counted, parts) if len(parts) > 1 else map(counted, parts)
    pairs, rows = next(results)
    counts = np.empty((len(x), *rows.shape[1:]), rows.dtype)
    counts[pairs] = rows
    for pairs, rows in results:
        counts[pairs] = rows
    return counts
