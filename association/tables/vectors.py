"""Word vectors, from a truncated SVD of what each word is found with."""

from typing import Any

import numpy as np
from scipy import sparse

from association.store import Array
from association.threads import in_threads

DIMENSIONS = 300
LENGTH = 80
"""Vectors are stored as whole numbers at this length, so their products fit 16 bits."""

_SPARE_DIMENSIONS = 20
_PASSES = 3
_COLUMNS_AT_ONCE = 32
# The axes are found from the commoner words, whose rows are the more reliable.
_COMMON_WORDS = 16_000


def unit_rows(matrix: Any) -> Any:
    """A sparse matrix with each row scaled to length 1."""
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    return sparse.diags_array(1 / np.maximum(lengths, 1e-9)).astype(np.float32) @ matrix


def reduced(contexts: Any) -> Array:
    """A unit vector for each row, by the randomised SVD of Halko, Martinsson and Tropp."""
    common = contexts[:_COMMON_WORDS]
    width = min(DIMENSIONS + _SPARE_DIMENSIONS, common.shape[0])
    sample = np.random.default_rng(0).standard_normal((common.shape[0], width), np.float32)
    basis = sample
    for _ in range(_PASSES):
        basis = _product(common.T, sample @ _principal(sample, -1))
        basis = basis @ _principal(basis, -1)
        sample = _product(common, basis)
    # Axes weighted by the square root of their strength beat powers of 0 and 1 in development.
    vectors = unit(_product(contexts, basis @ _principal(sample, -0.5)[:, :DIMENSIONS]))
    # Without their shared direction, unrelated words have a cosine of about 0.
    found = vectors.any(axis=1, keepdims=True)
    return unit((vectors - vectors[:_COMMON_WORDS].sum(axis=0) / max(len(sample), 1)) * found)


def merged(views: list[Array]) -> Array:
    """Several vectors for each word as one, in bytes."""
    return np.asarray(np.rint(unit(on_main_axes(np.hstack(views))) * LENGTH), np.int8)


def on_main_axes(vectors: Array) -> Array:
    """Vectors cut to the dimensions that best keep their products."""
    cut: Array = vectors @ _principal(vectors[:_COMMON_WORDS], 0)[:, :DIMENSIONS]
    return cut


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return scaled


def _product(matrix: Any, dense: Array) -> Array:
    """Narrow strips of the dense side stay in cache, and can be shared among the cores."""
    strips = np.array_split(dense, dense.shape[1] // _COLUMNS_AT_ONCE + 1, axis=1)
    return np.hstack(list(in_threads(lambda strip: matrix @ strip.copy(), strips)))


def _principal(tall: Array, power: float) -> Array:
    """The right singular vectors, largest first and none null, times their values to a power."""
    squares, axes = np.linalg.eigh((tall.T @ tall).astype(float))
    kept = np.flatnonzero(squares > 1e-6 * squares.max(initial=0))[::-1]
    return np.asarray(axes[:, kept] * squares[kept] ** (power / 2), np.float32)
