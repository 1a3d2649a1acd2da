"""From the slots that the beam chose to a clue's text, spans and annotated rubric."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.compiler.keywords.wordings import QUERY, Pool, Wording, filled
from cluecraft.core.values import Clue, Node, Path, Span
from cluecraft.devices import annotate
from lexicon.morphology.words import with_capitals

_SET_CLOSE = (",", ":", "?", "'s")


class Slot(NamedTuple):
    role: str
    path: Path
    wording: Wording
    pool: Pool  # All that could fairly stand in its place.


def text_of(slots: Sequence[Slot]) -> str:
    return "".join(gap + words for _, gap, words in _stretches(slots))


def _stretches(slots: Sequence[Slot]) -> Iterator[tuple[str, str, str]]:
    """Each stretch of the text: its role, any space before it, and its words."""
    last = ""
    for role, _, wording, _ in slots:
        marker = [("mark" if wording.marker == QUERY else "indicator", wording.marker)]
        for job, words in [(role, _spelt(role, wording.text)), *(marker if wording.marker else ())]:
            gap = " " if last and not words.startswith(_SET_CLOSE) else ""
            opens = last in ("", QUERY)
            yield job, gap, words[0].upper()[0] + words[1:] if opens else words
            last = words


def written(rubric: Node, slots: Sequence[Slot]) -> Clue:
    """The clue that the slots spell out. With no definition among them, it is an &lit."""
    text, spans = "", []
    for role, gap, words in _stretches(slots):
        text += gap + words
        if role != "mark":
            role = "cue" if role == "fodder" else role
            spans.append(Span(role, len(text) - len(words), len(text)))
    leaves = {
        path: wording._replace(text=_spelt(role, wording.text))
        for role, path, wording, _ in slots
        if role in ("cue", "fodder")
    }
    indicators: dict[Path, list[str]] = defaultdict(list)
    for slot in (slot for slot in slots if slot.role == "indicator"):
        indicators[slot.path].append(slot.wording.text)
    rubric = _signalled(filled(rubric, leaves), indicators)
    texts = {slot.role: slot.wording.text for slot in slots}
    if "definition" not in texts:
        spans.insert(0, Span("definition", 0, len(text)))
    definition, link = texts.get("definition", text), texts.get("link")
    return Clue(text, definition, link, annotate(rubric), rubric, tuple(spans))


def _spelt(role: str, text: str) -> str:
    return with_capitals(text) if role == "fodder" else text


def _signalled(node: Node, indicators: Mapping[Path, list[str]], path: Path = ()) -> Node:
    if not node.parts:
        return node
    parts = tuple(_signalled(part, indicators, (*path, at)) for at, part in enumerate(node.parts))
    return replace(node, parts=parts, indicator=" ".join(indicators.get(path, ())) or None)
