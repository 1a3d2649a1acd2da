"""A clue's enumeration, and whether it suits the answer."""

import re
from typing import NamedTuple

from cluecraft.core.answers import Answer, enumeration_of
from cluecraft.core.enumerations import DASHES, lengths_in, tidied
from cluecraft.vocabulary.bundled import Vocabulary

_TRAILING = re.compile(
    rf"""\ ?[(\[{{（]\ ?
    (?P<lengths>\d+(?:[{DASHES},.;/'’ ]+\d+(?!\d|\ ?w))*)[,;\ ]*
    (?P<remark>(?P<words>\w+?)[ -]?(?:words?|wds?)|letters?|hyph(?:enated)?)?
    \.?\ ?(?:[)\]}}）](?P<marks>[ .?!"”'’]*))?$""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}


class Enumeration(NamedTuple):
    lengths: str  # As printed: "5, 2, 4".
    remark: str = ""  # Barred puzzles give a total and a remark: (9, two words).
    words: int | None = None  # How many the remark says there are.

    def __str__(self) -> str:
        joint = " " if self.remark.lower().startswith("letter") else ", "
        return joint.join(filter(None, (self.lengths, self.remark)))


def split_enumeration(clue: str) -> tuple[str, Enumeration | None]:
    """A clue's text, with any marks that follow its enumeration, and the enumeration."""
    if not (found := _TRAILING.search(clue)):
        return clue, None
    said = (found["words"] or "").lower()
    words = int(said) if said.isdecimal() else _NUMBERS.get(said)
    text = clue[: found.start()] + (found["marks"] or "").strip(" .")
    return text, Enumeration(found["lengths"], found["remark"] or "", words)


def enumeration_fault(given: Enumeration, answer: Answer, vocabulary: Vocabulary) -> str | None:
    """Why `given` is wrong, if it is. An answer typed solid may take a known phrase's breaks."""
    right = [answer.enumeration]
    if answer.enumeration.isdigit():
        known = [enumeration_of(spelling) for spelling in vocabulary.spellings(answer.letters)]
        if not known and sum(lengths_in(given.lengths)) == len(answer.letters):
            return None  # Its breaks could be anywhere.
        right = known + right
    if any(_describes(given, each) for each in right):
        return None
    return f"the enumeration of {answer.text} is ({right[0]}), not ({given})"


def _describes(given: Enumeration, right: str) -> bool:
    counts = lengths_in(right)
    # A hyphenated word may be counted as one or as several.
    if given.words not in (None, len(counts), len(right.split(","))):
        return False
    if given.remark.lower().startswith("hyph") and "-" not in right:
        return False
    if re.search("['’]", given.lengths):  # Apostrophes are not shown.
        return False
    only_total = bool(given.remark) and lengths_in(given.lengths) == [sum(counts)]
    return only_total or tidied(given.lengths) == right
