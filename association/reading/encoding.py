"""Turning a file's bytes into text: the one place that does so."""

import codecs
import re
from collections.abc import Iterable, Iterator
from math import inf

from association.errors import SourceError

# The library's names, and the codecs that also drop a byte order mark.
_CODECS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "cp1252": "cp1252"}
# Nearly any bytes are valid Windows-1252, but nobody writes Ã© or â€™ in it.
_PLAINLY_UTF8 = re.compile(
    rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]|\xef\xbb\xbf|\xf0\x9f"
    rb"|[\xc6-\xdf][\x80-\xbf][\xc6-\xdf][\x80-\xbf]|(?:[\xe0-\xef][\x80-\xbf]{2}){3}"
)
_LAST_CHARACTER = re.compile(rb"(?:[\xc2-\xf4][\x80-\xbf]{0,2})?\Z")


def decoded(chunks: Iterable[bytes], name: str) -> Iterator[str]:
    """Text in UTF-8, UTF-16 or Windows-1252. The first chunk that is more than ASCII says which."""
    codec, decoder, line = "", None, 1
    for chunk, is_last in _whole_characters(chunks):
        try:
            if not codec and (b"\0" in chunk or not chunk.isascii()):
                codec = _codec_of(chunk, name)
                decoder = codecs.getincrementaldecoder(codec)()
            if codec == "cp1252" and (found := _PLAINLY_UTF8.search(chunk)):
                chunk.decode()  # Raises at the first stray byte, which is the one to mend.
                raise _mixed(name, line + chunk.count(b"\n", 0, found.start()))
            text = decoder.decode(chunk, is_last) if decoder else chunk.decode()
        except UnicodeDecodeError as error:
            raise _mixed(name, line + error.object.count(b"\n", 0, error.start)) from error
        line += text.count("\n")
        yield text


def _whole_characters(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, bool]]:
    """Each chunk, cut so that it splits no character of UTF-8, and whether it is the last."""
    held = b""
    for chunk in chunks:
        found = _LAST_CHARACTER.search(held, max(len(held) - 3, 0))
        cut = found.start() if found and not held.startswith((b"\xff\xfe", b"\xfe\xff")) else None
        if whole := held[:cut]:
            yield whole, False
        held = held[len(whole) :] + chunk
    yield held, True


def _codec_of(content: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # With no sample to judge the text by, only its bytes count, however odd it looks.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=0,
        threshold=inf,
        cp_isolation=list(_CODECS),
        preemptive_behaviour=False,
    ).best()
    if match is None and b"\0" not in content:
        return _CODECS["utf_8"]  # So that the line at fault is named.
    if match is None or "\0" in str(match):
        raise SourceError(
            f"{name} is not a text file in UTF-8, UTF-16 or Windows-1252; "
            "save it as plain text or CSV, in UTF-8"
        )
    return _CODECS[match.encoding]


def _mixed(name: str, line: int) -> SourceError:
    return SourceError(
        f"{name} has a character in another encoding on line {line}; "
        "type it again, and save the file as UTF-8"
    )
