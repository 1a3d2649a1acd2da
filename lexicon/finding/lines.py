"""Many strings of letters in one array, searched all at once."""

from collections import Counter
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.storage.arrays import Ints, ranges

ANY_LETTER, ANY_RUN = "?", "*"
_A, _LETTERS = ord("A"), 26
_LONGEST_COUNTED = 255  # What a byte can count.
_FEW = 0.2  # Under this share of the lines, it pays to copy them out before scanning.


class Lines:
    """Capital letters, with one other byte after each line. `starts` ends with the total size."""

    def __init__(self, letters: NDArray[np.uint8], starts: NDArray[Any]) -> None:
        self._letters = letters
        self._starts = starts[:-1].astype(np.int32)
        self.lengths = np.diff(starts).astype(np.int32) - 1

    def __getitem__(self, row: int) -> str:
        start = self._starts.item(row)
        return str(self._letters.data[start : start + self.lengths.item(row)], "ascii")

    def matching(self, rows: Ints, pattern: str) -> Ints:
        """Those of `rows` that fit a pattern such as T?A*ER."""
        head, *rest = pattern.split(ANY_RUN)
        size, lengths = len(pattern.replace(ANY_RUN, "")), self.lengths[rows]
        rows = rows[lengths >= size if rest else lengths == size]
        if head.strip(ANY_LETTER):
            rows = rows[self._having(self._starts[rows], head)]
        *middle, tail = rest or [""]
        if tail.strip(ANY_LETTER):
            rows = rows[self._having(self._starts[rows] + self.lengths[rows] - len(tail), tail)]
        if not (runs := [*filter(None, middle)]):
            return rows
        if runs[1:]:  # Counting letters is quicker than placing each run.
            letters = "".join(runs).replace(ANY_LETTER, "")
            rows = rows[self.shared(letters)[rows] == len(letters)]
        if len(rows) > _FEW * len(self.lengths):
            return self._holding(rows, runs, len(head), len(tail))
        sizes = self.lengths[rows] + 1
        few = Lines(self._letters[ranges(self._starts[rows], sizes)], np.append(0, sizes.cumsum()))
        return rows[few._holding(np.arange(len(rows)), runs, len(head), len(tail))]

    def _holding(self, rows: Ints, runs: list[str], before: int, after: int) -> Ints:
        """Those of `rows` that have the runs in order, with so many letters before and after."""
        at: Ints = self._starts[rows] + before
        ends = self._starts[rows] + self.lengths[rows] - after
        # The earliest place of each run leaves the most room for the next, so none is tried twice.
        places: dict[str, Ints] = {}
        for run in runs:
            if not len(rows):
                break
            at += len(run) - len(run.lstrip(ANY_LETTER))
            if run := run.lstrip(ANY_LETTER):
                if run not in places:
                    places[run] = self._places(run)
                at = places[run].take(places[run].searchsorted(at), mode="clip") + len(run)
            fits = at <= ends
            rows, at, ends = rows[fits], at[fits], ends[fits]
        return rows

    def shared(self, letters: str) -> NDArray[np.uint8]:
        """How many of `letters` each line has, in any order."""
        shared = np.zeros(len(self.lengths), np.uint8)
        for letter, count in Counter(letters).items():
            shared += np.minimum(self._counts[ord(letter) - _A], count)
        return shared

    def _having(self, places: Ints, run: str) -> Ints:
        """Which of `places` start `run`."""
        found = np.arange(len(places))
        for offset, letter in enumerate(run):
            if letter != ANY_LETTER:
                found = found[self._letters.take(places[found] + offset) == ord(letter)]
        return found

    def _places(self, run: str) -> Ints:
        """Everywhere that `run` starts, and then the end of the array."""
        room = max(len(self._letters) - len(run), 0)
        fits = np.ones(room + 1, np.bool_)
        for offset, letter in enumerate(run):
            if letter != ANY_LETTER:
                fits[:room] &= self._letters[offset : offset + room] == ord(letter)
        return np.flatnonzero(fits).astype(np.int32)

    @cached_property
    def _counts(self) -> NDArray[np.uint8]:
        counts = np.zeros((_LETTERS, len(self.lengths)), np.uint8)
        rows = np.arange(len(self.lengths))
        for offset in range(min(int(self.lengths.max(initial=0)), _LONGEST_COUNTED)):
            rows = rows[self.lengths[rows] > offset]
            counts[self._letters[self._starts[rows] + offset] - _A, rows] += 1
        return counts
