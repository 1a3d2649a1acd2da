"""Which words people put together, from counts in the corpus. Ids are the language model's."""

import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lexicon.spelling import letters_of
from lexicon.storage.arrays import Ints, ranges
from lexicon.storage.tables import phrase_table

STEP = 1 / 32
"""The nats in one unit of a stored strength."""


def joins(left_ids: Ints, right_ids: Ints) -> NDArray[np.float32]:
    """How familiar "left right" is as a phrase, for every left and right: 0 if unseen, at most 8.

    The value is pointwise mutual information in nats, shrunk towards 0 where evidence is thin.
    """
    starts, followers = phrase_table("adjacent_starts"), phrase_table("adjacent_followers")
    lefts, rows = np.unique(np.asarray(left_ids, np.intp), return_inverse=True)
    rights, columns = np.unique(np.asarray(right_ids, np.intp), return_inverse=True)
    column_of = np.full(len(starts), -1, np.int32)
    column_of[rights] = np.arange(len(rights))
    sizes = starts[lefts + 1] - starts[lefts]
    entries = ranges(starts[lefts], sizes)
    found = column_of.take(followers[entries])
    hits = np.flatnonzero(found >= 0)
    strengths = np.zeros((len(lefts), len(rights)), np.uint8)
    hit_rows = np.repeat(np.arange(len(lefts)), sizes)[hits]
    strengths[hit_rows, found[hits]] = phrase_table("adjacent_strengths")[entries[hits]]
    return np.multiply(strengths.take(columns, axis=1)[rows], STEP, dtype=np.float32)


@cache
def _pair_keys() -> NDArray[np.uint32]:
    sizes = np.diff(phrase_table("adjacent_starts"))
    keys = np.repeat(np.arange(len(sizes), dtype=np.uint32) << 16, sizes)
    keys |= phrase_table("adjacent_followers")
    return keys


def pair_joins(left_ids: Ints, right_ids: Ints) -> NDArray[np.float32]:
    """`joins` for each left with its own right; the two arrays broadcast."""
    keys, wanted = _pair_keys(), left_ids.astype(np.uint32) << 16 | right_ids.astype(np.uint32)
    places = keys[:-1].searchsorted(wanted)
    strengths = phrase_table("adjacent_strengths")[places] * (keys[places] == wanted)
    return np.asarray(strengths * np.float32(STEP))


def class_fit(left_ids: Ints, right_ids: Ints) -> NDArray[np.float32]:
    """How well a word like the right follows one like the left, in nats; the arrays broadcast."""
    classes = phrase_table("classes")
    return np.asarray(
        phrase_table("class_pairs")[classes[left_ids], classes[right_ids]], np.float32
    )


def fingerprint(text: str) -> int:
    return zlib.crc32(letters_of(text).encode())


def is_published(text: str) -> bool:
    """Whether `text` has the letters of a published clue; wrongly so for 1 text in 25,000."""
    known, wanted = phrase_table("published"), np.uint32(fingerprint(text))
    return bool(known[known[:-1].searchsorted(wanted)] == wanted)
