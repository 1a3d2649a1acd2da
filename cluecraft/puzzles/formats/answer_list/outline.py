"""Which rows of a list are answers. Each of the others is named, so that none is lost."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from association.reading.table import HEADER_WITHIN, Row
from cluecraft.core.errors import FileError
from cluecraft.core.likeness import is_known
from cluecraft.puzzles.formats.answer_list.cells import LABEL, case_of, is_figure, role_headed
from cluecraft.puzzles.notation import split_enumeration

TITLE, HEADER, HEADING, COMMENT, ENTRY = "title", "header", "heading", "comment", "entry"

_SECTION = re.compile(
    r"([^\w\s]*) ?(?:clues )?(across|down)( clues| answers)? ?([^\w\s]*)", re.IGNORECASE
)


class Placed(NamedTuple):
    row: Row
    kind: str
    direction: str | None  # Of the section that it is in.


def ambiguous(row: Row, doubt: str) -> FileError:
    return FileError(
        f"as a list of answers, line {row.line} is ambiguous: {doubt}; "
        "name the columns in a first row, such as number, answer, clue"
    )


def names_columns(cells: Sequence[str]) -> bool:
    """It takes two kinds of heading, since ENTRY, WORD and SOLUTION are answers too."""
    roles = {role_headed(cell) for cell in cells} - {""}
    return "answer" in roles and len(roles) > 1 and not any(map(_is_data, cells))


def outline(rows: Sequence[Row]) -> list[Placed]:
    """Every row, in order, with what it is."""
    header = _header(rows)
    kinds = {row.line: kind for row in rows if (kind := _by_itself(row, header))}
    rest = [row for row in rows if row.line not in kinds]
    kinds |= {row.line: HEADING for row in _headings(rest, header)}
    rest = [row for row in rest if row.line not in kinds]
    first_heading = min((line for line, kind in kinds.items() if kind == HEADING), default=0)
    kinds |= {row.line: TITLE for row in _titles(rest, header, first_heading)}
    placed, direction = [], None
    for row in rows:
        kind = kinds.get(row.line, ENTRY)
        if kind in (HEADING, COMMENT) and (section := _section(row)):
            kind, direction = HEADING, section[2].lower()
        placed.append(Placed(row, kind, direction))
    return placed


def _is_data(cell: str) -> bool:
    return is_figure(cell) or split_enumeration(cell)[1] is not None


def _header(rows: Sequence[Row]) -> Row | None:
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        among_entries = any(len(each.filled) > 1 and not each.is_comment for each in rows[:at])
        if names_columns(row.cells) and not (among_entries and _is_answer_and_clue(row)):
            return row
    # With "Answer" and no second heading, it must come first and look unlike the answers.
    rows = [row for row in rows if not row.is_comment]
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        if _heads_answers(row, rows[at + 1 :]):
            return row
        if len(row.filled) > 1 or not _is_no_answer(row):
            break
    return None


def _is_answer_and_clue(row: Row) -> bool:
    return row.filled[0].isupper() and not row.filled[1].isupper()


def _heads_answers(row: Row, below: Sequence[Row]) -> bool:
    at = next((at for at, cell in enumerate(row.cells) if role_headed(cell) == "answer"), None)
    if at is None or any(_is_data(cell) or len(cell.split()) > 2 for cell in row.cells):
        return False
    heading, below = row.cells[at], [each for each in below if not _section(each)]
    cases = {case_of(cell) for each in below for cell in each.cells[at : at + 1] if cell}
    if len(row.filled) == 1 and heading in ("answer", "answers", "Answers"):
        return bool(cases)
    return bool(cases) and case_of(heading) not in cases and not heading.isupper()


def _by_itself(row: Row, header: Row | None) -> str | None:
    if header and [*map(str.lower, row.cells)] == [*map(str.lower, header.cells)]:
        # Under a lone "Answer", the same word again is an answer.
        return HEADER if row is header or len(header.filled) > 1 else None
    # "#1", or a spreadsheet's "#REF!", may stand in a column before the answers.
    in_column = header and role_headed(header.cells[0]) != "answer" and len(row.filled) > 1
    if row.is_comment and not (in_column and " " not in row.cells[0]):
        return COMMENT
    if len(row.filled) == 1 and not any(map(str.isalnum, row.filled[0])):
        return COMMENT  # A ruled line.
    if names_columns(row.cells) and not _is_answer_and_clue(row):
        raise ambiguous(row, "it looks like a header, in the midst of the answers")
    return None


def _section(row: Row) -> re.Match[str] | None:
    return _SECTION.fullmatch(row.filled[0]) if len(row.filled) == 1 else None


def _is_numbered(row: Row) -> bool:
    return any(LABEL.match(cell) for cell in row.filled[:1]) or any(
        LABEL.fullmatch(cell) for cell in row.filled[1:-1]
    )


def _is_no_answer(row: Row) -> bool:
    text = row.filled[0]
    words = LABEL.sub("", text, 1) if not re.match(r"\d{4}", text) else text
    return " " in text and not _is_data(text) and words == text and not is_known(text)


def _headings(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """ACROSS and DOWN are answers too, so a heading must differ from the answers in some way."""
    sections = [(row, found) for row in rows if (found := _section(row))]
    others = [row for row in rows if not _section(row)]
    if not sections:
        return []
    top = sections[0][0].line
    below = [row for row in others if row.line > top]
    numbered = 2 * sum(map(_is_numbered, below)) > len(below)
    above = [row for row in others if row.line < top and not (header and row.line < header.line)]
    leads = all(len(row.filled) == 1 and _is_no_answer(row) for row in above)
    ways = [found[2].lower() for _, found in sections]
    # As a pair, each needs answers under it.
    lines = [row.line for row, _ in sections]
    spans = zip(lines, [*lines[1:], rows[-1].line + 1], strict=True)
    paired = sorted(ways) == ["across", "down"] and all(
        any(start < row.line < end for row in below) for start, end in spans
    )
    cases = {case_of(row.filled[0]) for row in below}
    return [
        row
        for row, found in sections
        if numbered
        or (paired and leads)
        or any(found.group(1, 3, 4))
        or (header and row.line < header.line)
        or (below and case_of(found[2]) not in cases and (paired or cases == {"upper"}))
    ]


def _titles(rows: Sequence[Row], header: Row | None, first_heading: int) -> list[Row]:
    """The rows at the top that cannot be answers."""
    if header:
        above = [row for row in rows if row.line < header.line]
        for row in above:
            if _is_entry_of_table(row) or (row is not above[0] and is_known(row.text)):
                raise ambiguous(
                    header, f"it looks like a header, but line {row.line} has an answer"
                )
        return above
    leading = 0
    while rows[leading:] and len(rows[leading].filled) == 1 and not _has_label(rows[leading]):
        leading += 1
    numbered = bool(rows[leading:]) and all(map(_is_numbered, rows[leading:]))
    titles: list[Row] = []
    for row in rows[:leading]:
        over_heading = row.line < first_heading
        # Only the first line may be a title that is also a word, such as "Animals".
        is_plainly_apart = over_heading and numbered and not (titles and is_known(row.text))
        if not (is_plainly_apart or ((over_heading or numbered) and _is_no_answer(row))):
            break
        titles.append(row)
    return titles


def _has_label(row: Row) -> bool:
    """A year that opens a title is no clue's number."""
    return _is_numbered(row) and not re.match(r"\d{4}", row.filled[0])


def _is_entry_of_table(row: Row) -> bool:
    first, *others = row.filled
    if not others:
        return _has_label(row) and is_known(LABEL.sub("", first, 1))
    is_dated = any(re.search(r"\d{4}", cell) for cell in others)
    return _has_label(row) or (is_known(first) and not is_dated)
