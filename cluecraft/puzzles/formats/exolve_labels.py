"""How Exolve names squares and lights, at the start of a clue and after it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.puzzles.grid import ACROSS, DOWN, Light, Square, Squares
from cluecraft.puzzles.limits import MAX_ANSWER_SQUARES, MAX_LINKED, within

# Any start of "across", "down", "back" or "up".
_WAY = r"(?i:a(?:c(?:r(?:o(?:ss?)?)?)?)?|d(?:n|o(?:wn?)?)?|b(?:a(?:ck?)?)?|up?)(?![A-Za-z])"
_NAME = rf"\s*+(?:({_WAY})\s*+)?(?:\[([^\]]*+)\]|([1-9]\d{{0,3}}+))({_WAY})?"
_OWN = re.compile(_NAME)
# A linked light's direction may also follow a space, where the clue goes on with a capital.
_LINKED = re.compile(
    rf"\s*+(?:,|(?i:and|&amp;|&#038;|&|/)(?=\s*+[1-9])){_NAME}"
    r"(?(4)|(?: ((?i:across|down|a|d))(?=, ?\d| [A-Z\d]))?)"
)
_STOP = re.compile(r"(?:\s*+\.(?!\.))?")
_SQUARES = re.compile(r"\s*+(?:#\w++\s*+)*+")
_SQUARE = re.compile(r"r\d{1,3}c\d{1,3}|c\d{1,3}r\d{1,3}|[a-z]\d{1,3}")
# A light that runs back or up is listed with the acrosses or the downs.
_DIRECTIONS = {"a": ACROSS, "b": ACROSS, "d": DOWN, "u": DOWN}


class Label(NamedTuple):
    squares: list[str]
    lights: tuple[Light, ...]
    end: int


def label_of(line: str, direction: str | None) -> Label | None:
    """What a clue line starts with. A linked light has a direction only if it states one."""
    squares = _SQUARES.match(line)
    assert squares
    found = _OWN.match(line, squares.end())
    if not found:
        return None
    own = _light(found)
    lights = [Light(own.number, own.direction or direction)]
    while linked := _LINKED.match(line, found.end()):
        lights.append(_light(linked))
        found = linked
    stop = _STOP.match(line, found.end())
    assert stop
    return Label(re.findall(r"\w+", squares[0]), tuple(lights), stop.end())


def _light(found: re.Match[str]) -> Light:
    before, name, number, *after = found.groups("")
    way = (before + "".join(after))[:1].lower()
    return Light(number or name.strip().removesuffix(".").strip(), _DIRECTIONS.get(way))


def square_at(name: str, height: int) -> Square:
    """Chessboard notation, in which rows count up from the bottom: a1, c1r3 or r3c1."""
    parts = dict(re.findall(r"([a-z])(\d{1,3})", name.lower()))
    if parts.keys() == {"r", "c"}:
        return height - int(parts["r"]), int(parts["c"]) - 1
    if len(parts) != 1:
        raise FileError(f"{name[:20]!r} is not the name of a square")
    [(column, row)] = parts.items()
    return height - int(row), ord(column) - ord("a")


def is_place(text: str) -> bool:
    """Whether brackets after a jigsaw clue say where it goes, as [3d 4a c4] does."""
    names = text.split()
    return bool(names) and all(_SQUARE.fullmatch(name) or _light_named(name) for name in names)


def squares_in(place: str, lights: Mapping[Light, Squares], height: int) -> Squares:
    """None if it names a light that the grid lacks. Where two lights meet, a square counts once."""
    squares: list[Square] = []
    names = place.split()
    within(len(names), MAX_ANSWER_SQUARES + MAX_LINKED, "squares in an answer")
    for name in names:
        if _SQUARE.fullmatch(name) and square_at(name, height)[0] in range(height):
            squares.append(square_at(name, height))
        elif (light := _light_named(name)) and (run := lights.get(light)):
            squares += run[squares[-1:] == [run[0]] :]
        else:
            return ()
    return tuple(squares)


def _light_named(name: str) -> Light | None:
    found = _OWN.fullmatch(name)
    return _light(found) if found and _light(found).direction else None
