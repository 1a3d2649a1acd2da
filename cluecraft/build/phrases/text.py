"""Large texts as arrays of token numbers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from lexicon.language_model.tokens import END, STOP, TokenTable, tokens_and_stops
from lexicon.storage.arrays import ranges

Stream = NDArray[np.uint16]
"""Token ids, with END (0) after each sentence."""


@dataclass(frozen=True)
class Text:
    forms: list[str]
    """Each distinct token, in its own case; the first is the full stop."""
    tokens: NDArray[np.int32]

    def counts(self, *, mid_sentence: bool = False) -> dict[str, int]:
        """How often each form occurs; `mid_sentence` leaves out those with an automatic capital."""
        tokens = self.tokens[1:][self.tokens[:-1] != 0] if mid_sentence else self.tokens
        totals = np.bincount(tokens, minlength=len(self.forms))
        return dict(zip(self.forms, totals.tolist(), strict=True))

    def stream(self, vocabulary: TokenTable) -> Stream:
        return vocabulary.ids([END, *self.forms[1:]]).astype(np.uint16)[self.tokens]


def encode(documents: Iterable[str]) -> Text:
    """The tokens of `documents`, in which every line ends a sentence."""
    # Each distinct run of non-blank characters is tokenised once, not once an occurrence.
    chunk_ids: dict[str, int] = defaultdict(count().__next__)
    words = (f"{document}\n".replace("\n", f" {STOP} ").split() for document in documents)
    chunks = np.fromiter(map(chunk_ids.__getitem__, chain.from_iterable(words)), np.int32)
    form_ids: dict[str, int] = defaultdict(count(1).__next__, {STOP: 0})
    spelt = [[form_ids[token] for token in tokens_and_stops(chunk)] for chunk in chunk_ids]
    sizes = np.array([len(ids) for ids in spelt])
    starts, flat = np.cumsum(sizes) - sizes, np.fromiter(chain.from_iterable(spelt), np.int32)
    tokens = np.concatenate(
        [flat[ranges(starts[part], sizes[part])] for part in np.array_split(chunks, 64)]
    )
    repeated_stop = (tokens == 0) & (np.roll(tokens, 1) == 0)
    return Text(list(form_ids), tokens[~repeated_stop])


def pair_counts(
    left: Stream, right: Stream
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int64]]:
    """Each distinct pair of `left[i]` and `right[i]`, in order, and how often it occurs."""
    keys, counts = np.unique(left.astype(np.uint32) << 16 | right, return_counts=True)
    return (keys >> 16).astype(np.int32), (keys & 0xFFFF).astype(np.int32), counts
