"""The model-labelled marks that the critic and the ranking learn from."""

import zlib
from pathlib import Path
from typing import NamedTuple

from cluecraft.build.published import read_table, texts
from lexicon.language_model.phrases import fingerprint
from lexicon.storage.files import data_path

FILE = "judged-clues.tsv.xz"
_HELD_OUT_ONE_IN = 13
FIRST_LATE_ROUND = 5


class Label(NamedTuple):
    round: int
    answer: str
    clue: str
    surface: float  # From 1 to 5, fairness aside.
    is_draft: bool  # The generator wrote it.
    fair: str  # "y" or "n"; "" where the labeller was not shown the wordplay.

    @property
    def is_late(self) -> bool:
        """The early rounds are of an older search, and were marked more coarsely."""
        return self.round >= FIRST_LATE_ROUND

    @property
    def is_held_out(self) -> bool:
        """The critic never sees these answers, so they show what its marks are worth."""
        return zlib.crc32(self.answer.encode()) % _HELD_OUT_ONE_IN == 0


def name_of(published: str) -> str:
    """A published clue is not ours to copy, so the table holds its checksum."""
    return f"#{fingerprint(published):08x}"


def labels(shared: Path) -> list[Label]:
    published = {name_of(text): text for text in texts(shared / "clues", "tuning")}
    return [
        Label(
            int(row["round"]),
            row["answer"],
            published.get(row["clue"], row["clue"]),
            float(row["surface"]),
            row["source"] == "draft",
            row["fair"],
        )
        for row in read_table(data_path(FILE))
    ]
