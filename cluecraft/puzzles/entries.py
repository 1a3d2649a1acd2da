"""A puzzle as its answers, each with its clue, whatever the format."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from cluecraft.core.answers import MAX_LETTERS, Answer, enumeration_of, parse_answer
from cluecraft.core.enumerations import describes, split_enumeration
from cluecraft.core.errors import FileError, InputError
from cluecraft.puzzles.formats.base import Change, Document
from cluecraft.puzzles.formats.source import bounded
from cluecraft.puzzles.grid import ACROSS, DOWN, Grid, Light
from cluecraft.puzzles.links import Placing, placings
from cluecraft.puzzles.notation import counts, is_placeholder, pointed_to, total
from cluecraft.puzzles.reading import naming, read_document
from cluecraft.vocabulary.breaks import likely_spellings
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of

# Lights that all hold one letter are a mask over the solution, unless the grid is tiny.
_MASKED_FROM = 5
_DIRECTIONS = {(0, 1): ACROSS, (1, 0): DOWN}


@dataclass(frozen=True, eq=False)
class Entry:
    placing: Placing
    label: str
    direction: str | None  # None unless all of it runs across, or down.
    answer: str  # With its word breaks; empty if `problem` says why it cannot be clued.
    enumeration: str  # The file's, if that is right.
    text: str
    is_placeholder: bool
    problem: str | None
    miscount: str | None  # What is wrong with the file's enumeration.

    @property
    def heading(self) -> str | None:
        """The direction that its clue is listed under."""
        return self.placing.lights[0].direction

    @property
    def number(self) -> str:
        """As a list of clues has it: 13, or 13, 2d for an answer that goes on in the other list."""
        return ", ".join(
            _label([light]) if light.direction != self.heading else light.number
            for light in self.placing.lights
        )

    @property
    def lacks_enumeration(self) -> bool:
        """Whether the setter's clue for a light has none."""
        has_clue = bool(self.own_text) and not pointed_to(self.text)
        return has_clue and bool(self.placing.runs) and not self.placing.clue.enumeration

    @property
    def own_enumeration(self) -> str:
        """The one to show with the setter's clue."""
        return "" if self.lacks_enumeration else self.shown_enumeration

    @property
    def own_text(self) -> str:
        """The setter's clue, if there is one."""
        return "" if self.is_placeholder else self.text

    @property
    def shown_enumeration(self) -> str:
        """In our notation, unless it has a remark that would be lost."""
        return self.enumeration if _has_remark(self.enumeration) else counts(self.enumeration) or ""

    def change(self, text: str, definition: tuple[int, int], annotation: str) -> Change:
        """What a format is to write, for this to be the entry's clue."""
        placing = self.placing
        prefix = f"{placing.prefix.strip()} ".lstrip()
        return Change(
            placing.index,
            placing.lights[0],
            placing.squares,
            self.answer,
            prefix + text,
            (len(prefix) + definition[0], len(prefix) + definition[1]),
            self.enumeration,
            annotation,
        )


@dataclass(frozen=True)
class Puzzle:
    document: Document
    entries: tuple[Entry, ...]


def read_puzzle(path: str | Path, vocabulary: Vocabulary) -> Puzzle:
    document = read_document(path)
    with naming(path):
        return puzzle_in(document, vocabulary)


def puzzle_in(document: Document, vocabulary: Vocabulary) -> Puzzle:
    """Refuses a puzzle whose answers cannot be known."""
    if document.scrambled:
        raise FileError("its solution is scrambled; unlock it in Across Lite and save it again")
    bounded(document.title)
    grid = document.grid
    filled = [letters.upper() for letters in grid.letters.values()] if grid else []
    if len(filled) >= _MASKED_FROM and set(filled) == {"X"}:
        raise FileError("it has no solution: every square holds X; export it with the solution")
    entries = tuple(
        _entry(placing, document, vocabulary) for placing in placings(document, vocabulary)
    )
    if grid and not any(filled) and not any(entry.answer for entry in entries):
        raise FileError("it has no solution; fill the grid, and export it with the solution")
    if not entries:
        raise FileError("it has no answers")
    return Puzzle(document, entries)


def _entry(placing: Placing, document: Document, vocabulary: Vocabulary) -> Entry:
    clue, grid = placing.clue, document.grid
    letters, problem = _letters(placing, grid)
    stated = counts(clue.enumeration)
    miscount = _miscount(placing, letters, stated)
    if document.allows_miscounts and stated and _is_changed_on_entry(placing, letters, stated):
        letters, problem, miscount = *_answer_before_entry(placing, stated), None
    answer = (
        "" if problem else _spelt(placing, grid, letters, None if miscount else stated, vocabulary)
    )
    keeps = clue.enumeration and clue.enumeration != "?" and not miscount
    text = clue.text.removeprefix(placing.prefix)
    return Entry(
        placing,
        _label(placing.lights) or answer or clue.answer[:MAX_LETTERS],
        _direction(placing),
        answer,
        (clue.enumeration or "") if keeps or problem else enumeration_of(answer),
        text,
        is_placeholder(text, letters),
        problem,
        miscount,
    )


def _letters(placing: Placing, grid: Grid | None) -> tuple[str, str | None]:
    """The answer's letters, or why they cannot be clued."""
    given = letters_of(placing.clue.answer)
    held = [grid.letters[square] for square in placing.squares] if grid else []
    letters = letters_of("".join(held))
    if not (held and all(held)):
        if any(map(str.isdecimal, placing.clue.answer)):
            return "", f"{placing.clue.answer[:MAX_LETTERS]} holds a digit; spell numbers out"
        if not given:
            return "", "its squares are not all filled" if held else "it has no place in the grid"
        letters = given
    elif not all(letters_of(character) for character in "".join(held)):
        return "", "its squares hold more than the letters A to Z"
    # A linked answer's first light may be given alone.
    elif given != letters and given and not (placing.runs[1:] and letters.startswith(given)):
        return "", f"the file gives {given[:MAX_LETTERS]}, but the grid has {letters[:MAX_LETTERS]}"
    if len(letters) > MAX_LETTERS:
        return "", f"it is longer than the limit of {MAX_LETTERS} letters"
    return letters, None


def _is_changed_on_entry(placing: Placing, letters: str, stated: str) -> bool:
    return bool(placing.squares) and total(stated) not in (len(letters), len(placing.squares))


def _answer_before_entry(placing: Placing, stated: str) -> tuple[str, str | None]:
    """The clue is for other letters than the grid's, so only the file can say which."""
    given = letters_of(placing.clue.answer)
    if len(given) == total(stated) <= MAX_LETTERS:
        return given, None
    return "", f"its enumeration, ({stated}), is meant to differ from the grid; add its [ANSWER]"


def _miscount(placing: Placing, letters: str, stated: str | None) -> str | None:
    """In a grid with rebus squares, an enumeration may count either letters or squares."""
    length = len(letters) or len(placing.squares)
    if not stated or not length or (placing.clue.answer and not letters):
        return None
    said = f"the enumeration is ({placing.clue.enumeration}), but the answer"
    if total(stated) not in (length, len(placing.squares) or length):
        return f"{said} has {length} letters"
    given = enumeration_of(placing.clue.answer)
    both_broken = not (stated.isdecimal() or given.isdecimal()) and total(given) == total(stated)
    if both_broken and given.replace("-", ",") != stated.replace("-", ","):
        return f"{said} is ({given})"
    return None


def _spelt(
    placing: Placing, grid: Grid | None, letters: str, stated: str | None, vocabulary: Vocabulary
) -> str:
    """Word breaks come from the file, then from the lexicon, then from the ends of the lights."""
    given, held = placing.clue.answer, grid.letters if grid else {}
    by_light = " ".join("".join(held[square] for square in run) for run in placing.runs)
    choices = (
        given if given.upper() != letters else "",
        *likely_spellings(letters, vocabulary),
        by_light,
        letters,
    )
    answers = [answer for answer in map(_parsed, choices) if answer and answer.letters == letters]
    # "9, two words" says that there are breaks, but not where.
    if _has_remark(placing.clue.enumeration or ""):
        _, said = split_enumeration(f"({placing.clue.enumeration})")
        return next(
            (a for a in answers if said and describes(said, a.enumeration)), answers[0]
        ).text
    if not stated or total(stated) != len(letters):
        return answers[0].text
    fitting = (answer for answer in answers if answer.enumeration == stated)
    return (next(fitting, None) or parse_answer(f"{letters} ({stated})")).text


def _has_remark(enumeration: str) -> bool:
    return any(map(str.isalpha, enumeration))


def _parsed(text: str) -> Answer | None:
    try:
        return parse_answer(text)
    except InputError:
        return None


def _direction(placing: Placing) -> str | None:
    if not placing.runs:
        return placing.lights[0].direction
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(placing.squares)]
    ways = {_DIRECTIONS[step] for step in steps if step in _DIRECTIONS}
    return ways.pop() if len(ways) == 1 else None


def _label(lights: Sequence[Light]) -> str:
    """As solvers write it: 13a, or 13a/2d."""
    return "/".join(number + (direction or "")[:1] for number, direction in lights if number)
