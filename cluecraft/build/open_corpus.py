"""The open corpus that the bundled data is counted from."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path


def files(shared: Path) -> list[Path]:
    return sorted((shared / "corpus").glob("*.jsonl.xz"))


def documents(shared: Path, most_bytes: int = -1) -> Iterator[str]:
    """The text of each document, or of about `most_bytes` from the start of each file."""
    for path in files(shared):
        with lzma.open(path, "rt", encoding="utf-8") as file:
            yield from (json.loads(line)["text"] for line in file.readlines(most_bytes))
