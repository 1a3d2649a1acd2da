"""Options that mean the same in every command."""

from typing import Annotated

from typer import Option

from cluecraft.cli import completion
from cluecraft.core.errors import InputError
from cluecraft.core.limits import checked_limit


def _checked_limit(limit: int) -> int:
    return checked_limit(limit, "the limit (-n)")


Limit = Annotated[
    int, Option("-n", "--limit", callback=_checked_limit, metavar="N", help="Most results to show.")
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
From = Annotated[
    str | None,
    Option("--from", metavar="FILE", help="Run a batch, one item a line; - is standard input."),
]
Corpus = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="An indexed corpus, in place of the bundled tables.",
        autocompletion=completion.corpora,
    ),
]
Measure = Annotated[
    str | None,
    Option(metavar="NAME", help="The association measure.", autocompletion=completion.measures),
]
Threshold = Annotated[
    str | None,
    Option(metavar="X", help="A number, or 'paper', in place of the calibrated threshold."),
]
Explain = Annotated[bool, Option("--explain", help="Show the evidence behind each score.")]
Force = Annotated[bool, Option("--force", help="Replace what is already there.")]
Style = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="House style: ximenean, libertarian or your own.",
        autocompletion=completion.styles,
    ),
]
Accent = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="Accent for homophones: british or american.",
        autocompletion=completion.accents,
    ),
]
Theme = Annotated[
    list[str] | None,
    Option(metavar="TEXT", help="Favour words that suit this word, name or list; repeatable."),
]
Strict = Annotated[bool, Option("--strict", help="Drop results with no pair above the threshold.")]
Across = Annotated[bool, Option("--across", help="Allow indicators that suit only across clues.")]
Down = Annotated[bool, Option("--down", help="Allow indicators that suit only down clues.")]


def direction(across: bool, down: bool) -> str | None:
    if across and down:
        raise InputError("give --across or --down, not both")
    return "across" if across else "down" if down else None
