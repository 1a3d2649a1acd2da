"""Text as the language model and the phrase tables see it: words and a few marks."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

END = "<end>"
STOP = "."
MARKS = (",", ":", "?", "–", "'s")
NAME, NUMBER, OTHER = "<name>", "<number>", "<other>"
_ENDINGS = {
    "<-ing>": ("ing",),
    "<-ed>": ("ed",),
    "<-ly>": ("ly",),
    "<adjective>": ("ous", "ful", "less", "ble", "ive", "ic", "al", "ish", "est", "y"),
    "<noun>": ("ss", "us", "is", "er", "or", "ist", "ism", "ion", "ment"),
    "<-s>": ("s",),
}
UNKNOWN = (NAME, NUMBER, OTHER, *_ENDINGS)
RESERVED = (END, *MARKS, *UNKNOWN)

_PLAIN = str.maketrans({"’": "'", "‘": "'", ";": ":", "—": "–", "!": STOP})
_ACCENT = re.compile("[\u0300-\u036f]")
_DASH = re.compile(r"--+|(?<!\S)-(?!\S)")
_SHORTENED = re.compile(r"\b(Mrs?|Dr|St|[A-Za-z])\.")
_PLURAL_POSSESSIVE = re.compile(r"(?<=\ws)'(?![\w.,:?])")
_TOKEN = re.compile(r"[^\W\d_]+(?:'(?![sS]\b)[^\W\d_]+)*|(?<=\w)'[sS]\b|\d+(?:[.,]\d+)*|[,:?–.]")


def tokens_and_stops(text: str) -> list[str]:
    """As `tokens`, with a full stop wherever a sentence ends."""
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.split()
    text = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN)
    text = _SHORTENED.sub(r"\1", _DASH.sub("–", text))
    return _TOKEN.findall(_PLURAL_POSSESSIVE.sub("'s", text))


def tokens(text: str) -> list[str]:
    """The words and marks of `text`, in their own case: "Cook’s half-cut?" has five."""
    return [token for token in tokens_and_stops(text) if token != STOP]


def is_unknown(ids: NDArray[np.integer[Any]]) -> NDArray[np.bool_]:
    return (ids >= len(RESERVED) - len(UNKNOWN)) & (ids < len(RESERVED))


def unknown_class(token: str) -> str:
    """What stands in for a word outside the vocabulary."""
    if token[:1].isdigit():
        return NUMBER
    if token[:1].isupper():
        return NAME
    return next((name for name, endings in _ENDINGS.items() if token.endswith(endings)), OTHER)


class TokenTable:
    """Numbers for lower-case words. The first are those of `RESERVED`."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._ids = dict(zip(words, range(len(words)), strict=True))

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._ids

    def id(self, token: str) -> int:
        found = self._ids.get(token.lower())
        return self._ids[unknown_class(token)] if found is None else found

    def ids(self, tokens: Iterable[str]) -> NDArray[np.int32]:
        return np.array([self.id(token) for token in tokens], dtype=np.int32)
