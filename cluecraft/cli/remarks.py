"""Verdicts and findings in the terminal, under the clue that they are about."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

_COLOURS = {
    "sound": "bold green",
    "faulty": "bold red",
    "plausible": "bold cyan",
    "unparsed": "bold yellow",
    "error": "red",
    "warning": "yellow",
    "undrafted": "yellow",
}


def remarks(rows: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(no_wrap=True, min_width=len("plausible"))
    table.add_column(overflow="fold")
    for kind, text in rows:
        table.add_row(Text(kind, _COLOURS.get(kind, "dim")), printable(text))
    return table


def printable(words: str, style: str = "") -> Text:
    """A file's control characters never reach the terminal."""
    return Text("".join(each if each.isprintable() else " " for each in words), style)
