"""How the checker reads a cycle."""

from typing import ClassVar

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Reader
from cluecraft.devices.reversal import REORDERING


def _could_cycle(target: Target, part: Parse) -> bool:
    return len(part.letters) > 2 and part.device not in REORDERING and target.holds(part.letters)


class CycleReader(Reader):
    cost = 1.5
    sieves: ClassVar = {1: [_could_cycle]}
    stray_tests = ()
