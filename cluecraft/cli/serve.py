"""The command that opens the workbench."""

import sys
from contextlib import suppress
from typing import Annotated

from typer import Argument, Option, Typer

import cluecraft
from cluecraft.cli import assistant, options
from cluecraft.cli.terminal import say


def register(app: Typer) -> None:
    app.command()(serve)


def serve(
    file: Annotated[
        str | None,
        Argument(metavar="[FILE]", help="A puzzle or a list of answers. Clues are saved to it."),
    ] = None,
    port: Annotated[
        int | None, Option(metavar="N", help="Listen on this port, in place of 2583.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    style: options.Style = None,
    accent: options.Accent = None,
    corpus: options.Corpus = None,
    measure: options.Measure = None,
    threshold: options.Threshold = None,
    writer: assistant.Writer = None,
) -> None:
    """Open the workbench in your browser.

    Without a file, type an answer or paste a list there.
    """
    with suppress(KeyboardInterrupt):  # It is the usual way to finish.
        cluecraft.serve(
            file,
            port=port,
            browser=not no_browser,
            ready=_announce,
            writer=writer,
            style=style,
            accent=accent,
            corpus=corpus,
            measure=measure,
            threshold=threshold,
        )


def _announce(address: str) -> None:
    say("The workbench is at", address)
    say("Clues are saved as you type. Ctrl-C stops it.")
    sys.stdout.flush()
