"""What the critic likes in a surface, in terms that add up word by word.

`diction` scores a word, and `manner` the language model's state after it, so the beam can follow
both as it writes.
"""

from functools import cache

import numpy as np

from cluecraft.compiler.features import Floats
from lexicon.storage.arrays import Ints
from lexicon.storage.files import data_path

DICTION, MANNER = "proposer/diction.npy", "proposer/manner.npy"


@cache
def _table(name: str) -> Floats:
    return np.asarray(np.load(data_path(name)), np.float32)


def diction(ids: Ints) -> Floats:
    return _table(DICTION)[ids]


def manner(states: Floats) -> Floats:
    weights = _table(MANNER)
    return np.asarray(states[:, : len(weights) - 1] @ weights[:-1] + weights[-1])
