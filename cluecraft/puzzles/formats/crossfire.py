"""CrossFire's .cfp: XML, with the grid as rows of text. It has no place for annotations."""

import re
from collections.abc import Sequence

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Edit, Source, bounded, sized_grid
from cluecraft.puzzles.formats.xml_text import Element, escaped, markup, parse, replaced
from cluecraft.puzzles.grid import ACROSS, DOWN, UNFILLED, Grid, Light
from cluecraft.puzzles.limits import MAX_CLUES, within
from cluecraft.puzzles.notation import direction_named, split_enumeration

_BLOCK = "."
_EMPTY = "-?_ "


class CrossFire(Document):
    name = "CrossFire"
    suffixes = (".cfp",)

    @staticmethod
    def recognises(source: Source) -> bool:
        text = source.text
        return text.lstrip().startswith("<") and bool(re.search(r"<CROSSFIRE[\s>]", text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        root = parse(source.text).first("CROSSFIRE")
        squares = root and root.first("GRID")
        if not (root and squares):
            raise FileError("it holds no grid in CrossFire's format")
        self._root = root
        title = root.first("TITLE")
        self.title = title.shown if title else ""
        rebuses = (rebus.attributes for rebus in root.all("REBUS"))
        self.grid = _grid(
            squares, {rebus.get("input", ""): rebus.get("letters", "") for rebus in rebuses}
        )
        self._words = list(root.all("WORD"))
        within(len(self._words), MAX_CLUES, "clues")
        self.clues = [
            Listed((_light(word),), *split_enumeration(bounded(word.shown))) for word in self._words
        ]

    def written(self, changes: Sequence[Change]) -> bytes:
        text, newline = self.source.text, self.source.newline
        taken = {word.attributes.get("id") for word in self._words}
        free = (str(at) for at in range(len(taken) + len(changes)) if str(at) not in taken)
        edits, last = [], ""
        for change in changes:
            clue = escaped(f"{change.text} ({change.enumeration})")
            if change.index is not None:
                edits.append(replaced(text, self._words[change.index], {}, clue))
                continue
            number, direction = change.light
            names = {"dir": str(direction).upper(), "id": next(free), "isTheme": "false"}
            word = markup("WORD", names | {"num": number}, clue) + newline
            following = self.next_listed(change.light)
            if following is None and direction == ACROSS:
                following = self.next_listed(Light("", DOWN))
            if following is None:
                last += word
            else:
                start = self._words[following].start
                edits.append(Edit(start, start, word))
        return self.source.edited([*edits, self._appended(last)] if last else edits)

    def _appended(self, words: str) -> Edit:
        listing, newline = self._root.first("WORDS"), self.source.newline
        if listing is None:
            end = self._root.content_end
            return Edit(end, end, markup("WORDS", {}, newline + words) + newline)
        if listing.content_end == listing.end:
            return replaced(self.source.text, listing, {}, newline + words)
        return Edit(listing.content_end, listing.content_end, words)


def _grid(element: Element, rebuses: dict[str, str]) -> Grid:
    rows = [row for row in element.text.splitlines() if row.strip()]
    grid = sized_grid(len(rows), element.attributes.get("width"))
    for row, line in enumerate(rows):
        letters = line if len(line) == grid.width else line.strip()
        if len(letters) != grid.width:
            raise FileError(f"row {row + 1} has {len(letters)} squares, not {grid.width}")
        for column, letter in enumerate(letters):
            if letter != _BLOCK:
                held = UNFILLED if letter in _EMPTY else letter
                grid.letters[row, column] = bounded(rebuses.get(letter, held))
    grid.number()
    return grid


def _light(word: Element) -> Light:
    number = bounded(word.attributes.get("num", "")).strip()
    return Light(number, direction_named(word.attributes.get("dir", "")))
