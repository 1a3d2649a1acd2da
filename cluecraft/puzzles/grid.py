"""A grid, blocked or barred, and the lights that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.puzzles.limits import MAX_SIDE, within

ACROSS, DOWN = "across", "down"
UNFILLED = ""

Square = tuple[int, int]  # Row and column, from 0 at the top left.
Squares = tuple[Square, ...]

_STEPS = {ACROSS: (0, 1), DOWN: (1, 0)}
_SIDES = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}


class Light(NamedTuple):
    """The name of a run of squares. A file may leave the direction unsaid."""

    number: str
    direction: str | None

    def __str__(self) -> str:
        return f"{self.number} {self.direction}" if self.direction else self.number


@dataclass
class Grid:
    """A square that is not in `letters` is a block. A rebus square holds several letters."""

    height: int
    width: int
    letters: dict[Square, str] = field(default_factory=dict)
    numbers: dict[Square, str] = field(default_factory=dict)
    bars: set[tuple[Square, Square]] = field(default_factory=set)
    # The first and last squares, in reading order, of the lights that run backwards.
    reversals: set[tuple[Square, Square]] = field(default_factory=set)

    def __post_init__(self) -> None:
        if min(self.height, self.width) < 1:
            raise FileError("it has no grid")
        within(max(self.height, self.width), MAX_SIDE, "squares a side")

    def add_bar(self, square: Square, side: str) -> None:
        beside = square[0] + _SIDES[side][0], square[1] + _SIDES[side][1]
        self.bars.add((min(square, beside), max(square, beside)))

    def number(self, skipped: frozenset[Square] = frozenset()) -> None:
        """Number the squares in the usual way, unless the file has numbered them."""
        if not self.numbers:
            starts = sorted({squares[0] for _, squares in self._runs()} - skipped)
            self.numbers = {square: str(count) for count, square in enumerate(starts, 1)}

    def lights(self) -> dict[Light, Squares]:
        """The numbered lights: the acrosses in order, then the downs."""
        return {
            Light(self.numbers[squares[0]], direction): squares
            for direction, squares in self._runs()
            if squares[0] in self.numbers
        }

    def _runs(self) -> Iterator[tuple[str, Squares]]:
        for direction, (down, along) in _STEPS.items():
            following = {
                (row, column): after
                for row, column in self.letters
                if (after := (row + down, column + along)) in self.letters
                and ((row, column), after) not in self.bars
            }
            for start in sorted(following.keys() - following.values()):
                run = [start]
                while run[-1] in following:
                    run.append(following[run[-1]])
                yield direction, tuple(run[::-1] if (start, run[-1]) in self.reversals else run)
