"""Which reader takes which file."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Protocol

from association.errors import SourceError
from association.progress import Progress, silent
from association.reading import nltk_corpora
from association.reading.bnc import is_bnc, read_bnc
from association.reading.files import Member, members, paths_in
from association.reading.text import read_json_lines, read_text


class NltkReader(Protocol):
    def fileids(self) -> list[str]: ...


Source = str | os.PathLike[str] | NltkReader
Reader = Callable[[Member], Iterator[bytes]]

READERS: dict[str, Reader] = {
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".txt": read_text,
    ".text": read_text,
    ".md": read_text,
    "": read_text,
}
_JSON_OBJECT = re.compile(rb'(\xef\xbb\xbf)?\s*\{ *"')
_NOT_PLAIN_TEXT = (".xml", ".html", ".htm", ".pdf", ".doc", ".docx", ".rtf", ".tar", ".tgz")


class SourceText:
    """The text of some sources, as pieces that each end between two tokens."""

    def __init__(self, sources: Sequence[Source], progress: Progress = silent) -> None:
        # Look for every source now, rather than miss the last after an hour's work.
        self._sources = [_located(source) for source in sources]
        self._progress = progress
        self.names = [
            source.resolve().name if isinstance(source, Path) else type(source).__name__
            for source in self._sources
        ]
        self.skipped = 0
        """How many files in folders and zips were in no format that is read."""

    def __iter__(self) -> Iterator[bytes]:
        for number, source in enumerate(self._sources):

            def progress(stage: str, done: float, number: int = number) -> None:
                self._progress(stage, (number + done) / len(self._sources))

            if isinstance(source, Path):
                yield from self._read(source, progress)
            else:
                yield from nltk_corpora.read_nltk(source, progress)

    def _read(self, source: Path, progress: Progress) -> Iterator[bytes]:
        # The BNC comes with manuals and licences, which are no part of it.
        collection = source.is_dir() or source.suffix.lower() == ".zip"
        bnc_only = collection and any(map(is_bnc, members(source)))
        found = False
        for reader, run in groupby(self._wanted(source, bnc_only, progress), itemgetter(1)):
            found = True
            if reader is None:
                yield from read_bnc(member for member, _ in run)
                continue
            for member, _ in run:
                for count, piece in enumerate(reader(member), 1):
                    if count % 32 == 0:
                        progress("Indexing", member.done())
                    yield piece
        if not found:
            raise SourceError(
                f"{source} holds no plain text, JSON Lines or BNC XML; "
                "convert other formats, and unpack archives other than zips"
            )

    def _wanted(
        self, source: Path, bnc_only: bool, progress: Progress
    ) -> Iterator[tuple[Member, Reader | None]]:
        """The files to read, each with its reader. BNC texts have none: they are read together."""
        for member in members(source):
            reader = None
            if is_bnc(member) or (not bnc_only and (reader := _reader_for(member))):
                progress("Indexing", member.done())
                yield member, reader
            else:
                self.skipped += 1


def _located(source: Source) -> Path | NltkReader:
    if isinstance(source, str) and source.startswith(nltk_corpora.PREFIX):
        reader: NltkReader = nltk_corpora.installed_corpus(source.removeprefix(nltk_corpora.PREFIX))
        return reader
    if isinstance(source, str | os.PathLike):
        if source == "":
            raise SourceError("a source's name is empty")
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's own raises for ~nobody)
        paths_in(path)
        return path
    return source


def _reader_for(member: Member) -> Reader | None:
    if member.suffix in (".json", "") and _JSON_OBJECT.match(member.stream.peek()):
        return read_json_lines
    if member.suffix in READERS:
        return READERS[member.suffix]
    if not member.named or member.suffix in _NOT_PLAIN_TEXT:
        return None
    return read_json_lines if member.suffix == ".json" else read_text
