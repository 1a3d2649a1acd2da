"""Letters moved from one end to the other: SCUP from CUPS."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Way, grouped

_SHORTEST = 4


class Cycle(Device):
    name = "cycle"

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if len(letters) >= _SHORTEST:
            for turned in self.results(None, [letters], ""):
                if turned in search.costs and (way := search.piece(turned)):
                    yield way[0], Node(self.name, letters, (way[1],))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        word = parts[0]
        return [turned for cut in range(len(word)) if (turned := word[cut:] + word[:cut]) != word]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return f"{grouped(node.parts[0], parts[0])} cycled"
