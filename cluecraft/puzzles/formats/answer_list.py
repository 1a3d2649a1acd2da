"""A list of answers, one a line. The clue and its annotation go in the next two columns."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluecraft.core.answers import parse_answer
from cluecraft.core.errors import FileError, InputError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Edit, Source, bounded
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.limits import MAX_CLUES, MAX_COLUMNS, MAX_ROWS, within
from cluecraft.puzzles.notation import (
    REFERENCE,
    direction_named,
    lights_labelled,
    split_enumeration,
)

_COLUMNS = {
    "answer": ("answer", "answers", "word", "words", "entry", "solution"),
    "clue": ("clue", "clues"),
    "annotation": ("annotation", "explanation", "anno"),
    "number": ("number", "no", "no.", "#", "label"),
    "direction": ("direction", "dir"),
    "enumeration": ("enumeration", "enum"),
}
_ROLES = {heading: role for role, headings in _COLUMNS.items() for heading in headings}
_SEPARATORS = "\t;,"
_LABEL = re.compile(rf"({REFERENCE}(?: ?[,/&] ?{REFERENCE})*)[.):]?(?:\s+|$)", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_HEADING = re.compile(r"(across|down)(?: clues| answers)?:?", re.IGNORECASE)


class _Row(NamedTuple):
    line: int
    start: int
    end: int
    written: list[str]  # The cells as they stand in the file, quotes and all.
    cells: list[str]


class AnswerList(Document):
    name = "list of answers"
    suffixes = (".txt", ".tsv", ".csv")

    @staticmethod
    def recognises(source: Source) -> bool:
        return False  # Any text might be one.

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._separator = _separator(source)
        rows = [row for row in _rows(source.text, self._separator) if any(row.cells)]
        self._header = next((row for row in rows if _is_header(row.cells)), None)
        # What stands above a header, or above the first heading, is a title.
        headings = _headings(rows)
        if top := self._header or next((row for row in headings if _way(row) == "across"), None):
            self.title = next((row.cells[0] for row in rows if row.line < top.line), "")
            rows = [row for row in rows if row.line >= top.line and row is not self._header]
        self._rows: list[_Row] = []
        self.clues: list[Listed] = []
        direction = None
        for row in rows:
            if row in headings:
                direction = _way(row)
            elif self._header or not row.cells[0].startswith("#"):
                self._rows.append(row)
                self.clues.append(self._listed(row, direction))
                within(len(self.clues), MAX_CLUES, "clues")
        pairs = zip(self._rows, self.clues, strict=True)
        numeric = [(row, clue.answer) for row, clue in pairs if _DIGIT.search(clue.answer)]
        if 2 * len(numeric) > len(self.clues):
            _answer(*numeric[0])  # The file is something else; say why it is no list of answers.

    def _columns(self, row: _Row) -> dict[str, int]:
        """Where each thing is in a row. A clue or annotation with no column gets a new one."""
        if self._header:
            roles = [_ROLES.get(cell.lower(), "") for cell in self._header.cells]
            roles += [role for role in ("clue", "annotation") if role not in roles]
        else:
            roles = ["number"] if _LABEL.fullmatch(row.cells[0]) and len(row.cells) > 1 else []
            roles.append("answer")
            if any(cell.isdecimal() for cell in row.cells[len(roles) :][:1]):
                roles.append("score")
            roles += ["clue", "annotation"]
        return {role: roles.index(role) for role in roles}

    def _listed(self, row: _Row, direction: str | None) -> Listed:
        cells = {role: "".join(row.cells[at : at + 1]) for role, at in self._columns(row).items()}
        label, typed = cells.get("number", ""), cells["answer"]
        if not label and (found := _LABEL.match(typed)):
            label, typed = found[1], typed[found.end() :]
        typed, counted = split_enumeration(typed)
        # Like a square with a digit in a grid, CATCH-22 is left alone and stops nothing else.
        answer = typed.upper() if _DIGIT.search(typed) else _answer(row, typed)
        direction = direction_named(cells.get("direction", "")) or direction
        text, enumeration = split_enumeration(cells["clue"])
        return Listed(
            lights_labelled(label.rstrip(".):"), direction) if label else (Light("", direction),),
            text,
            enumeration or counted or cells.get("enumeration", "").strip("()") or None,
            answer,
            cells["annotation"],
        )

    def written(self, changes: Sequence[Change]) -> bytes:
        edits = []
        for change in changes:
            assert change.index is not None
            clue = f"{change.text} ({change.enumeration})"
            row = self._rows[change.index]
            edits.append(self._filled(row, {"clue": clue, "annotation": change.annotation}))
        if changes and self._header:
            columns, width = self._columns(self._header), len(self._header.cells)
            added = {role: role for role, at in columns.items() if at >= width}
            edits.append(self._filled(self._header, added))
        return self.source.edited(edits)

    def _filled(self, row: _Row, values: dict[str, str]) -> Edit:
        cells, columns = list(row.written), self._columns(row)
        for role, value in values.items():
            cells += [""] * (columns[role] + 1 - len(cells))
            # A spreadsheet would run a cell that starts like a formula.
            value = f"'{value}" if value.startswith(("=", "+", "-", "@")) else value
            if self._separator in value or value.startswith('"'):
                value = '"' + value.replace('"', '""') + '"'
            cells[columns[role]] = value
        return Edit(row.start, row.end, self._separator.join(cells))


def _answer(row: _Row, typed: str) -> str:
    try:
        return parse_answer(typed).text
    except InputError as error:
        raise FileError(f"as a list of answers, line {row.line}: {error}") from error


def _separator(source: Source) -> str:
    """A tab, unless a header or a .csv name says otherwise: "Eat, drink" is one answer."""
    lines = [bounded(line.text) for line in source.lines if line.text.strip()]
    within(len(lines), MAX_ROWS, "rows")
    for line in lines:
        for separator in _SEPARATORS:
            cells = [cell.strip(' "') for cell in line.split(separator)]
            if len(cells) > 1 and _is_header(cells):
                return separator
    if source.suffix == ".csv":
        return next((mark for mark in "\t;" if all(mark in line for line in lines)), ",")
    return next((mark for mark in "\t;" if any(mark in line for line in lines)), "\t")


def _rows(text: str, separator: str) -> Iterator[_Row]:
    cell = re.compile(rf'("(?:[^"]|"")*+"|[^{separator}\r\n]*+)({separator}|\r\n?|\n|\Z)')
    line, start, written = 1, 0, []
    for found in cell.finditer(text):
        written.append(bounded(found[1]))
        within(len(written), MAX_COLUMNS, "columns")
        if found[2] != separator:
            yield _Row(line, start, found.end(1), written, [*map(_unquoted, written)])
            line += 1 + "".join(written).count("\n")
            start, written = found.end(), []


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', cell.strip())
    return " ".join((quoted[1].replace('""', '"') if quoted else cell).split())


def _is_header(cells: Sequence[str]) -> bool:
    """A lone WORD or ENTRY is an answer; so is ANSWER, in capitals."""
    filled = [cell for cell in cells if cell]
    if len(filled) == 1:
        return filled[0] in ("answer", "Answer", "answers", "Answers")
    roles = [_ROLES.get(cell.lower()) for cell in filled]
    return "answer" in roles and not any(cell.endswith(")") or cell.isdigit() for cell in filled)


def _way(row: _Row) -> str | None:
    found = _HEADING.fullmatch(" ".join(row.cells).strip())
    return found and found[1].lower()


def _headings(rows: Sequence[_Row]) -> list[_Row]:
    """ACROSS and DOWN are answers too, so they are headings only as a pair, or above numbers."""
    found = [row for row in rows if _way(row)]
    paired = [_way(row) for row in found] == ["across", "down"]
    numbered = any(_LABEL.match(row.cells[0]) for row in rows)
    return found if paired or numbered else [row for row in found if row.cells[0].endswith(":")]
