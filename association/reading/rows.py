"""Tables of named columns: sets of topics, and gold files."""

from collections.abc import Sequence
from dataclasses import dataclass

from association.reading.table import Layout, Row, read_table


@dataclass(frozen=True)
class Record:
    place: str
    cells: list[str]
    headed: bool
    """Whether a header stands above, so that this row cannot be a title."""

    def __str__(self) -> str:
        return ", ".join(repr(cell[:30]) for cell in self.cells)


def read_rows(text: str, name: str, columns: Sequence[str], required: int) -> list[Record]:
    """Rows with their cells in the order of `columns`, less `#` comments.

    A header, if there is one, gives the order. What stands above it is a title, unless it has as
    many cells as a row.
    """

    def is_header(cells: Sequence[str]) -> bool:
        return not cells[0].startswith("#") and set(columns[:required]) <= set(_labels(cells))

    rows = read_table(text, Layout("\t;,| ", is_header=is_header))
    order: list[int | None] = list(range(len(columns)))
    records: list[Record] = []
    above: list[Row] = []
    headed = False
    for row in rows:
        if is_header(row.cells):
            labels = _labels(row.cells)
            order = [labels.index(label) if label in labels else None for label in columns]
            if not headed:
                kept = [len(r.filled) >= required and not r.is_title_over(row) for r in above]
                records = [record for record, keep in zip(records, kept, strict=True) if keep]
            headed = True
        elif not row.is_comment:
            cells = row.cells
            picked = [cells[at] if at is not None and at < len(cells) else "" for at in order]
            records.append(Record(f"{name}, line {row.line}", picked, headed))
            above += [] if headed else [row]
    return records


def _labels(cells: Sequence[str]) -> list[str]:
    return ["".join(filter(str.isalnum, cell.lower())) for cell in cells]
