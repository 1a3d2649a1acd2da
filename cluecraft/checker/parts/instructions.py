"""Words that plainly say to pick printed letters, and so are no cue to take on trust."""

from collections.abc import Iterable

from cluecraft.checker.readers.listing import readers
from cluecraft.checker.readers.printed import FodderReader
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Trait
from cluecraft.grammar.words import Stretch
from lexicon.cues.indicators import Indicator
from lexicon.grammar import FUNCTION_WORDS, word_set

_TELLING_WORDS = word_set("letter letters characters hidden hiding hides concealed conceals")


def _picks_letters(entry: Indicator) -> bool:
    return entry.weight >= FAIR_WEIGHT and isinstance(readers()[entry.device], FodderReader)


def is_unmistakable(entry: Indicator) -> bool:
    """True of "hidden in" and "first letter of"; "part of" and "found in" are often in cues."""
    telling = entry.device in with_trait(Trait.UNMISTAKABLE) or not _TELLING_WORDS.isdisjoint(
        entry.text.split()
    )
    return _picks_letters(entry) and telling


class Instructions:
    """A clue's fair indicators of hidden words, selections and alternations."""

    def __init__(self, indicators: Iterable[tuple[Stretch, Indicator]]) -> None:
        self._found = [(at, entry) for at, entry in indicators if _picks_letters(entry)]
        self._unmistakable = [(at, entry) for at, entry in self._found if is_unmistakable(entry)]

    def bar_cue(self, words: Stretch) -> bool:
        """Whether words open or close with an unmistakable indicator, or hold some of its words."""
        return any(
            _acts_on_the_rest(at, entry, words)
            or (at.end - at.start > 1 and at.start < words.end and words.start < at.end)
            for at, entry in self._unmistakable
        )

    def bar_definition(self, words: Stretch) -> bool:
        """Whether they are likelier to be wordplay that fails than half a double definition."""
        return self.bar_cue(words) or any(
            words.covers(at) and at.end < words.end and _is_phrase(entry)
            for at, entry in self._found
        )


def _acts_on_the_rest(at: Stretch, entry: Indicator, words: Stretch) -> bool:
    opens = at.start == words.start and at.end < words.end and entry.fits_side("before")
    closes = at.end == words.end and at.start > words.start and entry.fits_side("after")
    return opens or closes


def _is_phrase(entry: Indicator) -> bool:
    words = entry.text.split()
    return entry.side == "before" and len(words) > 1 and not FUNCTION_WORDS.issuperset(words)
