"""Every other letter of printed words: [r]O[m]A[n]."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Shape, Signal, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Mark
from cluecraft.devices.printed import (
    FodderDevice,
    fodder_text,
    has_enough_letters,
    is_few_words,
    marked,
)
from cluecraft.devices.reader import (
    FodderReader,
    Outcome,
    Parts,
    Reader,
)
from lexicon.fodder.carriers import alternating_words
from lexicon.spelling import letters_of

_CARRIERS = 10
_FIRST_LETTER = {"odd": 0, "even": 1}
_PART_LENGTHS = range(3, 5)
_WHOLE_LENGTHS = range(3, 7)
# Fewer letters than this alternate by chance, so they need an indicator to be believed.
_SHORTEST_EVIDENT = 3


class Alternation(FodderDevice):
    name = "alternation"
    actions = ("odd", "even")

    def candidates(self, letters: str, action: str | None, search: Search) -> list[Fodder]:
        found: Sequence[tuple[str, float]] = ()
        if letters == search.answer.letters and len(letters) in _WHOLE_LENGTHS:
            carry = partial(search.vocabulary.alternating, letters, _CARRIERS, search.favoured)
            found = search.once(self.name, carry)
        elif len(letters) in _PART_LENGTHS:
            found = alternating_words(letters, action or "odd")
        return [
            Fodder(-naturalness, text)
            for text, naturalness in found
            if self.spells(letters, action, [text], "")
        ]

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return [letters_of(parts[0])[_FIRST_LETTER[action or "odd"] :: 2]]

    def shapes(self, action: str | None, count: int) -> list[Shape]:
        shapes: list[Shape] = []
        for wanted in (action or "-", "either"):
            shapes += [(Signal("before", wanted), 0), (0, Signal("after", wanted))]
        return shapes

    def reader(self) -> Reader:
        return _AlternationReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        fodder = node.parts[0]
        kept = range(_FIRST_LETTER[node.action or "odd"], len(fodder.letters), 2)
        return with_cue(marked(fodder_text(fodder), kept), fodder)


class _AlternationReader(FodderReader):
    evident = True
    positions: ClassVar = {"odd": "the odd letters", "even": "the even letters"}
    sieves: ClassVar = {1: [is_few_words]}
    stray_tests = (has_enough_letters,)

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], goal: Goal
    ) -> Iterator[Outcome]:
        found = super().outcomes(action, parts, marks, goal)
        return (each for each in found if marks or len(each.letters) >= _SHORTEST_EVIDENT)
