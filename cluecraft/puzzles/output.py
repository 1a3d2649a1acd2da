"""The file that drafts go to, and the cases in which writing it would lose something."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import read_bytes, write_atomically
from cluecraft.puzzles.formats import FORMATS, UNREAD
from cluecraft.puzzles.formats.base import Document

_PAGES = (".html", ".htm")
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Output:
    """Drafting takes a while, so a file that cannot be written is refused before it starts."""

    def __init__(self, path: Path, puzzle_file: Path, worksheet: bool, force: bool) -> None:
        self.path, self._force = path, force
        self.is_worksheet = worksheet or _names_worksheet(path, puzzle_file)
        try:
            self._check_place()
            in_place = path.exists() and puzzle_file.exists() and path.samefile(puzzle_file)
        except OSError as error:
            raise self._error(str(error.strerror)) from error
        if in_place and self.is_worksheet:
            raise self._error("the worksheet would replace the puzzle; choose another name")
        self._puzzle_as_read = read_bytes(path) if in_place else None

    def check_suffix(self, document: Document) -> None:
        """A name may not promise another format than the puzzle's own."""
        known = {suffix for format_ in FORMATS for suffix in format_.suffixes} - {".txt"}
        known |= {unread.suffix for unread in UNREAD}
        others = known - {*document.suffixes, document.source.suffix}
        if self.path.suffix.lower() in others and not self.is_worksheet:
            stem = self.path.stem
            raise self._error(
                f"a puzzle keeps its format, so name it {stem}{document.suffixes[0]}, "
                f"or {stem}.html for a worksheet"
            )

    def write(self, content: bytes) -> None:
        self._check_place()
        if self._puzzle_as_read is not None and self._puzzle_as_read != read_bytes(self.path):
            raise self._error("it was changed while the clues were being written; try again")
        write_atomically(self.path, content, replace=self._force)

    def _check_place(self) -> None:
        path = self.path
        if path.exists() and not path.is_file():
            raise self._error("it is a folder or a device")
        if path.exists() and not self._force:
            raise FileError(f"{path} already exists; use --force to replace it")
        if not path.parent.is_dir():
            raise self._error(f"there is no folder {path.parent}")
        folder = Path(os.path.realpath(path)).parent
        if folder.is_dir() and not os.access(folder, os.W_OK):
            raise self._error("its folder is read-only")
        # The file is replaced by renaming another, which its own permissions would not stop.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & _WRITABLE):
            raise self._error("it is read-only")
        try:
            with suppress(FileNotFoundError):
                path.stat()  # This finds a name that is too long, or a loop of links.
            with tempfile.NamedTemporaryFile(dir=folder, prefix=".", buffering=0) as trial:
                trial.write(b"\n")
        except OSError as error:
            raise self._error(str(error.strerror)) from error

    def _error(self, cause: str) -> FileError:
        return FileError(f"cannot write {self.path}: {cause}")


def _names_worksheet(path: Path, puzzle_file: Path) -> bool:
    """A puzzle that is itself a web page is written as one, unless to something like sheet.html."""
    if path.suffix.lower() not in _PAGES or path == puzzle_file:
        return False
    return puzzle_file.suffix.lower() not in _PAGES or path.stem.lower().endswith("sheet")
