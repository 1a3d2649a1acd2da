"""How setters write enumerations, clue numbers and placeholders, in any format."""

import re

from cluecraft.core.enumerations import DASHES, lengths_in, tidied
from cluecraft.puzzles.grid import ACROSS, DOWN, Light
from lexicon.spelling import letters_of

# Two digits at most, so that a year in brackets stays in the clue.
_COUNTS = rf"\d\d?(?:[{DASHES},.'’/\s]{{1,3}}\d\d?)*"
_REMARK = r"(?:(?:\d\d?[ -]?|[a-z]{3,6}[ -])?(?:wo?r?ds?|letters?|ltrs?)|\d\d? ?[wl]|hyph\w*)\.?"
_FORM = r"(?:abbr\w*|acronym)\.?"  # Alone in its brackets, this is part of an American clue.
# What may stand in brackets after a clue: 5,2,4 or "9, two words" or "?".
ENUMERATION = rf"(?:{_COUNTS}[.'’]?(?:[,;\s]{{1,3}}(?:{_REMARK}|{_FORM})){{0,2}}|{_REMARK}|\?)"
_TRAILING = re.compile(rf"\(\s?({ENUMERATION})\s?\)$", re.IGNORECASE)
_LEADING_COUNTS = re.compile(rf"{_COUNTS}(?!\d|[ -]?w)", re.IGNORECASE)

REFERENCE = r"(\d{1,4})(?:[ -]?(across|down|ac|dn)\b|([ad])\b)?"
_REFERENCE = re.compile(REFERENCE, re.IGNORECASE)
NUMBER_IN_CLUE = re.compile(rf"(?<![\w.,:£$€'’]){REFERENCE}(?![\w%°]|[.,:]\d|-\w)", re.IGNORECASE)
_REFERENCES = rf"{REFERENCE}(?:\s?(?:[,/&+]|,? and)\s?{REFERENCE})*"
_SEE = re.compile(rf"(?:\[draft\] )?[(\[]?see (?:clue )?{_REFERENCES}\.?[)\]]?", re.IGNORECASE)
_LINK_PREFIX = re.compile(
    rf"[(\[]?(?:(?:[,/&+]|and|with) ?)?{_REFERENCES}[)\]]?[.:,]?(?: |$)", re.IGNORECASE
)
_PLACEHOLDER = re.compile(
    r"|to ?do|tb[acd]|fixme|wip|xxx+|draft|placeholder|n/a|no clue(?: yet)?|missing clue"
    r"|(?:(?:enter|insert|add|write|type) )?(?:(?:a|your) )?clue(?: text)?(?: goes)?(?: here)?"
    r"|(?:draft\] )?set clue and clear draft marker",
    re.IGNORECASE,
)
_FILLER = " ?.…-–—_*[]()<>:"
_NOTE_TO_SELF = re.compile(r"todo|tb[acd]|fixme", re.IGNORECASE)
# Underscores that stand for a word or letter, or a clue of dashes. One hyphen only means "none".
_BLANKS = re.compile(r"(?<!\w)_++(?!\w)|^(?!-$)[ ?.…]*+[-–—][-–— ?.…]*+$")

PICTURE = "[picture]"  # What is read in place of an image.


def split_enumeration(clue: str) -> tuple[str, str | None]:
    """A clue's text, and what stands in the brackets at its end."""
    clue = " ".join(clue.split())
    found = _TRAILING.search(clue)
    return (clue[: found.start()].rstrip(), found[1]) if found else (clue, None)


def counts(enumeration: str | None) -> str | None:
    """An enumeration in our notation, if it counts letters: "4-4 4" is 4-4,4 and "6'1,6" is 7,6."""
    found = _LEADING_COUNTS.match(enumeration or "")
    return tidied(found[0]) if found else None


def total(enumeration: str) -> int:
    return sum(lengths_in(enumeration))


def direction_named(name: str) -> str | None:
    """The direction that a heading such as "Across:Horizontal" or "DOWN CLUES" names."""
    found = re.match(r"\W*(?:(across|ac|a)|down|dn|d)\b", name, re.IGNORECASE)
    return found and (ACROSS if found[1] else DOWN)


def references(text: str) -> tuple[Light, ...]:
    """The lights named in a label such as "13, 12, 2d"."""
    return tuple(
        Light(number, direction_named(word or letter))
        for number, word, letter in _REFERENCE.findall(text)
    )


def lights_labelled(label: str, direction: str | None) -> tuple[Light, ...]:
    """A clue's own light, then those linked to it."""
    if not re.fullmatch(_REFERENCES, label.strip(), re.IGNORECASE):
        return (Light(label.strip(), direction),)
    own, *linked = references(label)
    return Light(own.number, direction or own.direction), *linked


def pointed_to(text: str) -> Light | None:
    """The light that a clue such as "See 13" sends the solver to."""
    return references(text)[0] if _SEE.fullmatch(text) else None


def link_prefix(text: str) -> str:
    """The start of a clue that may list the rest of its answer: "& 12 Down. "."""
    found = _LINK_PREFIX.match(text)
    return found[0] if found else ""


def is_placeholder(text: str, letters: str) -> bool:
    """Whether a clue is yet to be written: blank, "TODO", an editor's prompt or the answer."""
    if PICTURE in text or _BLANKS.search(text):
        return bool(_NOTE_TO_SELF.fullmatch(text.strip(_FILLER)))
    bare = re.sub(r"(?i)^(?:\[draft\] )?(?:clue for )?", "", text)
    is_answer = bool(letters) and letters_of(bare) == letters and not re.search(r"[\d?!]", bare)
    return is_answer or bool(_PLACEHOLDER.fullmatch(text.strip(_FILLER)))


def with_note(annotation: str, note: str) -> str:
    """An annotation, followed by the setter's note to themselves."""
    return ". ".join(filter(None, (annotation, note and f"Note: {note}")))


def split_note(annotation: str) -> tuple[str, str]:
    """The two parts that `with_note` joins."""
    annotation, *note = re.split(r"(?:^|\. )Note: ", annotation, maxsplit=1)
    return annotation, "".join(note)
