"""A clue cut into words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.spelling import straight_singles

# A final 's is a word of its own, since it may be a link or an indicator: "Labour's leader".
_WORD = re.compile(r"(?<=\w)'s\b|&|[^\W_]+(?:'(?!s\b)[^\W_]+)*", re.IGNORECASE)
_PAUSES = frozenset(",;:?!–—")


class Stretch(NamedTuple):
    """Neighbouring words, by their numbers; `end` is one past the last."""

    start: int
    end: int

    def covers(self, other: "Stretch") -> bool:
        return self.start <= other.start and other.end <= self.end


class Word(NamedTuple):
    key: str  # In lower case, without accents, and with a straight apostrophe.
    start: int
    end: int


def keys_of(text: str) -> tuple[str, ...]:
    """The words of a table's entry, as they would be found in a clue."""
    # An entry that opens with 's needs a word to hang from.
    return Words("x" + text).keys[1:] if text[:1] == "'" else Words(text).keys


def _key(word: str) -> str:
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word)
        word = "".join(part for part in parts if not unicodedata.combining(part))
    return "and" if word == "&" else word.lower()


def _words_in(text: str) -> list[Word]:
    found = _WORD.finditer(straight_singles(text))
    return [Word(_key(match.group()), *match.span()) for match in found]


class Words:
    def __init__(self, text: str, words: Sequence[Word] | None = None) -> None:
        self.text = text
        self.words = _words_in(text) if words is None else words
        self.keys = tuple(word.key for word in self.words)

    def __len__(self) -> int:
        return len(self.words)

    def phrase(self, start: int, end: int) -> str:
        """The words with whatever is printed between them."""
        return self.text[self.words[start].start : self.words[end - 1].end]

    def places_of(self, keys: Sequence[str]) -> list[Stretch]:
        """Wherever the clue has just these words."""
        places = (Stretch(at, at + len(keys)) for at in range(len(self)) if keys)
        return [place for place in places if self.keys[place.start : place.end] == tuple(keys)]

    def marks_before(self, index: int) -> str:
        """The punctuation before a word, or at the end of the clue."""
        start = self.words[index - 1].end if index else 0
        return self.text[start : self.words[index].start if index < len(self) else None].strip()

    def pauses(self, stretch: Stretch) -> int:
        """How many commas, dashes and the like there are between some words."""
        marks = map(self.marks_before, range(stretch.start + 1, stretch.end))
        return sum(not _PAUSES.isdisjoint(between) for between in marks)

    def spellings(self, start: int, end: int) -> list[str]:
        """The ways that a table might list these words: punctuation in a clue means nothing."""
        printed = straight_singles(self.phrase(start, end)).lower()
        bare = " ".join(self.keys[start:end]).replace(" 's", "'s")
        found = [printed, bare]
        if end - start == 2:
            found.append(bare.replace(" ", "-"))
        if (mark := straight_singles(self.marks_before(end)[:1])) in (".", "'", "!"):
            found.append(printed + mark)
        return list(dict.fromkeys(found))

    def without(self, stretch: Stretch) -> "Words":
        """The same clue with some words blanked out; the others keep their places."""
        start, end = self.words[stretch.start].start, self.words[stretch.end - 1].end
        text = self.text[:start] + " " * (end - start) + self.text[end:]
        return Words(text, [*self.words[: stretch.start], *self.words[stretch.end :]])
