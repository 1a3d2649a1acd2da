"""A file's content as text, and edits that leave the rest of it byte for byte."""

import codecs
import html
import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import NEAREST, decode
from cluecraft.puzzles.grid import Grid
from cluecraft.puzzles.limits import MAX_CLUE_CHARACTERS, MAX_LINES, within
from cluecraft.puzzles.notation import PICTURE

_MARK = "\ufeff"
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")
_TAG = re.compile(r"</?([a-z][a-z0-9]*)(?:\s[^<>]*)?/?>", re.IGNORECASE)
_TAG_TEXTS = {"br": " ", "p": " ", "img": f" {PICTURE} "}
_DECLARATION = re.compile(
    rb"""\s*+(?:<\?xml[^>]*?encoding|<(?s:.){0,1000}?<meta[^>]*?charset)\s*=\s*["']?([\w.:-]+)""",
    re.IGNORECASE,
)
# An editor that saves a file anew leaves its declaration, so among these the bytes decide.
_USUAL = re.compile(r"utf-(?:8|16.*)|ascii|cp1252|iso8859-1")
_DECLARABLE = re.compile(r"iso8859|cp|mac|koi8|tis|shift|euc|gb|big5")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Line(NamedTuple):
    number: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip())]


class Source:
    def __init__(self, content: bytes, suffix: str = "") -> None:
        self.content = content
        self.suffix = suffix

    @cached_property
    def _declared(self) -> str | None:
        """The encoding that XML or a web page says it is in, unless that is a usual one."""
        found = _DECLARATION.match(self.content[:2000])
        if not found:
            return None
        try:
            name = codecs.lookup(found[1].decode()).name
        except LookupError:
            name = ""
        if not (_USUAL.fullmatch(name) or _DECLARABLE.match(name)):
            stated = found[1][:40].decode()
            raise FileError(f"it declares the encoding {stated}, which cluecraft cannot read")
        return None if _USUAL.fullmatch(name) else name

    @cached_property
    def text(self) -> str:
        if self._declared:
            try:
                return self.content.decode(self._declared)
            except UnicodeError as error:
                raise FileError(f"it is not in {self._declared}, as it declares") from error
        return decode(self.content, "it").removeprefix(_MARK)

    @cached_property
    def newline(self) -> str:
        found = re.search(r"\r\n?|\n", self.text)
        return found[0] if found else "\n"

    @cached_property
    def lines(self) -> list[Line]:
        within(max(map(self.text.count, "\r\n")), MAX_LINES, "lines")
        found = re.finditer(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)", self.text)
        return [Line(number, line.start(), line[1]) for number, line in enumerate(found, 1)]

    def lines_before(self, line: Line, added: Iterable[str]) -> Edit:
        return Edit(line.start, line.start, "".join(text + self.newline for text in added))

    def lines_after(self, line: Line, added: Iterable[str]) -> Edit:
        return Edit(line.end, line.end, "".join(self.newline + text for text in added))

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The content with the edits made, in the encoding that it came in."""
        for encoding in (self._declared,) if self._declared else _ENCODINGS:
            for mark in ("", _MARK):
                if (mark + self.text).encode(encoding, "replace") == self.content:
                    return (mark + spliced(self.text, edits)).encode(encoding, NEAREST)
        raise FileError("its encoding cannot be written back; save it as UTF-8")


def spliced(text: str, edits: Iterable[Edit]) -> str:
    """Edits at one place are made in the order given, insertions first."""
    pieces, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]


def bounded(text: str) -> str:
    within(len(text), MAX_CLUE_CHARACTERS, "characters in a clue, title or row")
    return text


def plain(markup: str) -> str:
    """The text that a fragment of HTML shows."""
    text = _TAG.sub(lambda tag: _TAG_TEXTS.get(tag[1].lower(), ""), markup)
    return " ".join(html.unescape(text).split())


def whole_number(value: object, what: str) -> int:
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    if not re.fullmatch(r"[0-9]{1,9}", str(value).strip()):
        raise FileError(f"{what} is missing or is not a whole number")
    return int(str(value))


def sized_grid(height: object, width: object) -> Grid:
    return Grid(whole_number(height, "its height"), whole_number(width, "its width"))
