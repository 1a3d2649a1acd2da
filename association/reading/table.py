"""The one reader of lists and tables, as people type them and spreadsheets save them.

It divides text into rows and cells, and drops only what is empty. Callers say what a row means.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

HEADER_WITHIN = 20
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 4_000
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(\r\n?|\n|\Z)")
_DECLARED = re.compile(r'\ufeff?"?sep=(.)"?[,;\t]*(?:\r\n?|\n)')
_QUOTED = r'[ \xa0]*+"(?:[^"]|"")*+"[ \xa0]*+'
_IS_QUOTED = re.compile(_QUOTED).fullmatch
_MORE_THAN_MARKS = re.compile(r'[^\s,;"\ufeff]')
_PADDING = " \t\r\n\xa0\u3000\u200b\ufeff"


class Row(NamedTuple):
    line: int
    start: int  # Where the row stands in the text.
    end: int
    separator: str
    written: list[str]  # The cells as they stand in the file, quotes and all.
    cells: list[str]  # Without quotes or padding, and without the empty ones at the end.

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return self.separator.join(self.written)

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith("#")

    @property
    def has_open_quote(self) -> bool:
        """Where tabs divide cells, a lone quotation mark is text."""
        cells = () if self.separator == "\t" else self.written
        return any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in cells)

    def is_title_over(self, header: "Row") -> bool:
        """Whether it is unlike a row of that table: one cell, or a sentence with a comma."""
        spaced = f"{header.separator} "
        return len(self.filled) < 2 or (spaced in self.text and spaced not in header.text)


@dataclass(frozen=True)
class Layout:
    """What a kind of list may look like."""

    separators: str = "\t;,"  # Of two that fit as well, the earlier is taken.
    punctuation: str = ""  # Separators that are text before a space or between digits.
    mixed: bool = False  # Whether a line that lacks the file's separator may use another.
    is_header: Callable[[Sequence[str]], bool] = lambda cells: False


def read_table(text: str, layout: Layout) -> Iterator[Row]:
    """Every row that holds anything. A quoted cell may run over several lines."""
    declared = _DECLARED.match(text)
    separator, punctuation = (declared[1], "") if declared else _separator(text, layout)
    others = [mark for mark in layout.separators if layout.mixed and mark != separator]
    divides = _divider(separator, separator in punctuation)
    done = declared.end() if declared else 0
    for number, line in enumerate(_LINE.finditer(text), 1):
        (start, end), content = line.span(1), line[1]
        if start < done:
            continue
        # Nearly every line of a long word list is `entry` or `entry;score`.
        plain = content.split(separator)
        if plain[0].isalpha() and (len(plain) == 1 or (len(plain) == 2 and plain[1].isalnum())):
            yield Row(number, start, end, separator, plain, plain)
            continue
        mark, divider = separator, divides
        if others and separator not in content:
            mark = next(
                (m for m in others if _width(content, m, m in layout.punctuation) > 1), mark
            )
            divider = divides if mark == separator else _divider(mark, mark in layout.punctuation)
        if '"' in content:
            written = _cells(text, start, end, divider)
            done = end = start + len(mark.join(written))
            cells = [_unquoted(cell) for cell in written]
        else:
            written = divider.split(content)
            cells = [cell.strip(_PADDING) for cell in written]
        if mark == " ":
            cells = [cell for cell in cells if cell]
        while cells and not cells[-1]:
            cells.pop()
        if cells and _MORE_THAN_MARKS.search(text, start, end):
            yield Row(number, start, end, mark, written, cells)


def as_text(value: str) -> str:
    """`value` such that a spreadsheet shows it, and does not run it."""
    return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value


def as_cell(value: str, separator: str) -> str:
    """`value` as it must be written to be read back, and not run by a spreadsheet."""
    value = as_text(value)
    if separator in value or value.startswith('"') or (separator == "," and value[:1].isdigit()):
        return '"' + value.replace('"', '""') + '"'
    return value


def _separator(text: str, layout: Layout) -> tuple[str, str]:
    """The header's, or else the one in most lines; and the marks that may still be punctuation."""
    filled = (found[1][:_SAMPLE_CHARACTERS].strip() for found in _LINE.finditer(text))
    lines = list(islice(filter(_MORE_THAN_MARKS.search, filled), _SAMPLE_LINES))
    for line in lines[:HEADER_WITHIN]:
        for mark in layout.separators:
            cells = [*map(_unquoted, _cells(line, 0, len(line), _divider(mark, False)))]
            if len(cells) > 1 and layout.is_header(cells):
                return mark, layout.punctuation.replace(mark, "")
    lines = [line for line in lines if not line.lstrip('"').startswith("#")]
    fits = {
        # A mark with no space after it counts twice, being less like punctuation.
        mark: sum(
            _width(line, mark, is_punctuation) > 1
            for line in lines
            for is_punctuation in (mark in layout.punctuation, mark != "\t")
        )
        for mark in layout.separators.replace(" ", "")
    }
    # Nobody writes a tab inside a cell, so fewer of them tell as much.
    fits["\t"] *= 2
    best = max(fits, key=fits.__getitem__)
    if " " in layout.separators and fits[best] < len(lines):
        return " ", ""
    return best if fits[best] else layout.separators[0], layout.punctuation


def _width(line: str, mark: str, is_punctuation: bool) -> int:
    return len(_cells(line, 0, len(line), _divider(mark, is_punctuation))) if mark in line else 1


@cache
def _divider(mark: str, is_punctuation: bool) -> re.Pattern[str]:
    """A separator, but not the comma of an enumeration such as (3,4)."""
    pattern = re.escape(mark) + (r"(?!(?<=\d,)[\d,\- ]{1,40}\w{0,9} ?\w{0,5}\.?\))" * (mark == ","))
    return re.compile(pattern + r"(?! +[^\s\"]|(?<=\d,)\d)" * is_punctuation)


@cache
def _quoted_cell(divider: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile(rf"{_QUOTED}(?={divider.pattern}|[\r\n]|\Z)")


def _cells(text: str, at: int, line_end: int, divider: re.Pattern[str]) -> list[str]:
    written = []
    while True:
        quoted = _quoted_cell(divider).match(text, at)
        if quoted and quoted.end() > line_end:
            # A quotation mark left open must not swallow the rows below it.
            if any(not text[found.end()].isspace() for found in _within(divider, line_end, quoted)):
                quoted = None
            else:
                rest = _LINE.match(text, quoted.end())
                line_end = rest.end(1) if rest else len(text)
        found = divider.search(text, quoted.end() if quoted else at, line_end)
        written.append(text[at : found.start() if found else line_end])
        if not found:
            return written
        at = found.end()


def _within(divider: re.Pattern[str], start: int, cell: re.Match[str]) -> Iterator[re.Match[str]]:
    return divider.finditer(cell.string, start, cell.end() - 1)


def _unquoted(cell: str) -> str:
    bare = cell.strip(_PADDING)
    return bare[1:-1].replace('""', '"').strip(_PADDING) if _IS_QUOTED(bare) else bare
