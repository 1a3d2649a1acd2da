"""A clue's number standing for its answer in another clue."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.core.values import Clue, Node, Span
from cluecraft.puzzles.entries import Entry
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.notation import NUMBER_IN_CLUE, references
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of

# Each answer, as it would be printed, under every name that means it alone.
Names = Mapping[Light, str]


class Swap(NamedTuple):
    """Other words for a stretch of a clue."""

    start: int
    end: int
    text: str


def names_in(entries: Sequence[Entry], vocabulary: Vocabulary) -> dict[Light, str]:
    lights = [(light, entry) for entry in entries for light in entry.placing.lights[:1]]
    users = Counter(light.number for light, _ in lights)
    names: dict[Light, str] = {}
    for light, entry in lights:
        if entry.answer and light.number.isdecimal():
            bare = Light(light.number, None)
            known = [bare, light] if users[light.number] == 1 else [light] * bool(light.direction)
            names |= dict.fromkeys(known, _printed(entry.answer, vocabulary))
    return names


def _printed(answer: str, vocabulary: Vocabulary) -> str:
    known = vocabulary.spellings(letters_of(answer))
    return next((text for text in known if text.upper() == answer), answer.lower())


def spelt_out(text: str, answer: str, names: Names) -> tuple[str, list[Swap]]:
    """The clue with other answers in place of their numbers, and the swaps that undo that."""
    spelt, at, swaps = "", 0, []
    for found in NUMBER_IN_CLUE.finditer(text):
        word = names.get(references(found[0])[0])
        if word and letters_of(word) != letters_of(answer):
            spelt += text[at : found.start()]
            swaps.append(Swap(len(spelt), len(spelt) + len(word), found[0]))
            spelt, at = spelt + word, found.end()
    return spelt + text[at:], swaps


def swapped(clue: Clue, swaps: Sequence[Swap]) -> Clue:
    """The annotation keeps the old words, which explain the new."""
    for swap in reversed(swaps):
        clue = _swapped(clue, swap)
    return clue


def _swapped(clue: Clue, swap: Swap) -> Clue:
    start, end, new = swap
    old = re.compile(rf"\b{re.escape(clue.text[start:end])}\b", re.IGNORECASE)
    roles = {span.role for span in clue.spans if span.start < end and start < span.end}
    waiting = [old] if "cue" in roles else []

    def renamed(node: Node) -> Node:
        if waiting and node.cue and old.search(node.cue):
            node = replace(node, cue=waiting.pop().sub(new, node.cue, 1))
        return replace(node, parts=tuple(map(renamed, node.parts)))

    def moved(at: int) -> int:
        return at if at <= start else max(at, end) - end + start + len(new)

    return replace(
        clue,
        text=clue.text[:start] + new + clue.text[end:],
        definition=old.sub(new, clue.definition, 1) if "definition" in roles else clue.definition,
        rubric=renamed(clue.rubric),
        spans=tuple(Span(span.role, moved(span.start), moved(span.end)) for span in clue.spans),
    )
