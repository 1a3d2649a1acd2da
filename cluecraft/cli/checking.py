"""The command that checks a setter's own clue."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

import cluecraft
from cluecraft.cli import BAD_INPUT, options
from cluecraft.cli.batch import ONE_WORD, Columns, print_json, run_batch
from cluecraft.core.errors import InputError

if TYPE_CHECKING:
    from cluecraft.checker.report import Checked

FAULT_FOUND = 1
_COLUMNS = Columns(
    (("clue", "cluetext"), *ONE_WORD.headings),
    "a line must hold a clue, a tab and the answer, then perhaps a definition and a parse",
    optional=(("definition",), ("parse", "annotation", "wordplay")),
)


def register(app: Typer) -> None:
    app.command()(check)


def check(
    clue: Annotated[
        str | None,
        Argument(metavar="CLUE", help="In quotes, with or without its enumeration."),
    ] = None,
    answer: Annotated[list[str] | None, Argument(metavar="ANSWER", show_default=False)] = None,
    definition: Annotated[
        str | None, Option(metavar="TEXT", help="The words that you mean as the definition.")
    ] = None,
    parse: Annotated[
        str | None,
        Option(metavar="ANNOTATION", help="Your wordplay, to prove: 'URN (vase) in DIAL (mug)'."),
    ] = None,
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
        if definition or parse:
            raise InputError("in a batch, give a definition and a parse as columns 3 and 4")
        if run_batch(source, partial(_in_order, job), show, as_json, True, _COLUMNS):
            raise Exit(BAD_INPUT)
    elif clue is None or not answer:
        raise InputError('give a clue in quotes and then its answer: "Flat panel damaged" PLANE')
    else:
        show(job(clue, " ".join(answer), definition=definition, parse=parse))
    if "faulty" in verdicts:
        raise Exit(FAULT_FOUND)


def _in_order(
    job: Callable[..., "Checked"], clue: str, answer: str, definition: str = "", parse: str = ""
) -> "Checked":
    from cluecraft.core.likeness import is_clue_for, looks_like_answer

    swapped = looks_like_answer(clue) and is_clue_for(cell=answer, answer=clue)
    # A one-word clue may be for a phrase that the lexicon lacks, but is not in capitals alone.
    if swapped and (clue.isupper() or answer.endswith(")") or answer[0].isupper()):
        raise InputError("the columns are swapped; put the clue first, or head them answer, clue")
    if definition and clue.isdecimal():  # The line opens with the clue's number.
        raise InputError(_COLUMNS.expected)
    return job(clue, answer, definition=definition, parse=parse)


def show_checked(checked: "Checked") -> None:
    from rich.console import Console

    from cluecraft.cli.remarks import printable, remarks

    title = printable(checked.clue)
    title.stylize("underline", *checked.definition_span)
    title.append(f"  {checked.answer}", "bold")
    Console(highlight=False).print(title, remarks(checked.lines()))
