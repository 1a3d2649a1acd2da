"""What words mean, as the bundled tables have it, whatever corpus the setter ranks clues by."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from association.measures import BLEND
from association.tables.tables import Tables
from lexicon.storage.files import data_path

Ids = NDArray[np.int32]
Matrix = NDArray[np.float32]


class WordVectors:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def ids(self, words: Sequence[str]) -> Ids:
        """Lemmas by number, commonest first; -1 for unknown words and function words."""
        return self._tables.vocabulary.ids(words)

    def of(self, ids: Ids) -> Matrix:
        """A row for each word: at most 1 long, shorter for a rare word, and 0 for -1."""
        return self._tables.vectors(ids)

    def association(self, rows: Ids, columns: Ids) -> Matrix:
        pairs = np.repeat(rows, len(columns)), np.tile(columns, len(rows))
        return self._tables.pairs(BLEND, *pairs).reshape(len(rows), len(columns))

    def associates(self, number: int, count: int) -> list[str]:
        return [word for word, _ in self._tables.related(BLEND, number, count)]


@cache
def word_vectors() -> WordVectors:
    return WordVectors(Tables(data_path("association")))
