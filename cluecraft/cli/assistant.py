"""The command `mcp`, and what `--writer` adds to other commands."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from typer import Option, Typer

import cluecraft
from cluecraft.cli.terminal import warn
from cluecraft.core.errors import Interrupted

WRITER_HELP = "Have this language model write clues too; only proved ones are shown."
Writer = Annotated[str | None, Option(metavar="MODEL", help=WRITER_HELP)]


def register(app: Typer) -> None:
    app.command()(mcp)


def mcp() -> None:
    """Serve cluecraft's tools to an AI assistant.

    It speaks the Model Context Protocol on standard input and output.
    """
    # The SDK would wait for another line of input before it stopped, and there is nothing to save.
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        cluecraft.mcp()
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def writing(model: str | None, show: Callable[[Any], None]) -> Iterator[None]:
    """Say what will be sent, and after Ctrl-C show what was finished."""
    if model is not None:
        from cluecraft.api.hiring import what_is_sent

        warn(what_is_sent(model))
    try:
        yield
    except Interrupted as interruption:
        show(interruption.result)
        raise
