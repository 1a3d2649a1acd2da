"""Two words with their first sounds swapped: FLUTTER BY for BUTTERFLY."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Trait, Way
from lexicon import sounds
from lexicon.spelling import letters_of


class Spoonerism(Device):
    name = "spoonerism"
    part_counts = (1, 2)
    traits = Trait.SOUNDS

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        for first, second in swaps(letters, search.vocabulary.accent):
            if (one := search.piece(first)) and (other := search.piece(second)):
                yield one[0] + other[0], Node(self.name, letters, (one[1], other[1]))

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return "".join(parts) in map("".join, swaps(letters, accent))

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return f"Spoonerism of {' '.join(parts)}"


def swaps(letters: str, accent: str) -> list[tuple[str, str]]:
    return [(letters_of(one), letters_of(two)) for one, two in sounds.spoonerisms(letters, accent)]
