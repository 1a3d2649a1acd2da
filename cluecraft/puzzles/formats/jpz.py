"""Crossword Compiler's XML, and .jpz, which is the same and may be zipped."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from copy import copy
from typing import ClassVar

from association.reading.files import BOUNDED_ZIP_METHODS
from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Edit, Source, bounded, sized_grid, whole_number
from cluecraft.puzzles.formats.styling import kept_styles, marked_up
from cluecraft.puzzles.formats.xml_text import Element, escaped, markup, parse, replaced
from cluecraft.puzzles.grid import UNFILLED, Grid, Square, Squares
from cluecraft.puzzles.limits import (
    MAX_ANSWER_SQUARES,
    MAX_BYTES,
    MAX_CLUES,
    MAX_SIDE,
    MAX_ZIP_MEMBERS,
    within,
)
from cluecraft.puzzles.notation import direction_named, lights_labelled, split_enumeration

_ROOT = r"<(?:\w+:)?rectangular-puzzle[\s>]"


class Jpz(Document):
    name = "Crossword Compiler XML"
    suffixes: ClassVar[tuple[str, ...]] = (".jpz", ".xml")

    @staticmethod
    def recognises(source: Source) -> bool:
        return source.text.lstrip().startswith("<") and bool(re.search(_ROOT, source.text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        puzzle = parse(source.text).first("rectangular-puzzle")
        crossword = puzzle and puzzle.first("crossword")
        squares = crossword and crossword.first("grid")
        if not (puzzle and crossword and squares):
            raise FileError("it is XML, but holds no crossword in Crossword Compiler's format")
        metadata = puzzle.first("metadata")
        title = metadata and metadata.first("title")
        self.title = title.shown if title else ""
        self.grid = _grid(squares)
        self._crossword, self._grid_end = crossword, squares.end
        words = list(crossword.all("word"))
        within(len(words), MAX_CLUES, "clues")
        self._words = {word.attributes.get("id", ""): word for word in words}
        self._squares = {name: _word_squares(word) for name, word in self._words.items()}
        self._word_at = {squares: name for name, squares in self._squares.items()}
        self._lists = [(_heading(clues), clues) for clues in crossword.all("clues")]
        listed = [(clue, way) for way, clues in self._lists for clue in clues.all("clue")]
        within(len(listed), MAX_CLUES, "clues")
        # A link only sends the solver to the clue for the whole word.
        listed = [(clue, way) for clue, way in listed if "is-link" not in clue.attributes]
        self._elements = [clue for clue, _ in listed]
        self.clues = [self._listed(clue, way) for clue, way in listed]

    def _listed(self, clue: Element, direction: str | None) -> Listed:
        attributes = {name: bounded(value) for name, value in clue.attributes.items()}
        text, enumeration = split_enumeration(bounded(clue.shown))
        word = self._words.get(attributes.get("word", ""))
        return Listed(
            lights_labelled(attributes.get("number", ""), direction),
            text,
            enumeration or attributes.get("format") or None,
            bounded(word.attributes.get("solution", "")) if word else "",
            attributes.get("citation", ""),
            self._squares.get(attributes.get("word", ""), ()),
        )

    def wants_clue(self, squares: Squares) -> bool:
        return squares in self._word_at or not self._words

    def written(self, changes: Sequence[Change]) -> bytes:
        text, prefix = self.source.text, self._crossword.prefix
        edits = []
        last: dict[str | None, str] = {}
        for count, change in enumerate(changes, 1):
            if change.index is not None:
                edits.append(_redrafted(text, self._elements[change.index], change))
                continue
            word = self._word_at.get(change.squares, str(count))
            if not self._words:
                place = {"id": word, **_ranges(change.squares)}
                edits.append(Edit(self._grid_end, self._grid_end, markup(f"{prefix}word", place)))
            attributes = {"word": word, "number": change.light.number}
            attributes |= {"format": change.enumeration, "citation": change.annotation}
            clue = markup(f"{prefix}clue", attributes, escaped(change.text))
            if (following := self.next_listed(change.light)) is None:
                last[change.light.direction] = last.get(change.light.direction, "") + clue
            else:
                start = self._elements[following].start
                edits.append(Edit(start, start, clue))
        edits += [self._appended(direction, clues) for direction, clues in last.items()]
        return self.source.edited(edits)

    def _appended(self, direction: str | None, clues: str) -> Edit:
        prefix, end = self._crossword.prefix, self._crossword.content_end
        for way, listing in self._lists:
            if way == direction and listing.content:
                return Edit(listing.content_end, listing.content_end, clues)
        title = markup(f"{prefix}title", {}, str(direction).title())
        return Edit(end, end, markup(f"{prefix}clues", {"ordering": "normal"}, title + clues))


class ZippedJpz(Jpz):
    """The archive is read in memory, so no name in it is ever used as a path."""

    name = "zipped JPZ"
    suffixes = (".jpz", ".zip")

    @staticmethod
    def recognises(source: Source) -> bool:
        return source.content.startswith(b"PK\x03\x04")

    def __init__(self, source: Source) -> None:
        self._members, self._comment = _unzipped(source.content)
        for at, (_, content) in enumerate(self._members):
            if re.search(_ROOT.encode(), content.replace(b"\0", b"")):
                self._at = at
                super().__init__(Source(content))
                return
        raise FileError("it is a zip archive with no Crossword Compiler XML in it")

    def written(self, changes: Sequence[Change]) -> bytes:
        buffer, puzzle = io.BytesIO(), super().written(changes)
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.comment = self._comment
            for at, (member, content) in enumerate(self._members):
                archive.writestr(copy(member), puzzle if at == self._at else content)
        return buffer.getvalue()


def _unzipped(content: bytes) -> tuple[list[tuple[zipfile.ZipInfo, bytes]], bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            within(len(members), MAX_ZIP_MEMBERS, "files in a zip")
            within(sum(member.file_size for member in members), MAX_BYTES, "bytes unzipped")
            if any(member.compress_type not in BOUNDED_ZIP_METHODS for member in members):
                raise FileError("it is zipped by an unusual method; unzip it first")
            contents = [archive.open(member).read(member.file_size + 1) for member in members]
            return list(zip(members, contents, strict=True)), archive.comment
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise FileError("it is a zip archive that is damaged or has a password") from error


def _grid(element: Element) -> Grid:
    grid = sized_grid(element.attributes.get("height"), element.attributes.get("width"))
    for count, cell in enumerate(element.all("cell"), 1):
        attributes = cell.attributes
        kind = attributes.get("type", "letter")
        # A "clue" cell holds either the text of a clue or a letter that the solver is given.
        if kind != "letter" and not (kind == "clue" and attributes.get("solution")):
            continue
        row, column = (whole_number(attributes.get(axis), f"a cell's {axis}") - 1 for axis in "yx")
        if not (0 <= row < grid.height and 0 <= column < grid.width):
            raise FileError(f"cell {count} lies outside its {grid.width}x{grid.height} grid")
        grid.letters[row, column] = bounded(attributes.get("solution", UNFILLED)).strip(" ?")
        if attributes.get("number"):
            grid.numbers[row, column] = bounded(attributes["number"])
        for side in ("left", "right", "top", "bottom"):
            if attributes.get(f"{side}-bar") in ("true", "1"):
                grid.add_bar((row, column), side)
    grid.number()
    return grid


def _heading(clues: Element) -> str | None:
    title = clues.first("title")
    return direction_named(title.shown) if title else None


def _word_squares(word: Element) -> Squares:
    """A word's own range comes first, then those of its `cells`."""
    squares: list[Square] = []
    for segment in (word, *word.all("cells")):
        if segment.attributes.keys() >= {"x", "y"}:
            rows, columns = (_range(segment.attributes[axis]) for axis in "yx")
            within(
                len(squares) + len(rows) * len(columns), MAX_ANSWER_SQUARES, "squares in an answer"
            )
            squares += [(row, column) for row in rows for column in columns]
    return tuple(squares)


def _range(text: str) -> range:
    ends = [whole_number(end, "a word's position") for end in text.split("-", 1)]
    within(max(ends), MAX_SIDE, "squares a side")
    step = 1 if ends[0] <= ends[-1] else -1
    return range(ends[0] - 1, ends[-1] - 1 + step, step)


def _ranges(squares: Squares) -> dict[str, str]:
    ends = zip("yx", squares[0], squares[-1], strict=True)
    return {axis: f"{a + 1}" if a == b else f"{a + 1}-{b + 1}" for axis, a, b in ends}


def _redrafted(text: str, clue: Element, change: Change) -> Edit:
    in_text = split_enumeration(clue.shown)[1]
    attributes = {"citation": change.annotation}
    if "format" in clue.attributes or not in_text:
        attributes = {"format": change.enumeration, **attributes}
    styles = kept_styles(text[clue.content_start : clue.content_end], change)
    content = f"{change.text} ({change.enumeration})" if in_text else change.text
    return replaced(text, clue, attributes, marked_up(content, styles, escaped))
