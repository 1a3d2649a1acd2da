"""One piece swapped for another: G for M in MENIAL."""

from collections.abc import Iterator, Sequence
from operator import eq
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Way, grouped
from cluecraft.devices.deletion import is_removable, losses, replacements
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Parse
from cluecraft.devices.reader import Parts, Pools, Reader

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

    def reader(self) -> Reader:
        return _SubstitutionReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        whole, old, new = map(grouped, node.parts, parts)
        return f"{new} for {old} in {whole}"


def _is_nearly_the_answer(goal: Goal, part: Parse) -> bool:
    letters, answer = part.letters, goal.letters
    alike = sum(map(eq, letters, answer)) + sum(map(eq, letters[::-1], answer[::-1]))
    return not (part.parts or part.liberty) and alike >= max(2, len(answer) - 3)


def _could_come_in(goal: Goal, part: Parse) -> bool:
    return is_removable(goal, part) and part.letters in goal.letters


def _could_swap_strays(goal: Goal, letters: str, strays: int) -> bool:
    return strays <= 2 and len(letters) - strays >= len(goal.letters) - 3


class _SubstitutionReader(Reader):
    sieves: ClassVar = {3: [_is_nearly_the_answer, is_removable, _could_come_in]}
    stray_tests = (_could_swap_strays,)

    def groupings(self, pools: Pools, goal: Goal) -> list[Parts]:
        return [(*pair, new) for pair in losses(pools, goal) for new in pools[2]]
