"""From text as people type it to the letters that go in a grid."""

import re
import unicodedata
from functools import lru_cache

APOSTROPHES = "'’‘`ʼ"
QUOTATION_MARKS = APOSTROPHES + '"“”'

_SINGLES = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_SINGLES_AND_DOUBLES = _SINGLES | str.maketrans(dict.fromkeys("“”", '"'))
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


def plain_apostrophes(text: str) -> str:
    """With the printer's apostrophe as the tables spell it. Opening quotation marks stay."""
    return text.replace("’", "'")


def straight_singles(text: str) -> str:
    """With a straight apostrophe for every mark that may be typed for one."""
    return text.translate(_SINGLES)


def straightened(text: str) -> str:
    """With straight apostrophes and quotation marks."""
    return text.translate(_SINGLES_AND_DOUBLES)


def folded(text: str) -> str:
    """Words as they are looked up: in lower case, singly spaced, with plain apostrophes."""
    return " ".join(plain_apostrophes(text).lower().split())
