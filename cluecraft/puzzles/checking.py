"""`puzzle check`: each clue through the checker, then the rules for the whole."""

from dataclasses import replace
from pathlib import Path

from cluecraft.checker.verdicts import check
from cluecraft.context import Context
from cluecraft.core.errors import InputError
from cluecraft.core.values import Finding
from cluecraft.puzzles.entries import Entry, read_puzzle
from cluecraft.puzzles.notation import pointed_to
from cluecraft.puzzles.results import FAULTY, UNCHECKED, CheckedEntry, PuzzleCheck
from cluecraft.puzzles.rules import Clued, findings


def check_puzzle(context: Context, file: str | Path) -> PuzzleCheck:
    puzzle = read_puzzle(file, context.vocabulary)
    checked = [check_entry(context, (entry, entry.own_text)) for entry in puzzle.entries]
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
    document, complete = puzzle.document, all(entry.verdict != UNCHECKED for entry in entries)
    return PuzzleCheck(
        document.title, document.name, passed, entries, found, document.other_rows, complete
    )


def check_entry(context: Context, clue: tuple[Entry, str]) -> CheckedEntry:
    """The entry and its text come last and together, so that a pool can map over them."""
    entry, text = clue
    enumeration = entry.own_enumeration if text == entry.own_text else entry.shown_enumeration
    head = entry.label, entry.direction, entry.answer, enumeration, text
    if not (text and entry.answer) or pointed_to(text):
        return CheckedEntry(*head, UNCHECKED, (), ())
    try:
        result = check(context, text, entry.answer, entry.direction)
    except InputError as error:
        return CheckedEntry(*head, UNCHECKED, (), (Finding(UNCHECKED, "note", str(error)),))
    return CheckedEntry(*head, result.verdict, result.readings, result.findings)


def clued(entry: Entry, checked: CheckedEntry) -> Clued:
    """The whole-puzzle rules go by a clue's best reading."""
    return Clued(entry, checked.clue, next(iter(checked.readings), None), checked.verdict)
