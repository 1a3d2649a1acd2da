"""Letters picked from printed words by position: T[ea], [te]A, initials."""

from collections.abc import Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Trait, with_cue
from cluecraft.devices.printed import FodderDevice, fodder_text, marked, word_ends
from lexicon.fodder import carriers
from lexicon.spelling import letters_of

_CARRIERS = 70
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
# The places of the letters taken by the actions that are read, but never written.
_COUNTED = {
    "second": [1],
    "third": [2],
    "fourth": [3],
    "fifth": [4],
    "penultimate": [-2],
    "couple": [0, 1],
}


class Selection(FodderDevice):
    name = "selection"
    traits = Trait.PICKS | Trait.TRIMS
    reads_words = True
    actions = ("first", "last", "outer", "middle", "initials", "finals", *_COUNTED)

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
    if places := _COUNTED.get(action or ""):
        return [[place % size for place in places]] if max(places) < size else []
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
