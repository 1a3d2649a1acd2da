"""Answers that were typed or pasted, kept in a list of answers like any other."""

import csv
import io
import time
from pathlib import Path

from association.reading.table import as_text
from cluecraft.context import Context
from cluecraft.core.errors import FileError, InputError
from cluecraft.core.textfiles import read_bytes, write_atomically
from cluecraft.puzzles.editing.desk import Desk
from cluecraft.puzzles.entries import Entry, puzzle_in
from cluecraft.puzzles.formats.answer_list import AnswerList
from cluecraft.puzzles.formats.source import Source
from cluecraft.puzzles.results import OtherRow

_HEADER = "Number\tDirection\tAnswer\tEnumeration\tClue\tAnnotation\n"


def latest_list(folder: Path) -> Path | None:
    return max(folder.glob("answers-*.tsv"), key=lambda path: path.stem, default=None)


def new_list(context: Context, folder: Path, pasted: str) -> tuple[Path, tuple[OtherRow, ...]]:
    """The list's file, and the pasted rows that were not taken for answers."""
    content, other_rows = _extended(context, _HEADER.encode(), pasted)
    stem = f"answers-{time.strftime('%Y-%m-%d-%H%M%S')}"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"cannot keep the list in {folder}: {error.strerror}") from error
    namesakes = len(list(folder.glob(f"{stem}*")))
    path = folder / f"{stem}{f'-{namesakes}' if namesakes else ''}.tsv"
    write_atomically(path, content, replace=False)
    return path, other_rows


def add_answers(context: Context, desk: Desk, pasted: str) -> tuple[OtherRow, ...]:
    with desk.history():
        output = desk.output()
        content, other_rows = _extended(context, read_bytes(desk.path), pasted)
        output.write(content)
    return other_rows


def _extended(context: Context, content: bytes, pasted: str) -> tuple[bytes, tuple[OtherRow, ...]]:
    try:
        added = puzzle_in(AnswerList(Source(pasted.encode(errors="replace"))), context.vocabulary)
        source = Source(content, ".tsv")
        rows = io.StringIO()
        csv.writer(rows, delimiter="\t", lineterminator="\n").writerows(map(_row, added.entries))
        lines = rows.getvalue().splitlines()
        extended = source.edited([source.lines_after(source.lines[-1], lines)])
        puzzle_in(AnswerList(Source(extended, ".tsv")), context.vocabulary)
    except FileError as error:
        raise InputError(f"cannot use those answers: {error}") from error
    return extended, added.document.other_rows


def _row(entry: Entry) -> list[str]:
    clue = entry.placing.clue
    number = entry.number if entry.placing.lights[0].number else ""
    count = f"({entry.enumeration})" if entry.enumeration else ""
    cells = number, entry.heading or "", entry.answer or clue.answer, count, entry.text
    return [*map(as_text, (*cells, clue.annotation))]
