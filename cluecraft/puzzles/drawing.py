"""A grid as SVG, and the frame of a page that has no script and loads nothing."""

from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files

from cluecraft.puzzles.grid import Grid, Square

_SIDE = 32  # Of a square, in the drawing's units.


def page_of(title: str, style_sheet: str, body: str) -> str:
    """The title and the body are HTML."""
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{files(__package__).joinpath(style_sheet).read_text("utf-8")}</style>
</head>
<body>
{body}
</body>
</html>
"""


def drawing(grid: Grid, links: Mapping[Square, str], *, solved: bool = True) -> str:
    width, height = grid.width * _SIDE, grid.height * _SIDE
    squares = "".join(_square(grid, square, links.get(square), solved) for square in grid.letters)
    return (
        f'<svg viewBox="-1 -1 {width + 2} {height + 2}" width="{width * 1.5:g}"'
        ' aria-label="The grid">'
        f'<rect class="blocks" width="{width}" height="{height}"/>{squares}'
        f'<path class="bars" d="{"".join(_bars(grid))}"/></svg>'
    )


def _square(grid: Grid, square: Square, link: str | None, solved: bool) -> str:
    letters = grid.letters[square].upper() if solved else ""
    size = min(17, 42 // max(len(letters), 1))
    drawn = (
        f'<g transform="translate({square[1] * _SIDE} {square[0] * _SIDE})">'
        f'<rect width="{_SIDE}" height="{_SIDE}"/>'
        f'<text class="number" x="2.5" y="9.5">{escape(grid.numbers.get(square, ""))}</text>'
        f'<text class="letter" x="17" y="25" font-size="{size}">{escape(letters)}</text></g>'
    )
    return drawn if link is None else f'<a href="{link}" tabindex="-1">{drawn}</a>'


def _bars(grid: Grid) -> Iterator[str]:
    for before, (row, column) in sorted(grid.bars):
        yield f"M{column * _SIDE} {row * _SIDE}{'v' if before[0] == row else 'h'}{_SIDE}"
