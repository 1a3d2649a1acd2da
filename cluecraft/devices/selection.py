"""Letters picked from printed words by position: T[ea], [te]A, initials."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Parse
from cluecraft.devices.printed import (
    FodderDevice,
    fodder_text,
    has_enough_letters,
    is_few_words,
    marked,
    word_ends,
)
from cluecraft.devices.reader import FodderReader, Reader, letters_wrong, words_of
from lexicon.fodder import carriers
from lexicon.spelling import letters_of

_CARRIERS = 100
_ACROSTICS = 6
# The costs of each action, by how many letters it takes: two letters are worth more than one.
_COSTS = {
    ("first", 1): 0.0,
    ("last", 1): 0.5,
    ("middle", 1): 2.0,
    ("outer", 2): 2.5,
    ("middle", 2): 4.0,
}
_ACROSTIC_LENGTHS = {"initials": range(3, 7), "finals": range(3, 5)}
_ACROSTIC_WORD_COST = 1.5
_FINALS_COST = 2.0


class Selection(FodderDevice):
    name = "selection"
    reads_words = True
    actions = ("first", "last", "outer", "middle", "initials", "finals")

    def candidates(self, letters: str, action: str | None, search: Search) -> list[Fodder]:
        if letters == search.answer.letters:
            if len(letters) not in _ACROSTIC_LENGTHS.get(action or "", ()):
                return []
            last, extra = action == "finals", search.vocabulary.extra_words
            found = carriers.acrostic(letters, _ACROSTICS, search.favoured, last, extra)
            price = _FINALS_COST * last + _ACROSTIC_WORD_COST * len(letters)
            return [Fodder(price - naturalness / 2, text) for text, naturalness in found]
        if action is None or (cost := _COSTS.get((action, len(letters)))) is None:
            return []
        words = carriers.selecting(letters, action, _CARRIERS)
        return [Fodder(cost - naturalness / 2, text) for text, naturalness in words]

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        """`parts` holds the fodder's letters, with spaces between its words."""
        letters = letters_of(parts[0])
        return ["".join(letters[index] for index in kept) for kept in _picks(action, parts[0])]

    def reader(self) -> Reader:
        return _SelectionReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        fodder = node.parts[0]
        text, letters = fodder_text(fodder), fodder.letters
        picks = _picks(node.action, text)
        fits = (kept for kept in picks if "".join(letters[i] for i in kept) == node.letters)
        return with_cue(marked(text, next(fits, ())), fodder)


def _picks(action: str | None, text: str) -> Sequence[Sequence[int]]:
    """The positions that an action may take from the letters of `text`."""
    ends = word_ends(text)
    size = max(ends, default=0)
    if size < 2:
        return []
    if action == "middle":
        return [range(cut, size - cut) for cut in range((size - 1) // 2, 0, -1)][:2]
    positions = {
        "first": [0],
        "last": [size - 1],
        "outer": [0, size - 1],
        "initials": [0, *ends[:-1]],
        "finals": [end - 1 for end in ends],
    }
    return [positions[action]] if action in positions else []


class _SelectionReader(FodderReader):
    cost = 1.2
    positions: ClassVar = {
        "first": "the first letter",
        "last": "the last letter",
        "outer": "the outer letters",
        "middle": "the middle",
        "initials": "the first letters",
        "finals": "the last letters",
    }
    sieves: ClassVar = {1: [is_few_words]}
    stray_tests = (has_enough_letters,)

    def has_spare_word(self, action: str | None, fodder: Parse, letters: str, goal: Goal) -> bool:
        if action == "middle" or len(words_of(fodder.text)) <= len(letters):
            return False
        return not goal.vocabulary.spellings(fodder.letters)  # A set phrase counts as one word.

    def misses(
        self, action: str | None, fodder: Parse, sure: bool, goal: Goal
    ) -> Iterator[tuple[str, str]]:
        """A selection is mostly a piece, so any run of the answer may be the one wanted."""
        for made in [*self.made(action, [" ".join(words_of(fodder.text))], goal)][:1]:
            if not self.has_spare_word(action, fodder, made, goal):
                for run in goal.runs:
                    if len(run) == len(made) and letters_wrong(made, run) == 1:
                        yield made, run
