"""A clue or a keyword set as a row of slots, each with what it does, for a page to draw."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from cluecraft.core.values import Clue, KeywordSet, Node, Span


@dataclass(frozen=True, slots=True)
class Slot:
    """`role` is definition, cue, fodder, indicator or link. `work` is its letters or its device."""

    role: str
    text: str
    work: str
    start: int = 0
    end: int = 0


@dataclass(frozen=True, slots=True)
class SlotPair:
    """The association between two slots, which are given by their places in the row."""

    first: int
    second: int
    words: str
    score: float


@dataclass(frozen=True, slots=True)
class Slotted:
    """A clue with its slots, and its rubric in the notation that pins it."""

    clue: Clue
    slots: tuple[Slot, ...]
    rubric: str


def slotted(clue: Clue, typed: str | None = None) -> Slotted:
    return Slotted(clue, _slots(clue, typed), uncued(clue.rubric))


def uncued(rubric: Node) -> str:
    """A rubric's notation with its fodder, and no other words."""

    def bare(node: Node) -> Node:
        cue = node.cue if node.device == "literal" else None
        return replace(node, parts=tuple(map(bare, node.parts)), cue=cue, indicator=None)

    return str(bare(rubric))


def _slots(clue: Clue, typed: str | None) -> tuple[Slot, ...]:
    """One for each span. Places are in `typed`, which may be spaced or spelt a little otherwise."""
    text = clue.text if typed is None else typed
    places = _places(clue.text, text)
    unused = [node for _, node in clue.rubric.walk()]
    slots = []
    for span in clue.spans:
        role, work = _job(span, clue.text[span.start : span.end], unused)
        start, end = places[span.start], places[span.end - 1] + 1
        slots.append(Slot(role, text[start:end], work, start, end))
    return tuple(slots)


def keyword_slots(found: KeywordSet) -> tuple[Slot, ...]:
    definition = [Slot("definition", found.definition, "")] if found.definition else []
    leaves = (leaf for leaf in found.rubric.leaves() if leaf.cue)
    return (*definition, *(Slot(_role(leaf), leaf.cue or "", leaf.letters) for leaf in leaves))


def slot_pairs(found: KeywordSet) -> tuple[SlotPair, ...]:
    """The strongest pair between each two slots, weakest first."""
    words = [_words(slot.text) for slot in keyword_slots(found)]
    strongest: dict[tuple[int, int], SlotPair] = {}
    for pair in sorted(found.pairs, key=lambda pair: pair.score):
        for first, second in _holders(pair.word1, pair.word2, words):
            named = f"{pair.word1}–{pair.word2}"
            strongest[first, second] = SlotPair(first, second, named, pair.score)
    return tuple(sorted(strongest.values(), key=lambda pair: pair.score))


def _holders(one: str, other: str, words: list[set[str]]) -> Iterator[tuple[int, int]]:
    for first, these in enumerate(words):
        for second, those in enumerate(words):
            if first != second and _words(one) <= these and _words(other) <= those:
                yield min(first, second), max(first, second)
                return


def _job(span: Span, text: str, unused: list[Node]) -> tuple[str, str]:
    """A node is used up by its cue, so that a cue printed twice finds both of its pieces."""
    words = _words(text)
    if span.role == "indicator":
        signalled = (node for node in unused if words <= _words(node.indicator or ""))
        closest = min(signalled, key=lambda node: len(node.indicator or ""), default=None)
        return span.role, closest.device if closest else ""
    if span.role in ("definition", "link"):
        return span.role, ""
    leaves = [node for node in unused if node.cue and _words(node.cue) & words]
    if not leaves:
        return span.role, ""
    leaf = min(leaves, key=lambda node: len(_words(node.cue or "") ^ words))
    if not leaf.indicator:
        unused.remove(leaf)
    return _role(leaf), leaf.letters


def _role(leaf: Node) -> str:
    return "fodder" if leaf.device == "literal" else "cue"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _places(text: str, typed: str) -> list[int]:
    """Where each character of `text` lies in `typed`."""
    matcher = SequenceMatcher(None, text, typed, autojunk=False)
    return [
        min(start + at, max(start, end - 1))
        for _, first, last, start, end in matcher.get_opcodes()
        for at in range(last - first)
    ]
