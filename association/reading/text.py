"""Plain text, where a file is a document, and JSON Lines, where a line is."""

import io
import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from functools import partial

from pydantic_core import SchemaValidator, ValidationError, core_schema

from association.errors import SourceError
from association.reading.encoding import decoded
from association.reading.files import Member
from association.reading.marks import DOCUMENT_END

# Parsing may take eighty times a line's size, and the parser does not survive running out.
MAX_JSON_LINE = 16 << 20
CHUNK = 1 << 20

_BREAKS = (" ", "\n", "\t", "\r", ";", "|", "/", ",")
_FAULT = re.compile(r"(.*) at line (\d+) column (\d+)")
# This parser checks the text and leaves it in UTF-8. Others make a `str`, at thrice the cost.
_TEXT = core_schema.typed_dict_field(core_schema.bytes_schema())
_RECORD = SchemaValidator(
    # Any other shape gives None, since an error would carry a copy of it, however large.
    core_schema.with_default_schema(
        core_schema.typed_dict_schema({"text": _TEXT}), default=None, on_error="default"
    )
)


def cut_between_words(chunks: Iterator[str]) -> Iterator[bytes]:
    """The same text as UTF-8, cut only where no token is divided."""
    held = ""
    for chunk in chunks:
        text = held + chunk
        cut = next((at + 1 for mark in _BREAKS if (at := text.rfind(mark)) >= 0), 0)
        if len(text) - cut > CHUNK:
            cut = len(text)
        held = text[cut:]
        yield text[:cut].encode(errors="replace")
    yield held.encode(errors="replace")


def document(text: str) -> Iterator[bytes]:
    """A text of any length as one document."""
    if len(text) <= CHUNK:
        yield text.encode(errors="replace")
    else:
        yield from cut_between_words(text[at : at + CHUNK] for at in range(0, len(text), CHUNK))
    yield DOCUMENT_END


def read_text(member: Member) -> Iterator[bytes]:
    chunks = decoded(iter(partial(member.stream.read, CHUNK), b""), member.name)
    yield from cut_between_words(_with_plain_line_ends(chunks))
    yield DOCUMENT_END


def _with_plain_line_ends(chunks: Iterator[str]) -> Iterator[str]:
    translator = io.IncrementalNewlineDecoder(None, translate=True)
    yield from map(translator.decode, chunks)
    yield translator.decode("", final=True)


def read_json_lines(member: Member) -> Iterator[bytes]:
    number = 0
    try:
        for number, line in enumerate(_lines(member), 1):
            if not line.isspace():
                text = _text_of(line, f"{member.name}, line {number}")
                yield from (text, DOCUMENT_END) if len(text) <= CHUNK else document(text.decode())
    except UnicodeDecodeError as error:
        raise _changed_encoding(member, number + 1, error) from error


def _lines(member: Member) -> Iterator[str | bytes]:
    """JSON is always Unicode. UTF-8 stays as bytes, which the parser reads fastest."""
    encoding = json.detect_encoding(member.stream.peek()[:4])
    if encoding.startswith("utf-8"):
        lines = iter(partial(member.stream.readline, MAX_JSON_LINE + 1), b"")
        return (line.removeprefix(BOM_UTF8) or b"\n" for line in lines)
    text = io.TextIOWrapper(member.stream, encoding)
    return iter(partial(text.readline, MAX_JSON_LINE + 1), "")


def _changed_encoding(member: Member, line: int, error: UnicodeDecodeError) -> SourceError:
    line += error.object.count(b"\n", 0, error.start)
    return SourceError(
        f"{member.name}, near line {line}: not in the same encoding as the start; save it as UTF-8"
    )


def _text_of(line: str | bytes, place: str) -> bytes:
    if len(line) > MAX_JSON_LINE:
        raise SourceError(f"{place}: over {MAX_JSON_LINE >> 20} MB; save it as plain text")
    try:
        record: dict[str, bytes] | None = _RECORD.validate_json(line)
    except ValidationError as error:
        cause, row, column = _FAULT.findall(error.errors()[0]["ctx"]["error"])[0]
        column = column if row == "1" else len(line)  # The line's end starts a second row.
        raise SourceError(
            f"{place}, column {column}: expected one JSON object a line, in UTF-8 ({cause})"
        ) from error
    if record is None:
        raise SourceError(f'{place}: expected an object with a "text" string')
    return record["text"]
