"""How the checker reads a container."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar

from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Parts, Pools, Reader, fits


class ContainerReader(Reader):
    evident = True
    guess_costs: ClassVar = {("between", "holds"): 2.5, ("between", "inside"): 2.5}
    sieves: ClassVar = {2: [fits, fits]}
    stray_tests = ()

    def groupings(self, pools: Pools, target: Target) -> list[Parts]:
        return [
            (outer, inner)
            for inner in pools[1]
            for flanks in _flanks(target.letters, inner.letters)
            for outer in pools[0]
            if flanks in outer.letters
        ]

    def guesses(self, target: Target) -> Iterable[str]:
        return target.outer_words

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
