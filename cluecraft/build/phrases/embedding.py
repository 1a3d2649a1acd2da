"""First word vectors, from counts over all the prose.

The network has time to read only part of the corpus, and would learn little of rare words.
"""

import numpy as np
from scipy import sparse

from cluecraft.build.phrases.text import Stream, pair_counts
from lexicon.language_model.tokens import TokenTable
from lexicon.storage.arrays import Floats

FUNCTION_WORDS = 100


def _positive_pmi(left: Stream, right: Stream, size: int) -> sparse.csr_array:
    rows, columns, counts = pair_counts(left, right)
    expected = np.bincount(rows, counts, size)[rows] * np.bincount(columns, counts, size)[columns]
    pmi = np.log(counts / (expected / len(left) + 0.3))
    kept = (pmi > 0) & (counts > 1)
    values = pmi[kept].astype(np.float32)
    return sparse.csr_array((values, (rows[kept], columns[kept])), shape=(size, size))


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(1 / np.sqrt(matrix.power(2).sum(axis=1) + 10)) @ matrix


def first_vectors(stream: Stream, vocabulary: TokenTable, width: int) -> Floats:
    """A unit vector a word: the main components of its neighbours, its topic and its ending."""
    size = len(vocabulary)
    adjacent = _positive_pmi(stream[:-1], stream[1:], size)
    content = stream[stream >= FUNCTION_WORDS]
    near = _positive_pmi(
        np.concatenate([content[:-1], content[:-2]]),
        np.concatenate([content[1:], content[2:]]),
        size,
    )
    _, endings = np.unique([word[-2:] for word in vocabulary.words], return_inverse=True)
    ending = sparse.csr_array((np.full(size, 0.12, np.float32), (np.arange(size), endings)))
    views = [_unit_rows(view) for view in (adjacent, adjacent.T, near + near.T)]
    features = sparse.hstack([*views, ending], format="csr", dtype=np.float32)
    basis = np.random.default_rng(0).standard_normal((size, width + 32), dtype=np.float32)
    for _ in range(4):
        basis = np.linalg.qr(features @ (features.T @ basis))[0]
    reduced = features.T @ basis
    strengths, axes = np.linalg.eigh(reduced.T @ reduced)
    vectors = (basis @ axes * strengths**0.15)[:, -width:]
    vectors -= vectors.mean(axis=0)
    unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return unit.astype(np.float32)
