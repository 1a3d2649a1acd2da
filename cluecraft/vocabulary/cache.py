"""Arrays worked out from one of the setter's files, kept between runs.

A cache file is 64-bit numbers: a checksum, what it was made from, and each array's size; then the
arrays. It is replaced whole or not at all. One that is stale or damaged is simply made again.
"""

import logging
import mmap
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import read_bytes, write_atomically

FOLDER = "cache"
_WORD = np.dtype("<u8")

Arrays = list[NDArray[Any]]


def cached(
    home: Path, path: Path, recipe: str, types: Sequence[str], make: Callable[[bytes], Arrays]
) -> Arrays:
    """`make(content of path)`, as arrays of these `types`. Change `recipe` whenever `make` does."""
    content = read_bytes(path)
    origin = [len(content), zlib.crc32(content), zlib.crc32(f"{recipe} {types}".encode())]
    name = zlib.crc32(bytes(path.resolve()) + recipe.encode())
    store = home / FOLDER / f"{name:08x}.arrays"
    if (arrays := _read(store, origin, types)) is not None:
        return arrays
    arrays = [array.astype(kind) for array, kind in zip(make(content), types, strict=True)]
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(store, _packed(origin, arrays))
    except (OSError, FileError):
        message = "cannot write to %s, so %s is read afresh in each run"
        logging.getLogger("cluecraft").warning(message, store.parent, path.name)
    return arrays


def _checksum(words: NDArray[Any]) -> int:
    """Sums of blocks are many times quicker to take than a CRC of every byte."""
    return zlib.crc32(np.add.reduceat(words, np.arange(0, len(words), 512)).tobytes())


def _packed(origin: list[int], arrays: Arrays) -> bytes:
    header = np.array([*origin, *(array.nbytes for array in arrays)], _WORD)
    body = b"".join(a.tobytes() + bytes(-a.nbytes % _WORD.itemsize) for a in (header, *arrays))
    return np.array([_checksum(np.frombuffer(body, _WORD))], _WORD).tobytes() + body


def _read(store: Path, origin: list[int], types: Sequence[str]) -> Arrays | None:
    try:
        with store.open("rb") as file:
            words = np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), _WORD)
    except (OSError, ValueError):
        return None
    sizes_at = 1 + len(origin)
    if words[1:sizes_at].tolist() != origin or words[0] != _checksum(words[1:]):
        return None
    arrays, at = [], sizes_at + len(types)
    for kind, size in zip(types, words[sizes_at:at].tolist(), strict=True):
        arrays.append(words[at:].view(np.uint8)[:size].view(kind))
        at += -(-size // _WORD.itemsize)
    return arrays
