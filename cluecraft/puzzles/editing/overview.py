"""The state of every clue in an open puzzle, and the rules that they break together."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cluecraft.context import Context
from cluecraft.core.values import Clue, Finding
from cluecraft.puzzles.editing.desk import Desk, Snapshot
from cluecraft.puzzles.editing.history import Version, Writing
from cluecraft.puzzles.editing.review import UNCLUED, Review
from cluecraft.puzzles.editing.rewriting import text_and_enumeration
from cluecraft.puzzles.grid import Grid, Square, Squares
from cluecraft.puzzles.repeats import PLAIN, Answers, uses
from cluecraft.puzzles.results import OtherRow, PuzzleFinding
from cluecraft.puzzles.rules import Clued, findings

_WAITING = Review("waiting")
# Clues are checked for this long at a time, so that a large puzzle opens at once.
_CHECKING_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class EntryState:
    """`clue` is the text in the file, and `verdict` is a review's, or waiting."""

    key: str
    label: str
    number: str
    heading: str | None
    direction: str | None
    answer: str
    enumeration: str
    squares: Squares
    clue: str
    version: int
    from_file: bool
    writing: Writing
    note: str
    problem: str | None
    verdict: str


@dataclass(frozen=True, slots=True)
class GridState:
    """Each square has its row, column, number and letters."""

    height: int
    width: int
    squares: list[tuple[int, int, str, str]]
    bars: list[tuple[Square, Square]]


@dataclass(frozen=True, slots=True)
class Overview:
    title: str
    format: str
    grid: GridState | None
    entries: tuple[EntryState, ...]
    findings: tuple[PuzzleFinding, ...]
    other_rows: tuple[OtherRow, ...]


class Overseer:
    """It keeps the latest review of each clue, so that one being typed can be set beside them."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._now: Snapshot | None = None
        self._reviews: dict[str, Review] = {}

    def overview(self, context: Context) -> Overview:
        now = self._desk.read(context)
        reviews, deadline = {}, time.thread_time() + _CHECKING_SECONDS
        for key, entry in now.entries.items():
            if time.thread_time() < deadline or not entry.own_text:
                now.versions[key] = self._settled(context, now, key)
                reviews[key] = now.review(context, key, now.versions[key].writing)
        self._now, self._reviews = now, reviews
        document = now.puzzle.document
        return Overview(
            document.title,
            document.name,
            _grid(document.grid) if document.grid else None,
            tuple(_state(now, key, reviews.get(key, _WAITING)) for key in now.entries),
            _findings(context, now, reviews, {}),
            document.other_rows,
        )

    def review(self, context: Context, key: str, writing: Writing) -> Review:
        """With the rules that it would break beside the puzzle's other clues."""
        now = self._now if self._now and key in self._now.entries else self._desk.read(context)
        entry = now.entry(key)
        review = now.review(context, key, writing)
        text = "" if review.verdict == UNCLUED else text_and_enumeration(entry, writing.text)[0]
        found = _findings(context, now, self._reviews | {key: review}, {key: text})
        shared = (
            Finding(each.code, each.severity, each.message)
            for each in found
            if entry.label in each.labels and each.code != "missing-enumeration"
        )
        return replace(review, findings=(*review.findings, *shared))

    def repeats(self, key: str, drafts: Sequence[Clue]) -> list[str]:
        """For each draft, what it shares with the other clues or gives away of their answers."""
        entries = self._now.entries if self._now else {}
        others = {name: entry for name, entry in entries.items() if name != key}
        users = {
            use: others[name].label
            for name, review in self._reviews.items()
            if name in others and review.reading
            for use in uses(review.reading.clue)
            if use.code != PLAIN
        }
        answers = Answers(entry.answer for entry in others.values())

        def said(draft: Clue) -> Iterator[str]:
            for use, words in uses(draft).items():
                if use in users:
                    yield f"“{words}” is in {users[use]}"
            yield from (f"gives away {answer}" for answer in answers.printed_in(draft.text))

        return ["; ".join(said(draft)) for draft in drafts]

    def _settled(self, context: Context, now: Snapshot, key: str) -> Version:
        """What the checker would say unaided is not held to be the setter's, and follows edits."""
        version = now.versions[key]
        writing = version.writing
        if not (version.found and (writing.parse or writing.definition)):
            return version
        unaided = now.review(context, key, Writing(writing.text))
        if unaided.definition.lower() == writing.definition.lower():
            writing = replace(writing, definition="")
        if writing.parse and unaided.annotation == writing.parse:
            writing = replace(writing, parse="", annotation=writing.parse)
        if writing != version.writing:
            version = replace(version, writing=writing)
            with self._desk.history() as history:
                history.amend(version)
        return version


def _findings(
    context: Context, now: Snapshot, reviews: Mapping[str, Review], texts: Mapping[str, str]
) -> tuple[PuzzleFinding, ...]:
    clues = [
        Clued(
            entry,
            texts.get(key, entry.own_text),
            review.reading.clue if review.reading else None,
            review.verdict,
        )
        for key, entry in now.entries.items()
        for review in [reviews.get(key, _WAITING)]
    ]
    found = findings(now.puzzle, clues, context.vocabulary)
    return tuple(finding for finding in found if finding.code != "missing-clue")


def _state(now: Snapshot, key: str, review: Review) -> EntryState:
    entry, version = now.entries[key], now.versions[key]
    return EntryState(
        key,
        entry.label,
        entry.number,
        entry.heading,
        entry.direction,
        entry.answer,
        entry.shown_enumeration,
        entry.placing.squares,
        entry.own_text,
        version.id,
        version.found,
        version.writing,
        version.note,
        entry.problem,
        review.verdict,
    )


def _grid(grid: Grid) -> GridState:
    squares = [(*at, grid.numbers.get(at, ""), held.upper()) for at, held in grid.letters.items()]
    return GridState(grid.height, grid.width, squares, sorted(grid.bars))
