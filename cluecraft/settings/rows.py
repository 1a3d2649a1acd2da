"""The setter's small tables, as people and spreadsheets save them."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cluecraft.core.answers import parse_answer
from cluecraft.core.choices import plain
from cluecraft.core.errors import FileError, InputError
from cluecraft.core.textfiles import lines_of, read_text
from cluecraft.settings.sources import Source, Written, paths_of

MAX_TEXT = 200
MAX_ROWS = 500_000
_SEPARATORS = "\t;,|="
_HEADER_WITHIN = 20
_OTHER_HEADINGS = {
    "answer": "word",
    "letters": "word",
    "letter": "word",
    "abbreviation": "word",
    "banned word": "word",
    "banned cue": "cue",
    "synonym": "cue",
    "definition": "cue",
    "meaning": "cue",
    "clue": "cue",
    "text": "indicator",
    "pos": "part of speech",
}


class Row(NamedTuple):
    place: str
    fields: Mapping[str, str]

    def error(self, cause: str) -> FileError:
        return FileError(f"{self.place}: {cause}")

    def text(self, column: str) -> str:
        """A field of words to print."""
        text = self.fields.get(column, "").replace("’", "'")
        if not text:
            raise self.error(f"the {column} is missing")
        if len(text) > MAX_TEXT:
            raise self.error(f"the {column} is longer than the limit of {MAX_TEXT} characters")
        if not text.isprintable() or not any(map(str.isalnum, text)):
            raise self.error(f"the {column} must be words, not {text!r}")
        return text

    def letters(self) -> str:
        """The word that the row is about, as it would go in a grid."""
        try:
            return parse_answer(self.text("word"), "word").letters
        except InputError as error:
            raise self.error(str(error)) from error


def rows(sources: Iterable[Source], columns: Sequence[str], lone: str = "") -> Iterator[Row]:
    """Rows whose fields are in the order of `columns`, unless a file's header gives another.

    A row of one field fills the column `lone`, in a table that has one.
    """
    for source in sources:
        if isinstance(source, Written):
            yield make_row(source.place, source.fields, columns, lone)
        else:
            for path in paths_of(source):
                yield from _file_rows(path, columns, lone)


def make_row(place: str, fields: Sequence[str], columns: Sequence[str], lone: str = "") -> Row:
    if len(fields) > len(columns):
        raise FileError(f"{place}: too many fields; the columns are {', '.join(columns)}")
    names = [lone] if lone and len(fields) == 1 else columns
    tidy = (" ".join(field.split()) for field in fields)
    return Row(place, dict(zip(names, tidy, strict=False)))


def _file_rows(path: Path, columns: Sequence[str], lone: str) -> Iterator[Row]:
    lines = list(_split_lines(path))
    needed = {lone} if lone else set(columns[:2])
    for at, (_, fields) in enumerate(lines[:_HEADER_WITHIN]):
        headings = [_heading(field) for field in fields]
        # In a list of single words, one that is further down is just a word.
        if needed <= set(headings) and (at == 0 or len(set(headings) & set(columns)) > 1):
            for place, cells in lines[at + 1 :]:
                if len(cells) > len(headings):
                    raise FileError(f"{place}: there are more fields than the header has")
                yield make_row(place, cells, headings)
            return
    for place, fields in lines:
        yield make_row(place, fields, columns, lone)


def _heading(field: str) -> str:
    name = plain(field)
    return _OTHER_HEADINGS.get(name) or _OTHER_HEADINGS.get(name[:-1]) or name.removesuffix("s")


def _split_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The place and fields of each line that is not empty or a comment."""
    lines = lines_of(read_text(path), path, MAX_ROWS)
    lines = ["" if line.lstrip(' "').startswith(("#", "sep=")) else line for line in lines]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    ended = (f"{line.strip(' ')}\n" for line in lines)
    # Strict, so that a quotation mark left open does not swallow the rows below it.
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1  # A quoted field may run over several lines.
    try:
        for cells in reader:
            fields = [cell.strip() for cell in cells]
            while fields and not fields[-1]:
                fields.pop()
            if fields:
                yield f"{path}, line {number}", fields
            number = reader.line_num + 1
    except csv.Error as error:
        too_long = "field limit" in str(error)
        cause = "a field is far too long" if too_long else "a quoted field is not closed properly"
        raise FileError(f"{path}, line {number}: {cause}") from error
