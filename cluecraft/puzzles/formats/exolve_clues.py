"""One line of an Exolve clue list: squares, label, clue, enumeration, [answer] and annotation."""

import re
from dataclasses import replace
from html import escape
from itertools import chain
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Listed
from cluecraft.puzzles.formats.source import Edit, Line, bounded, plain
from cluecraft.puzzles.grid import ACROSS, DOWN, Light, Square
from cluecraft.puzzles.notation import ENUMERATION, counts

_NAME = r"(?:\[([^\]]*)\]|([adbu]?)(\d{1,4})(?:([adbu])\b)?)"
_LABEL = re.compile(
    rf"\s*(?P<squares>(?:#\w+\s*)*)(?P<names>{_NAME}(?:\s*[,&]\s*{_NAME})*)(?:\s*\.(?!\.))?",
    re.IGNORECASE,
)
# A light that runs back or up is listed with the acrosses or the downs.
_DIRECTIONS = {"a": ACROSS, "b": ACROSS, "d": DOWN, "u": DOWN}
_ENUMERATION = re.compile(rf"\(\s?({ENUMERATION})\s?\)(\*?)", re.IGNORECASE)
_ANSWER = re.compile(r"\s*\[([^\[\]]*+)\]")
_DEFINITION_MARK = re.compile(r"~\{(?:\{[^{}]*\})?|\}~")
# What Exolve, or the JavaScript string that often holds it, would act on.
_ACTIVE = re.compile(r"[`\\#~]|\$(?=\{)|\((?=\s?[\d?])")


class ClueLine(NamedTuple):
    line: Line  # Without its comment.
    listed: Listed
    label_end: int
    star: str  # "*" hides the enumeration from the solver.

    def redrafted(self, change: Change) -> Edit:
        start = self.line.start + self.label_end
        return Edit(start, self.line.end, " " + body(change, self.star))


def clue_line(line: Line, direction: str | None, height: int) -> ClueLine | None:
    """None for a line that is no clue: a hint, a heading or filler."""
    label = _LABEL.match(bounded(line.text))
    if not label:
        return None
    lights = tuple(
        Light(name or number, _DIRECTIONS.get((before or after).lower(), direction))
        for name, before, number, after in re.findall(_NAME, label["names"], re.IGNORECASE)
    )
    squares = tuple(square_at(name, height) for name in re.findall(r"\w+", label["squares"]))
    rest = line.text[label.end() :]
    found = _last_enumeration(rest)
    if found:
        text, after = rest[: found.start()], rest[found.end() :]
    else:
        text, end_mark, after = rest.partition("[]")
        after = end_mark + after
    answer = _ANSWER.match(after)
    listed = Listed(
        lights,
        plain(_DEFINITION_MARK.sub("", text)),
        found[1] if found else None,
        annotation=plain(after[answer.end() :] if answer else after),
        squares=squares,
    )
    # The brackets may hold anything, but an answer is in capitals.
    if answer and re.fullmatch(r"[A-Z][A-Z '’-]+", plain(answer[1])):
        listed = replace(listed, answer=plain(answer[1]))
    return ClueLine(line, listed, label.end(), found[2] if found else "")


def _last_enumeration(text: str) -> re.Match[str] | None:
    """The first that has brackets after it; else the last in figures; else the last in words."""
    found = list(_ENUMERATION.finditer(text))
    marked = (each for each in found if _ANSWER.match(text, each.end()))
    in_figures = (each for each in reversed(found) if counts(each[1]))
    return next(chain(marked, in_figures, reversed(found)), None)


def square_at(name: str, height: int) -> Square:
    """Chessboard notation, in which rows count up from the bottom: a1, c1r3 or r3c1."""
    parts = dict(re.findall(r"([a-z])(\d{1,3})", name.lower()))
    if parts.keys() == {"r", "c"}:
        return height - int(parts["r"]), int(parts["c"]) - 1
    if len(parts) != 1:
        raise FileError(f"{name[:20]!r} is not the name of a square")
    [(column, row)] = parts.items()
    return height - int(row), ord(column) - ord("a")


def body(change: Change, star: str = "") -> str:
    """All that follows the label. The answer in brackets marks where the clue ends."""
    start, end = change.definition
    before, definition, after = map(
        _inert, (change.text[:start], change.text[start:end], change.text[end:])
    )
    return (
        f"{before}~{{{definition}}}~{after} ({change.enumeration}){star} "
        f"[{_inert(change.answer)}] {_inert(change.annotation)}"
    )


def _inert(text: str) -> str:
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0][0])};", escape(text, quote=False))
