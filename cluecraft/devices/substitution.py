"""One piece swapped for another: G for M in MENIAL."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Way, grouped
from cluecraft.devices.deletion import replacements

_SHORTEST = 4


class Substitution(Device):
    name = "substitution"

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if len(letters) < _SHORTEST:
            return
        stock = search.vocabulary.stock_pieces
        for new in stock:
            for old in stock if new in letters else ():
                if old[0] == new[0] or old[-1] == new[-1]:
                    continue
                for before in self.results(None, [letters, new, old], ""):
                    if before not in search.costs or before.count(old) > 1:
                        continue
                    ways = [way for piece in (before, old, new) if (way := search.piece(piece))]
                    if len(ways) == 3:
                        costs, parts = zip(*ways, strict=True)
                        yield sum(costs), Node(self.name, letters, parts)

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return replacements(*parts)

    def shapes(self, action: str | None, count: int) -> list[Shape]:
        replaces, becomes = Signal("between", "replaces"), Signal("between", "becomes")
        return [(2, replaces, 1, "in", 0), (0, "with", 2, replaces, 1), (0, "with", 1, becomes, 2)]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        replaces, becomes = Signal("between", "replaces"), Signal("between", "becomes")
        return [(0, 2, replaces, 1), (0, 1, becomes, 2), (1, becomes, 2, "in", 0)]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        whole, old, new = map(grouped, node.parts, parts)
        return f"{new} for {old} in {whole}"
