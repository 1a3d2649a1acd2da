"""Word lengths as setters write them, and in our notation: 5,2,4 and 3-4."""

import re
from typing import NamedTuple

DASHES = "-‐‑‒–—−"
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


def lengths_in(enumeration: str) -> list[int]:
    return [int(length) for length in re.findall(r"\d+", enumeration)]


def tidied(lengths: str) -> str:
    """In our notation: "3 – 4; 05" is 3-4,5 and "6'1,6" is 7,6."""
    words = re.split(r"[,.;/\s]+", re.sub(rf"\s*[{DASHES}]+\s*", "-", lengths))
    return ",".join(
        "-".join(str(sum(lengths_in(part))) for part in word.split("-")) for word in words
    )


def describes(given: Enumeration, right: str) -> bool:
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
