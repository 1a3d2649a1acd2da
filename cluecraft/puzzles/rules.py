"""The rules for a whole puzzle. `data/rules.tsv` gives each code its severity."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluecraft.core.answers import enumeration_of
from cluecraft.core.values import Clue
from cluecraft.puzzles.entries import Entry, Puzzle
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.notation import NUMBER_IN_CLUE, pointed_to, references
from cluecraft.puzzles.repeats import PLAIN, Answers, Use, allowance, uses
from cluecraft.puzzles.results import PuzzleFinding
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of

# Bare numbers that setters use for their Roman numerals, or their looks.
_NUMERALS = frozenset({0, 1, 2, 4, 5, 6, 9, 10, 11, 40, 49, 50, 51, 55, 90, 99})
_LARGEST_CLUE_NUMBER = 99
_MOST_NAMED = 12


class Clued(NamedTuple):
    """An entry with the text that it now has, and how that is read if it can be."""

    entry: Entry
    text: str
    reading: Clue | None
    verdict: str


class Breach(NamedTuple):
    code: str
    message: str
    entries: Sequence[Entry]


def findings(
    puzzle: Puzzle, clues: Sequence[Clued], vocabulary: Vocabulary
) -> tuple[PuzzleFinding, ...]:
    """Every rule that the puzzle breaks with these clues, errors first."""
    severities = vocabulary.style.severities
    breaches = (
        *_gaps(clues, vocabulary),
        *_references(puzzle, clues),
        *_repeats(clues),
        *_giveaways(clues),
    )
    found = [
        PuzzleFinding(code, severities[code], f"{_named(entries)}: {message}", _labels(entries))
        for code, message, entries in breaches
        if severities[code] != "off"
    ]
    return tuple(sorted(found, key=lambda finding: finding.severity != "error"))


def _labels(entries: Sequence[Entry]) -> tuple[str, ...]:
    return tuple(entry.label for entry in entries)


def _named(entries: Sequence[Entry]) -> str:
    more = f" and {len(entries) - _MOST_NAMED} more" if entries[_MOST_NAMED:] else ""
    return ", ".join(_labels(entries[:_MOST_NAMED])) + more


def _gaps(clues: Sequence[Clued], vocabulary: Vocabulary) -> Iterator[Breach]:
    for entry, text, *_ in clues:
        if entry.miscount and (text == entry.text or not text):
            yield Breach("grid-enumeration", entry.miscount, [entry])
        elif spelt := _other_breaks(entry, vocabulary):
            message = f"the file has ({entry.enumeration}), but the lexicon has {spelt}"
            yield Breach("doubtful-enumeration", message, [entry])
        if entry.problem:
            yield Breach("missing-answer", entry.problem, [entry])
    if unclued := [entry for entry, text, *_ in clues if not text]:
        yield Breach("missing-clue", "no clue yet", unclued)
    if bare := [
        entry for entry, text, *_ in clues if entry.lacks_enumeration and text == entry.text
    ]:
        yield Breach("missing-enumeration", "no enumeration", bare)


def _other_breaks(entry: Entry, vocabulary: Vocabulary) -> str | None:
    """The lexicon's spelling, if none that it has breaks where the enumeration does."""
    letters = letters_of(entry.answer)
    known = vocabulary.spellings(letters) if letters and entry.placing.clue.enumeration else ()
    breaks = {enumeration_of(text).replace("-", ",") for text in known}
    if known and enumeration_of(entry.answer).replace("-", ",") not in breaks:
        return f"{known[0]} ({enumeration_of(known[0])})"
    return None


def _references(puzzle: Puzzle, clues: Sequence[Clued]) -> Iterator[Breach]:
    grid = puzzle.document.grid
    lights = set(grid.lights()) if grid else set()
    for entry in puzzle.entries:
        if entry.placing.runs or not grid:
            lights.update(light for light in entry.placing.lights if light.number)
    if not lights:
        return
    lights |= {Light(light.number, None) for light in lights}
    for entry, text, _, verdict in clues:
        for light in entry.placing.lights:
            is_jigsaw = light is entry.placing.lights[0] and not light.direction
            if light not in lights and light.number.isdecimal() and not is_jigsaw:
                yield Breach("dangling-reference", f"the grid has no {light}", [entry])
        if text and verdict != "sound":
            yield from _named_in_text(entry, text, lights)


def _named_in_text(entry: Entry, text: str, lights: set[Light]) -> Iterator[Breach]:
    target = pointed_to(text)
    if target in lights:
        yield Breach("doubtful-reference", f"the clue for {target} does not cover it", [entry])
    for found in NUMBER_IN_CLUE.finditer(text):
        [light] = references(found[0])
        if light in lights:
            continue
        message = f"it refers to {found[0]}, and there is no such clue"
        # "3D" and "4a" may be anything, but "3 down" is a clue.
        if found[2] or re.search(r"(?i)\bsee $", text[: found.start()][-5:]):
            yield Breach("dangling-reference", message, [entry])
        elif int(light.number) <= _LARGEST_CLUE_NUMBER and (
            light.direction or int(light.number) not in _NUMERALS
        ):
            yield Breach("doubtful-reference", message, [entry])


def _repeats(clues: Sequence[Clued]) -> Iterator[Breach]:
    users: dict[Use, dict[Entry, str]] = defaultdict(dict)
    for entry, _, reading, _ in clues:
        for use, words in uses(reading).items() if reading else ():
            users[use][entry] = words
    for use, wordings in users.items():
        allowed = allowance(use, len(clues))
        if len(wordings) <= allowed:
            continue
        words = " and ".join(f'"{words}"' for words in dict.fromkeys(wordings.values()))
        message = f"the same {use.code.removeprefix('repeated-')}, {words}"
        if use.code == PLAIN:
            message = f"{len(wordings)} plain {use.key} clues of {len(clues)}; {allowed} would do"
        yield Breach(use.code, message, list(wordings))


def _giveaways(clues: Sequence[Clued]) -> Iterator[Breach]:
    answers = Answers(entry.answer for entry, *_ in clues)
    labels = {entry.answer: entry.label for entry, *_ in clues}
    for entry, text, *_ in clues:
        for answer in answers.printed_in(text):
            if answer != entry.answer:
                where = f" ({labels[answer]})" if labels[answer] != answer else ""
                message = f"the clue gives away {answer}{where}"
                yield Breach("answer-in-other-clue", message, [entry])
