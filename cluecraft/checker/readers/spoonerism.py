"""How the checker reads a Spoonerism."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Reader
from cluecraft.devices.spoonerism import swaps


@lru_cache(maxsize=64)
def _spoonerised(target: Target) -> frozenset[str]:
    """All that could be a Spoonerism of the answer, or half of one."""
    pairs = swaps(target.letters, target.vocabulary.accent)
    return frozenset(letters for pair in pairs for letters in (*pair, "".join(pair)))


def _is_spoonerised(target: Target, part: Parse) -> bool:
    return part.letters in _spoonerised(target)


class SpoonerismReader(Reader):
    evident = True
    sieves: ClassVar = {1: [_is_spoonerised], 2: [_is_spoonerised] * 2}
    stray_tests = (lambda target, letters, _: letters in _spoonerised(target),)

    def hopes(self, letters: str, target: Target) -> Iterable[str]:
        return [target.letters]
