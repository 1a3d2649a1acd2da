"""How the checker reads an alternation."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from cluecraft.checker.parses import Mark
from cluecraft.checker.readers.base import FodderReader, Outcome, Parts
from cluecraft.checker.readers.printed import has_enough_letters, is_few_words
from cluecraft.checker.target import Target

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
