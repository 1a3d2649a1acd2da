"""A list of answers, one a row, with or without clues.

Every row that holds anything is an entry or is named in `other_rows`, and a cell is replaced only
if it is known to be a clue or that clue's annotation. A layout in doubt is refused.
"""

import re
from collections.abc import Sequence
from itertools import islice

from association.reading.table import Layout, Row, as_cell, read_table
from cluecraft.core.answers import parse_answer
from cluecraft.core.errors import FileError, InputError
from cluecraft.puzzles.formats.answer_list.cells import enumeration_in, split_label
from cluecraft.puzzles.formats.answer_list.columns import Fields, headed_places, unheaded_fields
from cluecraft.puzzles.formats.answer_list.outline import (
    ENTRY,
    HEADER,
    TITLE,
    Placed,
    ambiguous,
    names_columns,
    outline,
)
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Edit, Source, bounded
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.limits import MAX_CLUES, MAX_COLUMNS, MAX_ROWS, within
from cluecraft.puzzles.notation import direction_named, lights_labelled, split_enumeration
from cluecraft.puzzles.results import OtherRow
from lexicon.spelling import letters_of

_DIGIT = re.compile(r"\d")
_BULLET = re.compile(r"^[-*•] +")


class AnswerList(Document):
    name = "list of answers"
    suffixes = (".txt", ".tsv", ".csv")

    @staticmethod
    def recognises(source: Source) -> bool:
        return False  # Any text might be one.

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        placed = outline(_rows(source))
        entries = [each for each in placed if each.kind == ENTRY]
        within(len(entries), MAX_CLUES, "clues")
        rows = [each.row for each in entries]
        self._headers = [each.row for each in placed if each.kind == HEADER]
        # A lone "Answer" says nothing of the cells beside the answers.
        if any(len(header.filled) > 1 for header in self._headers):
            self._places = headed_places(self._headers[0], rows)
            self._fields = [Fields(row, self._places) for row in rows]
        else:
            self._fields = unheaded_fields(rows)
            plain = all(len(row.cells) == 1 for row in rows)
            self._places = {"clue": 1, "annotation": 2} if plain else {}
        self.title = next((_shown(each.row) for each in placed if each.kind == TITLE), "")
        self.other_rows = tuple(self._named(each) for each in placed if each.kind != ENTRY)
        self.clues = [
            _listed(fields, each.direction)
            for fields, each in zip(self._fields, entries, strict=True)
        ]
        pairs = zip(rows, self.clues, strict=True)
        numeric = [(row, clue.answer) for row, clue in pairs if _DIGIT.search(clue.answer)]
        if 2 * len(numeric) > len(self.clues):
            _answer(*numeric[0])  # The file is something else; say why it is no list of answers.

    def _named(self, placed: Placed) -> OtherRow:
        row, text = placed.row, _shown(placed.row)
        if placed.kind == HEADER and len(row.filled) > 1:
            unread = [c for at, c in enumerate(row.cells) if c and at not in self._places.values()]
            text += f" (not read: {', '.join(unread)})" if unread else ""
        return OtherRow(row.line, placed.kind, text)

    def written(self, changes: Sequence[Change]) -> bytes:
        edits = []
        for change in changes:
            assert change.index is not None
            fields = self._fields[change.index]
            if not fields.may_replace_clue:
                doubt = f"{fields.cell('clue')[:40]!r} may be no clue, so it is not replaced"
                raise ambiguous(fields.row, doubt)
            values = {"clue": f"{change.text} ({change.enumeration})"}
            values["annotation"] = change.annotation
            # A definition that is not from the old clue is the setter's idea for a new one.
            marks_clue = fields.cell("definition").lower() in fields.cell("clue").lower()
            if change.is_edit and "definition" in fields.places and marks_clue:
                values["definition"] = change.text[slice(*change.definition)]
            edits.append(_filled(fields.row, {fields.places[k]: v for k, v in values.items()}))
        for header in self._headers if changes else ():
            added = {at: role for role, at in self._places.items() if at >= len(header.cells)}
            edits.append(_filled(header, added))
        return self.source.edited(edits)


def _rows(source: Source) -> list[Row]:
    """Outside a .csv, a comma may be part of an answer: "Eat, drink"."""
    for line in source.lines:
        bounded(line.text)
    separators, punctuation = (",\t;", "") if source.suffix == ".csv" else ("\t;,", ",")
    layout = Layout(separators, punctuation, mixed=source.suffix != ".csv", is_header=names_columns)
    rows = list(islice(read_table(source.text, layout), MAX_ROWS + 1))
    within(len(rows), MAX_ROWS, "rows")
    for row in rows:
        bounded(row.text)
        within(len(row.written), MAX_COLUMNS, "columns")
        if row.has_open_quote and not row.is_comment:
            raise FileError(f"as a list of answers, line {row.line}: a quoted cell is not closed")
    return rows


def _shown(row: Row) -> str:
    return " ".join(", ".join(row.filled).split())


def _listed(fields: Fields, section: str | None) -> Listed:
    row, label, typed = fields.row, fields.cell("number"), _BULLET.sub("", fields.cell("answer"))
    if not label and split_label(typed)[1]:
        label, typed = split_label(typed)
    typed, counted = split_enumeration(typed)
    # Like a square with a digit in a grid, CATCH-22 is left alone and stops nothing else.
    answer = typed.upper() if _DIGIT.search(typed) else _answer(row, typed)
    direction = direction_named(fields.cell("direction")) or section
    text, enumeration = split_enumeration(fields.cell("clue"))
    if not enumeration and (negative := re.search(r" ?\([-−](\d\d?)\)$", text)):
        text, enumeration = text[: negative.start()], negative[1]
    return Listed(
        lights_labelled(label.strip("#.):"), direction) if label else (Light("", direction),),
        text,
        enumeration or counted or _enumeration(fields),
        answer,
        fields.cell("annotation"),
        definition=fields.cell("definition"),
    )


def _enumeration(fields: Fields) -> str | None:
    if cell := fields.cell("enumeration"):
        if not enumeration_in(cell):
            raise FileError(
                f"as a list of answers, line {fields.row.line}: {cell[:40]!r} is no enumeration; "
                "if a spreadsheet made a date of it, type it in brackets"
            )
        return enumeration_in(cell)
    # A bare length that is right says nothing of the word breaks.
    length = enumeration_in(fields.cell("length"))
    return None if length == str(len(letters_of(fields.answer))) else length


def _answer(row: Row, typed: str) -> str:
    try:
        return parse_answer(typed).text
    except InputError as error:
        raise FileError(f"as a list of answers, line {row.line}: {error}") from error


def _filled(row: Row, values: dict[int, str]) -> Edit:
    cells = list(row.written)
    for at, value in values.items():
        cells += [""] * (at + 1 - len(cells))
        cells[at] = as_cell(value, row.separator)
    return Edit(row.start, row.end, row.separator.join(cells))
