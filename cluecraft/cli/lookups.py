"""The look-ups: cues, indicators and find."""

import os
from functools import partial
from typing import Annotated

from typer import Argument, Option, Typer

import cluecraft
from cluecraft.cli import completion, options
from cluecraft.cli.clues import run_on, show_result
from cluecraft.core.errors import InputError


def register(app: Typer) -> None:
    for command in cues, indicators, find:
        app.command()(command)


def cues(
    word: Annotated[
        list[str] | None, Argument(metavar="WORD", help="A word, phrase or piece, such as ER.")
    ] = None,
    limit: options.Limit = 50,
    reverse: Annotated[
        bool, Option("--reverse", help="List what the word can stand for, such as AB for sailor.")
    ] = False,
    theme: options.Theme = None,
    style: options.Style = None,
    corpus: options.Corpus = None,
    source: options.From = None,
    as_json: options.Json = False,
) -> None:
    """List ways to clue a word, phrase or piece."""
    _check(theme, style, corpus)
    job = partial(
        cluecraft.cues, limit=limit, reverse=reverse, theme=theme, style=style, corpus=corpus
    )
    run_on(job, word, source, as_json)


def indicators(
    device: Annotated[
        list[str] | None,
        Argument(
            metavar="DEVICE",
            help="A device, and perhaps its action: anagram, deletion head.",
            autocompletion=completion.indicated,
        ),
    ] = None,
    limit: options.Limit = 50,
    action: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Only this action, such as head or inside.",
            autocompletion=completion.actions,
        ),
    ] = None,
    side: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Only those that can go before, after or between what they act on.",
            autocompletion=completion.sides,
        ),
    ] = None,
    across: Annotated[bool, Option("--across", help="Only those fit for an across clue.")] = False,
    down: Annotated[bool, Option("--down", help="Only those fit for a down clue.")] = False,
    loose: Annotated[bool, Option("--loose", help="Add those that an editor may query.")] = False,
    theme: options.Theme = None,
    style: options.Style = None,
    corpus: options.Corpus = None,
    source: options.From = None,
    as_json: options.Json = False,
) -> None:
    """List the indicators of a device."""
    from cluecraft.lookups.indicators import chosen_side

    if not device and source is None:
        raise InputError(f"give a device: {', '.join(completion.indicated())}")
    _check(theme, style, corpus)
    job = partial(
        cluecraft.indicators,
        limit=limit,
        action=action,
        side=chosen_side(side),
        direction=options.direction(across, down),
        loose=loose,
        theme=theme,
        style=style,
        corpus=corpus,
    )
    run_on(job, device, source, as_json, what="a device")


def find(
    pattern: Annotated[
        list[str] | None,
        Argument(
            metavar="[PATTERN]", help="In quotes: ? is a letter and * any run, as in 'T?A*R'."
        ),
    ] = None,
    limit: options.Limit = 50,
    containing: Annotated[
        str | None, Option(metavar="LETTERS", help="With this run of letters anywhere.")
    ] = None,
    hidden: Annotated[
        str | None, Option(metavar="LETTERS", help="With this run of letters strictly inside.")
    ] = None,
    anagram: Annotated[
        str | None, Option(metavar="LETTERS", help="With these letters in another order.")
    ] = None,
    spare: Annotated[
        int, Option(metavar="N", help="Up to N letters of the anagram may be left over.")
    ] = 0,
    take_away: Annotated[
        int, Option(metavar="N", help="A match may have up to N more letters, to take away.")
    ] = 0,
    source: options.From = None,
    as_json: options.Json = False,
) -> None:
    """Find words and phrases by their letters."""
    from cluecraft.lookups.query import read_query

    job = partial(
        cluecraft.find,
        limit=limit,
        containing=containing,
        hidden=hidden,
        anagram=anagram,
        spare=spare,
        take_away=take_away,
    )
    if not pattern and source is None:
        return show_result(job(), as_json)
    if pattern and all(_is_file_name(word) for word in pattern):
        raise InputError(
            f"{pattern[0]!r} is a file here, so the shell may have filled in your pattern; put "
            "the pattern in quotes, or add its length"
        )
    read_query("*", containing, hidden, anagram, spare, take_away)
    return run_on(job, pattern, source, as_json, what="a pattern")


def _is_file_name(word: str) -> bool:
    return os.path.lexists(word) and bool(word.strip("."))


def _check(theme: list[str] | None, style: str | None, corpus: str | None) -> None:
    """A bad option is the command's error, not each line's."""
    from cluecraft.api.door import gathered

    context = gathered(style=style, corpus=corpus)
    _ = context.vocabulary, context.theme(theme)
