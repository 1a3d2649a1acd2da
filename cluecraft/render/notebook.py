"""Results as HTML, which notebooks show."""

from html import escape

from cluecraft.render.tabular import Cell, Sheet


def as_html(sheet: Sheet) -> str:
    title, note, columns, rows = sheet
    caption = escape(f"{title}: {note}" if note else title)
    head = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return f"<table><caption>{caption}</caption><tr>{head}</tr>{body}</table>"


def underlined(text: str, span: tuple[int, int]) -> str:
    """`text` as HTML, with one stretch underlined."""
    before, marked, after = map(escape, (text[: span[0]], text[span[0] : span[1]], text[span[1] :]))
    return f"{before}<u>{marked}</u>{after}" if marked else before + after


def _cell(cell: Cell) -> str:
    text = underlined(cell.text, cell.underline)
    lines = [*text.splitlines(), *([f"<small>{escape(cell.aside)}</small>"] if cell.aside else [])]
    return f'<td style="text-align:left">{"<br>".join(lines)}</td>'
