"""A folder of memory-mapped arrays, with a manifest that is written last."""

import json
import math
import os
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from association.errors import StoreError

Array = NDArray[Any]

VERSION = 1
MANIFEST = "manifest.json"


def compact(counts: Array) -> Array:
    """Whole numbers in four bytes each where they fit, else eight."""
    return counts.astype(np.uint32 if counts.max(initial=0) < 2**32 else np.int64)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


class StoreWriter:
    """Writes arrays to a folder, which opens as a store only after `finish`."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self._arrays: dict[str, dict[str, object]] = {}

    def add(self, arrays: Mapping[str, Array]) -> None:
        for name, array in arrays.items():
            self.add_blocks(name, [array])

    def add_blocks(self, name: str, blocks: Iterable[Array]) -> None:
        """Write one array from its successive blocks, of which there is at least one."""
        checksum = rows = 0
        with (self.folder / f"{name}.bin").open("wb") as file:
            for block in blocks:
                data = np.ascontiguousarray(block).reshape(-1).data
                file.write(data)
                checksum = zlib.crc32(data, checksum)
                rows += len(block)
            _sync(file)
        shape = [rows, *block.shape[1:]]
        self._arrays[name] = {"dtype": block.dtype.str, "shape": shape, "crc32": checksum}

    def finish(self, kind: str, facts: Mapping[str, object]) -> None:
        manifest = {"kind": kind, "version": VERSION, "arrays": self._arrays, "facts": facts}
        with (self.folder / MANIFEST).open("wb") as file:
            file.write(json.dumps(manifest, indent=1, sort_keys=True).encode() + b"\n")
            _sync(file)


class Store:
    """The arrays of a folder. Their sizes are always checked, and their checksums on request."""

    def __init__(self, folder: Path, kind: str, *, verify: bool = False) -> None:
        self.folder = folder
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if (manifest["kind"], manifest["version"]) != (kind, VERSION):
                raise StoreError(f"{folder} was written in another version's format")
            self.facts: dict[str, Any] = manifest["facts"]
            entries = manifest["arrays"]
            self.arrays = {name: self._map(name, entries[name], verify) for name in entries}
        except OSError as error:
            raise StoreError(f"{error.filename or folder}: {error.strerror}") from error
        except (ValueError, KeyError, TypeError) as error:
            raise StoreError(f"{folder / MANIFEST} is damaged") from error

    def __getitem__(self, name: str) -> Array:
        if name not in self.arrays:
            raise StoreError(f"{self.folder / MANIFEST} does not list {name}")
        return self.arrays[name]

    def _map(self, name: str, entry: Mapping[str, Any], verify: bool) -> Array:
        path = self.folder / f"{name}.bin"
        dtype, shape = np.dtype(entry["dtype"]), tuple(entry["shape"])
        size, expected = path.stat().st_size, math.prod(shape) * dtype.itemsize
        if size != expected:
            raise StoreError(f"{path} is truncated or damaged: {size} bytes, not {expected}")
        if not size:
            return np.frombuffer(b"", dtype).reshape(shape)
        array = np.asarray(np.memmap(path, dtype, "r", shape=shape))
        if verify and zlib.crc32(array.data) != entry["crc32"]:
            raise StoreError(f"{path} is damaged: its checksum is wrong")
        return array
