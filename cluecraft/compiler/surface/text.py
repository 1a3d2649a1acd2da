"""From the slots that the beam chose to a clue's text, spans and annotated rubric."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.compiler.keywords.expansions import Wording, filled
from cluecraft.core.values import Clue, Node, Path, Span
from cluecraft.devices import annotate
from lexicon.morphology.words import spellings
from lexicon.spelling import letters_of

_SET_CLOSE = (",", ":", "?")


class Slot(NamedTuple):
    role: str
    path: Path
    wording: Wording


def written(rubric: Node, slots: Sequence[Slot]) -> Clue:
    """The clue that the slots spell out. Every part is spelt as it is in the text."""
    text, spans = "", []
    halves: dict[str, str] = {}
    leaves: dict[Path, Wording] = {}
    indicators: dict[Path, list[str]] = defaultdict(list)

    def append(words: str, role: str) -> None:
        nonlocal text
        text += f" {words}" if text and words not in _SET_CLOSE else words
        if role != "mark":
            spans.append(Span(role, len(text) - len(words), len(text)))

    for role, path, wording in slots:
        if role == "end":
            break
        if role == "fodder":
            wording = wording._replace(text=" ".join(map(_with_capital, wording.text.split())))
        append(wording.text, "cue" if role == "fodder" else role)
        if wording.marker:
            append(wording.marker, "indicator")
        if role == "indicator":
            indicators[path].append(wording.text)
        elif role in ("cue", "fodder"):
            leaves[path] = wording
        else:
            halves[role] = wording.text
    rubric = _signalled(filled(rubric, leaves), indicators)
    text = text[0].upper()[0] + text[1:]
    return Clue(
        text, halves["definition"], halves.get("link"), annotate(rubric), rubric, tuple(spans)
    )


def _with_capital(word: str) -> str:
    """A word that is mostly a name, such as "english" or "henry", keeps its capital."""
    likeliest = spellings(letters_of(word))[:1]
    return word.capitalize() if likeliest == (word.capitalize(),) else word


def _signalled(node: Node, indicators: Mapping[Path, list[str]], path: Path = ()) -> Node:
    if not node.parts:
        return node
    parts = tuple(_signalled(part, indicators, (*path, at)) for at, part in enumerate(node.parts))
    return replace(node, parts=parts, indicator=" ".join(indicators.get(path, ())) or None)
