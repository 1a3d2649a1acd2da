"""One line of an Exolve clue list: label, clue, enumeration, what Exolve reads next, annotation."""

import re
from html import escape
from itertools import chain
from typing import NamedTuple

from cluecraft.puzzles.formats.base import Change, Listed
from cluecraft.puzzles.formats.exolve_labels import is_place, label_of, square_at
from cluecraft.puzzles.formats.source import Edit, Line, bounded, plain
from cluecraft.puzzles.formats.styling import ELEMENT, kept_styles, marked_up
from cluecraft.puzzles.notation import ENUMERATION, counts, total
from lexicon.spelling import letters_of

_ENUMERATION = re.compile(rf"\(\s*+({ENUMERATION})\s*+\)(\*?)", re.IGNORECASE)
# In a tag, an enumeration is shown but draws no marks in the grid. A hidden one follows it.
_SHOWN = re.compile(rf"\(<span>({ENUMERATION})</span>\)\s*+$", re.IGNORECASE)
_CLOSING_TAGS = re.compile(r"(?:\s*+</[^>]*+>)*+")
_BRACKETS = re.compile(r"\s*+\[([^\[\]]*+)\]")
_BLANKS = re.compile(r"(?:\s*+_)++(?:\s*+\[[^\]]*+\])?")
_ANSWER = re.compile(r"[^\W\d_](?:[^\W\d_]|[ ,.'’!?-])++")
_DEFINITION_MARK = re.compile(r"~\{(?:\{[^{}]*\})?|\}~")
_DEFINITION = re.compile(r"~\{(?:\{[^{}]*\})?([^~]*)\}~")
_STYLED = re.compile(rf"{ELEMENT.pattern}|~\{{.*?\}}~", ELEMENT.flags)
# What Exolve, or the JavaScript string that often holds it, would act on.
_ACTIVE = re.compile(r"[`\\#~]|\$(?=\{)|\((?=\s?[\d?])|^[\[_]")


class Tail(NamedTuple):
    """What follows an enumeration. Only the annotation is free text."""

    brackets: tuple[str, ...] = ()  # The place and the answer, as written.
    place: str = ""
    answer: str = ""
    blanks: str = ""  # They give the solver somewhere to write.
    annotation: str = ""


class ClueLine(NamedTuple):
    line: Line  # Without its comment.
    listed: Listed
    label_end: int
    written_count: str  # The enumeration with its brackets and markup. "*" after it hides it.
    tail: Tail
    is_jigsaw: bool  # Its label does not tell the solver where it goes.

    def redrafted(self, change: Change) -> Edit:
        is_same = change.enumeration == self.listed.enumeration
        star = "*" if self.written_count.endswith("*") else ""
        count = self.written_count if is_same else f"({change.enumeration}){star}"
        text = body(change, count, self.tail, _split(self.line.text[self.label_end :])[0])
        # After "1, 5", the start of "A Roman" would be taken for a direction.
        label = label_of(f"{self.line.text[: self.label_end]} {text}", None)
        if not label or label.end != self.label_end:
            text = f"&#{ord(text[0])};{text[1:]}"
        return Edit(self.line.start + self.label_end, self.line.end, f" {text}")


def clue_line(line: Line, direction: str | None, height: int) -> ClueLine | None:
    """None for a line that is no clue: a hint, a heading or filler."""
    label = label_of(bounded(line.text), direction)
    if not label:
        return None
    text, enumeration, count, after = _split(line.text[label.end :])
    own = label.lights[0]
    is_jigsaw = not (label.squares or (own.direction and own.number.isdecimal()))
    tail = _tail(after, enumeration if is_jigsaw else None)
    listed = Listed(
        label.lights,
        _shown(text),
        enumeration,
        tail.answer,
        tail.annotation,
        tuple(square_at(name, height) for name in label.squares),
        " | ".join(map(plain, _DEFINITION.findall(text))),
    )
    return ClueLine(line, listed, label.end, count, tail, is_jigsaw)


def _split(rest: str) -> tuple[str, str | None, str, str]:
    """The clue, its enumeration, that as it is written, and what follows."""
    found = _last_enumeration(rest)
    if not found:
        text, _, after = rest.rpartition("[]") if "[]" in rest else (rest, "", "")
        return text, None, "", after
    closing = _CLOSING_TAGS.match(rest, found.end())
    assert closing
    shown = (found[2] and _SHOWN.search(rest, 0, found.start())) or found
    return rest[: shown.start()], shown[1], rest[shown.start() : found.end()], rest[closing.end() :]


def _last_enumeration(text: str) -> re.Match[str] | None:
    """The first that has brackets after it; else the last in figures; else the last in words."""
    found = list(_ENUMERATION.finditer(text))
    marked = (each for each in found if _BRACKETS.match(text, each.end()))
    in_figures = (each for each in reversed(found) if counts(each[1]))
    return next(chain(marked, in_figures, reversed(found)), None)


def _tail(text: str, jigsaw_enumeration: str | None) -> Tail:
    """Brackets that hold neither a place nor an answer are the start of the annotation."""
    brackets, place, answer, at = [], "", "", 0
    while found := _BRACKETS.match(text, at):
        inside = plain(found[1])
        if not place and is_place(inside):
            place = inside
        elif not answer and _is_answer(inside, counts(jigsaw_enumeration)):
            answer = inside.upper()
        elif inside:
            break
        brackets += [found[0].strip()] if inside else []
        at = found.end()
    blanks = _BLANKS.match(text, at)
    end = blanks.end() if blanks else at
    return Tail(tuple(brackets), place, answer, text[at:end].strip(), plain(text[end:]))


def _is_answer(text: str, stated: str | None) -> bool:
    """It is in capitals, or else has just the length that is stated."""
    fits = stated is not None and total(stated) == len(letters_of(text))
    return bool(_ANSWER.fullmatch(text)) and (text.isupper() or fits)


def body(change: Change, count: str = "", tail: Tail | None = None, old: str = "") -> str:
    """All that follows the label. The answer in brackets marks where the clue ends."""
    tail = tail or Tail()
    parts = (
        marked_up(change.text, _markup(old, change), _inert),
        count or f"({change.enumeration})",
        *(
            f"[{_inert(change.answer)}]" if plain(held[1:-1]) != tail.place else held
            for held in tail.brackets
        ),
        "" if tail.answer else f"[{_inert(change.answer)}]",
        tail.blanks,
        _inert(change.annotation),
    )
    return " ".join(filter(None, parts))


def _markup(old: str, change: Change) -> list[Edit]:
    """The old clue's marks round its definitions stay, unless the definition has moved."""
    start, end = change.definition
    kept = kept_styles(old, change, _STYLED, _shown)
    if start == end or any("~{" in new and at <= start < to for at, to, new in kept):
        return kept
    kept = kept_styles(_DEFINITION_MARK.sub("", old), change)
    straddled = any(at < start < to or at < end < to for at, to, _ in kept)
    return kept if straddled else [Edit(start, start, "~{"), *kept, Edit(end, end, "}~")]


def _shown(markup: str) -> str:
    return plain(_DEFINITION_MARK.sub("", markup))


def _inert(text: str) -> str:
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0][0])};", escape(text, quote=False))
