"""ipuz: JSON, in which clues and explanations are HTML."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats import ipuz_grid
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.json_text import OPENING, JsonFile, mapping, sequence, string
from cluecraft.puzzles.formats.source import Source, plain
from cluecraft.puzzles.formats.styling import as_html
from cluecraft.puzzles.grid import ACROSS, DOWN, Grid, Light, Squares
from cluecraft.puzzles.limits import MAX_CLUES, MAX_LINKED, within
from cluecraft.puzzles.notation import PICTURE, direction_named, lights_labelled, split_enumeration

_UNDERLINED = re.compile(r"<u>((?:(?!</?u>).)*)</u>", re.IGNORECASE)


class Ipuz(Document):
    name = "ipuz"
    suffixes = (".ipuz", ".json")

    @staticmethod
    def recognises(source: Source) -> bool:
        return bool(OPENING.match(source.text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._file = JsonFile(source)
        self._root = mapping(self._file.root)
        if not self._root.keys() & {"puzzle", "kind"}:
            raise FileError("it is JSON, but not an ipuz puzzle or the Guardian's")
        kinds = string(self._root.get("kind"))
        if kinds and "crossword" not in kinds:
            raise FileError(f"it is not a crossword, but {kinds[:60]!r}")
        self.title = plain(string(self._root.get("title")))
        self.grid = grid = ipuz_grid.grid_of(self._root)
        self._lists = mapping(self._root.get("clues"))
        self._places = [
            (heading, at)
            for heading, items in self._lists.items()
            for at in range(len(sequence(items)))
        ]
        within(len(self._places), MAX_CLUES, "clues")
        self._fields = [_fields(self._lists[heading][at]) for heading, at in self._places]
        self._is_fake = self._root.get("fakeclues") in (True, "true")
        headings = [heading for heading, _ in self._places]
        listed = [*map(_listed, self._fields, map(direction_named, headings))]
        if ipuz_grid.is_diagramless(self._root):
            _renumber(grid, {clue.lights[0] for clue in listed})
        self._lights = grid.lights()
        self._starts = {number: square for square, number in grid.numbers.items()}
        self._directed = ipuz_grid.directed_letters(self._root, grid)
        self.clues = [*map(self._placed, listed, self._fields, headings)]

    def _placed(self, clue: Listed, fields: dict[str, Any], heading: str) -> Listed:
        assert self.grid
        own, *others = clue.lights
        cells = None if fields.get("continued") else fields.get("cells")
        squares = ipuz_grid.listed_squares(cells, own, self.grid)
        if self._is_fake and not squares:
            # Its number is only for show.
            return replace(clue, lights=(Light(own.number, None),))
        if not (squares or others):
            squares = ipuz_grid.diagonal(heading, self._starts.get(own.number), self.grid)
        ways = [way for way in (ACROSS, DOWN) if Light(own.number, way) in self._lights]
        if heading.partition(":")[0] == "Clues" and len(ways) == 1 and not squares:
            own = Light(own.number, ways[0])
        answer = clue.answer or ("" if others else self._directed_answer(own))
        return replace(clue, lights=(own, *others), squares=squares, answer=answer)

    def _directed_answer(self, light: Light) -> str:
        assert self.grid
        squares = self._lights.get(light, ())
        directed = [self._directed.get((square, str(light.direction))) for square in squares]
        held = [own or self.grid.letters[at] for own, at in zip(directed, squares, strict=True)]
        return "".join(held) if any(directed) and all(held) else ""

    def wants_clue(self, squares: Squares) -> bool:
        return not self._is_fake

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
        return self._file.saying(new)

    def _item(self, fields: dict[str, Any], change: Change) -> dict[str, Any]:
        """The enumeration goes where the file had it, or where a solver will see it."""
        item = {**fields, "clue": as_html(string(fields.get("clue")), change)}
        in_text = split_enumeration(plain(string(fields.get("clue"))))[1]
        in_field = "enumeration" in fields or (self._root.get("showenumerations") and not in_text)
        if in_text or not in_field:
            item["clue"] += f" ({escape(change.enumeration, quote=False)})"
        if in_field and _enumeration(fields) != change.enumeration:
            item["enumeration"] = change.enumeration
        return item | {"explanation": escape(change.annotation, quote=False)}


def _listed(fields: dict[str, Any], direction: str | None) -> Listed:
    lights = lights_labelled(string(fields.get("number", fields.get("numbers"))), direction)
    labelled = lights_labelled(string(fields.get("label")), direction)
    if continued := [mapping(part) for part in sequence(fields.get("continued"))[:MAX_LINKED]]:
        lights = lights[:1] + tuple(
            Light(string(part.get("number")), direction_named(string(part.get("direction"))))
            for part in continued
        )
    elif not lights[0].number or (len(labelled) > 1 and labelled[0] == lights[0]):
        lights = labelled
    text, enumeration = split_enumeration(plain(string(fields.get("clue"))))
    return Listed(
        lights,
        text or (PICTURE if fields.get("image") else ""),
        enumeration or _enumeration(fields) or None,
        plain(string(fields.get("answer"))),
        plain(string(fields.get("explanation"))),
        definition=" | ".join(map(plain, _UNDERLINED.findall(string(fields.get("clue"))))),
    )


def _enumeration(fields: dict[str, Any]) -> str:
    """Without the marks that say which words are capitalised or foreign."""
    return re.sub(r"[*^+]", "", string(fields.get("enumeration"))).strip("() ")


def _renumber(grid: Grid, clued: set[Light]) -> None:
    """The numbers in a diagramless grid may be there to give nothing away."""
    usual = replace(grid, numbers={})
    usual.number()
    if len(clued ^ usual.lights().keys()) < len(clued ^ grid.lights().keys()):
        grid.numbers = usual.numbers


def _fields(item: object) -> dict[str, Any]:
    """A clue is an object, a number and its text, or the text alone."""
    if isinstance(item, list):
        return dict(zip(("number", "clue"), item, strict=False))
    return item if isinstance(item, dict) else {"clue": item}
