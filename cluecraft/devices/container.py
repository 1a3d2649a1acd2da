"""One piece inside another: URN in DIAL."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from operator import itemgetter

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Way, grouped


class Container(Device):
    name = "container"

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        found = []
        for start in range(1, len(letters) - 1):
            for end in range(start + 1, len(letters)):
                if inners := search.parts(letters[start:end], whole):
                    found += [
                        (outer_cost + inner_cost, outer, inner)
                        for outer_cost, outer in search.parts(
                            letters[:start] + letters[end:], whole
                        )
                        if can_hold(outer, start)
                        for inner_cost, inner in inners
                    ]
        for cost, outer, inner in nsmallest(search.breadth, found, key=itemgetter(0)):
            yield cost, Node(self.name, letters, (outer, inner))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        outer, inner = parts
        return [outer[:cut] + inner + outer[cut:] for cut in range(1, len(outer))]

    def shapes(self, action: str | None, count: int) -> list[Shape]:
        return [
            (0, Signal("between", "holds"), 1),
            (1, Signal("between", "inside"), 0),
            (0, "with", 1, Signal("after", "holds")),
            ("put", 1, Signal("between", "inside", form="preposition"), 0),
        ]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        inside, around = Signal("between", "inside"), Signal("after", "inside")
        holds = Signal("between", "holds")
        return [
            (0, 1, Signal("after", "holds")),
            *((1, 0, around), (1, "with", 0, around), (1, "that", 0, around)),
            (0, "with", 1, inside),
            *((inside, 0, 1), (holds, 1, 0), (1, 0, holds), (1, "that", 0, holds)),
            *((verb, 1, inside, 0) for verb in ("place", "insert", "putting")),
        ]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        outer, inner = map(grouped, node.parts, parts)
        return f"{inner} in {outer}"


def can_hold(outer: Node, cut: int) -> bool:
    """An insertion that falls within one part of a charade is that part's container instead."""
    if outer.device != "charade":
        return outer.device != Container.name
    return len(outer.parts) == 2 and len(outer.parts[0].letters) == cut
