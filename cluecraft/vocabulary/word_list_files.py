"""Word lists as they are really saved: one entry a line, or `entry;score`."""

import re
from collections.abc import Iterator
from pathlib import Path

from cluecraft.core.answers import MAX_LETTERS
from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import lines_of

USUAL_SCORE = 50.0
MAX_LINE = 10_000
_LAYOUT = "a word list has one entry a line, or entry;score"
_NOTICE_WITHIN = 200
_HEADER_WITHIN = 20
_NOTICE = re.compile(r"copyright \S|©|licen[cs]ed? \S.* \S", re.IGNORECASE)
_RULE = re.compile(r"[-=_*#~]{8,}")
_HEADER = re.compile(r'"?(word|entry|answer)s?"?\s*[;,\t|]\s*"?(score|rating)', re.IGNORECASE)
# A comment or a clue may follow the score.
_SCORED = re.compile(
    r'(.*?)[;,\t|][^\S\t]*+"?(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)"?\s*(?:[;,\t|#].*)?'
)
# In a phrase, a comma or semicolon has a space after it.
_SEPARATOR = re.compile(r"[\t|]|[;,](?! )")
_LETTER = r"[A-Za-zÀ-ÖØ-öø-ž\u0300-\u036f]"
_ENTRY = re.compile(rf"(?=.*{_LETTER})(?:{_LETTER}|[ '.,!?:;/-]){{1,{2 * MAX_LETTERS}}}")
_PLAIN = str.maketrans("’‘‐–_", "''-- ")


def entries(text: str, path: Path) -> Iterator[tuple[str, float | None]]:
    """Each entry and its score. One with a digit or symbol is no use as fodder, and is left out."""
    lines = [line.strip(" \t\ufeff,;") for line in lines_of(text, path)]
    if max(map(len, lines), default=0) > MAX_LINE:
        raise FileError(f"{path} has a line past the limit of {MAX_LINE:,} characters; {_LAYOUT}")
    start = _first_entry(lines)
    sample = [line for line in lines[start : start + _NOTICE_WITHIN] if line]
    scored = 2 * sum(bool(_SCORED.fullmatch(line)) for line in sample) >= len(sample)
    usable = 0
    for number, line in enumerate(lines[start:], start + 1):
        if line.startswith(("#", "//")):
            continue
        entry, score = line, None
        if match := _SCORED.fullmatch(line):
            entry, score = match[1], float(match[2])
        elif not line.isalpha():
            entry, *others = _SEPARATOR.split(line)
            if (entry.isdigit() and others) or (scored and (others or ";" in line)):
                raise FileError(f"{path}, line {number}: expected entry;score, not {line[:40]!r}")
        if not (entry.isascii() and entry.isalpha() and len(entry) <= MAX_LETTERS):
            entry = " ".join(entry.strip('" ').translate(_PLAIN).split())
            if not _ENTRY.fullmatch(entry):
                continue
        usable += 1
        yield entry, score
    if sample and not usable and not all(line.startswith("#") for line in sample):
        raise FileError(f"{path} holds no words; {_LAYOUT}")


def _first_entry(lines: list[str]) -> int:
    """How many lines go to a licence that ends in a rule, or to a title and a header."""
    for at, line in enumerate(lines[:_NOTICE_WITHIN]):
        if at < _HEADER_WITHIN and _HEADER.match(line):
            return at + 1
    start = 0
    for at, line in enumerate(lines[:_NOTICE_WITHIN]):
        if _RULE.fullmatch(line) and any(map(_NOTICE.search, lines[start:at])):
            start = at + 1
    return start
