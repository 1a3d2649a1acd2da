"""A run of letters inside printed words: [ma]N EAT[ing]."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Flaw, Parse
from cluecraft.devices.printed import (
    FodderDevice,
    could_hold_answer,
    fodder_text,
    has_enough_letters,
    marked,
)
from cluecraft.devices.reader import (
    FodderReader,
    Reader,
    is_near_miss,
    letters_wrong,
    on_either_side,
    words_of,
)

_SHORTEST = 3
_CARRIERS = 20


class Hidden(FodderDevice):
    name = "hidden"

    def candidates(self, letters: str, action: str | None, search: Search) -> list[Fodder]:
        answer = search.answer.letters
        if len(letters) < _SHORTEST or letters not in (answer, answer[::-1]):
            return []
        found = search.vocabulary.hiding(letters, max(search.limit, _CARRIERS), search.favoured)
        return [Fodder(-naturalness, text) for text, naturalness in found]

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return letters in parts[0] and letters != parts[0]

    def reader(self) -> Reader:
        return _HiddenReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        fodder, start = node.parts[0], run_start(node)
        kept = range(start, start + len(node.letters))
        return with_cue(marked(fodder_text(fodder), kept), fodder)


def run_start(node: Node) -> int:
    """Where the hidden run begins in its fodder, away from the ends if it can be."""
    fodder = node.parts[0].letters
    inside = fodder.find(node.letters, 1, -1)
    return inside if inside > 0 else fodder.find(node.letters)


class _HiddenReader(FodderReader):
    cost = 0.3
    guess_costs = on_either_side(1.5)
    sieves: ClassVar = {1: [could_hold_answer]}
    stray_tests = (has_enough_letters,)

    def hopes(self, letters: str, goal: Goal) -> Iterable[str]:
        return goal.letters, goal.letters[::-1]

    def has_spare_word(self, action: str | None, fodder: Parse, letters: str, goal: Goal) -> bool:
        words = words_of(fodder.text)
        return letters in "".join(words[1:]) or letters in "".join(words[:-1])

    def misses(
        self, action: str | None, fodder: Parse, sure: bool, goal: Goal
    ) -> Iterator[tuple[str, str]]:
        answer, letters = goal.letters, fodder.letters
        if answer in letters or answer[::-1] in letters:
            return
        runs = (letters[at : at + len(answer)] for at in range(len(letters) - len(answer) + 1))
        nearest = min(runs, key=lambda run: letters_wrong(run, answer))
        near = is_near_miss(nearest, answer)
        if sure or (near and not self.has_spare_word(action, fodder, nearest, goal)):
            yield nearest, answer

    def miss_reason(self, action: str | None, fodder: Parse, made: str, wanted: str) -> str:
        return f"{wanted} is not in {fodder.text!r}: the nearest run is {made}"

    def unsignalled(self) -> Flaw:
        return Flaw("missing-indicator", "nothing signals the hidden word")
