"""The British National Corpus: the XML Edition, Baby, and the tagged Spoken BNC2014."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, groupby
from xml.parsers import expat

from association.errors import SourceError
from association.reading.bnc_scanner import BOUNDARIES, HEADERS, MAX_DEPTH, scanned
from association.reading.files import Member
from association.reading.marks import DOCUMENT_END, tagged
from association.threads import batched, in_threads

MAX_MARKUP = 4 << 20
"""The most bytes in one tag, comment or word."""
MAX_HELD = 64 << 20
"""A larger text is streamed through the parser, and not held in memory for the scanner."""

_BATCH = 2 << 20
_CHUNK = 1 << 18
_UTF8_START = re.compile(
    rb"""(?:\xef\xbb\xbf)?(?:<\?xml\ version=(["'])1\.0\1(?:\ encoding=(["'])(?i:utf-8)\2)?
    (?:\ standalone=(["'])(?:yes|no)\3)?\ ?\?>)?[ \t\r\n]*""",
    re.VERBOSE,
)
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
        elif tag in BOUNDARIES:
            self.pieces.append(BOUNDARIES[tag])
        elif tag in HEADERS:
            self._headers += 1

    def end(self, tag: str) -> None:
        self._depth -= 1
        if tag == "w":
            word, self.word = self.word, None
            if word is not None and not self._headers and word.get("class") != "STOP":
                spelling = "".join(self.text)
                headword = word.get("hw") or word.get("lemma") or spelling
                self.pieces.append(_token(spelling[:100], headword[:100]))
        elif tag in BOUNDARIES:
            self.pieces.append(BOUNDARIES[tag])
        elif tag in HEADERS:
            self._headers -= 1


def _refuse_declaration(*declaration: object) -> None:
    """An entity, or an attribute's default, can be repeated without end."""
    raise ValueError("entity and attribute declarations are not accepted")


def parsed(name: str, chunks: Iterable[bytes]) -> Iterator[list[bytes]]:
    """The tokens and boundaries in each chunk of any XML, or what is wrong with it."""
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.text.append
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    fed = 0
    try:
        for chunk in chunks:
            parser.Parse(chunk, False)
            fed += len(chunk)
            if reader.word is None:
                reader.text.clear()
            if max(fed - parser.CurrentByteIndex, sum(map(len, reader.text))) > MAX_MARKUP:
                raise ValueError(f"a tag or word is over {MAX_MARKUP >> 20} MB")
            yield reader.pieces
            reader.pieces = []
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        raise SourceError(f"{name}, {place}: {expat.ErrorString(error.code)}") from error
    except (ValueError, LookupError) as error:
        raise SourceError(f"{name}, line {parser.CurrentLineNumber}: {error}") from error
    yield [*reader.pieces, DOCUMENT_END]


def quickly_read(content: bytes) -> bytes | None:
    """What `parsed` would give, or None if the text is faulty or beyond the scanner."""
    start = _UTF8_START.match(content)
    assert start
    if not (found := scanned(content[start.end() :].rstrip(b" \t\r\n"))):
        return None
    plain, rest = found
    try:
        words = list(chain.from_iterable(parsed("", [b"<rest>%b</rest>" % rest])))
    except SourceError:
        return None
    if len(words) != len(plain):
        return None
    return b"".join(chain.from_iterable(zip(plain, words, strict=True)))


@dataclass(frozen=True)
class _Text:
    name: str
    held: list[bytes]
    size: int
    unread: Iterator[bytes] | None


def _loaded(member: Member) -> _Text:
    chunks = iter(partial(member.stream.read, _CHUNK), b"")
    held, size = [], 0
    for chunk in chunks:
        held.append(chunk)
        if (size := size + len(chunk)) > MAX_HELD:
            return _Text(member.name, held, size, chunks)
    return _Text(member.name, held, size, None)


def _streamed(text: _Text) -> Iterator[bytes]:
    return map(b"".join, parsed(text.name, chain(text.held, text.unread or ())))


def _read_held(texts: list[_Text]) -> list[bytes]:
    return [quickly_read(b"".join(text.held)) or b"".join(_streamed(text)) for text in texts]


def read_bnc(members: Iterable[Member]) -> Iterator[bytes]:
    """The texts in order. This thread unpacks them, and every core scans them."""
    for is_held, texts in groupby(map(_loaded, members), lambda text: text.unread is None):
        if is_held:
            batches = batched(texts, lambda text: text.size, _BATCH)
            yield from chain.from_iterable(in_threads(_read_held, batches))
        else:
            yield from chain.from_iterable(map(_streamed, texts))
