"""Rising positions, stored as the gaps between them in one to eight bytes each.

A gap takes seven bits a byte, like a varint, but its length is the count of zeros that its first
byte ends with, so that it is written and read without a branch. Positions may reach 2**55.
"""

import numpy as np

from association.intrinsics import leading_zeros, load_word, store_word, trailing_zeros
from association.jit import inlined, kernel, lean_kernel
from association.store import Array

PADDING = 8
"""Bytes to spare after encoded gaps, since they are moved eight bytes at a time."""


@inlined
def put_gap(data: Array, at: int, gap: int) -> int:
    """Write a gap and return the offset after it."""
    size = (70 - leading_zeros(gap | 1)) * 37 >> 8  # bits / 7, rounded up
    store_word(data, at, (2 * gap + 1) << (size - 1))
    return at + size


@inlined
def take_gap(data: Array, at: int) -> tuple[int, int]:
    """A gap and the offset after it."""
    word = load_word(data, at)
    size = trailing_zeros(word) + 1
    return (word >> size) & ((1 << 7 * size) - 1), at + size


@kernel
def _encode(positions: Array, previous: int, data: Array) -> int:
    at = 0
    for position in positions:
        at = put_gap(data, at, position - previous)
        previous = position
    return at


def encode(positions: Array, previous: int = 0) -> Array:
    """The gaps of some positions that follow the position `previous`."""
    data = np.empty(8 * len(positions) + PADDING, np.uint8)
    return data[: _encode(positions, previous, data)].copy()


@lean_kernel
def decode(data: Array, offsets: Array, bounds: Array, positions: Array) -> None:
    """Fill `positions[bounds[i]:bounds[i + 1]]` from the gaps at `offsets[i]`, for each i."""
    for run in range(len(offsets)):
        at, position = offsets[run], 0
        for slot in range(bounds[run], bounds[run + 1]):
            gap, at = take_gap(data, at)
            position += gap
            positions[np.uint64(slot)] = position
