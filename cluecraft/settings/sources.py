"""Where the setter's knowledge comes from: the files a settings file names, or its own lines."""

import os
import time
import zlib
from collections.abc import Hashable, Iterable, Iterator
from glob import glob
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import read_bytes

# Some file systems keep times to the nearest two seconds.
_SETTLED_SECONDS = 3


class Named(NamedTuple):
    """A file, folder or pattern. `place` is where the settings `file` names it."""

    place: str
    file: Path
    name: str


class Written(NamedTuple):
    """One row, written in the settings file itself."""

    place: str
    file: Path
    fields: tuple[str, ...]


Source = Named | Written


def paths_of(source: Named) -> list[Path]:
    """The file named, or those in the folder named, or those that match the pattern."""
    name = os.path.expanduser(source.name)  # noqa: PTH111  (pathlib's raises for an unknown user)
    path = source.file.parent / name
    try:
        if path.is_dir():
            found = list(_visible_under(path))
        elif S_ISREG(path.stat().st_mode):
            return [path]
        else:
            raise FileError(f"{source.place}: {path} is not an ordinary file")
    except OSError as error:
        if "*" not in name:
            raise FileError(
                f"{source.place}: cannot read {error.filename}: {error.strerror}"
            ) from error
        matches = glob(name, root_dir=source.file.parent, recursive=True)  # noqa: PTH207  (may be absolute)
        found = [source.file.parent / match for match in matches]
    return sorted(each for each in found if each.is_file())


def _visible_under(folder: Path) -> Iterator[Path]:
    """Unlike `rglob`, this does not pass over a folder that it cannot read."""
    for path in folder.iterdir():
        if not path.name.startswith((".", "~$")):
            yield from _visible_under(path) if path.is_dir() and not path.is_symlink() else [path]


def all_paths(sources: Iterable[Source]) -> list[Path]:
    named = (source for source in sources if isinstance(source, Named))
    return list(dict.fromkeys(path for source in named for path in paths_of(source)))


def stamp(path: Path) -> Hashable:
    """A value that changes whenever the file does."""
    try:
        status = path.stat()
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    # A second edit soon after the first may leave the times as they were.
    recent = time.time() - max(status.st_mtime, status.st_ctime) < _SETTLED_SECONDS
    content = zlib.crc32(read_bytes(path)) if recent else None
    return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, content
