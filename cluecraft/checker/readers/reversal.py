"""How the checker reads a reversal."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from cluecraft.checker.basics.parses import Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import (
    Nesting,
    Parts,
    Reader,
    is_near_miss,
    made_of,
    on_either_side,
)
from cluecraft.devices.base import Signal
from cluecraft.devices.hidden import Hidden
from cluecraft.devices.reversal import REORDERING


def _could_turn(target: Target, part: Parse) -> bool:
    if part.device == "literal" and is_near_miss(part.letters[::-1], target.letters):
        return True
    return (
        part.letters != part.letters[::-1]
        and part.device not in REORDERING
        and target.fits(part.letters)
    )


def _hides(target: Target, part: Parse) -> bool:
    return part.device == "literal" and target.letters[::-1] in part.letters[1:-1]


def _run(parts: Parts, marks: Sequence[Mark], target: Target) -> Parse:
    outer = marks[:1] if marks[0].stretch < parts[0].stretch else marks[1:]
    return made_of(Hidden.name, target.letters[::-1], parts, outer)


class ReversalReader(Reader):
    cost = 0.7
    evident = True
    guess_costs = on_either_side(3.0)
    indicators_alike = True
    names_slips = True
    sieves: ClassVar = {1: [_could_turn]}
    stray_tests = ()
    # Words may be turned round first and searched afterwards, to the same effect.
    nestings = (
        Nesting(None, (Signal("before", device=Hidden.name), Signal("before"), 0), [_hides], _run),
        Nesting(None, (0, Signal("after"), Signal("after", device=Hidden.name)), [_hides], _run),
    )

    def guesses(self, target: Target) -> Iterable[str]:
        return target.reversed_words
