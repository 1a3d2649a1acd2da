"""From trained weights to the compact arrays that `lexicon.language_model.fluency` reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.language_model.fluency import UNKNOWN_PRICE
from lexicon.language_model.tokens import UNKNOWN, TokenTable
from lexicon.storage.arrays import Floats

Tables = dict[str, NDArray[Any]]

UNKNOWN_SCALE = 0.5
"""A class of words is easier to foresee than any word in it, so its gain is damped."""


def model_tables(weights: dict[str, Floats], vocabulary: TokenTable) -> Tables:
    vectors, biases = weights["table"][:, :-1], weights["table"][:, -1].copy()
    scales = np.abs(vectors).max(axis=1) / 127
    target_scales, unknown = scales.copy(), vocabulary.ids(UNKNOWN)
    target_scales[unknown] *= UNKNOWN_SCALE
    biases[unknown] = biases[unknown] * UNKNOWN_SCALE - UNKNOWN_PRICE

    halves = np.repeat([0.5, 0.5, 1.0, 0.5], len(weights["recurrent"]))
    inputs = np.vstack([weights["input"], weights["bias"]]) * halves
    gates = np.tanh(weights["openings"] @ inputs[:-1] + inputs[-1])
    admit, _, fresh, show = np.split(gates, 4, axis=1)
    cells = fresh * (admit + 1) / 2
    # A last output that is always 1 picks up each target's bias.
    output = np.pad(np.vstack([weights["output"], weights["output_bias"]]), [(0, 0), (0, 1)])
    output[-1, -1] = 1
    floats = {
        "word_weights": np.stack([scales, target_scales, biases, weights["log_unigram"]]),
        "lstm_input": inputs,
        "lstm_recurrent": weights["recurrent"] * halves,
        "lstm_output": output,
        "lstm_openings": np.hstack([np.tanh(cells) * (show + 1) / 2, cells]),
    }
    return {
        "vocabulary": np.frombuffer("\n".join(vocabulary.words).encode(), np.uint8),
        "vectors": np.rint(vectors / scales[:, None]).astype(np.int8),
        **{name: np.ascontiguousarray(array, np.float16) for name, array in floats.items()},
    }
