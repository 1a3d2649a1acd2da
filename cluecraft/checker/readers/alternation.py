"""How the checker reads an alternation."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from cluecraft.checker.basics.parses import Mark
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Outcome, Parts
from cluecraft.checker.readers.printed import FodderReader, has_enough_letters, is_few_words

# Fewer letters than this alternate by chance, so they need an indicator to be believed.
_SHORTEST_EVIDENT = 3


class AlternationReader(FodderReader):
    evident = True
    positions: ClassVar = {"odd": "the odd letters", "even": "the even letters"}
    sieves: ClassVar = {1: [is_few_words]}
    stray_tests = (has_enough_letters,)

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        found = super().outcomes(action, parts, marks, target)
        return (each for each in found if marks or len(each.letters) >= _SHORTEST_EVIDENT)
