"""A word that sounds the same: "RAIN" for REIGN."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Way, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.reader import (
    Reader,
    on_either_side,
)
from lexicon import sounds


class Homophone(Device):
    name = "homophone"
    part_counts = (1, 2)

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        # A part must be a word, or nobody could say what it sounds like.
        if whole or (len(letters) > 2 and search.piece(letters)):
            for other in self.results(None, [letters], search.vocabulary.accent):
                if way := search.piece(other):
                    yield way[0], Node(self.name, letters, (way[1],))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> Sequence[str]:
        return _sound_alikes("".join(parts), accent)

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return "".join(parts) in self.results(action, [letters], accent)

    def reader(self) -> Reader:
        return _HomophoneReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        if len(parts) == 1 and not node.parts[0].parts:
            return with_cue(f'"{node.parts[0].letters}"', node.parts[0])
        return f'"{" ".join(parts)}"'


@lru_cache(maxsize=1 << 12)
def _sound_alikes(letters: str, accent: str) -> tuple[str, ...]:
    return tuple(sounds.homophones(letters, accent))


@lru_cache(maxsize=64)
def _heard(goal: Goal) -> Mapping[str, Sequence[str]]:
    """The words in the answer, by the other words that sound like them."""
    table = defaultdict(list)
    for word in (*goal.words, *goal.outer_words):
        for other in _sound_alikes(word, goal.vocabulary.accent) if len(word) > 1 else ():
            table[other].append(word)
    return dict(table)


@lru_cache(maxsize=64)
def _sounded(goal: Goal) -> frozenset[str]:
    """All that could be a homophone, or half of one."""
    alikes = _sound_alikes(goal.letters, goal.vocabulary.accent)
    halves = (half for a in alikes for at in range(len(a)) for half in (a[:at], a[at:]))
    return frozenset((*halves, *_heard(goal)))


class _HomophoneReader(Reader):
    evident = True
    guess_costs = on_either_side(2.0)
    indicators_alike = True
    sieves: ClassVar = {
        1: [lambda goal, part: part.letters in _heard(goal)],
        2: [lambda goal, part: part.letters in _sounded(goal)] * 2,
    }
    stray_tests = (lambda goal, letters, _: letters in _sounded(goal),)

    def hopes(self, letters: str, goal: Goal) -> Iterable[str]:
        return _heard(goal).get(letters, ())

    def guesses(self, goal: Goal) -> Iterable[str]:
        alikes = _sound_alikes(goal.letters, goal.vocabulary.accent)
        return [word for word in alikes if word in goal.vocabulary.piece_costs]
