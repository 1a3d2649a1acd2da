"""Running the bundled critic: a small transformer, quantised, in onnxruntime."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.spelling import straightened
from lexicon.storage.files import data_path

NETWORK, TOKENIZER = "network.onnx", "tokenizer.json"
BEST_MARK = 5.0
MOST_TOKENS = 96  # Any more are not read.

# Larger batches are no quicker, and small ones share out evenly between the threads.
_BATCH = 32
_THREADS = 2


class Judgements(NamedTuple):
    """For each text. A value moves by a few hundredths with the other texts in its batch."""

    marks: NDArray[np.float32]  # From 0 to 5, whoever wrote it.
    # The same, given that the generator wrote it. Drafts are ranked by this, since a search would
    # soon learn to imitate whatever else tells a setter's clue from a draft.
    merits: NDArray[np.float32]


class Encoder:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(path)).compile()

    def ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(straightened(text), padding=None).ids[:MOST_TOKENS])


class Critic:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # A pool of its own would not survive into a forked worker.
        options.intra_op_num_threads = 1
        # The bundled graph has been optimised already.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(
            folder / NETWORK, options, providers=["CPUExecutionProvider"]
        )
        self._encoder = Encoder(folder / TOKENIZER)

    def marks(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self.judge(texts).marks

    def judge(self, texts: Sequence[str]) -> Judgements:
        ids = list(map(self._encoder.ids, texts))
        by_length = defaultdict(list)
        for row, each in enumerate(ids):
            by_length[len(each)].append(row)
        batches = [
            rows[start : start + _BATCH]
            for rows in by_length.values()
            for start in range(0, len(rows), _BATCH)
        ]
        marks = np.empty((len(texts), 2), np.float32)

        def mark(rows: list[int]) -> None:
            batch = np.array([ids[row] for row in rows], np.int64)
            [marks[rows]] = self._session.run(None, {"ids": batch})

        with ThreadPoolExecutor(_THREADS) as threads:
            list(threads.map(mark, batches) if batches[1:] else map(mark, batches))
        return Judgements(*marks.clip(0, BEST_MARK).T)


@cache
def critic() -> Critic:
    return Critic(data_path("critic"))
