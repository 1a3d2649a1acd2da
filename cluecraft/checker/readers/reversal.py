"""How the checker reads a reversal."""

from collections.abc import Iterable
from typing import ClassVar

from cluecraft.checker.parses import Parse
from cluecraft.checker.readers.base import Reader, is_near_miss, on_either_side
from cluecraft.checker.target import Target
from cluecraft.devices.reversal import REORDERING


def _could_turn(target: Target, part: Parse) -> bool:
    if part.device == "literal" and is_near_miss(part.letters[::-1], target.letters):
        return True
    return len(part.letters) > 1 and part.device not in REORDERING and target.fits(part.letters)


class ReversalReader(Reader):
    cost = 0.7
    evident = True
    guess_costs = on_either_side(3.0)
    indicators_alike = True
    names_slips = True
    sieves: ClassVar = {1: [_could_turn]}
    stray_tests = ()

    def guesses(self, target: Target) -> Iterable[str]:
        return target.reversed_words
