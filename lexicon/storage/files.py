"""Where the bundled data lies, and how its text tables are read."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def data_path(name: str = "") -> Path:
    """A file or folder of the bundled data."""
    return Path(str(files("cluecraft_data"))) / name


def rows(name: str) -> Iterator[list[str]]:
    """The fields of each row of a bundled TSV table, without its `#` comments and its header."""
    lines = data_path(name).read_text(encoding="utf-8").splitlines()
    table = (line.split("\t") for line in lines if line and not line.startswith("#"))
    next(table, None)
    return table
