"""Exolve: sections of plain text, alone or inside a web page."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document
from cluecraft.puzzles.formats.exolve_clues import ClueLine, body, clue_line
from cluecraft.puzzles.formats.exolve_labels import square_at, squares_in
from cluecraft.puzzles.formats.source import Edit, Line, Source, bounded, plain, sized_grid
from cluecraft.puzzles.grid import ACROSS, DOWN, UNFILLED, Grid, Light, Square, Squares
from cluecraft.puzzles.limits import MAX_CLUES, within

_BEGIN = re.compile(r"(?<![\w-])exolve-begin[ \t]*+(?:#[^\r\n]{0,200}+)?[\r\n]")
_SECTION = re.compile(r"\s*+exolve-([\w-]++)\s*+:?(.*)")
_COMMENT = re.compile(r"(?<!\S)#(?: |$)")
_DECORATORS = r"((?:\s*+(?:[|_+@*!~]|\[[^\]]*+\]|\{[^}]*+\}))*+)"
_SQUARE = re.compile(rf"(&.|[^\s|_+@*!~\[{{]){_DECORATORS}")
_SPACED_SQUARE = re.compile(rf"([.0]|(?:&.|[^\s.0|_+@*!~\[{{])++){_DECORATORS}")
_CONCISE = re.compile(r"\s*+concise:", re.IGNORECASE)
_BARS = {"|": ("right",), "_": ("bottom",), "+": ("right", "bottom")}
_LISTS = {"across": ACROSS, "down": DOWN, "nodir": None}
_DELETED = "*"


class _Section(NamedTuple):
    name: str
    value: str
    lines: list[Line]  # Its heading, then those below that hold anything.


class Exolve(Document):
    name = "Exolve"
    suffixes = (".exolve", ".html", ".htm")
    links_share_squares = True

    @staticmethod
    def recognises(source: Source) -> bool:
        return bool(_BEGIN.search(source.text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._sections = _sections(source)
        if self._values("3d"):
            raise FileError("it is a three-dimensional puzzle, which cluecraft cannot read")
        self.title = plain(" ".join(self._values("title")))
        self._options = " ".join(self._values("option")).split()
        self._is_diagramless = False
        self.grid = grid = self._grid()
        self.allows_miscounts = "ignore-enum-mismatch" in self._options
        listed = [
            (line, _LISTS[section.name])
            for section in self._sections
            if section.name in _LISTS
            for line in section.lines[1:]
        ]
        within(len(listed), MAX_CLUES, "clues")
        lines = [found for line, way in listed if (found := clue_line(line, way, grid.height))]
        lights = grid.lights()
        self._deleted = {
            lights.get(line.listed.lights[0])
            for line in lines
            if line.listed.text == _DELETED and not line.listed.enumeration
        }
        self._lines = [
            line for line in lines if line.listed.text != _DELETED or line.listed.enumeration
        ]
        starting = {(squares[0], light.direction): squares for light, squares in lights.items()}
        runs = [_own_squares(line, lights, starting, grid.height) for line in self._lines]
        self._named = {
            line.listed.lights[0]: run
            for line, run in zip(self._lines, runs, strict=True)
            if run and grid.letters.keys() >= set(run)
        }
        self.clues = [
            replace(line.listed, squares=() if line.listed.lights[1:] else run)
            for line, run in zip(self._lines, runs, strict=True)
        ]
        # Another numbered clue would give a jigsaw away, even if the file says where its clues go.
        self._is_jigsaw = any(line.is_jigsaw for line in self._lines)
        self._concise = {}
        numbers, owner = {line.line.number for line in self._lines}, 0
        for line, _ in listed:
            owner = line.number if line.number in numbers else owner
            if _CONCISE.match(line.text):
                self._concise[owner] = line.number

    def _values(self, name: str) -> list[str]:
        return [section.value for section in self._sections if section.name == name]

    def _grid(self) -> Grid:
        grid = sized_grid("".join(self._values("height")), "".join(self._values("width")))
        rows = [line for part in self._sections if part.name == "grid" for line in part.lines[1:]]
        if len(rows) != grid.height:
            raise FileError(f"its grid has {len(rows)} rows, but exolve-height is {grid.height}")
        # A language's third field is the most characters in one of its letters.
        language = " ".join(self._values("language")).split()
        is_compound = language[2:3] not in ([], ["1"]) or language[1:] == ["Devanagari"]
        pattern = _SPACED_SQUARE if is_compound or "rebus-cells" in self._options else _SQUARE
        skipped = set()
        for row, line in enumerate(rows):
            squares = pattern.findall(bounded(line.text))
            if len(squares) != grid.width:
                raise FileError(f"line {line.number} has {len(squares)} squares, not {grid.width}")
            for column, (letters, decorators) in enumerate(squares):
                if letters != ".":
                    grid.letters[row, column] = UNFILLED if letters in ("0", "?") else letters
                for decorator in _BARS.keys() & set(decorators):
                    for side in _BARS[decorator]:
                        grid.add_bar((row, column), side)
                self._is_diagramless |= "*" in decorators
                if "~" in decorators:
                    skipped.add((row, column))
        for ends in re.findall(r"(\w+)-(\w+)", bounded(" ".join(self._values("reversals")))):
            grid.reversals.add((square_at(ends[0], grid.height), square_at(ends[1], grid.height)))
        grid.number(frozenset(skipped))
        return grid

    def named_lights(self) -> dict[Light, Squares]:
        return self._named

    def wants_clue(self, squares: Squares) -> bool:
        is_finished = self._is_jigsaw or self._is_diagramless or "ignore-unclued" in self._options
        return not (is_finished or squares in self._deleted)

    def written(self, changes: Sequence[Change]) -> bytes:
        edits: list[Edit] = []
        last: dict[str | None, list[str]] = defaultdict(list)
        indent = self._lines[0].line.indent if self._lines else "    "
        for change in changes:
            line = f"{indent}{change.light.number} {body(change)}"
            if change.index is not None:
                edits += self._redrafted(self._lines[change.index], change)
            elif (following := self.next_listed(change.light)) is not None:
                edits.append(self.source.lines_before(self._lines[following].line, [line]))
            else:
                last[change.light.direction].append(line)
        return self.source.edited([*edits, *self._appended(last)])

    def _redrafted(self, clue: ClueLine, change: Change) -> Iterator[Edit]:
        yield clue.redrafted(change)
        # Solvers would go on seeing the short form of the old clue.
        if number := self._concise.get(clue.line.number):
            concise, following = self.source.lines[number - 1 : number + 1]
            yield Edit(concise.start, following.start, "")

    def _appended(self, lists: dict[str | None, list[str]]) -> Iterator[Edit]:
        sections = {section.name: section for section in self._sections}
        for direction, lines in lists.items():
            if direction in sections:
                number = sections[direction].lines[-1].number
                yield self.source.lines_after(self.source.lines[number - 1], lines)
            else:
                heading = f"{sections['grid'].lines[0].indent}exolve-{direction}:"
                yield self.source.lines_before(sections["end"].lines[0], [heading, *lines])


def _sections(source: Source) -> list[_Section]:
    """The puzzle's sections, with exolve-end as the last."""
    begun = [found.start() for found in _BEGIN.finditer(source.text)]
    if not begun:
        raise FileError("it holds no Exolve puzzle: there is no exolve-begin line")
    if len(begun) > 1:
        raise FileError(f"it holds {len(begun)} Exolve puzzles; save each in a file of its own")
    sections: list[_Section] = []
    for whole in source.lines:
        if whole.start <= begun[0]:
            continue
        line = whole._replace(text=_COMMENT.split(whole.text, 1)[0].rstrip())
        if heading := _SECTION.match(line.text):
            sections.append(_Section(heading[1], heading[2].strip(), [line]))
            if heading[1] == "end":
                return sections
        elif sections and line.text:
            sections[-1].lines.append(line)
    raise FileError("its Exolve puzzle is cut short: there is no exolve-end line")


def _own_squares(
    line: ClueLine,
    lights: dict[Light, Squares],
    starting: dict[tuple[Square, str | None], Squares],
    height: int,
) -> Squares:
    """Where a line spells them out. One that names one square takes the light that starts there."""
    clue = line.listed
    if line.tail.place and (line.is_jigsaw or clue.squares):
        return squares_in(line.tail.place, lights, height)
    if len(clue.squares) == 1:
        return starting.get((clue.squares[0], clue.lights[0].direction), ())
    return clue.squares
