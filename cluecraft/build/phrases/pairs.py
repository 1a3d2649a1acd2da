"""The tables of word pairs, and of the word classes that stand in for pairs never seen."""

import numpy as np

from cluecraft.build.lexicon.wordnet import WordNet
from cluecraft.build.phrases.export import Tables
from cluecraft.build.phrases.text import Stream, pair_counts
from lexicon.language_model.phrases import STEP
from lexicon.language_model.tokens import TokenTable, is_unknown, tokens
from lexicon.storage.arrays import Floats, Ints, best

PASSAGE = 5000
"""A pair counts once in this many tokens, so that one article's jargon is not a phrase."""
PRIOR = 2.0
"""Added to both the count and the count expected by chance."""
LEAST_COUNT = 3
WORDNET_COUNT = 12
"""What being a WordNet entry adds to a pair's count."""
MOST_PAIRS = 1_000_000
CLASSES, OWN_CLASSES = 256, 96


def _once_a_passage(left: Stream, right: Stream) -> tuple[Stream, Stream]:
    keys = left.astype(np.uint32) << 16 | right
    keys = np.pad(keys, (0, -len(keys) % PASSAGE)).reshape(-1, PASSAGE)
    keys.sort(axis=1)
    first = keys[np.diff(keys, axis=1, prepend=np.uint32(0)) != 0]
    return (first >> 16).astype(np.uint16), first.astype(np.uint16)


def _wordnet_pairs(vocabulary: TokenTable, wordnet: WordNet) -> Stream:
    entries = sorted(filter(str.islower, wordnet.words))
    pairs = [words for words in map(tokens, entries) if len(words) == 2]
    return np.array([vocabulary.ids(pair) for pair in pairs] * WORDNET_COUNT, np.uint16)


def pair_tables(prose: Stream, vocabulary: TokenTable, wordnet: WordNet) -> Tables:
    size, entries = len(vocabulary), _wordnet_pairs(vocabulary, wordnet)
    left, right = _once_a_passage(prose[:-1], prose[1:])
    left, right = np.append(left, entries[:, 0]), np.append(right, entries[:, 1])
    rows, columns, counts = pair_counts(left, right)
    expected = np.bincount(rows, counts, size)[rows] * np.bincount(columns, counts, size)[columns]
    strengths = np.log((counts - 1 + PRIOR) / (expected / len(left) + PRIOR))
    usable = (counts >= LEAST_COUNT) & (strengths > 0.25) & (np.minimum(rows, columns) > 0)
    known = np.flatnonzero(usable & ~is_unknown(rows) & ~is_unknown(columns))
    kept = np.sort(known[best(strengths[known], MOST_PAIRS)])
    return {
        "adjacent_starts": np.searchsorted(rows[kept], np.arange(size + 1)).astype(np.int32),
        "adjacent_followers": columns[kept].astype(np.uint16),
        "adjacent_strengths": np.rint(strengths[kept] / STEP).clip(max=255).astype(np.uint8),
    }


def _clusters(vectors: Floats, count: int) -> Ints:
    """Spherical k-means, started from common words."""
    centres = vectors[: count * 30 : 30]
    for _ in range(15):
        nearest: Ints = (vectors @ centres.T).argmax(axis=1)
        centres = np.stack([vectors[nearest == k].sum(axis=0) for k in range(count)])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
    return nearest


def class_tables(vectors: Floats, prose: Stream, clues: Stream) -> Tables:
    """Each word's class, and the mutual information of two classes side by side."""
    clustered = OWN_CLASSES + _clusters(vectors[OWN_CLASSES:], CLASSES - OWN_CLASSES)
    classes = np.append(np.arange(OWN_CLASSES), clustered).astype(np.uint16)
    ratios = []
    for stream in (prose, clues):
        counts = np.zeros((CLASSES, CLASSES))
        rows, columns, seen = pair_counts(classes[stream[:-1]], classes[stream[1:]])
        counts[rows, columns] = seen
        expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
        ratios.append(np.log((counts + 1) / (expected + 1)))
    fit = np.clip(np.mean(ratios, axis=0), -4, 2)
    return {"classes": classes.astype(np.uint8), "class_pairs": fit.astype(np.float16)}
