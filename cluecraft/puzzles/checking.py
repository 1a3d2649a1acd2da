"""`puzzle check`: each clue through the checker, then the rules for the whole."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cluecraft.checker.basics.parses import UNREAD_PARSE
from cluecraft.checker.basics.typed import MAX_PARSE
from cluecraft.checker.report import Checked
from cluecraft.checker.verdicts import check
from cluecraft.context import Context
from cluecraft.core.errors import InputError
from cluecraft.core.values import Finding
from cluecraft.puzzles.cross_references import Names, names_in, spelt_out, swapped
from cluecraft.puzzles.entries import Entry, read_puzzle
from cluecraft.puzzles.notation import pointed_to
from cluecraft.puzzles.results import FAULTY, UNCHECKED, UNPARSED, CheckedEntry, PuzzleCheck
from cluecraft.puzzles.rules import Clued, findings


def check_puzzle(context: Context, file: str | Path) -> PuzzleCheck:
    puzzle = read_puzzle(file, context.vocabulary)
    names = names_in(puzzle.entries, context.vocabulary)
    checked = [check_entry(context, names, (entry, entry.own_text)) for entry in puzzle.entries]
    clues = list(map(clued, puzzle.entries, checked))
    found = findings(puzzle, clues, context.vocabulary)
    miscounted = {
        finding.labels[0]
        for finding in found
        if finding.code == "grid-enumeration" and finding.severity == "error"
    }
    entries = tuple(
        replace(entry, verdict=FAULTY) if entry.label in miscounted and entry.clue else entry
        for entry in checked
    )
    passed = all(entry.verdict != FAULTY for entry in entries) and all(
        finding.severity != "error" for finding in found
    )
    document = puzzle.document
    complete = all(entry.verdict not in (UNCHECKED, UNPARSED) for entry in entries)
    return PuzzleCheck(
        document.title, document.name, passed, entries, found, document.other_rows, complete
    )


def check_entry(context: Context, names: Names, clue: tuple[Entry, str]) -> CheckedEntry:
    """The entry and its text come last and together, so that a pool can map over them."""
    entry, text = clue
    enumeration = entry.own_enumeration if text == entry.own_text else entry.shown_enumeration
    head = entry.label, entry.direction, entry.answer, enumeration, text
    if not (text and entry.answer) or pointed_to(text):
        return CheckedEntry(*head, UNCHECKED, (), ())
    listed = entry.placing.clue
    own = (listed.definition, listed.annotation) if text == entry.own_text else ("", "")
    try:
        reader = partial(_as_annotated, context, entry)
        result = read_with_names(reader, names, entry.answer, text, *own)
    except InputError as error:
        return CheckedEntry(*head, UNCHECKED, (), (Finding(UNCHECKED, "note", str(error)),))
    return CheckedEntry(*head, result.verdict, result.readings, result.findings, result.trusted)


def read_with_names(
    reader: Callable[..., Checked], names: Names, answer: str, text: str, *own: str
) -> Checked:
    """A number is read as another clue's answer where that makes more of the clue.

    `reader` takes the text and the setter's `own` definition and parse.
    """
    plain = reader(text, *own)
    spelt, swaps = spelt_out(text, answer, names)
    if not swaps or plain.verdict == "sound":
        return plain
    try:
        notes = (spelt_out(note, answer, names)[0] for note in own)
        other = reader(spelt, *notes)
    except InputError:  # With its references spelt out, it is over the limit.
        return plain
    readings = tuple(swapped(each, swaps) for each in other.readings if each.text == spelt)
    # Words on trust excuse a fault only if they are the setter's, or a definition by number.
    excused = (
        plain.verdict != FAULTY
        or any(own)
        or any(swap.text in reading.definition for reading in readings[:1] for swap in swaps)
    )
    is_better = other.verdict == "sound" or (other.verdict == "plausible" and excused)
    is_better |= (plain.verdict, other.verdict) == (UNPARSED, FAULTY)
    return replace(other, readings=readings) if readings and is_better else plain


def _as_annotated(
    context: Context, entry: Entry, clue: str, definition: str, parse: str
) -> Checked:
    """The setter's annotation is proved if it can be read, and otherwise the clue is searched."""
    job = partial(check, context, clue, entry.answer, entry.direction, definition)
    if 0 < len(parse) <= MAX_PARSE:
        proved = job(parse)
        if all(finding.code != UNREAD_PARSE for finding in proved.findings):
            return proved
    return job()


def clued(entry: Entry, checked: CheckedEntry) -> Clued:
    """The whole-puzzle rules go by a clue's best reading."""
    return Clued(entry, checked.clue, next(iter(checked.readings), None), checked.verdict)
