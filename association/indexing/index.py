"""Reading an index."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from association.indexing import gaps
from association.store import Array, Store
from association.vocabulary import LemmaMap

PART_TOKENS = 1500
"""Chaudhari, Damani and Laxman cut documents into parts of this length."""


@dataclass(frozen=True)
class Postings:
    """The rising positions of several words: word i has `positions[bounds[i]:bounds[i + 1]]`."""

    positions: Array
    bounds: Array


class Index:
    """A corpus as positions. Each kind of unit is an array of its starts, then the corpus's end."""

    def __init__(self, folder: Path, *, verify: bool = True) -> None:
        # Kernels do not check bounds, so damage has to be found before they run.
        self._store = Store(folder, "index", verify=verify)
        self.facts = self._store.facts
        self.tokens: int = self.facts["tokens"]
        self.vocabulary = LemmaMap.read(self._store)

    def postings(self, ids: Array) -> Postings:
        bounds = np.concatenate([[0], np.cumsum(self.vocabulary.frequencies_of(ids))])
        positions = np.empty(bounds[-1], np.int64)
        offsets = self._store["position_offsets"][ids].astype(np.int64)
        gaps.decode(self._store["positions"], offsets, bounds, positions)
        return Postings(positions, bounds)

    @cached_property
    def sentences(self) -> Array:
        return self._starts("sentences")

    @cached_property
    def paragraphs(self) -> Array:
        return self._starts("paragraphs")

    @cached_property
    def documents(self) -> Array:
        return self._starts("documents")

    @cached_property
    def parts(self) -> Array:
        counts = -(-np.diff(self.documents) // PART_TOKENS)
        within = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
        starts = np.repeat(self.documents[:-1], counts) + within * PART_TOKENS
        return np.append(starts, self.tokens)

    def _starts(self, unit: str) -> Array:
        count = self.facts[unit]
        starts = np.full(count + 1, self.tokens, np.int64)
        gaps.decode(self._store[unit], np.zeros(1, np.int64), np.array([0, count]), starts)
        return starts
