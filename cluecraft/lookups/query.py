"""What `find` is asked for: conditions on letters, read as people type them."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from cluecraft.core.answers import MAX_LETTERS
from cluecraft.core.enumerations import lengths_in, split_enumeration
from cluecraft.core.errors import InputError
from lexicon.finding.lines import ANY_LETTER, ANY_RUN, Lines
from lexicon.spelling import QUOTATION_MARKS, letters_of
from lexicon.storage.arrays import Ints

_MAX_CHARACTERS = 4 * MAX_LETTERS
_WILD = {"?": ANY_LETTER, ".": ANY_LETTER, "_": ANY_LETTER, "…": 3 * ANY_LETTER, "*": ANY_RUN}
_BREAKS = " ,;/-‐‑‒–—"
_SILENT = QUOTATION_MARKS + "!:"
_LENGTHS = re.compile(r"\d{1,2}(?:[ ,-]+\d{1,2})*")


@dataclass(frozen=True)
class Query:
    """An entry must meet every condition."""

    patterns: tuple[str, ...] = ()
    word_lengths: tuple[int, ...] = ()  # Only where the pattern has several words.
    anagram: str = ""
    spare: int = 0
    take_away: int = 0
    words: int | None = None  # As in (9, two words).

    def rows(self, lines: Lines) -> Ints:
        rows = self._anagram_rows(lines) if self.anagram else np.arange(len(lines.lengths))
        for pattern in self.patterns:
            rows = lines.matching(rows, pattern)
        return rows

    @property
    def wants_phrase(self) -> bool:
        return bool(self.word_lengths) or (self.words or 0) > 1

    def allows_breaks(self, text: str) -> bool:
        """A hyphen and a space count alike."""
        lengths = tuple(filter(None, (len(letters_of(word)) for word in re.split("[ /-]", text))))
        return self.word_lengths in ((), lengths) and self.words in (None, len(lengths))

    @property
    def anagram_letters(self) -> str:
        return self.anagram.replace(ANY_LETTER, "")

    def _anagram_rows(self, lines: Lines) -> Ints:
        shared = lines.shared(self.anagram_letters)
        rows = np.flatnonzero(shared >= max(len(self.anagram_letters) - self.spare, 1))
        others = lines.lengths[rows] - shared[rows] - self.anagram.count(ANY_LETTER)
        return rows[(others >= 0) & (others <= self.take_away)]


def read_query(
    pattern: str | None,
    containing: str | None,
    hidden: str | None,
    anagram: str | None,
    spare: int,
    take_away: int,
) -> Query:
    if (pattern, containing, hidden, anagram) == (None,) * 4:
        raise InputError("give a pattern such as T?A?H?R, or --containing, --hidden or --anagram")
    for name, count in ("--spare", spare), ("--take-away", take_away):
        if not isinstance(count, int) or not 0 <= count <= MAX_LETTERS:
            raise InputError(f"{name} must be a number of letters from 0 to {MAX_LETTERS}")
        if count and anagram is None:
            raise InputError(f"{name} needs --anagram")
    patterns, word_lengths, words = ([], (), None) if pattern is None else _whole(pattern)
    if containing is not None:
        patterns.append(f"*{''.join(_words(containing, 'text of --containing'))}*")
    if hidden is not None:
        patterns.append(f"?*{''.join(_words(hidden, 'text of --hidden'))}*?")
    letters = "" if anagram is None else "".join(_words(anagram.replace(".", ""), "anagram"))
    if ANY_RUN in letters:
        raise InputError("an anagram cannot hold *; use ? for one more letter, or --take-away N")
    if letters and not letters_of(letters):
        raise InputError("the anagram needs at least one letter")
    return Query(tuple(patterns), word_lengths, letters, spare, take_away, words)


def _whole(typed: str) -> tuple[list[str], tuple[int, ...], int | None]:
    """The patterns for the whole entry, the lengths of its words, and how many there are."""
    text = _tidy(typed, "pattern")
    text, stated = split_enumeration(f"({text})" if _LENGTHS.fullmatch(text) else text)
    lengths = lengths_in(stated.lengths) if stated else []
    words = _words(text or ANY_RUN * bool(stated), "pattern")
    # A grid's squares are often typed apart: T _ A _ H _ R.
    if not lengths and ANY_RUN not in text and max(map(len, words)) > 1:
        lengths = [*map(len, words)]
    pattern = "".join(words)
    size = len(pattern.replace(ANY_RUN, ""))
    if sum(lengths) > MAX_LETTERS:
        raise InputError(f"the pattern is longer than the limit of {MAX_LETTERS} letters")
    if lengths and (size > sum(lengths) or (size < sum(lengths) and ANY_RUN not in pattern)):
        raise InputError(f"the pattern {pattern} has {size} letters, not {sum(lengths)}")
    patterns = [ANY_LETTER * sum(lengths), pattern] if lengths else [pattern]
    return patterns, tuple(lengths) if len(lengths) > 1 else (), stated.words if stated else None


def _tidy(typed: str, what: str) -> str:
    if len(typed) > _MAX_CHARACTERS:
        raise InputError(f"the {what} is longer than the limit of {MAX_LETTERS} letters")
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def _words(typed: str, what: str) -> list[str]:
    """Each word's capital letters and wild cards."""
    spelt = ""
    for character in _tidy(typed, what):
        read = " " if character in _BREAKS else _WILD.get(character) or letters_of(character)
        if not read and character not in _SILENT:
            raise InputError(
                f"the {what} holds {character!r}; use letters, ? for any one and * for any run"
            )
        spelt += read
    if not (words := spelt.split()):
        raise InputError(f"the {what} is empty")
    if len("".join(words).replace(ANY_RUN, "")) > MAX_LETTERS:
        raise InputError(f"the {what} is longer than the limit of {MAX_LETTERS} letters")
    return words
