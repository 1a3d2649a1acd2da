"""A letter moved, or two swapped: DELTA from DEALT."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Trait, Way, grouped

_DONE = {
    "moved": "a letter moved",
    "swapped": "two letters swapped",
    "ends": "ends swapped",
    "heart": "middle letters swapped",
}


class Shift(Device):
    name = "shift"
    traits = Trait.READ_ONLY
    actions = tuple(_DONE)
    part_counts = (1, 2)  # A second part names the letters that move.

    def find(self, letters: str, search: Search, whole: bool) -> list[Way]:
        """It is read and never written: its indicators are too long to hide in a surface."""
        return []

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        word, last = parts[0], len(parts[0]) - 1
        if action == "moved":
            found = [made for run in parts[1:] or set(word) for made in _moved(word, run)]
        elif action == "swapped":
            found = [_swapped(word, *places) for places in combinations(range(len(word)), 2)]
        else:
            first = 0 if action == "ends" else last // 2
            found = [_swapped(word, first, last - first)]
        return sorted(set(found) - {word})

    def shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        if count == 1:
            return super().shapes(action, count)
        before, after = Signal("before", "moved"), Signal("after", "moved")
        named: list[Shape] = [(0, 1, after), (0, "with", 1, after), (0, before, 1)]
        return [*named, (before, 1, "in", 0), (1, after, "in", 0)] if action == "moved" else []

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        whole, *named = map(grouped, node.parts, parts)
        return f"{whole} with " + (f"{named[0]} moved" if named else _DONE[node.action or ""])


def _moved(word: str, run: str) -> Iterator[str]:
    for start in range(len(word)):
        if word.startswith(run, start):
            rest = word[:start] + word[start + len(run) :]
            yield from (rest[:cut] + run + rest[cut:] for cut in range(len(rest) + 1))


def _swapped(word: str, one: int, other: int) -> str:
    letters = list(word)
    letters[one], letters[other] = word[other], word[one]
    return "".join(letters)
