"""How the checker reads a hidden word."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from cluecraft.checker.basics.parses import Flaw, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import (
    Outcome,
    Parts,
    is_near_miss,
    letters_wrong,
    on_either_side,
)
from cluecraft.checker.readers.printed import FodderReader, could_hold_answer, has_enough_letters
from cluecraft.grammar.words import Words
from lexicon.spelling import letters_of, words_of

_SHORTEST = 3


class HiddenReader(FodderReader):
    cost = 0.3
    guess_costs = on_either_side(1.5)
    sieves: ClassVar = {1: [could_hold_answer]}
    stray_tests = (has_enough_letters,)

    def could_apply(self, words: Words, target: Target) -> bool:
        printed = letters_of(words.text)
        return target.letters in printed or target.letters[::-1] in printed

    def hopes(self, letters: str, target: Target) -> Iterable[str]:
        return target.letters, target.letters[::-1]

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        """A letter or two of a longer answer is a selection."""
        whole = len(letters) >= min(_SHORTEST, len(target.letters))
        return super().proved(letters, action, parts, target) if whole else None

    def has_spare_word(
        self, action: str | None, fodder: Parse, letters: str, target: Target
    ) -> bool:
        words = words_of(fodder.text)
        return letters in "".join(words[1:]) or letters in "".join(words[:-1])

    def misses(
        self, action: str | None, fodder: Parse, sure: bool, target: Target
    ) -> Iterator[tuple[str, str]]:
        answer, letters = target.letters, fodder.letters
        if answer in letters or answer[::-1] in letters:
            return
        runs = (letters[at : at + len(answer)] for at in range(len(letters) - len(answer) + 1))
        nearest = min(runs, key=lambda run: letters_wrong(run, answer))
        near = is_near_miss(nearest, answer)
        if sure or (near and not self.has_spare_word(action, fodder, nearest, target)):
            yield nearest, answer

    def miss_reason(self, action: str | None, fodder: Parse, made: str, wanted: str) -> str:
        return f"{wanted} is not in {fodder.text!r}: the nearest run is {made}"

    def unsignalled(self) -> Flaw:
        return Flaw("missing-indicator", "nothing signals the hidden word")
