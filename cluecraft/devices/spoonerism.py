"""Two words with their first sounds swapped: FLUTTER BY for BUTTERFLY."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Way
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Parse
from cluecraft.devices.reader import Reader
from lexicon import sounds
from lexicon.spelling import letters_of


class Spoonerism(Device):
    name = "spoonerism"
    part_counts = (1, 2)

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        for first, second in _swaps(letters, search.vocabulary.accent):
            if (one := search.piece(first)) and (other := search.piece(second)):
                yield one[0] + other[0], Node(self.name, letters, (one[1], other[1]))

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return "".join(parts) in map("".join, _swaps(letters, accent))

    def reader(self) -> Reader:
        return _SpoonerismReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return f"Spoonerism of {' '.join(parts)}"


def _swaps(letters: str, accent: str) -> list[tuple[str, str]]:
    return [(letters_of(one), letters_of(two)) for one, two in sounds.spoonerisms(letters, accent)]


@lru_cache(maxsize=64)
def _spoonerised(goal: Goal) -> frozenset[str]:
    """All that could be a Spoonerism of the answer, or half of one."""
    pairs = _swaps(goal.letters, goal.vocabulary.accent)
    return frozenset(letters for pair in pairs for letters in (*pair, "".join(pair)))


def _is_spoonerised(goal: Goal, part: Parse) -> bool:
    return part.letters in _spoonerised(goal)


class _SpoonerismReader(Reader):
    evident = True
    sieves: ClassVar = {1: [_is_spoonerised], 2: [_is_spoonerised] * 2}
    stray_tests = (lambda goal, letters, _: letters in _spoonerised(goal),)

    def hopes(self, letters: str, goal: Goal) -> Iterable[str]:
        return [goal.letters]
