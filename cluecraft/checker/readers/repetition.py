"""How the checker reads a repetition."""

from typing import ClassVar

from cluecraft.checker.readers.base import Reader


class RepetitionReader(Reader):
    cost = 0.7
    sieves: ClassVar = {1: [lambda target, part: not part.meant and target.fits(part.letters * 2)]}
    excuses = ("wrong-inflection",)  # "Two fools" are ASS and ASS.
    stray_tests = ()
