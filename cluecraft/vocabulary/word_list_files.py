"""Word lists as they are really saved: one entry a line, or `entry;score`."""

import logging
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from association.reading.table import HEADER_WITHIN, Layout, Row, read_table
from cluecraft.core.answers import MAX_LETTERS
from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import within_lines

USUAL_SCORE = 50.0
MAX_LINE = 10_000
_LAYOUT = "a word list has one entry a line, or entry;score"
_NOTICE_WITHIN = 200
_NOTICE = re.compile(r"copyright \S|©|licen[cs]ed? \S.* \S", re.IGNORECASE)
_RULE = re.compile(r"[-=_*#~]{8,}")
_HEADER = re.compile(r"(word|entry|answer)s?\t(score|rating)", re.IGNORECASE)
_NUMBER = r"[-+−]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
# A comment may follow the score.
_SCORE = re.compile(rf"({_NUMBER})\s*(?:(?:[;|#]|//|,(?!\d)).*)?")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_ENDS_IN_NUMBER = re.compile(rf"(.*[^\s;,:=])(?:\s*+([;,:=])\s*+|\s++)({_NUMBER})")
_COMMENT = re.compile(r"\s(?:#|//).*")
_LETTER = r"[A-Za-zÀ-ÖØ-öø-ž\u0300-\u036f]"
_ENTRY = re.compile(rf"(?=.*{_LETTER})(?:{_LETTER}|[ '.,!?:;/-]){{1,{2 * MAX_LETTERS}}}")
_PLAIN = str.maketrans("’‘‐–_", "''-- ")


def entries(text: str, path: Path) -> Iterator[tuple[str, float | None]]:
    """Each entry and its score. One with a digit or symbol is no use as fodder, and is left out."""
    layout = Layout("\t;,|", punctuation=";,", mixed=True, is_header=_is_header)
    rows = read_table(within_lines(text, path), layout)
    top = list(islice(rows, 2 * _NOTICE_WITHIN))
    top = top[_first_entry(top) :]
    sample = [row for row in top if not _is_comment(row)]
    # Only where most lines are like it is "Apollo 13" an entry and its score.
    scored = 2 * sum(_has_score(row) for row in sample) >= len(sample)
    usable, left_out = 0, list[int]()
    for row in chain(top, rows):
        if row.end - row.start > MAX_LINE:
            limit = f"the limit of {MAX_LINE:,} characters"
            raise FileError(f"{path} has a line past {limit}; {_LAYOUT}")
        entry, score = row.cells[0], None
        if len(row.cells) == 2 and entry.isalpha() and row.cells[1].isdecimal():
            score = float(row.cells[1])
        elif len(row.cells) > 1 or not entry.isalpha():
            if _is_comment(row) or _is_header(row.cells) or _RULE.fullmatch(entry):
                continue
            entry, score = _entry_and_score(row, scored, path)
        if not (entry.isascii() and entry.isalpha() and len(entry) <= MAX_LETTERS):
            entry = " ".join(entry.strip('" ,;').translate(_PLAIN).split())
            if not _ENTRY.fullmatch(entry):
                left_out.append(row.line)
                continue
        usable += 1
        yield entry, score
    if sample and not usable:
        raise FileError(f"{path} holds no words; {_LAYOUT}")
    if left_out:
        message = "%s: entries left out for a digit, a symbol or their length: %d, first on line %d"
        logging.getLogger("cluecraft").warning(message, path, len(left_out), left_out[0])


def _entry_and_score(row: Row, scored: bool, path: Path) -> tuple[str, float | None]:
    entry, *others = row.filled
    entry, score = _COMMENT.sub("", entry), ""
    if found := others and _SCORE.fullmatch(others[0]):
        score = found[1]
    elif not others and (ending := _ENDS_IN_NUMBER.fullmatch(entry)) and (scored or ending[2]):
        entry, score = ending[1], ending[3]
    elif (entry.isdigit() and others) or (scored and (others or ";" in entry)):
        raise FileError(f"{path}, line {row.line}: expected entry;score, not {row.text[:40]!r}")
    if _THOUSANDS.fullmatch(score):
        raise FileError(f"{path}, line {row.line}: {score} is ambiguous; write it with no comma")
    return entry, float(score.replace(",", ".").replace("−", "-")) if score else None


def _has_score(row: Row) -> bool:
    entry, *others = row.filled
    return bool(_SCORE.fullmatch(others[0]) if others else _ENDS_IN_NUMBER.fullmatch(entry[-200:]))


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith(("#", "//"))


def _is_header(cells: Sequence[str]) -> bool:
    return bool(_HEADER.match("\t".join(cells)))


def _first_entry(rows: list[Row]) -> int:
    """How many rows go to a licence that ends in a rule, or to a title and a header."""
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        if _is_header(row.cells) and not any(map(_has_score, rows[:at])):
            return at + 1
    start = 0
    for at, row in enumerate(rows[:_NOTICE_WITHIN]):
        if _RULE.fullmatch(row.cells[0]) and any(_NOTICE.search(r.text) for r in rows[start:at]):
            start = at + 1
    return start
