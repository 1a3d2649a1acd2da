"""Where indexed corpora are kept, and how one is replaced without ever being half there.

    corpora/NAME/current    names the finished build
    corpora/NAME/BUILD/     index/, tables/, and a seal: the checksum of their manifests

A build becomes the corpus when `current` is replaced, which is one atomic step.
"""

import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from association.store import MANIFEST
from cluecraft.core.errors import CorpusError, InputError
from cluecraft.core.textfiles import write_atomically

BUNDLED = "bundled"

_NAME = re.compile(r"\w[\w.-]{0,63}")
_BUILD = re.compile(r"build-[0-9a-f]{16}")
_CURRENT = "current"
_SEAL = "seal"
# Long enough for another build, which holds each lock in turn as it tidies, to move on.
_TIDYING_WAIT = 1


def _folder(home: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{name[:80]!r} is no name for a corpus: use up to 64 letters, digits, - _ and ."
        )
    return home / "corpora" / name


def names(home: Path) -> list[str]:
    pointers = (home / "corpora").glob(f"*/{_CURRENT}")
    return sorted(pointer.parent.name for pointer in pointers)


def _current(folder: Path) -> str | None:
    try:
        return (folder / _CURRENT).read_text("ascii", "replace").strip()
    except FileNotFoundError:
        return None


def _no_such(home: Path, name: str) -> CorpusError:
    known = ", ".join([BUNDLED, *names(home)])
    return CorpusError(f"there is no corpus called {name!r}; there is {known}")


def current_build(home: Path, name: str) -> Path:
    if (build := _current(_folder(home, name))) is None:
        raise _no_such(home, name)
    if not _BUILD.fullmatch(build):
        raise CorpusError(f"the corpus {name!r} is damaged; index it again with --force")
    return _folder(home, name) / build


def _seal_of(build: Path) -> bytes:
    manifests = b"".join(path.read_bytes() for path in sorted(build.glob(f"*/{MANIFEST}")))
    return b"%08x" % zlib.crc32(manifests)


def check_seal(build: Path) -> None:
    """A manifest vouches for its arrays, and the seal, where there is one, for the manifests."""
    if (build / _SEAL).exists() and (build / _SEAL).read_bytes() != _seal_of(build):
        raise CorpusError(
            f"a {MANIFEST} under {build} is damaged or missing; index the corpus again with --force"
        )


@contextmanager
def locked(home: Path, name: str, wait: float = _TIDYING_WAIT) -> Iterator[None]:
    """Keep other processes and threads from changing something. A killed one lets go."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(home / "locks" / f"{name}.lock", timeout=wait):
            yield
    except Timeout:
        raise CorpusError(f"another process is changing {name!r}; try when it ends") from None


@contextmanager
def new_build(home: Path, name: str, force: bool) -> Iterator[Path]:
    """An empty folder, which becomes the corpus if the block ends without an error."""
    folder = _folder(home, name)
    if name.lower() == BUNDLED:
        raise InputError(f"the name {BUNDLED!r} is kept for the tables that come with cluecraft")
    tidy(home)
    with locked(home, name):
        if (folder / _CURRENT).exists() and not force:
            raise CorpusError(f"there is already a corpus called {name!r}; --force replaces it")
        _sweep(folder)
        build = folder / f"build-{os.urandom(8).hex()}"
        try:
            build.mkdir(parents=True)
            yield build
            write_atomically(build / _SEAL, _seal_of(build))
            write_atomically(folder / _CURRENT, build.name.encode())
        finally:
            _sweep(folder)


def remove(home: Path, name: str) -> None:
    if name == BUNDLED:
        raise InputError("the bundled tables cannot be removed")
    if not (_folder(home, name) / _CURRENT).exists():
        raise _no_such(home, name)
    with locked(home, name):
        (_folder(home, name) / _CURRENT).unlink(missing_ok=True)
        _sweep(_folder(home, name))


def tidy(home: Path) -> None:
    """Delete what a killed build left, and what Windows kept because a process had it mapped."""
    with suppress(OSError):
        for folder in list((home / "corpora").iterdir()):
            with suppress(CorpusError, OSError):
                if _NAME.fullmatch(folder.name) and _spare(folder) and not _is_astray(folder):
                    with locked(home, folder.name, wait=0):
                        _sweep(folder)


def _is_astray(folder: Path) -> bool:
    """Whether `current` names no build, so that none is known to be spare."""
    current = _current(folder)
    return current is not None and not (_BUILD.fullmatch(current) and (folder / current).exists())


def _spare(folder: Path) -> list[Path]:
    """The builds that were replaced or are not finished."""
    current = _current(folder)
    builds = folder.glob("build-*")
    return [build for build in builds if build.name != current and _BUILD.fullmatch(build.name)]


def _sweep(folder: Path) -> None:
    for build in _spare(folder):
        shutil.rmtree(build, ignore_errors=True)
    with suppress(OSError):
        folder.rmdir()
