"""A run of letters inside printed words: [ma]N EAT[ing]."""

from collections.abc import Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Trait, with_cue
from cluecraft.devices.printed import FodderDevice, fodder_text, marked

_SHORTEST = 3
_CARRIERS = 40


class Hidden(FodderDevice):
    name = "hidden"
    traits = Trait.HIDES

    def candidates(self, letters: str, action: str | None, search: Search) -> list[Fodder]:
        answer = search.answer.letters
        if len(letters) < _SHORTEST or letters not in (answer, answer[::-1]):
            return []
        found = search.vocabulary.hiding(letters, max(search.limit, _CARRIERS), search.favoured)
        return [Fodder(-naturalness, text) for text, naturalness in found]

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return letters in parts[0] and letters != parts[0]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        fodder, start = node.parts[0], run_start(node)
        kept = range(start, start + len(node.letters))
        return with_cue(marked(fodder_text(fodder), kept), fodder)


def run_start(node: Node) -> int:
    """Where the hidden run begins in its fodder, away from the ends if it can be."""
    fodder = node.parts[0].letters
    inside = fodder.find(node.letters, 1, -1)
    return inside if inside > 0 else fodder.find(node.letters)
