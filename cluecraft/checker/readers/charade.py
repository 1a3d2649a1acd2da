"""How the checker reads a charade."""

from typing import ClassVar

from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Parts, Pools, Reader, fits


class CharadeReader(Reader):
    cost = 0.3
    guess_costs: ClassVar = {("between", "then"): 2.5}
    sieves: ClassVar = {2: [fits, fits]}
    stray_tests = ()

    def groupings(self, pools: Pools, target: Target) -> list[Parts]:
        return [(a, b) for a in pools[0] for b in pools[1] if target.fits(a.letters + b.letters)]

    def unsignalled(self) -> Flaw:
        return Flaw("wrong-order", "the pieces are in the wrong order, and nothing says so")

    def opposed(self, indicator: str, side: str) -> Flaw:
        return Flaw("wrong-order", f"{indicator!r} puts the pieces in the wrong order")
