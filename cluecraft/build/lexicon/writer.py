"""Writes the compiled tables and their manifest."""

import hashlib
import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.storage.tables import FORMAT_VERSION, MANIFEST

Table = Mapping[str, str] | NDArray[Any]


def _encoded(name: str, table: Table) -> tuple[str, bytes]:
    if isinstance(table, np.ndarray):
        buffer = BytesIO()
        np.save(buffer, table)
        return f"{name}.npy", buffer.getvalue()
    rows = "".join(f"{key}\t{table[key]}\n" for key in sorted(table))
    return f"{name}.keyed", f"\n{rows}".encode()


def write_tables(folder: Path, tables: Mapping[str, Table], about: Mapping[str, object]) -> None:
    """Make `tables` the contents of `folder`, with `about` and their checksums in the manifest."""
    files = dict(_encoded(name, table) for name, table in tables.items())
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    manifest = {"format": FORMAT_VERSION, **about, "sha256": checksums}
    files[MANIFEST] = (json.dumps(manifest, indent=1, sort_keys=True) + "\n").encode()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        # Replaced, not overwritten: a running process may have the old file mapped.
        partial = folder / f"{name}.partial"
        partial.write_bytes(content)
        partial.replace(folder / name)
    for stale in [path for path in folder.iterdir() if path.name not in files]:
        stale.unlink()
