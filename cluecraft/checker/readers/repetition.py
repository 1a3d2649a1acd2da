"""How the checker reads a repetition."""

from typing import ClassVar

from cluecraft.checker.readers.base import Reader


class RepetitionReader(Reader):
    cost = 0.7
    sieves: ClassVar = {1: [lambda target, part: target.fits(part.letters * 2)]}
    stray_tests = ()
