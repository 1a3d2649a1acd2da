"""What can be counted for pairs of lemmas. Each count has a row for each pair."""

from collections.abc import Callable
from functools import partial

import numpy as np

from association.counting import chance, kernels
from association.counting.batches import Units, Visits, count_pairs, swapped
from association.indexing.index import PART_TOKENS, Index, Postings
from association.parameters import WINDOWS, Grid
from association.store import Array

_REACH = WINDOWS[-1]
_OFFSETS = np.arange(-_REACH, _REACH + 1)
# The nine bands, then a tenth column for the commoner word just after the rarer.
_COLUMNS = np.where(_OFFSETS == 1, len(WINDOWS), np.searchsorted(WINDOWS, abs(_OFFSETS)))


class Tallies:
    """Counts from one index."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._units: dict[str, Units] = {}

    def units(self, kind: str) -> Units:
        """The corpus's `sentences`, `paragraphs`, `documents` or `parts`."""
        if kind not in self._units:
            self._units[kind] = Units(getattr(self.index, kind))
        return self._units[kind]

    def spaced(self, positions: Array) -> Array:
        """Positions as they would be with a gap between documents that no window can cross."""
        spaced = self.units("documents").holding(positions)
        spaced *= _REACH
        spaced += positions
        return spaced

    def bands(self, x: Array, y: Array) -> Array:
        """The meetings in each of the nine bands, then those with x just before y."""

        def prepare(postings: Postings) -> Postings:
            return Postings(self.spaced(postings.positions), postings.bounds)

        def count(words: Postings, rare: Array, common: Array) -> Array:
            counts = np.zeros((len(rare), len(WINDOWS) + 1), np.int64)
            kernels.count_distances(words.positions, words.bounds, rare, common, _COLUMNS, counts)
            counts[:, 0] += counts[:, -1]
            return counts

        counts = count_pairs(self.index, x, y, prepare, count)
        swap = swapped(self.index, x, y)
        counts[swap, -1] = counts[swap, 0] - counts[swap, -1]
        return counts

    def holding(self, kind: str, x: Array, y: Array) -> Array:
        """How many units of a kind hold both words, x, and y."""

        def count(visits: Visits, rare: Array, common: Array) -> Array:
            both = np.bincount(visits.shared(rare, common)[0], minlength=len(rare))
            return np.column_stack([both, visits.counts(rare), visits.counts(common)])

        counts = self._by_unit(kind, x, y, count)
        swap = swapped(self.index, x, y)
        counts[swap, 1:] = counts[swap, :0:-1]
        return counts

    def inverse_squares(self, x: Array, y: Array) -> Array:
        """The sum of 1/d² over all meetings in a document."""

        def count(visits: Visits, rare: Array, common: Array) -> Array:
            sums, shared = np.zeros(len(rare)), visits.shared(rare, common)
            kernels.sum_inverse_squares(visits.positions, visits.firsts, shared, sums)
            return sums

        return self._by_unit("documents", x, y, count)

    def spanned(self, x: Array, y: Array, grid: Grid) -> Array:
        """For each pair and span: K, f̂, the sum of 1/d over f̂, then Z and E(Z) for each ε."""
        lengths = np.diff(self.index.parts)

        def count(visits: Visits, rare: Array, common: Array) -> Array:
            shared = visits.shared(rare, common)
            pairs = shared[0]
            total = partial(np.bincount, pairs, minlength=len(rare))
            frequencies, _ = _greedy(visits, shared, PART_TOKENS)
            shapes, kinds = _distinct(frequencies, lengths[visits.units[shared[1]]])
            rows = []
            for span in grid.spans:
                close, closeness = _greedy(visits, shared, span)
                found = [chance.cutoffs(*shape, span, grid.epsilons) for shape in shapes]
                limits = np.array(found).reshape(len(shapes), len(grid.epsilons), 2)
                support = np.zeros((len(rare), len(grid.epsilons), 2))
                cutoffs, chances = limits[..., 0].copy(), limits[..., 1].copy()
                kernels.add_support(pairs, kinds, close, cutoffs, chances, support)
                sums = [total(), total(close), total(closeness), support.reshape(len(rare), -1)]
                rows.append(np.column_stack(sums))
            return np.stack(rows, axis=1)

        return self._by_unit("parts", x, y, count)

    def _by_unit(
        self, kind: str, x: Array, y: Array, count: Callable[[Visits, Array, Array], Array]
    ) -> Array:
        return count_pairs(self.index, x, y, partial(Visits.of, units=self.units(kind)), count)


def _greedy(visits: Visits, shared: Array, span: int) -> tuple[Array, Array]:
    counts, closeness = np.empty(shared.shape[1], np.int64), np.empty(shared.shape[1])
    kernels.count_greedily(visits.positions, visits.firsts, shared, span, counts, closeness)
    return counts, closeness


def _distinct(frequencies: Array, lengths: Array) -> tuple[list[tuple[int, int]], Array]:
    """The distinct (frequency, length) pairs, and which of them each record has."""
    codes = frequencies * (PART_TOKENS + 1) + lengths
    present = np.bincount(codes) > 0
    shapes = [divmod(code, PART_TOKENS + 1) for code in np.flatnonzero(present).tolist()]
    return shapes, (np.cumsum(present) - 1)[codes]
