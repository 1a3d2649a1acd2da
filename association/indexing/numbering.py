"""Numbers for distinct strings of bytes, in the order in which they first appear."""

import numpy as np

from association.intrinsics import HASH_MULTIPLIER, load_word, prefetch
from association.jit import inlined, lean_kernel
from association.store import Array

PADDING = 16
"""Bytes to spare after the last string."""

_EMPTY = 0xFFFFFFFF
_AHEAD = 32  # Rare keys lie outside the cache, and are sent for this many keys early.
_NEWLINE = ord("\n")
# For each size of string, the bits that it fills in two words.
_FILLED = (np.tri(PADDING + 1, PADDING, -1, np.uint8) * 0xFF).view(np.int64)


@inlined
def _mixed(word: int) -> int:
    """A hash, which leaves zero as it is."""
    word *= HASH_MULTIPLIER
    return (word ^ (word >> 32) & 0xFFFFFFFF) * HASH_MULTIPLIER


@lean_kernel
def _hash(text: Array, spans: Array, keys: Array) -> None:
    """A string's key is its bytes, up to eight, or else a 64-bit hash. Up to 16 take no branch."""
    for at in range(len(spans)):
        start, size, key = spans[at, 0], spans[at, 1], 0
        while size > PADDING:
            key = _mixed(key ^ load_word(text, start))
            start, size = start + 8, size - 8
        key = _mixed(key ^ load_word(text, start + 8) & _FILLED[np.uint64(size), 1])
        keys[at] = key ^ load_word(text, start) & _FILLED[np.uint64(size), 0]


@inlined
def _home(table: Array, key: int) -> int:
    return ((key ^ key >> 29) * HASH_MULTIPLIER >> 32) & (len(table) - 1)


@lean_kernel
def _number(
    keys: Array, table: Array, known: Array, count: int, numbers: Array, new: Array
) -> tuple[int, int]:
    """Number keys until `known` is full. Returns how many were done, and were new."""
    added = 0
    for at in range(len(keys)):
        if at + 2 * _AHEAD < len(keys):
            prefetch(table, _home(table, keys[np.uint64(at + 2 * _AHEAD)]))
            prefetch(known, table[np.uint64(_home(table, keys[np.uint64(at + _AHEAD)]))])
        key = keys[at]
        slot = np.uint64(_home(table, key))
        while table[slot] != _EMPTY and known[table[slot]] != key:
            slot = np.uint64((np.int64(slot) + 1) & (len(table) - 1))
        if table[slot] == _EMPTY:
            if count + added == len(known):
                return at, added
            table[slot], known[count + added], new[added] = count + added, key, at
            added += 1
        numbers[at] = table[slot]
    return len(keys), added


@lean_kernel
def _copy(text: Array, spans: Array, lines: Array) -> None:
    end = 0
    for line in range(len(spans)):
        for at in range(spans[line, 0], spans[line, 0] + spans[line, 1]):
            lines[end] = text[at]
            end += 1
        lines[end] = _NEWLINE
        end += 1


class Numbering:
    """A hash table of numbers, at most half full, and the key that each number stands for."""

    def __init__(self) -> None:
        self._known = np.empty(1 << 15, np.int64)
        self._table = np.full(2 * len(self._known), _EMPTY, np.uint32)
        self._count = 0

    def __call__(self, text: Array, spans: Array) -> tuple[Array, bytes]:
        """The number of each (start, size) in the text, and the new strings, one to a line."""
        keys = np.empty(len(spans), np.int64)
        _hash(text, spans, keys)
        numbers, places = self._number(keys)
        new = spans.take(places, axis=0)
        lines = np.empty(new[:, 1].sum() + len(new), np.uint8)
        _copy(text, new, lines)
        return numbers, lines.tobytes()

    def _number(self, keys: Array) -> tuple[Array, Array]:
        """The number of each key, and the places of the new ones."""
        numbers, new = np.empty(len(keys), np.uint32), np.empty(len(keys), np.uint32)
        at = found = 0
        while True:
            table = self._table, self._known, self._count
            done, added = _number(keys[at:], *table, numbers[at:], new[found:])
            new[found : found + added] += at
            at, found, self._count = at + done, found + added, self._count + added
            if at == len(keys):
                return numbers, new[:found]
            self._grow()

    def _grow(self) -> None:
        """Enter the keys again in order: the commonest came first, and get their first choice."""
        keys, self._known, self._count = self._known, np.empty(2 * self._count, np.int64), 0
        self._table = np.full(2 * len(self._known), _EMPTY, np.uint32)
        self._number(keys)
