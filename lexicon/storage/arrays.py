"""Index arithmetic shared by the phrase tables and the fodder searches."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each start and size, end to end."""
    ends = np.cumsum(sizes, dtype=np.int64)
    indices: Ints = np.repeat(starts - (ends - sizes), sizes)
    return indices + np.arange(len(indices))


def best(scores: Floats, limit: int) -> Ints:
    """Where the `limit` highest scores are, highest first; ties keep their order."""
    if 0 < limit < len(scores):
        kept = np.flatnonzero(scores >= np.partition(scores, -limit)[-limit])
        return kept[np.argsort(-scores[kept], kind="stable")[:limit]]
    return np.argsort(-scores, kind="stable")[: max(limit, 0)]
