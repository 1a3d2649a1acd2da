"""A puzzle file that is saved a clue at a time, while other programs may change it too."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cluecraft.context import Context
from cluecraft.core.errors import CluecraftError, InputError
from cluecraft.core.textfiles import read_bytes
from cluecraft.puzzles.cross_references import Names, names_in
from cluecraft.puzzles.editing.history import History, Version, Writing, opened_history
from cluecraft.puzzles.editing.review import Review, reviewed
from cluecraft.puzzles.editing.rewriting import keyed, others, rewritten, stored
from cluecraft.puzzles.entries import Entry, Puzzle, puzzle_in
from cluecraft.puzzles.notation import split_note, with_note
from cluecraft.puzzles.output import Output
from cluecraft.puzzles.reading import naming, parse_document
from cluecraft.puzzles.results import UNCHECKED
from lexicon.spelling import letters_of

_MOST_ORIGINALS = 100


class ConflictError(CluecraftError):
    """The clue that an edit was made from is no longer the one in the file."""


@dataclass(frozen=True)
class Snapshot:
    """The file at one moment, with each entry and its latest version under the same key."""

    content: bytes
    puzzle: Puzzle
    entries: dict[str, Entry]
    versions: dict[str, Version]
    names: Names

    def entry(self, key: str) -> Entry:
        if key not in self.entries:
            raise ConflictError("that answer is no longer in the file")
        return self.entries[key]

    def review(self, context: Context, key: str, writing: Writing) -> Review:
        entry = self.entry(key)
        if not entry.answer:
            return Review(UNCHECKED, entry.problem or "", annotation=writing.parse)
        return reviewed(context, entry.answer, entry.direction, writing, self.names)

    def annotations(self, context: Context) -> dict[Entry, str]:
        """The setter's own, or else the checker's, even where the format has no place for them."""
        return {
            entry: self.review(context, key, self.versions[key].writing).annotation
            for key, entry in self.entries.items()
        }


class _Original(NamedTuple):
    """The file before a clue was first edited, so that an undo restores it byte for byte."""

    key: str
    version: Version
    others: dict[str, str]
    content: bytes


class Desk:
    """Every call reads the file afresh, so a change made elsewhere is kept, and seen at once."""

    def __init__(self, path: Path, history_folder: Path) -> None:
        self.path = path.resolve()
        self._name, self._folder = path, history_folder
        self._lock = threading.Lock()
        self._parsed: tuple[bytes, Puzzle] | None = None
        self._originals: list[_Original] = []

    @contextmanager
    def history(self) -> Iterator[History]:
        with self._lock, opened_history(self._folder, self.path) as history:
            yield history

    def read(self, context: Context) -> Snapshot:
        with self.history() as history:
            return self._read(context, history)

    def output(self) -> Output:
        """Refuses a file that cannot be written."""
        return Output(self.path, self.path, worksheet=False, force=True)

    def earlier(self, context: Context, key: str) -> list[Version]:
        letters = letters_of(self.read(context).entry(key).answer)
        with self.history() as history:
            return history.earlier(letters)

    def save(self, context: Context, key: str, base: int, writing: Writing) -> Version:
        """Replace version `base` of a clue. If the file has another by now, nothing is written."""
        self.read(context)  # Whatever is about to be replaced is in the history for good.
        with self.history() as history:
            output = self.output()
            now = self._read(context, history)
            entry, current = now.entry(key), now.versions[key]
            if current.writing == writing:
                return current
            if current.id != base:
                raise ConflictError("that clue has been changed elsewhere")
            if not entry.answer:
                raise InputError(f"{entry.label} cannot be clued: {entry.problem}")
            content, puzzle = self._with(context, now, key, writing)
            if content != now.content:
                output.write(content)
            if current.found:
                self._originals.append(
                    _Original(key, current, others(now.entries, key), now.content)
                )
                del self._originals[:-_MOST_ORIGINALS]
            self._parsed = content, puzzle
            said = stored(keyed(puzzle)[key])
            letters = letters_of(entry.answer)
            return history.add(key, letters, writing, current.note, said, found=False)

    def _with(
        self, context: Context, now: Snapshot, key: str, writing: Writing
    ) -> tuple[bytes, Puzzle]:
        rest = others(now.entries, key)
        for original in self._originals:
            if (original.key, original.version.writing, original.others) == (key, writing, rest):
                return original.content, self._puzzle(context, original.content)
        review = now.review(context, key, writing)
        annotation = with_note(review.annotation, now.versions[key].note)
        with naming(self._name):
            return rewritten(
                now.puzzle, key, writing.text, review.definition, annotation, context.vocabulary
            )

    def _read(self, context: Context, history: History) -> Snapshot:
        content = read_bytes(self.path)
        if not self._parsed or self._parsed[0] != content:
            self._parsed = content, self._puzzle(context, content)
            self._originals.clear()
        puzzle = self._parsed[1]
        entries, latest = keyed(puzzle), history.latest()
        versions = {
            key: latest[key]
            if key in latest and latest[key].stored == stored(entry)
            else _found(history, key, entry)
            for key, entry in entries.items()
        }
        return Snapshot(
            content, puzzle, entries, versions, names_in(puzzle.entries, context.vocabulary)
        )

    def _puzzle(self, context: Context, content: bytes) -> Puzzle:
        with naming(self._name):
            return puzzle_in(parse_document(content, self.path.suffix.lower()), context.vocabulary)


def _found(history: History, key: str, entry: Entry) -> Version:
    parse, note = split_note(entry.placing.clue.annotation)
    if entry.is_placeholder:  # Beside one, an annotation is the setter's note to themselves.
        parse, note = "", ". ".join(filter(None, (parse, note)))
    writing = Writing(entry.own_text, entry.placing.clue.definition, parse)
    return history.add(key, letters_of(entry.answer), writing, note, stored(entry), found=True)
