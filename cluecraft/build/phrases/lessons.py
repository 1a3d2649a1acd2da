"""Batches of short stretches of text for the language model to learn from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cluecraft.build.phrases.text import Stream
from lexicon.language_model.fluency import Opening
from lexicon.language_model.tokens import MARKS, RESERVED, UNKNOWN, TokenTable
from lexicon.storage.arrays import Floats, Ints, ranges

LONGEST = 16
BATCH_TOKENS = 2048
DROPPED = {"the": 0.65, "a": 0.25, "an": 0.25, "his": 0.2, "her": 0.15}
"""Clues leave out determiners, as headlines do, so prose loses these shares of its own."""


@dataclass(frozen=True)
class Lessons:
    stream: Stream
    starts: Ints
    sizes: Ints
    openings: Ints
    weights: Floats
    """How likely each stretch is to be drawn."""

    def unigram(self, size: int) -> Floats:
        """How often each word is drawn, in a pass of the stream's length."""
        words = self.stream[ranges(self.starts, self.sizes)]
        counts = np.bincount(words, np.repeat(self.weights, self.sizes), size)
        shares: Floats = counts / counts.sum()
        return shares * len(words)

    def batches(self, random: np.random.Generator) -> Iterator[tuple[Ints, Ints]]:
        """Openings and words (by step, then stretch) without end; no batch needs padding."""
        while True:
            drawn = np.flatnonzero(random.random(len(self.starts)) < self.weights)
            random.shuffle(drawn)
            groups = []
            for size in np.unique(self.sizes[drawn]):
                alike = drawn[self.sizes[drawn] == size]
                groups += np.array_split(alike, 1 + len(alike) * size // BATCH_TOKENS)
            for place in random.permutation(len(groups)):
                group = groups[place]
                steps = np.arange(self.sizes[group[0]])[:, None]
                yield self.openings[group], self.stream[self.starts[group] + steps].astype(np.int64)


def _sentences(stream: Stream) -> tuple[Ints, Ints]:
    ends = np.flatnonzero(stream == 0) + 1
    sizes = np.diff(ends, prepend=0)
    return ends - sizes, sizes


def clue_lessons(stream: Stream) -> Lessons:
    starts, sizes = _sentences(stream)
    kept = sizes <= LONGEST
    count = int(kept.sum())
    return Lessons(stream, starts[kept], sizes[kept], np.full(count, Opening.CLUE), np.ones(count))


def prose_lessons(
    stream: Stream, vocabulary: TokenTable, clue_counts: Floats, random: np.random.Generator
) -> Lessons:
    """Sentences cut to a clue's length, favouring whole ones and those in the words of clues."""
    dropped = np.zeros(len(vocabulary), np.float32)
    dropped[vocabulary.ids(DROPPED)] = list(DROPPED.values())
    stream = stream[random.random(len(stream), np.float32) >= dropped[stream]]
    first, lengths = _sentences(stream)
    parts = -(-lengths // LONGEST)
    sentence, part = np.repeat(np.arange(len(first)), parts), ranges(0 * parts, parts)
    starts = first[sentence] + part * lengths[sentence] // parts[sentence]
    sizes = np.diff(starts, append=len(stream))

    counts = np.bincount(stream, minlength=len(vocabulary)) + 1.0
    expected = counts * clue_counts.sum() / counts.sum()
    appeal = np.clip(np.log((clue_counts + 1) / (expected + 1)), -1.5, 1.0)
    appeal += np.clip(np.log(2000 / counts), 0, 1)  # Rarer words have more left to learn.
    appeal[: len(RESERVED)] = 0
    appeal[vocabulary.ids(MARKS)] = -0.7
    appeal[vocabulary.ids(UNKNOWN)] = -3.0
    mean_appeal = np.add.reduceat(appeal.astype(np.float32)[stream], starts) / sizes
    weights = np.exp(3.0 * mean_appeal) * np.where(parts[sentence] == 1, 2.0, 1.0) * (sizes > 2)
    weights = np.minimum(weights / np.quantile(weights, 0.8), 1.0)
    openings = np.where(part == 0, Opening.SENTENCE, Opening.FRAGMENT)
    return Lessons(stream, starts, sizes, openings, weights)
