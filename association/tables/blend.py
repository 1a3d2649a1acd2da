"""What blend is made of.

    blend = likeness(cosine of the vectors)
            + COUNT_WEIGHT × shrunk(corpus counts) + GLOSS_WEIGHT × log(1 + gloss links)

The constants were chosen on the project's own topic sets and ratings.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from association.store import Array
from association.tables.stream import Company
from association.tables.vectors import merged, reduced, unit_rows
from association.vocabulary import LemmaMap

DAMPING = 0.5
"""A word that a part of a document repeats n times counts n to the minus this, each time."""
COUNT_WEIGHT, COUNT_PRIOR = 0.35, 50
GLOSS_WEIGHT = 0.25
VECTOR_PRIOR = 60
"""A vector's squared length is f / (f + this), so that a rare word's says less."""

_STEP = 0.01
LEVELS = np.arange(256, dtype=np.float32) * _STEP
"""What each byte stands for, in the part of blend that is stored with a pair."""

_WORD = re.compile(r"\w+(?:['’-]\w+)*")


def coded(scores: Array) -> Array:
    return np.asarray(np.minimum(np.rint(scores / _STEP), len(LEVELS) - 1), np.uint8)


def shrunk(observed: Array, expected: Array, prior: float) -> Array:
    """The log of observed over expected, drawn toward 0 where both are small."""
    ratios: Array = np.maximum(np.log((observed + prior) / (expected + prior)), 0)
    return ratios


@dataclass(frozen=True)
class Window:
    """One view of a word's company."""

    weights: Array
    """The worth of a meeting at each distance; about 1 within ten tokens."""
    prior: float
    contexts: int
    """How many of a word's companions shape its vector."""

    def rows(self, company: Company, words: int) -> Any:
        """The rows that some words add to the matrix behind the vectors."""
        values = shrunk(company.observed, company.expected, self.prior)
        for row in np.split(values, company.bounds[1:-1]):
            if len(row) > self.contexts:
                row[row < np.partition(row, -self.contexts)[-self.contexts]] = 0
        kept = np.flatnonzero(values)
        bounds = kept.searchsorted(company.bounds).astype(np.int32)
        rows = (values[kept], company.others[kept], bounds)
        return unit_rows(sparse.csr_array(rows, shape=(len(company.words), words)))


NEAR = Window(8.5 / (np.arange(1, 101) + 4), prior=5, contexts=800)
WIDE = Window(35 / (np.arange(1, 501) + 30), prior=1, contexts=500)


def view_of(rows: list[Any]) -> Array:
    """Vectors from all of a window's rows, which are let go to save memory."""
    matrix = sparse.vstack(rows, format="csr") if rows else sparse.csr_array((0, 0))
    rows.clear()
    return reduced(matrix)


def _incidence(texts: list[list[str]], vocabulary: LemmaMap) -> Any:
    """A 1 for each word of the vocabulary and each text that holds it."""
    forms: dict[str, int] = {}
    numbers = [forms.setdefault(word, len(forms)) for text in texts for word in text]
    ids = vocabulary.ids(list(forms))[numbers]
    owners = np.repeat(np.arange(len(texts)), np.array(list(map(len, texts)), int))
    entries = np.ones(np.count_nonzero(ids >= 0), np.float32), (ids[ids >= 0], owners[ids >= 0])
    return sparse.csr_array(entries, shape=(len(vocabulary), max(len(texts), 1))).sign()


class Glosses:
    """A dictionary's senses, each written as "headword, headword: definition"."""

    def __init__(self, texts: Sequence[str], vocabulary: LemmaMap) -> None:
        self._holds = _incidence([_WORD.findall(text) for text in texts], vocabulary)
        self._heads = _incidence([text.split(": ")[0].split(", ") for text in texts], vocabulary)
        self.counts: Array = self._holds.sum(axis=1)

    def contexts(self) -> Any:
        """A row for each word, over the words that share its texts. Long texts say less."""
        worth = sparse.diags_array(np.maximum(self._holds.sum(axis=0), 1) ** -0.5)
        shared = (self._holds @ worth @ self._holds.T).tocoo()
        totals = shared.sum(axis=1)
        expected = totals[shared.row] * totals[shared.col] / max(totals.sum(), 1)
        shared.data = shrunk(shared.data, expected, 0.3).astype(np.float32)
        rows = shared.tocsr()
        rows.eliminate_zeros()
        return unit_rows(rows)

    def scores(self, x: Array, y: Array) -> Array:
        """From the senses that one word heads and the other is found in."""
        links = self._heads @ self._holds.T
        found = (links + links.T).tocsr().sorted_indices()[x, y] if len(x) else np.zeros(0)
        return np.asarray(GLOSS_WEIGHT * np.log1p(found))


def vector_arrays(views: list[Array], glosses: Glosses, frequencies: Array) -> dict[str, Array]:
    """The vectors and their scales, ending with a zero vector for unknown words."""
    vectors = merged([*views, reduced(glosses.contexts())])
    lengths = np.maximum(np.linalg.norm(vectors.astype(np.float32), axis=1), 1)
    # A word that a dictionary defines is not wholly unknown, however rare it is.
    evidence = frequencies + VECTOR_PRIOR * (glosses.counts > 0)
    scales = np.sqrt(evidence / (evidence + VECTOR_PRIOR)) / lengths
    return {
        "vectors": np.pad(vectors, ((0, 1), (0, 0))),
        "vector_scales": np.append(scales, 0).astype(np.float32),
    }
