"""What every format provides, and the values that pass between it and the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from cluecraft.puzzles.formats.source import Source
from cluecraft.puzzles.grid import Grid, Light, Squares
from cluecraft.puzzles.limits import MAX_ANSWER_SQUARES, MAX_LINKED, within
from cluecraft.puzzles.results import OtherRow


@dataclass(frozen=True)
class Listed:
    """A clue as a file lists it, in plain text."""

    lights: tuple[Light, ...]  # Its own, then any that are linked to it.
    text: str
    enumeration: str | None = None
    answer: str = ""
    annotation: str = ""
    squares: Squares = ()  # Where the file spells them out.
    definition: str = ""  # The words marked as one; a bar parts two.

    def __post_init__(self) -> None:
        within(len(self.lights), MAX_LINKED, "lights in an answer")
        within(len(self.squares), MAX_ANSWER_SQUARES, "squares in an answer")


@dataclass(frozen=True)
class Change:
    """A new clue, in plain text, for a format to write."""

    index: int | None  # In the document's `clues`; None if the file has no line for it yet.
    light: Light
    squares: Squares
    answer: str
    text: str
    definition: tuple[int, int]
    enumeration: str
    annotation: str
    is_edit: bool = False  # If so, words that are still there keep their italics and the like.


class Document(ABC):
    """A puzzle file. Reading raises `FileError` with the cause; the caller names the file."""

    name: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]
    # Whether a square that ends one linked light and starts the next always counts once.
    links_share_squares: ClassVar[bool] = False

    title = ""
    grid: Grid | None = None
    clues: Sequence[Listed] = ()
    other_rows: tuple[OtherRow, ...] = ()
    scrambled = False
    # Whether an enumeration may be that of an answer which is changed on entry in the grid.
    allows_miscounts = False

    def __init__(self, source: Source) -> None:
        self.source = source

    @staticmethod
    @abstractmethod
    def recognises(source: Source) -> bool:
        """Whether the content is in this format, whatever the file is called."""

    @abstractmethod
    def written(self, changes: Sequence[Change]) -> bytes:
        """The file with these clues changed, and all else as it was."""

    def named_lights(self) -> dict[Light, Squares]:
        """Lights that the grid does not number, and that a clue may be linked to."""
        return {}

    def wants_clue(self, squares: Squares) -> bool:
        """Whether a light with no clue is meant to have one."""
        return True

    def next_listed(self, light: Light) -> int | None:
        """The index of the clue that a new one for `light` goes before."""
        later = (
            index
            for index, clue in enumerate(self.clues)
            if clue.lights[0].direction == light.direction
            and _place(clue.lights[0]) > _place(light)
        )
        return next(later, None)


def _place(light: Light) -> tuple[int, str]:
    return len(light.number), light.number
