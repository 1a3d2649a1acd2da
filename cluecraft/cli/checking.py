"""The command that checks a setter's own clue."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

import cluecraft
from cluecraft.cli import options
from cluecraft.cli.batch import print_json, run_batch
from cluecraft.errors import InputError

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
    from cluecraft.vocabulary import vocabulary

    vocabulary(style, accent)  # A bad style is the command's error, not each line's.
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
    cells = [cell for cell in line.split("\t") if cell.strip()]
    if len(cells) != 2:
        raise InputError("a line must hold a clue, a tab and the answer")
    clue, answer = cells
    # A spreadsheet quotes a cell that holds a comma or a quotation mark.
    if clue.startswith('"') and clue.endswith('"') and '"' not in clue[1:-1].replace('""', ""):
        clue = clue[1:-1].replace('""', '"')
    return job(clue, answer)


def show_checked(checked: "Checked") -> None:
    from rich.console import Console

    from cluecraft.cli.remarks import printable, remarks

    title = printable(checked.clue)
    title.stylize("underline", *checked.definition_span)
    title.append(f"  {checked.answer}", "bold")
    Console(highlight=False).print(title, remarks(checked.lines()))
