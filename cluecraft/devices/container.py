"""One piece inside another: URN in DIAL."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import nsmallest
from operator import itemgetter
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Way, grouped
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Flaw
from cluecraft.devices.reader import Parts, Pools, Reader, fits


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
                        if _can_hold(outer, start)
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
        ]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        inside, around = Signal("between", "inside"), Signal("after", "inside")
        return [
            (0, 1, Signal("after", "holds")),
            *((1, 0, around), (1, "with", 0, around), (1, "that", 0, around)),
            *((inside, 0, 1), (Signal("between", "holds"), 1, 0)),
            *((verb, 1, inside, 0) for verb in ("put", "place", "insert", "putting")),
        ]

    def reader(self) -> Reader:
        return _ContainerReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        outer, inner = map(grouped, node.parts, parts)
        return f"{inner} in {outer}"


def _can_hold(outer: Node, cut: int) -> bool:
    """An insertion that falls within one part of a charade is that part's container instead."""
    if outer.device != "charade":
        return outer.device != Container.name
    return len(outer.parts) == 2 and len(outer.parts[0].letters) == cut


class _ContainerReader(Reader):
    evident = True
    guess_costs: ClassVar = {("between", "holds"): 2.5, ("between", "inside"): 2.5}
    sieves: ClassVar = {2: [fits, fits]}
    stray_tests = ()

    def groupings(self, pools: Pools, goal: Goal) -> list[Parts]:
        return [
            (outer, inner)
            for inner in pools[1]
            for flanks in _flanks(goal.letters, inner.letters)
            for outer in pools[0]
            if flanks in outer.letters
        ]

    def guesses(self, goal: Goal) -> Iterable[str]:
        return goal.outer_words

    def opposed(self, indicator: str, side: str) -> Flaw:
        return Flaw("backward-container", f"{indicator!r} puts the pieces the wrong way round")


@lru_cache(maxsize=1 << 12)
def _flanks(answer: str, inner: str) -> tuple[str, ...]:
    """The pairs of letters that stand either side of `inner`, with the answer either way round."""
    pairs = (
        text[at - 1] + text[at + len(inner)]
        for text in (answer, answer[::-1])
        for at in range(1, len(text) - len(inner))
        if text.startswith(inner, at)
    )
    return tuple(dict.fromkeys(pairs))
