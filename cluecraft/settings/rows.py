"""The setter's small tables, as people and spreadsheets save them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from association.reading import table
from cluecraft.core.answers import parse_answer
from cluecraft.core.choices import plain
from cluecraft.core.errors import FileError, InputError
from cluecraft.core.likeness import is_known
from cluecraft.core.textfiles import decode, read_bytes, within_lines
from cluecraft.settings.sources import Source, Written, paths_of
from lexicon.spelling import plain_apostrophes

MAX_TEXT = 200
MAX_ROWS = 500_000
_SEPARATORS = "\t;,|="
# On a line of bans: a bullet before, and a comment after.
_BULLET = re.compile(r"(?:\A|(?<=[\r\n])) *+(?:[-*+•]|\d{1,4}[.)]) +")
_COMMENT = re.compile(r"(?:#|//)[^\r\n]*")
_REMARKS = ("note", "reason", "comment", "why", "date", "source")
_LONE_HEADINGS = ("word", "cue", "banned word", "banned cue")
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
        text = plain_apostrophes(self.fields.get(column, ""))
        if not text:
            raise self.error(f"the {column} is missing")
        if len(text) > MAX_TEXT:
            raise self.error(f"the {column} is too long: the limit is {MAX_TEXT} characters")
        if not text.isprintable() or not any(map(str.isalnum, text)):
            raise self.error(f"the {column} must be words, not {text!r}")
        return text

    def letters(self) -> str:
        """The word that the row is about, as it would go in a grid."""
        try:
            return parse_answer(self.text("word").replace("?", "").replace(".", ""), "word").letters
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
            paths = paths_of(source)
            if lone and not paths and "*" in source.name:
                raise FileError(
                    f"{source.place}: no file matches {source.name}, so it bans nothing"
                )
            for path in paths:
                yield from file_rows(path, read_bytes(path), columns, lone)


def make_row(place: str, fields: Sequence[str], columns: Sequence[str], lone: str = "") -> Row:
    if len(fields) > len(columns):
        raise FileError(f"{place}: too many fields; the columns are {', '.join(columns)}")
    names = [lone] if lone and len(fields) == 1 else columns
    tidy = (" ".join(field.split()) for field in fields)
    return Row(place, dict(zip(names, tidy, strict=False)))


def file_rows(path: Path, content: bytes, columns: Sequence[str], lone: str = "") -> Iterator[Row]:
    def is_header(cells: Sequence[str]) -> bool:
        if len(cells) == 1:  # ANSWER and LETTER are words that a setter may ban.
            return _heading(cells[0]) == lone and plain(cells[0]).rstrip("s") in _LONE_HEADINGS
        headings = set(map(_heading, cells))
        if columns == (lone,) and all(cell.islower() and is_known(cell) for cell in cells):
            return lone in headings and not headings.isdisjoint(_REMARKS)
        return ({lone} if lone else set(columns[:2])) <= headings

    text = within_lines(decode(content, path), path, MAX_ROWS)
    if lone:
        text = _COMMENT.sub("", _BULLET.sub("", text))
    layout = table.Layout(_SEPARATORS, is_header=is_header)
    found = [row for row in table.read_table(text, layout) if not row.is_comment]
    headings, found = _under_header(path, found, columns, is_header)
    for row in found:
        place = f"{path}, line {row.line}"
        if row.has_open_quote:
            raise FileError(f"{place}: a quoted field is not closed properly")
        if not headings and columns == (lone,) and all(map(is_known, row.cells)):
            yield from (make_row(place, [cell], columns, lone) for cell in row.cells)
        elif not headings:
            yield make_row(place, row.cells, columns, lone)
        elif len(row.cells) > len(headings):
            raise FileError(f"{place}: there are more fields than the header has")
        else:
            yield make_row(place, row.cells, headings)


def _under_header(
    path: Path,
    found: list[table.Row],
    columns: Sequence[str],
    is_header: Callable[[Sequence[str]], bool],
) -> tuple[list[str], list[table.Row]]:
    """The headings, if any, and the rows of data. No row of data is taken for a title."""
    for at, header in enumerate(found[: table.HEADER_WITHIN]):
        # In a list of single words, one that is further down is just a word.
        if not is_header(header.cells) or (at and len(header.cells) == 1):
            continue
        headings = [_heading(cell) for cell in header.cells]
        data = [
            row
            for row in found[:at]
            if not (row.is_title_over(header) or any(map(str.isdigit, row.text)))
        ]
        if not data:
            return headings, [row for row in found[at + 1 :] if row.cells != header.cells]
        if headings[:2] != list(columns[:2]):
            raise FileError(
                f"{path}, line {header.line}: this may be a header, but line {data[0].line} above "
                "it looks like data; put the header first, or start a title with #"
            )
        if [*map(plain, header.cells[:2])] == headings[:2]:
            return headings, data + found[at + 1 :]
    return [], found


def _heading(field: str) -> str:
    name = plain(field)
    return _OTHER_HEADINGS.get(name) or _OTHER_HEADINGS.get(name[:-1]) or name.removesuffix("s")
