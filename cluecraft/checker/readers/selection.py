"""How the checker reads a selection."""

from collections.abc import Iterator
from typing import ClassVar

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Outcome, Parts, letters_wrong
from cluecraft.checker.readers.printed import FodderReader, has_enough_letters, is_few_words
from lexicon.spelling import words_of


class SelectionReader(FodderReader):
    cost = 1.2
    positions: ClassVar = {
        "first": "the first letter",
        "last": "the last letter",
        "outer": "the outer letters",
        "middle": "the middle",
        "initials": "the first letters",
        "finals": "the last letters",
        "couple": "the first two letters",
        **{
            nth: f"the {nth} letter"
            for nth in ("second", "third", "fourth", "fifth", "penultimate")
        },
    }
    sieves: ClassVar = {1: [is_few_words]}
    stray_tests = (has_enough_letters,)

    def has_spare_word(
        self, action: str | None, fodder: Parse, letters: str, target: Target
    ) -> bool:
        if action == "middle" or len(words_of(fodder.text)) <= len(letters):
            return False
        return not target.vocabulary.spellings(fodder.letters)  # A set phrase counts as one word.

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        spare = self.has_spare_word(action, parts[0], letters, target)
        return None if spare else super().proved(letters, action, parts, target)

    def misses(
        self, action: str | None, fodder: Parse, sure: bool, target: Target
    ) -> Iterator[tuple[str, str]]:
        """A selection is mostly a piece, so any run of the answer may be the one wanted."""
        for made in [*self.made(action, [" ".join(words_of(fodder.text))], target)][:1]:
            if not self.has_spare_word(action, fodder, made, target):
                for run in target.runs:
                    if len(run) == len(made) and letters_wrong(made, run) == 1:
                        yield made, run
