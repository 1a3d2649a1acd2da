"""The command that checks a setter's own clue."""

import csv
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

import cluecraft
from cluecraft.cli import options
from cluecraft.cli.batch import print_json, run_batch
from cluecraft.core.errors import InputError

if TYPE_CHECKING:
    from cluecraft.checker.report import Checked

FAULT_FOUND = 1


def register(app: Typer) -> None:
    app.command()(check)


def check(
    clue: Annotated[
        str | None,
        Argument(metavar="CLUE", help="In quotes, with or without its enumeration."),
    ] = None,
    answer: Annotated[list[str] | None, Argument(metavar="ANSWER", show_default=False)] = None,
    across: Annotated[bool, Option("--across", help="It is an across clue.")] = False,
    down: Annotated[bool, Option("--down", help="It is a down clue.")] = False,
    style: options.Style = None,
    accent: options.Accent = None,
    source: options.From = None,
    as_json: options.Json = False,
) -> None:
    """Show how a clue works, and what is unfair in it."""
    from cluecraft.api.door import gathered

    # A bad style is the command's error, not each line's.
    _ = gathered(style=style, accent=accent).vocabulary
    direction = options.direction(across, down)
    job = partial(cluecraft.check, direction=direction, style=style, accent=accent)
    verdicts = set()

    def show(checked: "Checked") -> None:
        verdicts.add(checked.verdict)
        (print_json if as_json else show_checked)(checked)

    if source is not None:
        if clue is not None:
            raise InputError("give a clue or --from, not both")
        run_batch(source, partial(_check_line, job), show, as_json, parallel=True)
    elif clue is None or not answer:
        raise InputError('give a clue in quotes and then its answer: "Flat panel damaged" PLANE')
    else:
        show(job(clue, " ".join(answer)))
    if "faulty" in verdicts:
        raise Exit(FAULT_FOUND)


def _check_line(job: Callable[[str, str], "Checked"], line: str) -> "Checked":
    rows = [_tabbed_cells(line)] if "\t" in line else [_csv_cells(line, mark) for mark in ",;"]
    pairs = [row for row in rows if len(row) == 2]
    if len(pairs) != 1:
        raise InputError("a line must hold a clue, a tab and the answer, or those two cells as CSV")
    return job(*pairs[0])


def _tabbed_cells(line: str) -> list[str]:
    clue, *rest = (cell for cell in line.split("\t") if cell.strip())
    # A spreadsheet quotes a cell that holds a comma or a quotation mark.
    if clue.startswith('"') and clue.endswith('"') and '"' not in clue[1:-1].replace('""', ""):
        clue = clue[1:-1].replace('""', '"')
    return [clue, *rest]


def _csv_cells(line: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([line], delimiter=separator, strict=True))
    except csv.Error:
        return []
    cells = [cell for cell in row if cell.strip()]
    # A mark before a space or a digit is the clue's own: "Flat panel, damaged (2,3)".
    return [] if any(cell[0].isspace() or cell[0].isdigit() for cell in cells[1:]) else cells


def show_checked(checked: "Checked") -> None:
    from rich.console import Console

    from cluecraft.cli.remarks import printable, remarks

    title = printable(checked.clue)
    title.stylize("underline", *checked.definition_span)
    title.append(f"  {checked.answer}", "bold")
    Console(highlight=False).print(title, remarks(checked.lines()))
