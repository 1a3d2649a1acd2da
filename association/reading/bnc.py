"""The British National Corpus: the XML Edition, Baby, and the tagged Spoken BNC2014."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.parsers import expat

from association.errors import SourceError
from association.reading.files import Member
from association.reading.marks import DOCUMENT_END, PARAGRAPH_END, SENTENCE_END, tagged

MAX_DEPTH = 200
MAX_MARKUP = 4 << 20
"""The most bytes in one tag, comment or word."""

_CHUNK = 1 << 18
_PARAGRAPHS = ("p", "head", "u", "item", "lg", "quote", "div", "sp", "note", "stage", "list")
_BOUNDARIES = {"s": SENTENCE_END} | dict.fromkeys(_PARAGRAPHS, PARAGRAPH_END)
_HEADERS = ("teiHeader", "header")
_PROLOG = re.compile(r"\s*(?:<\?.*?\?>|<!--.*?-->)", re.DOTALL)
_ROOT = re.compile(r"\s*(?:<!DOCTYPE\s+bncDoc\b|<bncDoc[\s>]|<text\s[^>]*>\s*<u[\s>])")

_token = lru_cache(maxsize=1 << 17)(tagged)


def is_bnc(member: Member) -> bool:
    """Whether the root element is that of a BNC text."""
    start = member.stream.peek()[: 1 << 14]
    text, at = start.decode(json.detect_encoding(start), errors="ignore"), 0
    while prolog := _PROLOG.match(text, at):
        at = prolog.end()
    return bool(_ROOT.match(text, at))


class _Reader:
    """Collects tokens and boundaries from the parser's events."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self.text: list[str] = []
        self.word: dict[str, str] | None = None
        self._depth = self._headers = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ValueError(f"elements are nested more than {MAX_DEPTH} deep")
        if tag == "w":
            self.word = attributes
            self.text.clear()
        elif tag in _BOUNDARIES:
            self.pieces.append(_BOUNDARIES[tag])
        elif tag in _HEADERS:
            self._headers += 1

    def end(self, tag: str) -> None:
        self._depth -= 1
        if tag == "w":
            word, self.word = self.word, None
            if word is not None and not self._headers and word.get("class") != "STOP":
                spelling = "".join(self.text)
                headword = word.get("hw") or word.get("lemma") or spelling
                self.pieces.append(_token(spelling[:100], headword[:100]))
        elif tag in _BOUNDARIES:
            self.pieces.append(_BOUNDARIES[tag])
        elif tag in _HEADERS:
            self._headers -= 1


def _refuse_declaration(*declaration: object) -> None:
    """An entity, or an attribute's default, can be repeated without end."""
    raise ValueError("entity and attribute declarations are not accepted")


def read_bnc(member: Member) -> Iterator[bytes]:
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.text.append
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    fed = 0
    try:
        while chunk := member.stream.read(_CHUNK):
            parser.Parse(chunk, False)
            fed += len(chunk)
            if reader.word is None:
                reader.text.clear()
            if max(fed - parser.CurrentByteIndex, sum(map(len, reader.text))) > MAX_MARKUP:
                raise ValueError(f"a tag or word is over {MAX_MARKUP >> 20} MB")
            yield b"".join(reader.pieces)
            reader.pieces.clear()
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        raise SourceError(f"{member.name}, {place}: {expat.ErrorString(error.code)}") from error
    except (ValueError, LookupError) as error:
        raise SourceError(f"{member.name}, line {parser.CurrentLineNumber}: {error}") from error
    yield b"".join(reader.pieces) + DOCUMENT_END
