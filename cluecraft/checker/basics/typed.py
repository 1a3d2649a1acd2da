"""A clue as the setter typed it, with its label and its enumeration."""

import re
import unicodedata

from cluecraft.core.enumerations import Enumeration, split_enumeration
from cluecraft.core.errors import InputError
from cluecraft.grammar.words import Words

MAX_WORDS = 40
MAX_CHARACTERS = 400
MAX_PARSE = 1000

CLUE_NUMBER = re.compile(r"\d{1,3}(?: ?(?:a|d|ac|dn|across|down))?", re.IGNORECASE)
# The number that a clue was listed under: "12. " or "3d) ".
_LABEL = re.compile(rf"^{CLUE_NUMBER.pattern}[.)] ", re.IGNORECASE)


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


def optional_text(typed: str | None, name: str) -> str:
    """The setter's definition or parse; a blank one counts as none."""
    if not isinstance(typed, str | None):
        raise InputError(f"the {name} must be text, not {type(typed).__name__}")
    if len(typed or "") > MAX_PARSE:
        raise InputError(f"the {name} is longer than the limit of {MAX_PARSE:,} characters")
    return "".join(filter(str.isprintable, " ".join((typed or "").split())))
