"""Answers as people type them."""

import re
import unicodedata
from dataclasses import dataclass, field

from cluecraft.core.enumerations import Enumeration, lengths_in, split_enumeration, tidied
from cluecraft.core.errors import InputError
from lexicon.spelling import QUOTATION_MARKS, letters_of

DIRECTIONS = ("across", "down")
MAX_LETTERS = 60
MAX_WORDING = 200
_MAX_CHARACTERS = 4 * MAX_LETTERS
_HYPHENS = "-‐‑‒–—"
_SILENT_MARKS = QUOTATION_MARKS + ".!?:"
_BREAK = re.compile(rf"([\s_/,;{re.escape(_HYPHENS)}]+)")
# Marks that stand for unknown letters. "Quo vadis?", U.S.A., Ph.D and ice_cream are no patterns.
_PATTERN = re.compile(
    r"""\*|\?[^\s"'’”!]|(?:^|\s)\?|^\S+\?$
    |__|^_|_$|^(?:\w_){2,}\w$
    |^\.\w|\w\.\.+\w|^[A-Z.]*\.[A-Z]+$|^[a-z.]*\.[a-z]+$""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Answer:
    """HOBSON'S CHOICE has the letters HOBSONSCHOICE and the enumeration "7,6"."""

    text: str
    letters: str
    enumeration: str
    stated: Enumeration | None = field(default=None, compare=False)  # If one was typed.


def enumeration_of(text: str) -> str:
    """The lengths of the words: "piece of cake" gives 5,2,4 and "has-been" gives 3-4."""
    enumeration, separator = "", ""
    for index, stretch in enumerate(_BREAK.split(text)):
        if index % 2:
            separator = "-" if stretch in _HYPHENS else ","
        elif length := len(letters_of(stretch)):
            enumeration += f"{separator if enumeration else ''}{length}"
    return enumeration


def parse_answer(typed: str, what: str = "answer") -> Answer:
    """Read an answer, or say why it cannot go in a grid. A trailing enumeration sets its breaks."""
    if not isinstance(typed, str):
        raise InputError(f"the {what} must be text, not {type(typed).__name__}")
    if len(typed) > _MAX_CHARACTERS or len(letters_of(typed)) > MAX_LETTERS:
        raise InputError(f"the {what} is longer than the limit of {MAX_LETTERS} letters")
    bare, stated = split_enumeration(" ".join(typed.split()))
    text = unicodedata.normalize("NFC", bare)
    for character in _BREAK.sub("", text):
        if unicodedata.category(character) == "Cs":  # How Python passes on an unreadable byte.
            raise InputError(f"the {what} is not in the locale's encoding; type it without accents")
        if character.isnumeric():
            raise InputError(f"the {what} {text!r} holds a digit; spell numbers out")
        if not letters_of(character) and character not in _SILENT_MARKS + "*":
            raise InputError(f"the {what} {text!r} holds {character!r}, which is not a letter A-Z")
    letters = letters_of(text)
    if not letters:
        raise InputError(f"the {what} is empty")
    if _PATTERN.search(text):
        raise InputError(
            f"the {what} {text!r} looks like a pattern; give every letter, or look for words "
            "that fit it with `cluecraft find`"
        )
    text = " ".join(text.upper().split()).strip(',;"“” ')
    # A total with a remark, as in (8, two words), does not say where the breaks are.
    if stated and not (stated.remark and lengths_in(stated.lengths) == [len(letters)]):
        text = _with_breaks(text, tidied(stated.lengths))
    return Answer(text, letters, enumeration_of(text), stated)


def _with_breaks(text: str, enumeration: str) -> str:
    letters, spelt, start = letters_of(text), "", 0
    for count, separator in re.findall(r"(\d+)(\D*)", enumeration):
        spelt += letters[start : start + int(count)] + ("-" if "-" in separator else " ")
        start += int(count)
    if start != len(letters):
        raise InputError(f"{text} has {len(letters)} letters, not ({enumeration})")
    return text if enumeration_of(text) == enumeration_of(spelt) else spelt.strip()


def chosen_wording(text: str, what: str) -> str:
    """The setter's own words for a slot."""
    if len(text) > MAX_WORDING:
        raise InputError(f"the {what} is longer than the limit of {MAX_WORDING} characters")
    if not any(map(str.isalnum, text)) or not "".join(text.split()).isprintable():
        raise InputError(f"the {what} must be words, not {text!r}")
    return " ".join(text.split())


def chosen_direction(direction: str | None) -> str | None:
    if direction is not None and direction not in DIRECTIONS:
        raise InputError(f"unknown direction {direction!r}; choose across or down")
    return direction
