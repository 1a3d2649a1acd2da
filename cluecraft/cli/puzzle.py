"""The commands that take a whole puzzle file."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Exit, Option, Typer

import cluecraft
from cluecraft.cli import assistant, options
from cluecraft.cli.batch import print_json
from cluecraft.cli.checking import FAULT_FOUND
from cluecraft.cli.terminal import warn
from cluecraft.cli.workers import in_workers
from cluecraft.core.errors import InputError

if TYPE_CHECKING:
    from cluecraft.puzzles.results import PuzzleCheck, PuzzleDraft

File = Annotated[
    str,
    Argument(
        metavar="FILE",
        help="ipuz, Exolve, .puz, .jpz, Crossword Compiler XML, .xd, .cfp, the Guardian's JSON "
        "or a list of answers.",
    ),
]
Output = Annotated[
    str | None,
    Option(
        "-o",
        "--output",
        metavar="OUT",
        help="Write the puzzle here in its own format, or a worksheet if OUT is named .html.",
    ),
]


def register(app: Typer) -> None:
    group = Typer(callback=_puzzle, invoke_without_command=True, rich_markup_mode=None)
    group.command()(draft)
    group.command()(check)
    app.add_typer(group, name="puzzle")


def _puzzle(context: Context) -> None:
    """Draft or check a whole puzzle."""
    if context.invoked_subcommand is None:
        raise InputError("give a command: puzzle draft FILE, or puzzle check FILE")


def draft(
    file: File,
    output: Output = None,
    redraft: Annotated[bool, Option("--redraft", help="Replace existing clues too.")] = False,
    force: Annotated[bool, Option("--force", help="Replace OUT if it exists.")] = False,
    worksheet: Annotated[
        bool, Option("--worksheet", help="Write a worksheet, whatever OUT is named.")
    ] = False,
    theme: options.Theme = None,
    gateway: Annotated[
        list[str] | None,
        Option(
            metavar="ANSWER[=OTHERS]",
            help="Define other answers by this one's number: 12a, or river=3d,5a; repeatable.",
        ),
    ] = None,
    strict: options.Strict = False,
    deep: Annotated[bool, Option("--deep", help="Search ten times as long.")] = False,
    style: options.Style = None,
    accent: options.Accent = None,
    corpus: options.Corpus = None,
    measure: options.Measure = None,
    threshold: options.Threshold = None,
    writer: assistant.Writer = None,
    as_json: options.Json = False,
) -> None:
    """Draft the clues that a puzzle lacks, as a set.

    Without -o, the drafts are only shown.
    """
    if output == "-":
        raise InputError("-o takes the name of a file; for a script, use --json")
    show = print_json if as_json else _show
    with assistant.writing(writer, show):
        result = cluecraft.puzzle_draft(
            file,
            output,
            redraft=redraft,
            force=force,
            worksheet=worksheet,
            theme=theme,
            gateway=gateway,
            strict=strict,
            deep=deep,
            style=style,
            accent=accent,
            corpus=corpus,
            measure=measure,
            threshold=threshold,
            writer=writer,
            progress=_say_stage,
            mapper=partial(_shared_out, deep),
        )
    show(result)


def check(
    file: File,
    style: options.Style = None,
    accent: options.Accent = None,
    as_json: options.Json = False,
) -> None:
    """Check each clue, then the rules for a whole puzzle.

    The exit status is 1 if a clue is faulty or the puzzle has an error.
    """
    result = cluecraft.puzzle_check(file, style=style, accent=accent)
    (print_json if as_json else _show)(result)
    if not result.passed:
        raise Exit(FAULT_FOUND)


def _shared_out(deep: bool, job: Callable[[Any], Any], answers: Sequence[Any]) -> Iterable[Any]:
    """On every core, with a progress bar in a terminal."""
    results = in_workers(job, answers, slow=deep)
    if not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    # A thread that refreshed the bar could hold a lock as the workers fork.
    console = Console(stderr=True)
    return track(
        results, "Drafting", len(answers), auto_refresh=False, console=console, transient=True
    )


def _say_stage(stage: str, done: float) -> None:
    from cluecraft.puzzles.jobs import DRAFTING

    if sys.stderr.isatty() and stage != DRAFTING:  # That stage has its bar.
        warn(f"{done:4.0%} {stage}")


def _show(result: "PuzzleDraft | PuzzleCheck") -> None:
    from cluecraft.cli.puzzle_report import show

    show(result)
