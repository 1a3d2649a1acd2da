"""The critic, which marks how well a text reads."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.critic.running import NETWORK, TOKENIZER, Runner, encoder
from lexicon.storage.files import data_path

BEST_MARK = 5.0

# Larger batches are no quicker, and small ones share out evenly between the threads.
_BATCH = 32
_THREADS = 2


class Judgements(NamedTuple):
    """For each text. A value moves by a few hundredths with the other texts in its batch."""

    marks: NDArray[np.float32]  # From 0 to 5, whoever wrote it.
    # The same, given that the generator wrote it. Drafts are ranked by this, since a search would
    # soon learn to imitate whatever else tells a setter's clue from a draft.
    merits: NDArray[np.float32]


class Critic:
    def __init__(self, folder: Path) -> None:
        self._network = Runner(folder / NETWORK)
        self._encoder = encoder(folder / TOKENIZER)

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
            marks[rows] = self._network.outputs([ids[row] for row in rows])

        with ThreadPoolExecutor(_THREADS) as threads:
            list(threads.map(mark, batches) if batches[1:] else map(mark, batches))
        return Judgements(*marks.clip(0, BEST_MARK).T)


@cache
def critic() -> Critic:
    return Critic(data_path("critic"))
