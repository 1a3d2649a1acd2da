"""Every other letter of printed words: [r]O[m]A[n]."""

from collections.abc import Sequence
from functools import partial

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Shape, Signal, Trait, with_cue
from cluecraft.devices.printed import FodderDevice, fodder_text, marked
from lexicon.fodder.carriers import alternating_words
from lexicon.spelling import letters_of

_CARRIERS = 10
_FIRST_LETTER = {"odd": 0, "even": 1}
_PART_LENGTHS = range(3, 5)
_WHOLE_LENGTHS = range(3, 7)


class Alternation(FodderDevice):
    name = "alternation"
    traits = Trait.TRIMS | Trait.UNMISTAKABLE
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

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        fodder = node.parts[0]
        kept = range(_FIRST_LETTER[node.action or "odd"], len(fodder.letters), 2)
        return with_cue(marked(fodder_text(fodder), kept), fodder)
