"""Pieces side by side: T + ASK."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from math import inf

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Trait, Way, grouped

_WAYS_FOR_A_PART = 4


class Charade(Device):
    name = "charade"
    traits = Trait.JOINS
    part_counts = (2,)

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        chains = _cheapest_chains(letters, search, whole)
        for cost, parts in islice(chains, search.breadth if whole else _WAYS_FOR_A_PART):
            yield cost, Node(self.name, letters, parts)

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return ["".join(parts)]

    def shapes(self, action: str | None, count: int) -> list[Shape]:
        then, after = Signal("between", "then", optional=True), Signal("between", "after")
        in_order = tuple(item for index in range(count) for item in (then, index))[1:]
        return [in_order, (1, after, 0)] if count == 2 else [in_order]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        later, earlier = Signal("after", "then"), Signal("after", "after")
        return [
            (Signal("between", "after"), 0, 1),
            (Signal("between", "then"), 1, 0),
            *((0, 1, later), (0, "with", 1, later)),
            *((1, 0, earlier), (1, "with", 0, earlier)),
        ]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return " + ".join(map(grouped, node.parts, parts))


def _cheapest_chains(
    letters: str, search: Search, whole: bool
) -> Iterator[tuple[float, tuple[Node, ...]]]:
    """Every split into two parts or more, cheapest first: A* with the exact cost to finish."""
    size = len(letters)
    to_finish = [inf] * size + [0.0]
    steps: list[list[tuple[float, int, Node]]] = [[] for _ in letters]
    for start in reversed(range(size)):
        for end in range(start + 1, size + (start > 0)):
            if to_finish[end] < inf:
                for cost, node in search.parts(letters[start:end], whole):
                    if node.device != Charade.name:
                        steps[start].append((cost, end, node))
                        to_finish[start] = min(to_finish[start], cost + to_finish[end])
    # Among equals the newest goes first, so that a repeated letter cannot flood the frontier.
    ties = count(0, -1)
    frontier: list[tuple[float, int, float, int, tuple[Node, ...]]] = [(0.0, 0, 0.0, 0, ())]
    while frontier:
        _, _, spent, start, parts = heappop(frontier)
        if start == size:
            yield spent, parts
            continue
        for cost, end, node in steps[start]:
            total = spent + cost
            estimate = round(total + to_finish[end], 6)
            heappush(frontier, (estimate, next(ties), total, end, (*parts, node)))
