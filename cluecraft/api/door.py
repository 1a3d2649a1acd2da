"""The one place that reads the environment and the working folder, and gathers the context."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypedDict, Unpack

from cluecraft.context import Context
from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import read_bytes
from cluecraft.settings.endpoint import Endpoint, endpoint_in_force
from cluecraft.settings.values import USER_FILE, Settings

FOLDER_FILE = "cluecraft.toml"


class Choices(TypedDict, total=False):
    """The keyword arguments that choose a context. Each gives way to the settings if it is None."""

    settings: Settings | None
    style: str | None
    accent: str | None
    corpus: str | None
    measure: str | None
    threshold: float | str | None


def gathered(**choices: Unpack[Choices]) -> Context:
    """The context for one call."""
    others: dict[str, Any] = {**choices}
    return Context(in_force(others.pop("settings", None)), _clue_texts, **others)


def load_settings(*files: str | Path, home: str | Path | None = None) -> Settings:
    """Settings from these files alone, later ones over earlier. `home` holds the corpora."""
    return _read(_user_home() if home is None else Path(home).absolute(), map(Path, files))


def in_force(settings: Settings | None = None) -> Settings:
    """Those given, or else the user's, overlaid by those of this folder or the nearest above.

    The files are looked at on every call, so edits count at once.
    """
    if settings is not None:
        return settings
    home = _user_home()
    found = (path for path in (home / USER_FILE, _folder_file()) if path and _is_there(path))
    return _read(home, found)


def home_of(settings: Settings | None = None) -> Path:
    """Where corpora are kept. A mistake in a settings file does not stand in the way."""
    return _user_home() if settings is None else settings.home


def writer_endpoint(settings: Settings) -> Endpoint:
    return endpoint_in_force(settings.writer, os.environ)


def _user_home() -> Path:
    """`CLUECRAFT_HOME` if it is set, else the platform's folder for user data."""
    if chosen := os.environ.get("CLUECRAFT_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111  (pathlib's raises for an unknown user)
    from platformdirs import user_data_path

    return user_data_path("cluecraft", appauthor=False)


def _folder_file() -> Path | None:
    try:
        here = Path.cwd()
    except OSError:  # The working folder has been removed.
        return None
    candidates = (folder / FOLDER_FILE for folder in (here, *here.parents))
    return next(filter(_is_there, candidates), None)


def _is_there(path: Path) -> bool:
    """A folder that cannot be looked into may hold bans, so it is not taken to be empty."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise FileError(f"cannot look for settings in {path.parent}: {error.strerror}") from error
    return True


def _read(home: Path, paths: Iterable[Path]) -> Settings:
    contents = tuple((path.absolute(), read_bytes(path)) for path in paths)
    return _parsed(home, contents) if contents else Settings(home)


@lru_cache(maxsize=8)
def _parsed(home: Path, contents: tuple[tuple[Path, bytes], ...]) -> Settings:
    from cluecraft.settings.files import read_settings

    return read_settings(home, contents)


def _clue_texts(path: Path) -> list[str]:
    from cluecraft.puzzles.reading import clue_texts

    return clue_texts(path)
