"""Abbreviations and the other stock short pieces of crosswords."""

from functools import cache
from typing import NamedTuple

from lexicon.storage.files import rows


class Abbreviation(NamedTuple):
    cue: str
    letters: str
    weight: int = 50
    kind: str = "standard"


@cache
def abbreviations() -> tuple[Abbreviation, ...]:
    """The table of abbreviations, then the small words that may stand for themselves."""
    listed = [
        Abbreviation(cue, letters, int(weight), kind)
        for cue, letters, weight, kind in rows("abbreviations.tsv")
    ]
    literal = [Abbreviation(word, word.upper(), int(use)) for word, use in rows("literals.tsv")]
    return (*listed, *literal)
