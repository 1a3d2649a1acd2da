"""What the checker says of a clue that is being written."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from cluecraft.checker.basics.parses import UNREAD_PARSE
from cluecraft.checker.report import MEANINGS, Checked
from cluecraft.checker.verdicts import check
from cluecraft.context import Context
from cluecraft.core.errors import InputError
from cluecraft.core.values import Finding
from cluecraft.puzzles.checking import read_with_names
from cluecraft.puzzles.cross_references import Names
from cluecraft.puzzles.editing.history import Writing
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.limits import MAX_CLUES
from cluecraft.puzzles.notation import is_placeholder, pointed_to, split_enumeration
from cluecraft.puzzles.results import UNCHECKED
from cluecraft.render.slots import Slotted, slotted
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of

UNCLUED = "unclued"
_FAIR = ("sound", "plausible")


@dataclass(frozen=True, slots=True)
class Review:
    """`verdict` is the checker's, unclued or unchecked.

    `definition` and `annotation` are those to save: the setter's own, or else a fair reading's.
    """

    verdict: str
    meaning: str = ""
    mark: float | None = None
    reading: Slotted | None = None
    findings: tuple[Finding, ...] = ()
    definition: str = ""
    annotation: str = ""


def reviewed(
    context: Context,
    answer: str,
    direction: str | None,
    writing: Writing,
    names: Names | None = None,
) -> Review:
    """`names` are the answers that a number in the clue may refer to."""
    named = tuple(names.items()) if names and any(map(str.isdecimal, writing.text)) else ()
    return _reviewed(context, context.vocabulary, answer, direction, writing, named)


@lru_cache(maxsize=2 * MAX_CLUES)
def _reviewed(
    context: Context,
    _: Vocabulary,
    answer: str,
    direction: str | None,
    writing: Writing,
    named: tuple[tuple[Light, str], ...],
) -> Review:
    """The vocabulary is in the cache's key, as it changes with the setter's lists."""
    own = writing.parse or writing.annotation
    bare = Review(UNCHECKED, definition=writing.definition, annotation=own)
    text = split_enumeration(writing.text)[0]
    if is_placeholder(text, letters_of(answer)):
        return replace(bare, verdict=UNCLUED)
    if pointed_to(text):
        return replace(bare, meaning="it points to another clue")
    try:
        checker = partial(_checked, context, answer, direction)
        checked = read_with_names(
            checker, dict(named), answer, writing.text, writing.definition, own
        )
    except InputError as error:
        return replace(bare, meaning=str(error))
    reading = next(iter(checked.readings), None)
    fair = reading if checked.verdict in _FAIR else None
    return Review(
        checked.verdict,
        MEANINGS[checked.verdict],
        checked.mark,
        slotted(reading, writing.text) if reading else None,
        checked.findings,
        writing.definition or (fair.definition if fair else ""),
        own or (fair.annotation if fair else ""),
    )


def _checked(
    context: Context, answer: str, direction: str | None, text: str, definition: str, parse: str
) -> Checked:
    """A parse in the setter's own words proves nothing, so then a reading is looked for."""
    arguments = context, text, answer, direction, definition
    checked = check(*arguments, parse)
    unread = tuple(finding for finding in checked.findings if finding.code == UNREAD_PARSE)
    if not unread:
        return checked
    searched = check(*arguments, None)
    notes = (Finding(UNREAD_PARSE, "note", f"not proved: {each.message}") for each in unread)
    return replace(searched, findings=(*searched.findings, *notes))
