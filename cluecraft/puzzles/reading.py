"""Opening a puzzle file in whatever format it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import read_bytes
from cluecraft.puzzles.formats import FORMATS, UNREAD
from cluecraft.puzzles.formats.answer_list import AnswerList
from cluecraft.puzzles.formats.base import Document
from cluecraft.puzzles.formats.source import Source
from cluecraft.puzzles.limits import MAX_BYTES, within
from cluecraft.puzzles.notation import is_placeholder, pointed_to


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Put the file's name to the cause of an error."""
    try:
        yield
    except FileError as error:
        raise FileError(f"cannot use {path}: {error}") from error


def read_document(path: str | Path) -> Document:
    content = read_bytes(path)
    with naming(path):
        return parse_document(content, Path(path).suffix.lower())


def parse_document(content: bytes, suffix: str = "") -> Document:
    """The content decides the format. Failing that the suffix does, to say what is wrong."""
    within(len(content), MAX_BYTES, "bytes")
    if not content.strip():
        raise FileError("it is empty")
    for unread in UNREAD:
        if suffix == unread.suffix or content.startswith(unread.first_bytes or ()):
            raise FileError(unread.advice)
    source = Source(content, suffix)
    for format_ in FORMATS:
        if format_.recognises(source):
            return format_(source)
    named = (format_ for format_ in reversed(FORMATS) if suffix in format_.suffixes)
    return next(named, AnswerList)(source)


def clue_texts(path: Path) -> list[str]:
    """The clues that a setter wrote in a puzzle, without enumerations or markup."""
    texts = (clue.text for clue in read_document(path).clues)
    return [text for text in texts if not is_placeholder(text, "") and not pointed_to(text)]
