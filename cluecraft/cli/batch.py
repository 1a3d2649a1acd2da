"""Running a command over a batch of lines, and printing results as JSON."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

from cluecraft.cli.terminal import warn
from cluecraft.cli.workers import in_workers
from cluecraft.core.errors import InputError
from cluecraft.core.textfiles import read_text, within_lines
from cluecraft.render import json_text

T = TypeVar("T")


class Line(NamedTuple):
    """A row of a batch, with the cells that the command takes."""

    number: int
    text: str
    cells: list[str]


class Columns(NamedTuple):
    """What a command takes from each line: the headings of each cell, and how to say so."""

    headings: tuple[tuple[str, ...], ...]
    expected: str
    punctuation: str = ";,"  # In a phrase or a clue, these have a space after them.
    optional: tuple[tuple[str, ...], ...] = ()  # The headings of further cells, which may be empty.


_OTHER_HEADINGS = frozenset({"clue", "number", "no", "enumeration", "direction", "score", "note"})
ONE_WORD = Columns(
    (("answer", "word", "entry", "solution"),),
    "the line has several columns; put one answer on each line",
)


def print_json(value: Any) -> None:
    """One line of JSON. The library's values print under their field names."""
    print(json_text.as_json(value))


def read_lines(source: str, columns: Columns) -> list[Line]:
    """The rows of a file, or of standard input for `-`. A header may say which cells to take."""
    from association.reading.table import HEADER_WITHIN, Layout, read_table

    def is_header(cells: Sequence[str]) -> bool:
        # "answer, reply" is no header: a one-word batch needs a second heading to tell.
        headed = columns.headings[1:] or _OTHER_HEADINGS.intersection(map(_label, cells))
        return bool(headed) and _places(cells, columns) is not None

    name = "standard input" if source == "-" else source
    layout = Layout(punctuation=columns.punctuation, mixed=True, is_header=is_header)
    rows = read_table(within_lines(read_text(source), name), layout)
    top, places = list(islice(rows, HEADER_WITHIN)), None
    for at, row in enumerate(top):
        # Where a line holds one word, any line above might be one, so only the first is a header.
        titled = at == 0 or (columns.headings[1:] and all(r.is_title_over(row) for r in top[:at]))
        if titled and is_header(row.cells):
            for each in top[: at + 1]:
                warn(f"line {each.line} is the {'header' if each is row else 'title'}: {each.text}")
            top, places = top[at + 1 :], _places(row.cells, columns)
            break
    lines = []
    for row in chain(top, rows):
        cells = ["".join(row.cells[at : at + 1]) for at in places] if places else row.cells
        taken = [] if row.has_open_quote else _filled(cells, columns, headed=bool(places))
        lines.append(Line(row.line, row.text, taken))
    if not lines:
        warn(f"nothing to do: {name} is empty")
    return lines


def _filled(cells: Sequence[str], columns: Columns, headed: bool) -> list[str]:
    """The cells that hold something. After those that are needed, an empty one keeps its place."""
    filled, needed = [at for at, cell in enumerate(cells) if cell], len(columns.headings)
    if not (columns.optional and filled[needed:]):
        return [cells[at] for at in filled]
    if headed and filled[needed - 1] >= needed:
        return []
    return [*(cells[at] for at in filled[:needed]), *cells[filled[needed - 1] + 1 : filled[-1] + 1]]


def _label(cell: str) -> str:
    return "".join(filter(str.isalnum, cell.lower())).removesuffix("s")


def _places(cells: Sequence[str], columns: Columns) -> list[int] | None:
    """Where the command's cells are, if these are headings."""
    labels = [*map(_label, cells)]
    found = [
        [at for at, label in enumerate(labels) if label in names]
        for names in (*columns.headings, *columns.optional)
    ]
    headed = all(found[: len(columns.headings)])
    return [places[0] if places else sys.maxsize - 1 for places in found] if headed else None


def run_batch(
    source: str,
    job: Callable[..., T],
    show: Callable[[T], None],
    as_json: bool,
    parallel: bool = False,
    columns: Columns = ONE_WORD,
) -> int:
    """Show `job(*cells)` for each line in order, and count the bad lines, each shown in its place.

    With `parallel`, `job` and its results must pickle.
    """
    lines = read_lines(source, columns)
    attempt = partial(_attempt, job, columns)
    return show_batch(lines, (in_workers if parallel else map)(attempt, lines), show, as_json)


def show_batch(
    lines: Sequence[Line],
    results: Iterable[T | InputError],
    show: Callable[[T], None],
    as_json: bool,
) -> int:
    bad = 0
    for line, result in zip(lines, results, strict=True):
        if not isinstance(result, InputError):
            show(result)
            continue
        bad += 1
        if as_json:
            print_json({"error": str(result)})
        else:
            sys.stdout.flush()  # So that the error is in its place when the streams are joined.
            warn(f"error: line {line.number}, {line.text[:40]!r}: {result}")
    return bad


def _attempt(job: Callable[..., T], columns: Columns, line: Line) -> T | InputError:
    if not 0 <= len(line.cells) - len(columns.headings) <= len(columns.optional):
        return InputError(columns.expected)
    try:
        return job(*line.cells)
    except InputError as error:
        return error
