"""A word that sounds the same: "RAIN" for REIGN."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Trait, Way, with_cue
from lexicon import sounds


class Homophone(Device):
    name = "homophone"
    traits = Trait.SOUNDS | Trait.UNDOES_ITSELF
    part_counts = (1, 2)

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        # A part must be a word, or nobody could say what it sounds like.
        if whole or (len(letters) > 2 and search.piece(letters)):
            for other in self.results(None, [letters], search.vocabulary.accent):
                if way := search.piece(other):
                    yield way[0], Node(self.name, letters, (way[1],))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> Sequence[str]:
        return sound_alikes("".join(parts), accent)

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return "".join(parts) in self.results(action, [letters], accent)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        if len(parts) == 1 and not node.parts[0].parts:
            return with_cue(f'"{node.parts[0].letters}"', node.parts[0])
        return f'"{" ".join(parts)}"'


@lru_cache(maxsize=1 << 12)
def sound_alikes(letters: str, accent: str) -> tuple[str, ...]:
    return tuple(sounds.homophones(letters, accent))
