"""Italics, pictures and the like, carried from a clue to the setter's edit of it."""

import re
from collections.abc import Callable, Iterable
from html import escape

from cluecraft.puzzles.formats.base import Change
from cluecraft.puzzles.formats.source import Edit, plain

ELEMENT = re.compile(r"<img\b[^<>]*>|<([a-z][a-z0-9]*)\b[^<>]*>.*?</\1\s*>", re.I | re.S)


def kept_styles(
    old: str, change: Change, styled: re.Pattern[str] = ELEMENT, shown: Callable[[str], str] = plain
) -> list[Edit]:
    """Each styled stretch of the `old` markup whose words are still in the clue, at its place."""
    kept: list[Edit] = []
    text = change.text
    for found in styled.finditer(old) if change.is_edit else ():
        words = shown(found[0])
        before, after = shown(old[: found.start()]), shown(old[found.end() :])
        earliest = kept[-1].end if kept else 0
        starts = (at for at in range(earliest, len(text)) if text.startswith(words, at))
        # The 2 of H2O is not any 2, so its neighbours decide.
        fits = {
            at: text[:at].rstrip().endswith(before[-3:])
            + text[at + len(words) :].lstrip().startswith(after[:3])
            for at in starts
        }
        if words and fits:
            start = max(fits, key=fits.__getitem__)
            kept.append(Edit(start, start + len(words), found[0]))
    return kept


def marked_up(text: str, markup: Iterable[Edit], inert: Callable[[str], str]) -> str:
    """`text` with each piece of markup in its place, and the rest escaped."""
    pieces, done = [], 0
    for start, end, new in sorted(markup, key=lambda edit: edit[:2]):
        pieces += [inert(text[done:start]), new]
        done = end
    return "".join(pieces) + inert(text[done:])


def as_html(old: str, change: Change) -> str:
    return marked_up(change.text, kept_styles(old, change), lambda text: escape(text, quote=False))
