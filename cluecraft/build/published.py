"""Published clues, split into a part to learn from and a part kept aside for measuring.

A fifth of the explained clues is kept aside, chosen by answer so that a row of `pieces.tsv` falls
on the same side as the clue it came from. A tenth of the plain clues is kept aside by clue text,
as is any plain copy of an explained clue that was kept aside.
"""

import lzma
import zlib
from pathlib import Path
from typing import Literal

from lexicon.language_model.tokens import tokens
from lexicon.spelling import letters_of

Part = Literal["tuning", "aside"]
Row = dict[str, str]


def read_table(path: Path) -> list[Row]:
    raw = path.read_bytes()
    header, *lines = (lzma.decompress(raw) if path.suffix == ".xz" else raw).decode().split("\n")
    return [dict(zip(header.split("\t"), line.split("\t"), strict=False)) for line in lines if line]


def _falls_aside(text: str, one_in: int) -> bool:
    return zlib.crc32(letters_of(text).encode()) % one_in == 0


def explained(clues: Path, name: str, part: Part) -> list[Row]:
    """One part of `annotated.tsv`, `blogged.tsv.xz` or `pieces.tsv` in the folder `clues`."""
    aside = part == "aside"
    return [row for row in read_table(clues / name) if _falls_aside(row["answer"], 5) == aside]


def plain(clues: Path, part: Part) -> list[Row]:
    """One part of `plain.tsv.xz` in the folder `clues`."""
    kept = {letters_of(row["clue"]) for row in with_wordplay(clues, "aside")}
    return [
        row
        for row in read_table(clues / "plain.tsv.xz")
        if (_falls_aside(row["clue"], 10) or letters_of(row["clue"]) in kept) == (part == "aside")
    ]


def with_wordplay(clues: Path, part: Part) -> list[Row]:
    """One part of the clues that a blogger has explained."""
    return explained(clues, "annotated.tsv", part) + explained(clues, "blogged.tsv.xz", part)


def texts(clues: Path, part: Part) -> list[str]:
    return [row["clue"] for row in plain(clues, part) + with_wordplay(clues, part)]


def surfaces(clues: Path, part: Part) -> list[str]:
    """One part of the clues, each once, less those that refer to others or run on into them."""
    whole = {
        letters_of(clue): " ".join(tokens(clue))
        for clue in texts(clues, part)
        if not any(map(str.isdigit, clue)) and "..." not in clue and "…" not in clue
    }
    return [text.replace(" 's", "'s") for text in whole.values() if " " in text]
