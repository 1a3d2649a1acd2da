"""A clued puzzle as a sheet to print, or as rows for a clue database."""

import csv
import io
from collections.abc import Callable, Mapping
from html import escape
from itertools import groupby

from association.reading.table import as_text
from cluecraft.puzzles.drawing import drawing, page_of
from cluecraft.puzzles.entries import Entry, Puzzle
from cluecraft.puzzles.grid import Light
from lexicon.spelling import letters_of


def proof(puzzle: Puzzle, annotations: Mapping[Entry, str]) -> bytes:
    """The puzzle as a solver gets it, and on the next page its solution with the annotations."""
    grid, title = puzzle.document.grid, escape(puzzle.document.title or "Crossword")

    def solved(entry: Entry) -> str:
        wordplay = f"<b>{escape(entry.answer)}</b> {escape(annotations[entry])}"
        return f"{_clue(entry)}<small>{wordplay}</small>"

    body = (
        f"<section><h1>{title}</h1>{drawing(grid, {}, solved=False) if grid else ''}"
        f"{_lists(puzzle, _clue)}</section>\n"
        f'<section class="solution"><h1>{title}: solution</h1>{drawing(grid, {}) if grid else ""}'
        f"{_lists(puzzle, solved)}</section>"
    )
    return page_of(title, "proof.css", body).encode()


def clue_database(puzzle: Puzzle, annotations: Mapping[Entry, str]) -> bytes:
    """A row for each clue. The enumeration is left off, as Crossword Compiler adds its own."""
    table = io.StringIO()
    rows = [
        (letters_of(entry.answer), as_text(entry.own_text), as_text(annotations[entry]))
        for entry in puzzle.entries
        if entry.answer and entry.own_text
    ]
    csv.writer(table).writerows([("Word", "Clue", "Explanation"), *rows])
    return table.getvalue().encode("utf-8-sig")


def _clue(entry: Entry) -> str:
    count = f"&nbsp;({escape(entry.shown_enumeration)})" if entry.shown_enumeration else ""
    return f"{escape(entry.own_text) or '<i>No clue yet</i>'}{count}"


def _lists(puzzle: Puzzle, shown: Callable[[Entry], str]) -> str:
    """The later lights of a linked answer point to its first."""
    lines = [(entry.placing.lights[0], entry.number, shown(entry)) for entry in puzzle.entries]
    for entry in puzzle.entries:
        first, *later = entry.placing.lights
        for light in later:
            target = first.number if first.direction == light.direction else first
            lines.append((light, light.number, escape(f"See {target}")))
    lines.sort(key=lambda line: _order(line[0]))
    lists = (
        f"<div><h2>{escape(heading or 'Clues')}</h2>"
        + "".join(f"<p><b>{escape(number)}</b><span>{text}</span></p>" for _, number, text in run)
        + "</div>"
        for heading, run in groupby(lines, key=lambda line: line[0].direction)
    )
    return f'<div class="lists">{"".join(lists)}</div>'


def _order(light: Light) -> tuple[bool, str, int]:
    number = int(light.number[:9]) if light.number.isdecimal() else 0
    return light.direction is None, light.direction or "", number
