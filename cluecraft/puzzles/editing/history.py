"""Every version of every clue that has been seen or saved, so that none is ever lost.

It also holds what a format has no place for, such as the setter's parse in a .puz.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from cluecraft.core.errors import FileError

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS versions (
        id INTEGER PRIMARY KEY, file TEXT, entry TEXT, letters TEXT,
        text TEXT, definition TEXT, parse TEXT, annotation TEXT,
        note TEXT, stored TEXT, found INTEGER, time REAL
    );
    CREATE INDEX IF NOT EXISTS by_entry ON versions (file, entry);
    CREATE INDEX IF NOT EXISTS by_letters ON versions (file, letters);
"""
_COLUMNS = "id, text, definition, parse, annotation, note, stored, found, time"
# A version that was typed over this soon was only on the way to the next.
_PASSING_SECONDS = 10
_MOST_SHOWN = 50


@dataclass(frozen=True, slots=True)
class Writing:
    """A clue as the setter has it. `annotation` came with the text, and a `parse` overrules it."""

    text: str = ""
    definition: str = ""
    parse: str = ""
    annotation: str = ""


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    writing: Writing
    note: str  # The setter's own, which stays whatever the clue becomes.
    stored: str  # What the file said of the entry, to tell when something else has changed it.
    found: bool  # Whether it was read from the file, and not saved to it.
    time: float


class History:
    """The versions of one file's clues."""

    def __init__(self, database: sqlite3.Connection, file: str) -> None:
        self._database, self._file = database, file

    def latest(self) -> dict[str, Version]:
        query = f"SELECT entry, max(id), {_COLUMNS} FROM versions WHERE file = ? GROUP BY entry"
        return {row[0]: _version(row[2:]) for row in self._database.execute(query, [self._file])}

    def add(
        self, key: str, letters: str, writing: Writing, note: str, stored: str, *, found: bool
    ) -> Version:
        values = (*astuple(writing), note, stored, found, time.time())
        added = self._database.execute(
            "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (self._file, key, letters, *values),
        )
        return _version((added.lastrowid, *values))

    def amend(self, version: Version) -> None:
        query = (
            "UPDATE versions SET text = ?, definition = ?, parse = ?, annotation = ? WHERE id = ?"
        )
        self._database.execute(query, [*astuple(version.writing), version.id])

    def earlier(self, letters: str) -> list[Version]:
        """An answer's different clues, latest first, wherever in the grid it stood."""
        query = f"SELECT {_COLUMNS} FROM versions WHERE file = ? AND letters = ? ORDER BY id DESC"
        versions = [*map(_version, self._database.execute(query, [self._file, letters]))]
        lasting = versions[:1] + [old for new, old in pairwise(versions) if not _passed(old, new)]
        distinct: dict[tuple[str, str], Version] = {}
        for version in lasting:
            distinct.setdefault((version.writing.text.strip(), version.writing.parse), version)
        return [version for (text, _), version in distinct.items() if text][:_MOST_SHOWN]


@contextmanager
def opened_history(folder: Path, file: Path) -> Iterator[History]:
    """One transaction. It is also the lock that lets one workbench at a time write a puzzle."""
    path = folder / "history.sqlite"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database, database:
            database.executescript(_SCHEMA)
            database.execute("BEGIN IMMEDIATE")
            yield History(database, file.as_uri())
    except (OSError, sqlite3.Error) as error:
        raise FileError(f"cannot keep the history of your clues in {path}: {error}") from error


def _passed(old: Version, new: Version) -> bool:
    """Typing changes one stretch of a clue, and leaves an end of it. A new clue leaves neither."""
    was, now = old.writing.text, new.writing.text
    is_typing = now.startswith(was[:8]) or now.endswith(was[-8:])
    return is_typing and not (old.found or new.found) and new.time - old.time < _PASSING_SECONDS


def _version(row: tuple[Any, ...]) -> Version:
    return Version(row[0], Writing(*row[1:5]), row[5], row[6], bool(row[7]), row[8])
