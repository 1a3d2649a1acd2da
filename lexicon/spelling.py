"""From text as people type it to the letters that go in a grid."""

import re
import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Þ": "TH"})
_NOT_LETTERS = re.compile("[^A-Z]+")


@lru_cache(maxsize=1 << 16)
def letters_of(text: str) -> str:
    """The letters A to Z of `text`: "Hobson’s choice" gives HOBSONSCHOICE, "canapé" CANAPE."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return _NOT_LETTERS.sub("", text.upper())


def words_of(text: str) -> list[str]:
    """The letters of each word."""
    return list(filter(None, map(letters_of, text.split())))


_STRAIGHT = str.maketrans("’‘`ʼ“”", "''''\"\"")


def straightened(text: str) -> str:
    """With straight apostrophes and quotation marks."""
    return text.translate(_STRAIGHT)
