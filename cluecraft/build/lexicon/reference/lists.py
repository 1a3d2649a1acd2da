"""The tables in `lexical/`, and the two that are plain lists: UKACD and Moby."""

import lzma
import re
from collections.abc import Iterator
from pathlib import Path

from cluecraft.build.lexicon.thesaurus import PRINTABLE
from lexicon.spelling import plain_apostrophes

_LONGEST = 45  # characters of a headword


def table(folder: Path, name: str) -> Iterator[list[str]]:
    """The fields of each row, without the header."""
    lines = lzma.decompress((folder / f"{name}.tsv.xz").read_bytes()).decode().split("\n")
    return (line.split("\t") for line in lines[1:] if line)


def as_headword(text: str) -> str:
    """`text` without its punctuation, or "" if it could not be an answer."""
    if not text.isalpha():
        text = " ".join(re.sub("[,!?]", "", plain_apostrophes(text)).split())
    return text if 1 < len(text) <= _LONGEST and PRINTABLE.fullmatch(text) else ""


def read_grid_entries(folder: Path) -> frozenset[str]:
    """The words and phrases from which British setters fill grids."""
    return frozenset(as_headword(row[0]) for row in table(folder, "ukacd")) - {""}


def read_related(folder: Path) -> dict[str, frozenset[str]]:
    """Moby's loosely related words."""
    shared: dict[str, str] = {}
    return {
        word: frozenset(shared.setdefault(each, each) for each in related.split(","))
        for word, related in table(folder, "moby")
    }
