"""Wildcards in names of files, which Windows shells leave to the program.

Only arguments that name files come here: a pattern for `find`, or a clue, is never expanded.
"""

import os
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from cluecraft.core.errors import FileError


def expanded(names: Iterable[str]) -> list[str]:
    """The names, with each that has a `*` or `?` and is no file's own replaced by its matches."""
    return [match for name in names for match in _matches(name)]


def _matches(name: str) -> list[str]:
    pattern = os.path.expanduser(name)  # noqa: PTH111  (pathlib's raises for an unknown user)
    if not {"*", "?"} & set(name) or os.path.lexists(pattern):
        return [name]
    # On Windows a bracket is an ordinary part of a name.
    found = set(map(Path, glob(pattern.replace("[", "[[]"), recursive=True)))  # noqa: PTH207  (may be absolute)
    if not found:
        raise FileError(f"no file matches {name}")
    # `**` matches a folder and its files too, which would then be read twice.
    return [str(path) for path in sorted(found) if found.isdisjoint(path.parents)]
