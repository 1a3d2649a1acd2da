"""The compiled tables of data/lexicon and data/phrases, memory-mapped on first use."""

import json
import mmap
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.storage.files import data_path

FORMAT_VERSION = 1
LEXICON, PHRASES = "lexicon", "phrases"
MANIFEST = "manifest.json"

# One key in each block is held in memory; the rest of a look-up is a scan of that block.
_BLOCK_BYTES = 4096


class KeyedTable:
    """Rows of `key<TAB>value` in UTF-8, sorted by key, with a line end before and after each."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._bytes = data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        last = len(data) - 1
        starts = {data.rfind(b"\n", 0, at + 1) for at in range(0, last, _BLOCK_BYTES)}
        self._starts = sorted(starts)
        self._keys = [data[start + 1 : data.find(b"\t", start)] for start in self._starts]
        self._starts.append(last)

    def get(self, key: str) -> str | None:
        data, raw = self._bytes, key.encode(errors="replace")
        block = bisect_right(self._keys, raw)
        if block == 0 or b"\t" in raw:
            return None
        at = data.find(b"\n%b\t" % raw, self._starts[block - 1], self._starts[block])
        if at < 0:
            return None
        start = at + len(raw) + 2
        return data[start : data.find(b"\n", start)].decode()

    def items(self) -> Iterator[tuple[str, str]]:
        for row in self._bytes[1:-1].decode().split("\n"):
            key, _, value = row.partition("\t")
            yield key, value


class TextList:
    """Texts by number, in the order of their lower-case forms, each ended by a line end."""

    def __init__(self, data: NDArray[np.uint8], lengths: NDArray[np.uint8]) -> None:
        self._bytes = data.data
        self._starts = np.concatenate(([0], np.cumsum(lengths, dtype=np.int64))).data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        return str(self._bytes[self._starts[number] : self._starts[number + 1] - 1], "utf-8")

    def find(self, text: str) -> range:
        """The numbers of `text` in any case."""
        start = end = bisect_left(self, text.lower(), key=str.lower)
        while end < len(self) and self[end].lower() == text.lower():
            end += 1
        return range(start, end)


@cache
def _folder(name: str) -> Path:
    folder = data_path(name)
    version = json.loads((folder / MANIFEST).read_bytes())["format"]
    if version != FORMAT_VERSION:
        raise RuntimeError(f"data/{name} has format {version}, not {FORMAT_VERSION}; rebuild it")
    return folder


@cache
def keyed(name: str) -> KeyedTable:
    return KeyedTable(_folder(LEXICON) / f"{name}.keyed")


@cache
def array(name: str, folder: str = LEXICON) -> NDArray[Any]:
    # A plain view, because slicing a `memmap` costs ten times as much.
    return np.asarray(np.load(_folder(folder) / f"{name}.npy", mmap_mode="r"))


def phrase_table(name: str) -> NDArray[Any]:
    return array(name, PHRASES)


@cache
def texts() -> TextList:
    """Every headword and cue, in its base form."""
    return TextList(array("texts"), array("text-lengths"))
