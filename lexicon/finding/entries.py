"""The lexicon's table of entries as columns, which are cut from its bytes on first use."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.finding.lines import Lines
from lexicon.storage.files import data_path
from lexicon.storage.tables import LEXICON

_TO_CAPITAL = ord("a") - ord("A")


class Entries(NamedTuple):
    lines: Lines
    familiarity: NDArray[np.float32]  # The Zipf frequency of the likeliest spelling.
    may_have_breaks: NDArray[np.bool_]


@cache
def entries() -> Entries:
    table = np.asarray(np.memmap(data_path(LEXICON) / "entries.keyed", np.uint8, "r"))
    # The only control characters are a line end before each row and a tab before each spelling.
    marks = np.flatnonzero(table <= ord("\n"))
    line_ends = np.flatnonzero(table[marks] == ord("\n"))
    starts, tabs = marks[line_ends[:-1]] + 1, marks[line_ends[:-1] + 1]
    # Each spelling has a colon on either side of its frequency.
    colons = np.flatnonzero(table == ord(":"))
    first = 2 * (line_ends[:-1] - np.arange(len(starts)))
    before, after = colons[first], colons[first + 1]
    tens = np.where(after - before > 2, table[after - 2] - ord("0"), 0)
    tenths = 10 * tens + table[after - 1] - ord("0")

    bounds = np.concatenate(([0], np.column_stack((starts, tabs + 1)).ravel(), [len(table)]))
    in_key = np.repeat(np.arange(len(bounds) - 1) % 2 == 1, np.diff(bounds))
    lines = Lines(table[in_key] - _TO_CAPITAL, np.append(0, np.cumsum(tabs + 1 - starts)))
    longer_than_key = before - tabs - 1 > lines.lengths
    several_spellings = np.diff(line_ends) > 2
    return Entries(lines, (tenths / 10).astype(np.float32), longer_than_key | several_spellings)
