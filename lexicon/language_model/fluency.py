"""How well each word follows from those before it, by a small recurrent language model.

A word's *gain* is log P(word | context) - log P(word), in nats. It is positive where the context
calls for the word and negative where it is out of place, however rare the word is.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from lexicon.language_model.tokens import END, TokenTable, tokens
from lexicon.storage.arrays import Ints, ranges
from lexicon.storage.tables import phrase_table

__all__ = ["Model", "Opening", "model", "tokens", "vocabulary"]

Matrix = NDArray[np.float32]

UNKNOWN_PRICE = 1.5
"""Taken off the gain of a word outside the vocabulary, so that it never attracts a search."""

# Rows advanced at once: their gates then stay in the processor's cache.
_BLOCK = 64


class Opening(IntEnum):
    """What the model takes itself to be reading."""

    CLUE = 0
    SENTENCE = 1
    FRAGMENT = 2


@cache
def vocabulary() -> TokenTable:
    return TokenTable(phrase_table("vocabulary").tobytes().decode().split("\n"))


class Model:
    """A one-layer LSTM. States are rows of a plain array; no method changes its arguments."""

    def __init__(self) -> None:
        self.vocabulary = vocabulary()
        self.end = self.vocabulary.id(END)
        self._vectors = phrase_table("vectors")
        self._scales, self._target_scales, self._biases, self._log_unigram = phrase_table(
            "word_weights"
        )
        self._input, self._recurrent, self._output, self._openings = (
            phrase_table(f"lstm_{name}").astype(np.float32)
            for name in ("input", "recurrent", "output", "openings")
        )
        self._hidden = len(self._recurrent)
        self.ids_of = lru_cache(maxsize=1 << 15)(self._ids_of)

    def _ids_of(self, text: str) -> tuple[int, ...]:
        """The numbers of a text's tokens; of the end, if it has none."""
        return tuple(map(self.vocabulary.id, tokens(text))) or (self.end,)

    def ids(self, tokens: Iterable[str]) -> NDArray[np.int32]:
        """A number for each token; an unknown word gets that of its class, by capital or ending."""
        return self.vocabulary.ids(tokens)

    def log_unigram(self, ids: Ints) -> Matrix:
        """log P(word) in clues."""
        return np.asarray(self._log_unigram[ids], np.float32)

    def start(self, n: int, opening: Opening = Opening.CLUE) -> Matrix:
        """`n` states that have read nothing."""
        return np.tile(self._openings[opening], (n, 1))

    def advance(self, states: Matrix, rows: Ints, ids: Ints) -> Matrix:
        """For each i, the state `states[rows[i]]` after it reads `ids[i]`."""
        # The products are the cost, so each state and each word is multiplied once.
        size = self._hidden
        distinct_rows, row_places = np.unique(rows, return_inverse=True)
        memories = states[distinct_rows, :size] @ self._recurrent
        distinct_ids, id_places = np.unique(ids, return_inverse=True)
        vectors = self._vectors[distinct_ids] * self._scales[distinct_ids, None].astype(np.float32)
        inputs = vectors @ self._input[:-1]
        inputs += self._input[-1]
        after = np.empty((len(rows), 2 * size), np.float32)
        for start in range(0, len(rows), _BLOCK):
            block = slice(start, start + _BLOCK)
            gates = memories[row_places[block]]
            gates += inputs[id_places[block]]
            # The gates' weights are stored halved, so that one tanh serves for the sigmoids too.
            np.tanh(gates, out=gates)
            fresh = gates[:, 2 * size : 3 * size].copy()
            gates *= 0.5
            gates += 0.5
            fresh *= gates[:, :size]
            fresh += gates[:, size : 2 * size] * states[rows[block], size:]
            after[block, size:] = fresh
            np.multiply(np.tanh(fresh, out=fresh), gates[:, 3 * size :], out=after[block, :size])
        return after

    def outputs(self, states: Matrix) -> Matrix:
        """What each state expects next: the gains are `outputs(states) @ targets(ids).T`."""
        outputs: Matrix = states[:, : self._hidden] @ self._output[:-1]
        outputs += self._output[-1]
        return outputs

    def targets(self, ids: Ints) -> Matrix:
        targets = np.empty((len(ids), self._output.shape[1]), np.float32)
        targets[:, :-1] = self._vectors[ids]
        targets[:, :-1] *= self._target_scales[ids, None].astype(np.float32)
        targets[:, -1] = self._biases[ids]
        return targets

    def gains(self, texts: Sequence[str], opening: Opening = Opening.CLUE) -> list[Matrix]:
        """For each text, the gain of each of its tokens and then of its end."""
        split = [[*tokens(text), END] for text in texts]
        sizes = np.array([len(words) for words in split], np.int64)
        ids = self.ids(word for words in split for word in words)
        gains = self.joined_gains(ids, sizes, opening)
        return np.split(gains, np.cumsum(sizes))[:-1]

    def joined_gains(self, ids: Ints, sizes: Ints, opening: Opening) -> Matrix:
        """The gain of each of `ids`, which holds texts of the given sizes end to end."""
        gains, targets = np.empty(len(ids), np.float32), self.targets(ids)
        left = ranges(-sizes, sizes)
        # Texts with the same words so far share one state.
        states, rows = self.start(1, opening), np.zeros(len(sizes), np.intp)
        at, count = np.cumsum(sizes) - sizes, len(self.vocabulary)
        while len(at):
            gains[at] = np.einsum("ij,ij->i", self.outputs(states)[rows], targets[at])
            going = left[at] < -1
            steps, rows = np.unique(rows[going] * count + ids[at[going]], return_inverse=True)
            states, at = self.advance(states, *np.divmod(steps, count)), at[going] + 1
        return gains


@cache
def model() -> Model:
    return Model()
