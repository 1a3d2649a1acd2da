"""Running a bundled transformer, quantised, in onnxruntime."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexicon.spelling import straightened

NETWORK, TOKENIZER = "network.onnx", "tokenizer.json"
MOST_TOKENS = 96  # Any more are not read.


class Encoder:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(path)).compile()

    def ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(straightened(text), padding=None).ids[:MOST_TOKENS])


encoder = cache(Encoder)


class Runner:
    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # A pool of its own would not survive into a forked worker.
        options.intra_op_num_threads = 1
        # The bundled graph has been optimised already.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"]
        )

    def outputs(self, texts: Sequence[Sequence[int]]) -> NDArray[np.float32]:
        """A row for each text. All have the same number of tokens."""
        [found] = self._session.run(None, {"ids": np.array(texts, np.int64)})
        return np.asarray(found)
