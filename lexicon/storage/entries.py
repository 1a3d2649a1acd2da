"""The table that leads from a string of letters to the headwords it spells.

A row has one field for each spelling, `spelling:frequency:readings`. The spelling is empty where
it is the key itself, and the frequency is in tenths of a Zipf point. A reading is an inflection's
code, in capitals if that form is seldom used, and a headword's number.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from lexicon.storage.tables import array, keyed, texts

PARTS_OF_SPEECH = ("n", "v", "adj", "adv", "name", "x")
INFLECTION_CODES = {"": "b", "s": "s", "ed": "d", "en": "n", "ing": "g", "er": "r", "est": "t"}
_INFLECTION_OF = {code: inflection for inflection, code in INFLECTION_CODES.items()}


class HeadwordForm(NamedTuple):
    headword: int
    inflection: str
    seldom: bool


class Spelling(NamedTuple):
    text: str
    zipf: float
    readings: tuple[HeadwordForm, ...]


@lru_cache(maxsize=1 << 13)
def look_up(letters: str) -> tuple[Spelling, ...]:
    """The spellings of `letters`, likeliest first."""
    key = letters.lower()
    row = keyed("entries").get(key)
    if row is None:
        return ()
    return tuple(
        Spelling(text or key, int(tenths) / 10, tuple(map(_reading, readings.split())))
        for text, tenths, readings in (field.split(":") for field in row.split("\t"))
    )


def _reading(code: str) -> HeadwordForm:
    return HeadwordForm(int(code[1:]), _INFLECTION_OF[code[0].lower()], code[0].isupper())


@cache
def _columns() -> tuple[memoryview, memoryview]:
    return array("headword-texts").cumsum(dtype="int64").data, array("headword-pos").data


def headword(number: int) -> tuple[str, str]:
    """A headword's base form and part of speech."""
    text_numbers, parts = _columns()
    return texts()[text_numbers[number]], PARTS_OF_SPEECH[parts[number]]
