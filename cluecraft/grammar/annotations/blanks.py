"""An anagram's letters, before the whole parse is set against the answer.

Until then each is a blank: a character of its own, which other devices move like any letter.
"""

from dataclasses import replace
from functools import lru_cache

from cluecraft.core.letters import difference
from cluecraft.core.values import Node
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait

_FIRST_BLANK = 0x10000


def blanks(used: int, count: int) -> str:
    return "".join(map(chr, range(_FIRST_BLANK + used, _FIRST_BLANK + used + count)))


def filled(rubric: Node, answer: str) -> Node | None:
    """The rubric with the answer's letters in its blanks, if they are its fodder's."""
    pairs = list(zip(rubric.letters, answer, strict=False))
    if len(rubric.letters) != len(answer) or any(a != b and a.isascii() for a, b in pairs):
        return None
    letters = {ord(blank): letter for blank, letter in pairs if not blank.isascii()}
    for _, node in rubric.walk():
        if node.device in with_trait(Trait.SHUFFLES):
            known = "".join(filter(str.isascii, node.letters.translate(letters)))
            spare, lacking = difference(_fodder(node), known)
            if lacking:
                return None
            # Blanks that a deletion took away hold the letters that are left over.
            unplaced = [ord(each) for each in node.letters.translate(letters) if not each.isascii()]
            letters.update(zip(unplaced, spare, strict=False))
    filled = _translated(rubric, letters)
    return filled if filled.letters == answer else None  # A repeated blank is one letter.


@lru_cache(maxsize=1 << 8)  # Without it, each anagram within another doubles the time.
def _fodder(anagram: Node) -> str:
    return "".join(unshuffled(part).letters for part in anagram.parts)


def _translated(node: Node, letters: dict[int, str]) -> Node:
    parts = tuple(_translated(part, letters) for part in node.parts)
    return replace(node, letters=node.letters.translate(letters), parts=parts)


def unshuffled(rubric: Node) -> Node:
    """The rubric with each anagram's fodder in its blanks."""
    letters: dict[int, str] = {}
    for _, node in rubric.walk():
        if node.device in with_trait(Trait.SHUFFLES):
            left, _ = difference(_fodder(node), "".join(filter(str.isascii, node.letters)))
            letters.update(zip(map(ord, node.letters), left, strict=False))
    return _translated(rubric, letters)
