"""Lemmas in text order to positions by lemma, in memory that does not grow with the corpus.

Each batch is sorted and spilled to disk as a run. Its gaps go on from the run before, so merging
the runs only joins their bytes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import numpy as np

from association.indexing.gaps import PADDING, put_gap
from association.intrinsics import prefetch
from association.jit import kernel, lean_kernel
from association.store import Array

MERGE_BYTES = 64 << 20
# Small blocks stay in the cache, and one is written while the next is merged. But each reads from
# every run, so there are only so many.
_BLOCKS = 32
_AHEAD = 32  # A rare lemma's place lies outside the cache, and is sent for this early.

# The columns of each lemma's running totals.
_LAST_POSITION, _FREQUENCY, _BYTES = range(3)


@lean_kernel
def _sort_by_lemma(lemmas: Array, ends: Array, order: Array) -> None:
    for at in range(len(lemmas)):
        ends[lemmas[at]] += 1
    total = 0
    for lemma in range(len(ends)):
        ends[lemma], total = total, total + ends[lemma]
    for at in range(len(lemmas)):
        if at + _AHEAD < len(lemmas):
            prefetch(order, ends[lemmas[np.uint64(at + _AHEAD)]])
        lemma, slot = lemmas[at], ends[lemmas[at]]
        order[slot], ends[lemma] = at, slot + 1


@lean_kernel
def _encode_run(
    order: Array, ends: Array, base: int, totals: Array, entries: Array, data: Array
) -> tuple[int, int]:
    """Returns the number of (lemma, bytes) entries, and of bytes."""
    start = count = at = 0
    for lemma in range(len(ends)):
        end = int(ends[lemma])
        if end == start:
            continue
        first, previous = at, totals[lemma, _LAST_POSITION]
        for slot in range(start, end):
            position = base + order[np.uint64(slot)]
            at = put_gap(data, at, position - previous)
            previous = position
        totals[lemma, _LAST_POSITION] = previous
        totals[lemma, _FREQUENCY] += end - start
        totals[lemma, _BYTES] += at - first
        entries[count, 0], entries[count, 1] = lemma, at - first
        count += 1
        start = end
    return count, at


@kernel
def _append(entries: Array, data: Array, cursors: Array, merged: Array) -> None:
    at = 0
    for entry in range(len(entries)):
        lemma, size = entries[entry, 0], entries[entry, 1]
        cursor = cursors[lemma]
        for offset in range(size):
            merged[np.uint64(cursor + offset)] = data[np.uint64(at + offset)]
        cursors[lemma] += size
        at += size


@dataclass
class _Run:
    """Where the part of a run that is still to be merged lies in the spill file."""

    entries_at: int
    entries: int
    data_at: int


class Inverter:
    def __init__(self, spill: IO[bytes]) -> None:
        self._spill = spill
        self._runs: list[_Run] = []
        self._totals = np.zeros((0, 3), np.int64)
        self._lemmas = 0

    @property
    def frequencies(self) -> Array:
        return self._totals[: self._lemmas, _FREQUENCY]

    @property
    def offsets(self) -> Array:
        """Where each lemma's gaps start in the merged bytes, and where the last end."""
        return np.concatenate([[0], np.cumsum(self._totals[: self._lemmas, _BYTES])])

    def add(self, lemmas: Array, base: int) -> None:
        """Take the lemmas of the tokens from position `base` on."""
        self._lemmas = max(self._lemmas, int(lemmas.max()) + 1)
        if self._lemmas > len(self._totals):
            self._totals = np.pad(self._totals, ((0, self._lemmas), (0, 0)))
        ends, order = np.zeros(self._lemmas, np.uint32), np.empty(len(lemmas), np.uint32)
        _sort_by_lemma(lemmas, ends, order)
        entries = np.empty((min(self._lemmas, len(lemmas)), 2), np.int32)
        data = np.empty(4 * (len(lemmas) + len(entries)) + PADDING, np.uint8)
        count, size = _encode_run(order, ends, base, self._totals, entries, data)
        at = self._spill.tell()
        self._runs.append(_Run(at, count, at + entries[:count].nbytes))
        self._spill.write(entries[:count].data)
        self._spill.write(data[:size].data)

    def merged(self) -> Iterator[Array]:
        """Every lemma's gaps, in order, in blocks."""
        offsets, first = self.offsets, 0
        size = min(offsets[-1] // _BLOCKS, MERGE_BYTES)
        while first < self._lemmas:
            fitting = np.searchsorted(offsets, offsets[first] + size, "right") - 1
            last = max(int(fitting), first + 1)
            block = np.empty(offsets[last] - offsets[first], np.uint8)
            cursors = offsets[:last] - offsets[first]
            for run in self._runs:
                _append(*self._take(run, last - first, last), cursors, block)
            yield block
            first = last
        yield np.zeros(PADDING, np.uint8)

    def _take(self, run: _Run, at_most: int, below: int) -> tuple[Array, Array]:
        """The run's next entries, for lemmas below a number, and their bytes."""
        self._spill.seek(run.entries_at)
        raw = self._spill.read(8 * min(run.entries, at_most))
        entries = np.frombuffer(raw, np.int32).reshape(-1, 2)
        entries = entries[: np.searchsorted(entries[:, 0], below)]
        self._spill.seek(run.data_at)
        data = np.frombuffer(self._spill.read(int(entries[:, 1].sum())), np.uint8)
        run.entries_at += entries.nbytes
        run.entries -= len(entries)
        run.data_at += len(data)
        return entries, data
