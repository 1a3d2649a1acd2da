"""A clue as the setter typed it, cut into words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cluecraft.checker.parses import Stretch
from cluecraft.core.enumerations import Enumeration, split_enumeration
from cluecraft.core.errors import InputError

MAX_WORDS = 40
MAX_CHARACTERS = 400

# A final 's is a word of its own, since it may be a link or an indicator: "Labour's leader".
_WORD = re.compile(r"(?<=\w)'s\b|&|[^\W_]+(?:'(?!s\b)[^\W_]+)*", re.IGNORECASE)
_APOSTROPHES = str.maketrans("’‘`ʼ", "''''")
CLUE_NUMBER = re.compile(r"\d{1,3}(?: ?(?:a|d|ac|dn|across|down))?", re.IGNORECASE)
# The number that a clue was listed under: "12. " or "3d) ".
_LABEL = re.compile(rf"^{CLUE_NUMBER.pattern}[.)] ", re.IGNORECASE)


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
    found = _WORD.finditer(text.translate(_APOSTROPHES))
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

    def marks_before(self, index: int) -> str:
        """The punctuation before a word, or at the end of the clue."""
        start = self.words[index - 1].end if index else 0
        return self.text[start : self.words[index].start if index < len(self) else None].strip()

    def spellings(self, start: int, end: int) -> list[str]:
        """The ways that a table might list these words: punctuation in a clue means nothing."""
        printed = self.phrase(start, end).translate(_APOSTROPHES).lower()
        bare = " ".join(self.keys[start:end]).replace(" 's", "'s")
        found = [printed, bare]
        if end - start == 2:
            found.append(bare.replace(" ", "-"))
        if (mark := self.marks_before(end)[:1].translate(_APOSTROPHES)) in (".", "'", "!"):
            found.append(printed + mark)
        return list(dict.fromkeys(found))

    def without(self, stretch: Stretch) -> "Words":
        """The same clue with some words blanked out; the others keep their places."""
        start, end = self.words[stretch.start].start, self.words[stretch.end - 1].end
        text = self.text[:start] + " " * (end - start) + self.text[end:]
        return Words(text, [*self.words[: stretch.start], *self.words[stretch.end :]])


def parse_clue(typed: str) -> tuple[Words, Enumeration | None]:
    """A clue's words, and the enumeration that it ends with, if any."""
    if not isinstance(typed, str):
        raise InputError(f"the clue must be text, not {type(typed).__name__}")
    if len(typed) > MAX_CHARACTERS:
        raise InputError(f"the clue is longer than the limit of {MAX_CHARACTERS} characters")
    if any(unicodedata.category(character) == "Cs" for character in typed):  # An unreadable byte.
        raise InputError("the clue is not in the locale's encoding; type it without accents")
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    text = "".join(filter(str.isprintable, spaced))
    text, enumeration = split_enumeration(_LABEL.sub("", text.strip()))
    words = Words(text)
    if not words:
        raise InputError("the clue has no words")
    if len(words.text.split()) > MAX_WORDS or len(words) > 2 * MAX_WORDS:
        raise InputError(f"the clue is longer than the limit of {MAX_WORDS} words")
    return words, enumeration
