"""How the checker reads a substitution."""

from operator import eq
from typing import ClassVar

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Parts, Pools, Reader
from cluecraft.checker.readers.deletion import is_removable, losses


def _is_nearly_the_answer(target: Target, part: Parse) -> bool:
    letters, answer = part.letters, target.letters
    alike = sum(map(eq, letters, answer)) + sum(map(eq, letters[::-1], answer[::-1]))
    return not (part.parts or part.liberty) and alike >= max(2, len(answer) - 3)


def _could_come_in(target: Target, part: Parse) -> bool:
    return is_removable(target, part) and part.letters in target.letters


def _could_swap_strays(target: Target, letters: str, strays: int) -> bool:
    return strays <= 2 and len(letters) - strays >= len(target.letters) - 3


class SubstitutionReader(Reader):
    sieves: ClassVar = {3: [_is_nearly_the_answer, is_removable, _could_come_in]}
    stray_tests = (_could_swap_strays,)

    def groupings(self, pools: Pools, target: Target) -> list[Parts]:
        return [(*pair, new) for pair in losses(pools, target) for new in pools[2]]
