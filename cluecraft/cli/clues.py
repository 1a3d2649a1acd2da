"""The commands that find wordplay: generate, keywords and rubrics."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from typer import Argument, Option, Typer

import cluecraft
from cluecraft.cli import assistant, completion, options
from cluecraft.cli.batch import print_json, run_batch
from cluecraft.cli.progress import progress_bar
from cluecraft.core.errors import InputError

Words = Annotated[
    list[str] | None,
    Argument(metavar="ANSWER", help="A word or phrase; it needs no quotes.", show_default=False),
]
Definition = Annotated[str | None, Option(metavar="TEXT", help="Use this definition.")]
Devices = Annotated[
    list[str] | None,
    Option(
        metavar="NAME",
        help="Use only the named devices, such as anagram; repeatable.",
        autocompletion=completion.devices,
    ),
]
Rubric = Annotated[
    str | None,
    Option(
        metavar="N|TEXT",
        help="Use this rubric: its number in `rubrics`, its notation, (ANAGRAM)*, or 'TEA in ?'.",
    ),
]
FixedCues = Annotated[
    list[str] | None, Option(metavar="PIECE=TEXT", help="Use this cue for a piece; repeatable.")
]
With = Annotated[
    list[str] | None,
    Option("--with", metavar="WORDS", help="The clue must print these; repeatable."),
]
Without = Annotated[
    list[str] | None,
    Option("--without", metavar="WORDS", help="The clue must not print these; repeatable."),
]


def register(app: Typer) -> None:
    app.command("generate", help="Write ranked clues for an answer.")(_steered("generate", 10))
    app.command("keywords", help="List keyword sets, to write the surface yourself.")(
        _steered("keywords", 10)
    )
    app.command("rubrics", help="List the ways to spell an answer by wordplay.")(
        _steered("rubrics", 20)
    )


def _steered(name: str, default_limit: int) -> Callable[..., None]:
    """The three stages take the same options, so that a setter can move between them."""
    explaining = Option(
        "--explain", help="Show the terms of each score.", hidden=name != "generate"
    )
    deepening = Option("--deep", help="Search ten times as long.", hidden=name != "generate")
    hiring = Option(metavar="MODEL", help=assistant.WRITER_HELP, hidden=name != "generate")

    def command(
        answer: Words = None,
        limit: options.Limit = default_limit,
        definition: Definition = None,
        theme: options.Theme = None,
        device: Devices = None,
        rubric: Rubric = None,
        cue: FixedCues = None,
        with_words: With = None,
        without_words: Without = None,
        across: options.Across = False,
        down: options.Down = False,
        strict: options.Strict = False,
        style: options.Style = None,
        accent: options.Accent = None,
        corpus: options.Corpus = None,
        measure: options.Measure = None,
        threshold: options.Threshold = None,
        explain: Annotated[bool, explaining] = False,
        deep: Annotated[bool, deepening] = False,
        writer: Annotated[str | None, hiring] = None,
        source: options.From = None,
        as_json: options.Json = False,
    ) -> None:
        from cluecraft.api.clues import check_options

        steering: Any = {
            "theme": theme,
            "devices": device,
            "direction": options.direction(across, down),
            "strict": strict,
            "style": style,
            "accent": accent,
            "corpus": corpus,
            "measure": measure,
            "threshold": threshold,
            "definition": definition,
            "with_words": with_words,
            "without_words": without_words,
            "cues": dict(map(_piece_and_cue, cue or ())),
        }
        check_options(limit, steering)
        job = partial(getattr(cluecraft, name), limit=limit, rubric=rubric, **steering)
        if name == "generate":
            job = partial(job, explain=explain, deep=deep, writer=writer)
        elif writer is not None:
            raise InputError(f"--writer goes with generate, not {name}")
        elif explain or deep:
            raise InputError(f"{'--deep' if deep else '--explain'} goes with generate, not {name}")
        if answer and (deep or writer):
            job = partial(_with_bar, job)
        with assistant.writing(writer, partial(show_result, as_json=as_json)):
            # A writer takes one answer at a time, so that Ctrl-C need not wait for replies.
            run_on(job, answer, source, as_json, slow=writer is None)

    return command


def _with_bar(job: Callable[..., Any], answer: str) -> Any:
    with progress_bar() as progress:
        return job(answer, progress=progress)


def _piece_and_cue(choice: str) -> tuple[str, str]:
    piece, equals, text = choice.partition("=")
    if not equals:
        raise InputError(f"--cue takes PIECE=TEXT, such as URN=vase, not {choice!r}")
    return piece, text


def run_on(
    job: Callable[[str], Any],
    words: list[str] | None,
    source: str | None,
    as_json: bool,
    slow: bool = False,
    what: str = "an answer",
) -> None:
    """Show the result for the words that were typed, or for each line of a batch."""
    show = partial(show_result, as_json=as_json)
    if words and source is not None:
        raise InputError(f"give {what} or --from, not both")
    if words:
        show(job(" ".join(words)))
    elif source is not None:
        run_batch(source, job, show, as_json, parallel=slow)
    else:
        raise InputError("the answer is empty; give a word or phrase, or --from FILE")


def show_result(result: Any, as_json: bool) -> None:
    if as_json:
        return print_json(result)
    from cluecraft.cli.clue_tables import show

    return show(result)
