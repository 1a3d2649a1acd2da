"""The clue commands' results in the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cluecraft.cli.terminal import as_text
from cluecraft.render.listings import Clues, Listing
from cluecraft.render.tabular import Cell
from lexicon.storage.files import rows as data_rows


def show(result: Listing[Any]) -> None:
    title, note, columns, rows = result.sheet()
    console = Console(highlight=False)
    console.print(Text(as_text(title), style="bold"))
    if note:
        console.print(Text(as_text(note[0].upper() + note[1:] + ".")), soft_wrap=True)
    if not rows:
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("#", justify="right", style="dim", no_wrap=True)
    for column in columns:
        table.add_column(column, overflow="fold")
    for number, row in enumerate(rows, 1):
        table.add_row(str(number), *map(_text, row))
    console.print(table)
    if isinstance(result, Clues):
        _show_terms(console, result)


def _show_terms(console: Console, clues: Clues) -> None:
    """What each term that `--explain` has printed measures."""
    shown = {r.feature for clue in clues for r in clue.reasons if round(r.contribution, 1)}
    if not shown:
        return
    meanings = {row[1]: row[3] for row in data_rows("ranking.tsv") if row[0] == "clues"}
    key = Table.grid(padding=(0, 2))
    for feature in sorted(shown):
        key.add_row(Text(feature), Text(meanings[feature]))
    console.line()
    console.print(key, style="dim")


def _text(cell: Cell) -> Text:
    text = Text(as_text(cell.text))
    text.stylize("underline", *cell.underline)
    if cell.aside:
        text.append(f"\n{cell.aside}" if cell.text else cell.aside, style="dim")
    return text
