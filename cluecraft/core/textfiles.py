"""Reading the small text files that users hand in, and writing files safely."""

import codecs
import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from cluecraft.core.errors import FileError

MAX_BYTES = 64 << 20
MAX_LINES = 3_000_000
NEAREST = "cluecraft-nearest"
"""For `errors=`: where an encoding lacks a character, ’ is written as ' and é as e."""

_PLAIN_MARKS = str.maketrans("’‘“”‐‑‒–—", "''\"\"-----")


def read_bytes(path: str | Path) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        if str(path) == "-":
            content = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise FileError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB")
    return content


def decode(content: bytes, name: str | Path) -> str:
    """Text saved as UTF-8, UTF-16 or Windows Western, without its byte order mark."""
    from association.errors import SourceError
    from association.reading.encoding import decoded

    try:
        return "".join(decoded([content], str(name)))
    except SourceError as error:
        raise FileError(str(error)) from error


def read_text(path: str | Path) -> str:
    return decode(read_bytes(path), path)


def within_lines(text: str, name: str | Path, limit: int = MAX_LINES) -> str:
    """Lines are counted first, since many short ones take far more memory than their text."""
    if max(map(text.count, "\r\n")) > limit:
        raise FileError(f"{name} is longer than the limit of {limit:,} lines")
    return text


def write_atomically(path: Path, content: bytes, *, replace: bool = True) -> None:
    """Write `path` whole or not at all. Without `replace`, of several writers just one succeeds."""
    real = Path(os.path.realpath(path))
    partial = real.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            real.touch(exist_ok=False)
        if real.exists():
            partial.chmod(real.stat().st_mode)
        partial.replace(real)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start].translate(_PLAIN_MARKS))
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.encode("ascii", "replace").decode(), error.start + 1


codecs.register_error(NEAREST, _nearest)
