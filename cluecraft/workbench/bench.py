"""The puzzle that a workbench has open: the setter's file, or else a list of pasted answers."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from cluecraft.api.door import Choices, gathered
from cluecraft.context import Context
from cluecraft.core.errors import FileError, InputError
from cluecraft.puzzles import exports
from cluecraft.puzzles.editing import pasted
from cluecraft.puzzles.editing.desk import ConflictError, Desk
from cluecraft.puzzles.editing.overview import Overseer, Overview
from cluecraft.puzzles.results import OtherRow


@dataclass(frozen=True)
class Opened:
    """`name` tells one file from another."""

    name: str
    file: str
    overview: Overview


class Bench:
    def __init__(self, file: Path | None, choices: Choices, writer: str | None = None) -> None:
        self.writer = writer
        self.choices, self.takes_answers = choices, file is None
        self._folder = self.context().settings.home / "workbench"
        self._open: tuple[Desk, Overseer] | None = None
        if file and not file.is_file() and (file.exists() or str(file) == "-"):
            raise FileError(f"cannot use {file}: clues are saved to it, so it must be a file")
        if path := file or pasted.latest_list(self._folder):
            self._take(path)
        if file:
            self.desk().read(self.context())

    def context(self) -> Context:
        """Gathered for each request, so that a change to the settings counts at once."""
        return gathered(**self.choices)

    def desk(self, name: str | None = None) -> Desk:
        return self._named(name)[0]

    def overseer(self, name: str) -> Overseer:
        return self._named(name)[1]

    def opened(self) -> Opened | None:
        if not self._open or (self.takes_answers and not self.desk().path.exists()):
            return None
        desk, overseer = self._open
        overview = overseer.overview(self.context())
        return Opened(_name(desk), str(desk.path), overview)

    def paste(self, answers: str, new_list: bool) -> tuple[OtherRow, ...]:
        if not self.takes_answers:
            raise InputError("answers cannot be added to a puzzle file here")
        if self._open and not new_list and self.desk().path.exists():
            return pasted.add_answers(self.context(), self.desk(), answers)
        path, other_rows = pasted.new_list(self.context(), self._folder, answers)
        self._take(path)
        return other_rows

    def exported(self, kind: str) -> tuple[str, bytes]:
        """A name for the export, and its content."""
        desk = self.desk()
        now = desk.read(self.context())
        if kind == "puzzle":
            return desk.path.name, now.content
        annotations = now.annotations(self.context())
        if kind == "sheet":
            return f"{desk.path.stem}-sheet.html", exports.proof(now.puzzle, annotations)
        return f"{desk.path.stem}-clues.csv", exports.clue_database(now.puzzle, annotations)

    def _take(self, path: Path) -> None:
        desk = Desk(path, self._folder)
        self._open = desk, Overseer(desk)

    def _named(self, name: str | None) -> tuple[Desk, Overseer]:
        if not self._open or name not in (None, _name(self._open[0])):
            raise ConflictError("the workbench no longer has that puzzle open")
        return self._open


def _name(desk: Desk) -> str:
    return hashlib.sha256(desk.path.as_uri().encode()).hexdigest()[:16]
