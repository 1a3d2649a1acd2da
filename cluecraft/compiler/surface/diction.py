"""What judges like in a surface, as linear readings of the language model.

`diction` scores a word by its vector, and `manner` scores the model's state after each word. Both
add up word by word, so the beam can follow them as it writes.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lexicon.language_model.fluency import Model
from lexicon.storage.arrays import Ints
from lexicon.storage.files import data_path

Floats = NDArray[np.float32]

FILE = "diction.npy"


@cache
def _vectors(model: Model) -> tuple[Floats, Floats]:
    weights, width = np.load(data_path(FILE)), model.targets(np.zeros(1, int)).shape[1]
    return weights[:width], weights[width:]


def diction(model: Model, ids: Ints) -> Floats:
    return model.targets(ids) @ _vectors(model)[0]


def manner(model: Model, states: Floats) -> Floats:
    weights = _vectors(model)[1]
    return states[:, : len(weights)] @ weights
