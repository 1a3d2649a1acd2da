"""Small tables, as people and spreadsheets save them."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass

from association.errors import SourceError

_SEPARATORS = "\t;,| "
_SAMPLE_LINES = 200


@dataclass(frozen=True)
class Row:
    place: str
    cells: list[str]
    headed: bool
    """Whether a header stands above, so that this row cannot be a title."""

    def __str__(self) -> str:
        return ", ".join(repr(cell[:30]) for cell in self.cells)


def read_rows(text: str, name: str, columns: Sequence[str], required: int) -> list[Row]:
    """Rows with their cells in the order of `columns`, less blank lines and `#` comments.

    A header, if there is one, gives the order and ends any title above it.
    """
    lines = io.StringIO(text, newline=None).readlines()
    sample = [line.strip() for line in lines[:_SAMPLE_LINES] if not _is_comment(line)]
    fits = {mark: sum(line.count(mark) >= required - 1 for line in sample) for mark in _SEPARATORS}
    most = max(fits[mark] for mark in _SEPARATORS if mark != " ")
    separator = next((mark for mark in _SEPARATORS if 2 * fits[mark] >= max(most, 1)), "\t")
    # Where tabs divide cells, a lone quotation mark is text.
    literal = separator == "\t" and any(line.count('"') % 2 for line in lines)
    reader = csv.reader(
        ("" if _is_comment(line) else line for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    rows: list[Row] = []
    order: list[int | None] = list(range(len(columns)))
    headed = False
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            labels = ["".join(filter(str.isalnum, cell.lower())) for cell in cells]
            if set(columns[:required]) <= set(labels):
                order = [labels.index(label) if label in labels else None for label in columns]
                rows, headed = rows if headed else [], True
            elif any(cells):
                picked = [cells[at] if at is not None and at < len(cells) else "" for at in order]
                rows.append(Row(f"{name}, line {reader.line_num}", picked, headed))
    except csv.Error as error:
        raise SourceError(f"{name}, line {reader.line_num}: {error}") from error
    return rows


def _is_comment(line: str) -> bool:
    return line.lstrip('\ufeff "').startswith("#")
