"""The Guardian's JSON: a list of lights, each with its place and letters. It has no annotations."""

import re
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.json_text import JsonFile, mapping, sequence, string
from cluecraft.puzzles.formats.source import Source, plain, sized_grid, whole_number
from cluecraft.puzzles.formats.styling import as_html
from cluecraft.puzzles.grid import ACROSS, UNFILLED, Grid, Light, Square, Squares
from cluecraft.puzzles.limits import MAX_CLUES, MAX_LINKED, within
from cluecraft.puzzles.notation import direction_named, split_enumeration

# The site serves the puzzle inside a description of its page.
_WRAPPERS = ("crossword", "data")


class Guardian(Document):
    name = "Guardian JSON"
    suffixes = (".json",)

    @staticmethod
    def recognises(source: Source) -> bool:
        text = source.text
        return bool(
            re.match(r"\s*+\{", text)
            and re.search(r'"entries"\s*+:\s*+\[', text)
            and re.search(r'"position"\s*+:\s*+\{', text)
            and not re.search(r'"puzzle"\s*+:\s*+\[', text)
        )

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._file = JsonFile(source)
        root = mapping(self._file.root)
        self._wrapper = next((key for key in _WRAPPERS if mapping(root.get(key))), None)
        self._puzzle = root[self._wrapper] if self._wrapper and "entries" not in root else root
        within(len(sequence(self._puzzle.get("entries"))), MAX_CLUES, "clues")
        self._entries = [*map(mapping, sequence(self._puzzle.get("entries")))]
        if not self._entries:
            raise FileError("it is JSON, but neither an ipuz puzzle nor the Guardian's")
        self.title = plain(string(self._puzzle.get("name")))
        self._named = {string(entry.get("id")): entry for entry in self._entries}
        self.grid = self._grid()
        self.clues = [*map(self._listed, self._entries)]

    def _grid(self) -> Grid:
        size = mapping(self._puzzle.get("dimensions"))
        grid = sized_grid(size.get("rows"), size.get("cols"))
        joins: set[tuple[Square, Square]] = set()
        for entry in self._entries:
            squares, letters = _squares(entry, grid), string(entry.get("solution"))
            letters = letters if len(letters) == len(squares) else ""
            for at, square in enumerate(squares):
                held = grid.letters.get(square, UNFILLED)
                grid.letters[square] = held or letters[at : at + 1].strip(" ?")
            grid.numbers[squares[0]] = _light(entry).number
            joins.update(pairwise(squares))
        # Neighbours that no light joins have a bar between them.
        for row, column in grid.letters:
            pairs = {((row, column), beside) for beside in ((row, column + 1), (row + 1, column))}
            grid.bars |= {pair for pair in pairs - joins if pair[1] in grid.letters}
        return grid

    def _listed(self, entry: dict[str, Any]) -> Listed:
        """Each light of a linked answer lists the whole group, and the first has the clue."""
        names = sequence(entry.get("group"))
        within(len(names), MAX_LINKED, "lights in an answer")
        group = [self._named.get(string(name)) for name in names]
        if None in group:
            raise FileError(f"{_light(entry)} is linked to a light that it does not list")
        parts = [*filter(None, group)] if group and group[0] is entry else [entry]
        text, enumeration = split_enumeration(plain(string(entry.get("clue"))))
        spelt = (string(part.get("solution")) if enumeration else _broken(part) for part in parts)
        return Listed(tuple(map(_light, parts)), text, enumeration, "".join(spelt).strip(" -?"))

    def written(self, changes: Sequence[Change]) -> bytes:
        entries = list(self._entries)
        for change in changes:
            assert change.index is not None
            clue = as_html(string(entries[change.index].get("clue")), change)
            clue += f" ({escape(change.enumeration, quote=False)})"
            entries[change.index] = entries[change.index] | {"clue": clue}
        new = self._puzzle | {"entries": entries}
        root = self._file.root
        return self._file.saying(new if self._puzzle is root else root | {self._wrapper: new})

    def wants_clue(self, squares: Squares) -> bool:
        return False


def _light(entry: dict[str, Any]) -> Light:
    return Light(string(entry.get("number")), direction_named(string(entry.get("direction"))))


def _squares(entry: dict[str, Any], grid: Grid) -> Squares:
    light, position = _light(entry), mapping(entry.get("position"))
    if not (light.number and light.direction):
        raise FileError("one of its entries has no number, or runs neither across nor down")
    row, column = (whole_number(position.get(axis), f"the position of {light}") for axis in "yx")
    length = whole_number(entry.get("length"), f"the length of {light}")
    down, along = (0, 1) if light.direction == ACROSS else (1, 0)
    last_row, last_column = row + down * (length - 1), column + along * (length - 1)
    if not length or last_row >= grid.height or last_column >= grid.width:
        raise FileError(f"{light} does not fit its {grid.width}x{grid.height} grid")
    return tuple((row + down * step, column + along * step) for step in range(length))


def _broken(entry: dict[str, Any]) -> str:
    """A light's letters with their word breaks."""
    separators = mapping(entry.get("separatorLocations"))
    after = {
        count: shown
        for mark, shown in ((",", " "), ("-", "-"))
        for count in sequence(separators.get(mark))
        if isinstance(count, int)
    }
    letters = enumerate(string(entry.get("solution")), 1)
    return "".join(letter + after.get(count, "") for count, letter in letters)
