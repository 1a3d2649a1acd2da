"""Finding the settings in force. The files are looked at on every call, so edits count at once."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cluecraft.home import home
from cluecraft.textfiles import read_bytes

if TYPE_CHECKING:
    from cluecraft.own.sources import Source
    from cluecraft.styles import Style

USER_FILE = "settings.toml"
FOLDER_FILE = "cluecraft.toml"
ACCENTS = ("british", "american")


@dataclass(frozen=True, eq=False)
class Settings:
    """What the settings files say."""

    files: tuple[Path, ...] = ()
    origins: Mapping[str, Path] = field(default_factory=dict)  # The file that set each default.
    sources: Mapping[str, tuple["Source", ...]] = field(default_factory=dict)  # By key: "cues"...
    styles: Mapping[str, "Style"] = field(default_factory=dict)
    corpus: str | None = None
    measure: str | None = None
    accent: str = "british"
    style: str = "ximenean"
    min_word_score: float = 1


_DEFAULTS = Settings()


def current() -> Settings:
    """The user's settings, overlaid by those of this folder or the nearest above that has some."""
    paths = [path for path in (user_file(), _folder_file()) if path and os.path.lexists(path)]
    if not paths:
        return _DEFAULTS
    return _parsed(tuple((path, read_bytes(path)) for path in paths))


def user_file() -> Path:
    return home().absolute() / USER_FILE


def _folder_file() -> Path | None:
    try:
        here = Path.cwd()
    except OSError:  # The working folder has been removed.
        return None
    candidates = (folder / FOLDER_FILE for folder in (here, *here.parents))
    return next(filter(os.path.lexists, candidates), None)


@lru_cache(maxsize=8)
def _parsed(files: tuple[tuple[Path, bytes], ...]) -> Settings:
    from cluecraft.own.settings_files import read_settings

    return read_settings(files)
