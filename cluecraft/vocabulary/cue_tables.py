"""The setter's tables of cues. A long one is cached, and only the rows asked for are read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cluecraft.core.textfiles import read_bytes
from cluecraft.settings.rows import Row, file_rows, rows
from cluecraft.settings.sources import Source, Written, paths_of
from cluecraft.settings.styles import OWN
from cluecraft.vocabulary.cache import Arrays, cached
from cluecraft.vocabulary.own_cues import COLUMNS, OWN_SCORE, Entry, HeldTable, entry
from lexicon.storage.files import data_path
from lexicon.storage.tables import LEXICON, MANIFEST

# A few hundred rows are read too quickly to be worth a file.
CACHED_FROM_BYTES = 8000
_RECIPE = "cues 1"
_TYPES = ("<u4", "u1") * 3
# Which forms an entry has depends on these.
_BUNDLED = (f"{LEXICON}/{MANIFEST}", "two-pasts.tsv")


class _Index:
    """Lines of tab-separated fields, in buckets by the hash of the first field."""

    def __init__(self, starts: NDArray[Any], lines: NDArray[Any]) -> None:
        self._starts, self._lines = starts.astype(np.uint32, copy=False).data, lines.data
        self._buckets = len(starts) - 1

    def __contains__(self, key: str) -> bool:
        raw = key.encode(errors="surrogatepass")
        at = crc32(raw) % self._buckets
        start, stop = self._starts[at], self._starts[at + 1]
        return start != stop and b"\n%b\t" % raw in self._lines[start:stop].tobytes()

    def __iter__(self) -> Iterator[str]:
        return (line.partition("\t")[0] for line in str(self._lines, "utf-8").split("\n")[1:])

    def rows(self, key: str) -> list[list[str]]:
        """The other fields of each line with this key, in the order that they were given."""
        at = crc32(key.encode(errors="surrogatepass")) % self._buckets
        lines = str(self._lines[self._starts[at] : self._starts[at + 1]], "utf-8").split("\n")[1:]
        return [fields[1:] for line in lines if (fields := line.split("\t"))[0] == key]


def _indexed(table: Iterable[Sequence[str]]) -> Arrays:
    lines = [("\n" + "\t".join(fields)).encode() for fields in table]
    count = 2 * len(lines) + 1  # Most keys that are not there then meet an empty bucket.
    buckets = np.array([crc32(line[1 : line.index(b"\t")]) % count for line in lines], np.intp)
    sizes = np.bincount(buckets, [len(line) for line in lines], count)
    ordered = b"".join(lines[at] for at in np.argsort(buckets, kind="stable").tolist())
    return [np.append(0, sizes.cumsum()), np.frombuffer(ordered, np.uint8)]


class CachedTable:
    """A file with a bad row is never cached, so its error is met in every run."""

    def __init__(self, path: Path, home: Path) -> None:
        bundled = crc32(b"".join(data_path(name).read_bytes() for name in _BUNDLED))
        arrays = cached(home, path, f"{_RECIPE} {bundled}", _TYPES, lambda got: _arrays(got, path))
        self._by_letters, self._by_cue, self.pieces = map(_Index, arrays[::2], arrays[1::2])

    def with_letters(self, letters: str) -> Sequence[Entry]:
        return [
            Entry(letters, word, cue, pos, relation, OWN_SCORE)
            for word, cue, pos, relation in self._by_letters.rows(letters)
        ]

    def with_cue(self, cue: str) -> Sequence[Entry]:
        return [
            Entry(letters, word, text, pos, relation, OWN_SCORE)
            for letters, word, text, pos, relation in self._by_cue.rows(cue)
        ]


def _arrays(content: bytes, path: Path) -> Arrays:
    entries = _entries(file_rows(path, content, COLUMNS))
    return [
        *_indexed(e[:-1] for e in entries),
        *_indexed((e.cue.lower(), *e[:-1]) for e in entries),
        *_indexed((letters, "") for letters in HeldTable(entries).pieces),
    ]


def _entries(found: Iterable[Row]) -> list[Entry]:
    return [entry(row, OWN, OWN_SCORE) for row in found]


def cue_tables(sources: Iterable[Source], home: Path) -> Iterator[HeldTable | CachedTable]:
    """In the order of the sources."""
    held: list[Entry] = []
    for source in sources:
        if isinstance(source, Written):
            held += _entries(rows([source], COLUMNS))
            continue
        for path in paths_of(source):
            if len(content := read_bytes(path)) < CACHED_FROM_BYTES:
                held += _entries(file_rows(path, content, COLUMNS))
                continue
            if held:
                yield HeldTable(held)
                held = []
            yield CachedTable(path, home)
    if held:
        yield HeldTable(held)


class CostsWithCached(Mapping[str, float]):
    """`costs`, in which no piece of these tables is dearer than `cost`. No table is read whole."""

    def __init__(
        self, costs: Mapping[str, float], tables: Sequence[CachedTable], cost: float
    ) -> None:
        self._costs, self._cost = costs, cost
        self._pieces = [table.pieces for table in tables]

    def __contains__(self, letters: Any) -> bool:
        if letters in self._costs:
            return True
        for pieces in self._pieces:  # noqa: SIM110  (a search asks very often, and `any` is slower)
            if letters in pieces:
                return True
        return False

    def __getitem__(self, letters: str) -> float:
        if any(letters in pieces for pieces in self._pieces):
            return min(self._cost, self._costs.get(letters, self._cost))
        return self._costs[letters]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(chain(self._costs, *self._pieces)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
