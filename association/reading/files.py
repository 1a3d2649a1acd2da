"""The files of a source, through folders, zips and compression, within limits."""

import bz2
import gzip
import io
import lzma
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any

from association.errors import SourceError

SAMPLE = 1 << 18
"""How many bytes of a file a reader can peek at, to tell its format."""

# The BNC's download is a zip in a zip, and expands eightfold.
MAX_ZIP_DEPTH = 3
MAX_EXPANSION = 200
FREE_EXPANSION = 256 << 20
BOUNDED_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""zipfile bounds its output only for these; with others a false size could exhaust memory."""

_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
# zipfile raises RuntimeError for a password or an unknown method, and ValueError for bad offsets.
_UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    zlib.error,
    zipfile.BadZipFile,
)


@dataclass(frozen=True)
class Member:
    """One file, on disk or in a zip. Its stream is closed when the walk moves on."""

    name: str
    suffix: str
    stream: io.BufferedReader
    named: bool
    """Whether the user named this file, rather than a folder or zip that holds it."""
    done: Callable[[], float]
    """The share of the whole source that has been read."""


class _Allowance:
    """How many more bytes one file on disk may unpack to."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._left = FREE_EXPANSION + MAX_EXPANSION * path.stat().st_size

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise SourceError(f"{self._path} unpacks to over {MAX_EXPANSION} times its size")


class _Guarded(io.RawIOBase):
    """A stream that names its file when it fails, and may be charged for what it yields."""

    def __init__(self, name: str, stream: Any, allowance: _Allowance | None = None) -> None:
        self._name, self._stream, self._allowance = name, stream, allowance
        self._offset = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _naming(f"{self._name}, after byte {self._offset}"):
            size: int = self._stream.readinto(buffer)
        self._offset += size
        if self._allowance:
            self._allowance.spend(size)
        return size


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        raise SourceError(f"{place}: {getattr(error, 'strerror', None) or error}") from error


def _hidden(path: PurePath) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)


def paths_in(source: Path) -> list[Path]:
    """The source itself, or the visible files under it in a fixed order. Links are followed."""
    entered: set[Path] = set()

    def files(path: Path) -> Iterator[Path]:
        with _naming(str(path)):
            if not stat.S_ISDIR(path.stat().st_mode):
                if path == source or path.is_file():
                    yield path
            elif path.resolve() not in entered:
                entered.add(path.resolve())
                for inner in sorted(path.iterdir()):
                    if not _hidden(PurePath(inner.name)):
                        yield from files(inner)

    return list(files(source))


def members(source: Path) -> Iterator[Member]:
    """Every file of a source. Nothing is unpacked to a path that an archive names."""
    paths = paths_in(source)
    for number, path in enumerate(paths):
        with _naming(str(path)):
            file, size = path.open("rb"), path.stat().st_size

        def done(within: float, number: int = number) -> float:
            return (number + within) / len(paths)

        with file:
            walk = _Walk(_Allowance(path), named=path == source)
            yield from walk.members(str(path), file, size, done, depth=0)


@dataclass(frozen=True)
class _Walk:
    allowance: _Allowance
    named: bool

    def members(
        self, name: str, file: IO[bytes], size: int, done: Callable[[float], float], depth: int
    ) -> Iterator[Member]:
        path = PurePath(name.lower())
        if path.suffix == ".zip":
            yield from self._zipped(name, file, done, depth + 1)
            return
        raw = _Guarded(name, file)
        if decompress := _DECOMPRESSORS.get(path.suffix):
            raw, path = _Guarded(name, decompress(file), self.allowance), PurePath(path.stem)
        yield Member(
            name,
            path.suffix,
            io.BufferedReader(raw, SAMPLE),
            self.named and not depth,
            lambda: done(file.tell() / size if size else 0),
        )

    def _zipped(
        self, name: str, file: IO[bytes], done: Callable[[float], float], depth: int
    ) -> Iterator[Member]:
        if depth > MAX_ZIP_DEPTH:
            raise SourceError(f"{name}: zips are nested more than {MAX_ZIP_DEPTH} deep")
        with _naming(name):
            archive = zipfile.ZipFile(file)
        entries = [
            entry
            for entry in sorted(archive.infolist(), key=lambda entry: PurePath(entry.filename))
            if not entry.filename.endswith("/") and not _hidden(PurePath(entry.filename))
        ]
        self.allowance.spend(sum(entry.file_size for entry in entries))

        def share(number: int, within: float) -> float:
            return done((number + within) / len(entries))

        for number, entry in enumerate(entries):
            inner = f"{name}/{entry.filename}"
            with _opened(inner, archive, entry) as stream:
                yield from self.members(
                    inner, stream, entry.file_size, partial(share, number), depth
                )


@contextmanager
def _opened(name: str, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    if entry.compress_type not in BOUNDED_ZIP_METHODS:
        raise SourceError(f"{name} is zipped by an unusual method; unzip it and index the folder")
    with _naming(name):
        stream = archive.open(entry)
    with stream:
        if not name.lower().endswith(".zip"):
            yield stream
            return
        # A zip is read by seeking, which in a compressed stream starts again from the top.
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(_Guarded(name, stream), copy)
            yield copy
