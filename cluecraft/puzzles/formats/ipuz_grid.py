"""The grid of an ipuz puzzle, and the squares of a clue that does not fill a plain light."""

from collections.abc import Iterator
from typing import Any

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.json_text import mapping, sequence, string
from cluecraft.puzzles.formats.source import bounded, sized_grid, whole_number
from cluecraft.puzzles.grid import UNFILLED, Grid, Light, Square, Squares
from cluecraft.puzzles.limits import MAX_ANSWER_SQUARES

_SIDES = {"T": "top", "R": "right", "B": "bottom", "L": "left"}
_DIAGONALS = {
    "diagonal": (1, 1),
    "diagonal up": (-1, 1),
    "diagonal down left": (1, -1),
    "diagonal up left": (-1, -1),
}


def grid_of(root: dict[str, Any]) -> Grid:
    size = mapping(root.get("dimensions"))
    grid = sized_grid(size.get("height"), size.get("width"))
    block, empty = string(root.get("block", "#")), string(root.get("empty", 0))
    solution = dict(_cells(root.get("solution"), grid))
    for square, cell in _cells(root.get("puzzle"), grid):
        fields = cell if isinstance(cell, dict) else {"cell": cell}
        label = fields.get("cell", empty)
        letters = _solved(solution.get(square)) or string(fields.get("value"))
        is_omitted = square in solution and solution[square] is None and is_diagramless(root)
        if label is None or is_omitted or block in (string(label), letters):
            continue
        grid.letters[square] = UNFILLED if letters in (empty, "?") else letters
        if string(label) not in (empty, "0", ""):
            grid.numbers[square] = string(label)
        style = fields.get("style")
        if isinstance(style, str):
            style = mapping(root.get("styles")).get(style)
        for side in _SIDES.keys() & set(string(mapping(style).get("barred")).upper()):
            grid.add_bar(square, _SIDES[side])
    grid.number()
    return grid


def is_diagramless(root: dict[str, Any]) -> bool:
    return "diagramless" in string(root.get("kind"))


def directed_letters(root: dict[str, Any], grid: Grid) -> dict[tuple[Square, str], str]:
    """A square may hold one thing across and another down."""
    return {
        (square, way.partition(":")[0].lower()): _solved(letters)
        for square, cell in _cells(root.get("solution"), grid)
        for way, letters in mapping(cell).items()
        if way not in ("value", "style")
    }


def listed_squares(cells: object, light: Light, grid: Grid) -> Squares:
    """Cells are [column, row]. Some tools count from 1 and some from 0."""
    pairs = [
        (whole_number(cell[1], "a clue's row"), whole_number(cell[0], "a clue's column"))
        for cell in sequence(cells)[: MAX_ANSWER_SQUARES + 1]
        if len(sequence(cell)) >= 2
    ]
    readings = [tuple((row - base, column - base) for row, column in pairs) for base in (1, 0)]
    fitting = [squares for squares in readings if squares and grid.letters.keys() >= set(squares)]
    return max(fitting, key=lambda run: grid.numbers.get(run[0]) == light.number, default=())


def diagonal(heading: str, start: Square | None, grid: Grid) -> Squares:
    """From a numbered square to the edge or a block, if the heading names a diagonal."""
    step = _DIAGONALS.get(heading.partition(":")[0].lower())
    squares = []
    while step and start and start in grid.letters:
        squares.append(start)
        start = start[0] + step[0], start[1] + step[1]
    return tuple(squares)


def _cells(rows: object, grid: Grid) -> Iterator[tuple[Square, Any]]:
    for row, cells in enumerate(sequence(rows)):
        if row >= grid.height or len(sequence(cells)) > grid.width:
            raise FileError(
                f"its grid is larger than the {grid.width}x{grid.height} that it states"
            )
        yield from (((row, column), cell) for column, cell in enumerate(sequence(cells)))


def _solved(cell: object) -> str:
    """A square's letters. Of several that would do, the first."""
    value = cell.get("value") if isinstance(cell, dict) else cell
    value = value[0] if isinstance(value, list) and value else value
    return bounded(value).strip() if isinstance(value, str) else ""
