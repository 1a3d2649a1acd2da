"""ipuz: JSON, in which clues and explanations are HTML."""

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.json_text import parsed, rewritten
from cluecraft.puzzles.formats.source import Edit, Source, bounded, plain, sized_grid, whole_number
from cluecraft.puzzles.grid import UNFILLED, Grid, Light, Square
from cluecraft.puzzles.limits import MAX_ANSWER_SQUARES, MAX_CLUES, MAX_LINKED, within
from cluecraft.puzzles.notation import direction_named, lights_labelled, split_enumeration

# The first version of the format wrapped its JSON in a call.
_OPENING = re.compile(r"\s*(?:ipuz\s*\(\s*)?(?=\{)")
_SIDES = {"T": "top", "R": "right", "B": "bottom", "L": "left"}


class Ipuz(Document):
    name = "ipuz"
    suffixes = (".ipuz", ".json")

    @staticmethod
    def recognises(source: Source) -> bool:
        return bool(_OPENING.match(source.text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._root, self._span = _loaded(source.text)
        kinds = _text(self._root.get("kind"))
        if kinds and "crossword" not in kinds:
            raise FileError(f"it is not a crossword, but {kinds[:60]!r}")
        self.title = plain(_text(self._root.get("title")))
        self.grid = self._grid()
        self._lists = _mapping(self._root.get("clues"))
        self._places = [
            (heading, at)
            for heading, items in self._lists.items()
            for at in range(len(_sequence(items)))
        ]
        within(len(self._places), MAX_CLUES, "clues")
        self._fields = [_fields(self._lists[heading][at]) for heading, at in self._places]
        self.clues = [
            self._listed(fields, direction_named(heading))
            for fields, (heading, _) in zip(self._fields, self._places, strict=True)
        ]

    def _grid(self) -> Grid:
        root, size = self._root, _mapping(self._root.get("dimensions"))
        grid = sized_grid(size.get("height"), size.get("width"))
        block, empty = _text(root.get("block", "#")), _text(root.get("empty", 0))
        solution = dict(_cells(root.get("solution"), grid))
        for square, cell in _cells(root.get("puzzle"), grid):
            fields = cell if isinstance(cell, dict) else {"cell": cell}
            label = fields.get("cell", empty)
            letters = _solved(solution.get(square)) or _text(fields.get("value"))
            if label is None or block in (_text(label), letters):
                continue
            grid.letters[square] = UNFILLED if letters in (empty, "?") else letters
            if _text(label) not in (empty, "0", ""):
                grid.numbers[square] = _text(label)
            style = fields.get("style")
            if isinstance(style, str):
                style = _mapping(root.get("styles")).get(style)
            for side in _SIDES.keys() & set(_text(_mapping(style).get("barred")).upper()):
                grid.add_bar(square, _SIDES[side])
        grid.number()
        return grid

    def _listed(self, fields: dict[str, Any], direction: str | None) -> Listed:
        lights = lights_labelled(_text(fields.get("number", fields.get("numbers"))), direction)
        labelled = lights_labelled(_text(fields.get("label")), direction)
        if continued := [
            _mapping(part) for part in _sequence(fields.get("continued"))[:MAX_LINKED]
        ]:
            lights = lights[:1] + tuple(
                Light(_text(part.get("number")), direction_named(_text(part.get("direction"))))
                for part in continued
            )
        elif not lights[0].number or (len(labelled) > 1 and labelled[0] == lights[0]):
            lights = labelled
        text, enumeration = split_enumeration(plain(_text(fields.get("clue"))))
        return Listed(
            lights,
            text,
            enumeration or _text(fields.get("enumeration")).strip("() ") or None,
            plain(_text(fields.get("answer"))),
            plain(_text(fields.get("explanation"))),
            () if continued else self._squares(fields.get("cells"), lights[0]),
        )

    def _squares(self, cells: object, light: Light) -> tuple[Square, ...]:
        """Cells are [column, row]. Some tools count from 1 and some from 0."""
        assert self.grid
        pairs = [
            (whole_number(cell[1], "a clue's row"), whole_number(cell[0], "a clue's column"))
            for cell in _sequence(cells)[: MAX_ANSWER_SQUARES + 1]
            if len(_sequence(cell)) >= 2
        ]
        readings = [tuple((row - base, column - base) for row, column in pairs) for base in (1, 0)]
        letters, numbers = self.grid.letters, self.grid.numbers
        fitting = [squares for squares in readings if squares and letters.keys() >= set(squares)]
        return max(fitting, key=lambda squares: numbers.get(squares[0]) == light.number, default=())

    def written(self, changes: Sequence[Change]) -> bytes:
        # Each item of a list has room before it for new clues, and the list has room at its end.
        slots = {
            heading: [*([item] for item in items), []]
            for heading, items in self._lists.items()
            if isinstance(items, list)
        }
        for change in changes:
            if change.index is not None:
                heading, at = self._places[change.index]
                slots[heading][at][-1] = self._item(self._fields[change.index], change)
                continue
            number, direction = change.light
            item = self._item({"number": int(number) if number.isdecimal() else number}, change)
            if (following := self.next_listed(change.light)) is not None:
                heading, at = self._places[following]
                slots[heading][at].insert(-1, item)
            else:
                named = (heading for heading in slots if direction_named(heading) == direction)
                slots.setdefault(next(named, str(direction).title()), [[]])[-1].append(item)
        lists = {name: [item for slot in slots[name] for item in slot] for name in slots}
        new = {**self._root, "clues": self._lists | lists} if changes else self._root
        start, end = self._span
        text = rewritten(self.source.text[start:end], self._root, new)
        return self.source.edited([Edit(start, end, text)])

    def _item(self, fields: dict[str, Any], change: Change) -> dict[str, Any]:
        """The enumeration goes where the file had it, or where a solver will see it."""
        item = {**fields, "clue": escape(change.text, quote=False)}
        in_text = split_enumeration(plain(_text(fields.get("clue"))))[1]
        in_field = "enumeration" in fields or (self._root.get("showenumerations") and not in_text)
        if in_text or not in_field:
            item["clue"] += f" ({escape(change.enumeration, quote=False)})"
        if in_field and _text(fields.get("enumeration")).strip("() ") != change.enumeration:
            item["enumeration"] = change.enumeration
        return item | {"explanation": escape(change.annotation, quote=False)}


def _loaded(text: str) -> tuple[dict[str, Any], tuple[int, int]]:
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    try:
        root, end = parsed(text, start)
    except json.JSONDecodeError as error:
        raise FileError(f"it is not valid JSON: {error.msg} (line {error.lineno})") from error
    except (RecursionError, ValueError) as error:
        raise FileError("its JSON is nested too deeply, or has too long a number") from error
    if not isinstance(root, dict) or not root.keys() & {"puzzle", "kind"}:
        raise FileError("it is JSON, but not an ipuz puzzle")
    if text[end:].strip().strip(");"):
        raise FileError("it is not valid JSON: there is more after the puzzle")
    return root, (start, end)


def _cells(rows: object, grid: Grid) -> Iterator[tuple[Square, Any]]:
    for row, cells in enumerate(_sequence(rows)):
        if row >= grid.height or len(_sequence(cells)) > grid.width:
            raise FileError(
                f"its grid is larger than the {grid.width}x{grid.height} that it states"
            )
        yield from (((row, column), cell) for column, cell in enumerate(_sequence(cells)))


def _solved(cell: object) -> str:
    """A square's letters. Of several that would do, the first."""
    value = cell.get("value") if isinstance(cell, dict) else cell
    value = value[0] if isinstance(value, list) and value else value
    return bounded(value).strip() if isinstance(value, str) else ""


def _fields(item: object) -> dict[str, Any]:
    """A clue is an object, a number and its text, or the text alone."""
    if isinstance(item, list):
        return dict(zip(("number", "clue"), item, strict=False))
    return item if isinstance(item, dict) else {"clue": item}


def _text(value: object) -> str:
    items = value if isinstance(value, list) else [value]
    text = ",".join(str(item) for item in items if isinstance(item, str | int))
    # JSON can spell half of a surrogate pair, which no encoding can write.
    return bounded(text).encode(errors="replace").decode()


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
