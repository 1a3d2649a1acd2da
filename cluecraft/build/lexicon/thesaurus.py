"""The setters' thesaurus in `data/thesaurus`, whose format `data/definitions` shares."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from lexicon.spelling import plain_apostrophes
from lexicon.storage.entries import PARTS_OF_SPEECH

_T = TypeVar("_T")

_RELATIONS = {">": "broader", "<": "example", "!": "playful", "~": "literal-reading"}
_POS_SLIPS = {"a": "adj", "noun": "n", "verb": "v"}

# Letters, joined by single spaces, hyphens and apostrophes.
PRINTABLE = re.compile(r"[^\W\d_]+(?:(?:[ '-]|' )[^\W\d_]+)*'?")


class Row(NamedTuple):
    word: str
    pos: str
    place: int  # among the word's rows, from 0
    cues: tuple[tuple[str, str], ...]  # text and relation


def tidy(text: str) -> str:
    return " ".join(plain_apostrophes(unicodedata.normalize("NFKC", text)).split()).strip("?!.")


def _cue(field: str) -> tuple[str, str]:
    field = field.strip()
    text = re.sub(r" (say|perhaps)$", "", field) if field.startswith("<") else field
    return tidy(text.lstrip("<>!~")), _RELATIONS.get(field[:1], "synonym")


def _rows(text: str) -> Iterator[Row]:
    places: Counter[str] = Counter()
    for line in csv.reader(text.splitlines(), delimiter="\t"):
        fields = [field.strip() for field in line if field.strip()]
        if len(fields) != 3 or fields[1].lower() == "pos":
            continue
        word, pos = tidy(fields[0]), fields[1].lower()
        pos = _POS_SLIPS.get(pos, pos)
        cues = tuple(cue for cue in map(_cue, fields[2].split(",")) if PRINTABLE.fullmatch(cue[0]))
        if cues and PRINTABLE.fullmatch(word):
            yield Row(word, pos if pos in PARTS_OF_SPEECH else "x", places[word.lower()], cues)
            places[word.lower()] += 1


def read_tables(folder: Path, parse: Callable[[str], Iterator[_T]], columns: str) -> list[_T]:
    """The rows of every table in `folder`. A row or cue that is out of form is passed over."""
    found = []
    for path in sorted(folder.glob("*.tsv")):
        try:
            rows = list(parse(path.read_text(encoding="utf-8-sig")))
        except UnicodeDecodeError:
            raise ValueError(f"{path.name} is not UTF-8; save it again as UTF-8") from None
        if not rows:
            raise ValueError(f"{path.name} has no rows of {columns} with tabs between")
        found += rows
    return found


def read_thesaurus(folder: Path) -> list[Row]:
    return read_tables(folder, _rows, "word, pos and cues")
