"""How the checker reads a letter moved, or two swapped."""

from typing import ClassVar

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Parts, Pools, Reader, is_known_cue
from cluecraft.checker.readers.deletion import is_removable


def _could_shift(target: Target, part: Parse) -> bool:
    return is_known_cue(part) and len(part.letters) > 3 and target.holds(part.letters)


class ShiftReader(Reader):
    cost = 2.5
    sieves: ClassVar = {1: [_could_shift], 2: [_could_shift, is_removable]}
    stray_tests = ()

    def groupings(self, pools: Pools, target: Target) -> list[Parts]:
        found = super().groupings(pools, target)
        return [parts for parts in found if parts[-1].letters in parts[0].letters]
