"""A word list as cached arrays, looked up by the letters of its entries."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.core.textfiles import decode
from cluecraft.vocabulary.cache import Arrays, cached
from cluecraft.vocabulary.word_list_files import entries
from lexicon.finding.lines import Lines
from lexicon.spelling import letters_of

_RECIPE = "word list 2"
_LARGEST_SCORE = 1e38  # That 32 bits can hold.
_END = ord("\n")
_TYPES = ("<u4", "<u2", "<u2", "<f4", "<u4", "u1", "<u4", "u1")
# The sum of these over a word's letters is the same for all its anagrams, and seldom otherwise.
_LETTER_KEYS = np.array([pow(48271, code + 9, 2**31 - 1) for code in range(128)], np.uint32)


class Listed(NamedTuple):
    letters: str
    text: str
    score: float | None


class WordList:
    def __init__(self, path: Path, home: Path) -> None:
        arrays = cached(home, path, _RECIPE, _TYPES, lambda content: _indexed(content, path))
        self._keys, odd_keys, even_keys, self.scores = arrays[:4]
        self._alternate_keys = odd_keys, even_keys
        self._letter_starts, self._letters, self._text_starts, self._texts = arrays[4:]

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Listed]:
        return self._entries(range(len(self)))

    def __getitem__(self, row: int) -> Listed:
        return next(self._entries([row]))

    @cached_property
    def lines(self) -> Lines:
        return Lines(self._letters, self._letter_starts)

    @cached_property
    def may_have_breaks(self) -> NDArray[np.bool_]:
        return np.diff(self._text_starts) > np.diff(self._letter_starts)

    def with_letters_of(self, letters: str) -> list[Listed]:
        """The entries that have just these letters, in any order."""
        key = _key(letters)
        rows = range(self._keys.searchsorted(key), self._keys.searchsorted(key, "right"))
        return [each for each in self._entries(rows) if sorted(each.letters) == sorted(letters)]

    def alternating(self, letters: str) -> list[Listed]:
        """The entries whose odd letters, or whose even letters, are these."""
        key = _key(letters).astype(np.uint16)
        return [
            each
            for first, keys in enumerate(self._alternate_keys)
            for each in self._entries(np.flatnonzero(keys == key).tolist())
            if each.letters[first::2] == letters
        ]

    def hiding(self, letters: str, limit: int) -> list[Listed]:
        """The shortest entries that hold these letters strictly inside."""
        lines, run = self._letters, letters.encode()
        room = max(len(lines) - len(run) - 1, 0)
        ends = (lines[1:][:room] == run[0]) & (lines[len(run) :][:room] == run[-1])
        places = np.flatnonzero(ends).astype(self._letter_starts.dtype) + 1
        for offset, letter in enumerate(run):
            places = places[lines[places + offset] == letter]
        places = places[(lines[places - 1] != _END) & (lines[places + len(run)] != _END)]
        rows = np.unique(self._letter_starts.searchsorted(places, "right") - 1)
        sizes = self._letter_starts[rows + 1] - self._letter_starts[rows]
        return list(self._entries(rows[np.argsort(sizes, kind="stable")[:limit]].tolist()))

    def _entries(self, rows: Iterable[int]) -> Iterator[Listed]:
        for row in rows:
            letters = _line(self._letters, self._letter_starts, row)
            score = self.scores.item(row)
            text = _line(self._texts, self._text_starts, row) or letters.lower()
            yield Listed(letters, text, None if np.isnan(score) else score)


def _key(letters: str) -> np.uint32:
    return np.uint32(_LETTER_KEYS[list(letters.encode())].sum(dtype=np.uint32))


def _line(lines: NDArray[np.uint8], starts: NDArray[Any], row: int) -> str:
    return str(lines.data[starts.item(row) : starts.item(row + 1) - 1], "utf-8")


def _joined(lines: Iterable[str]) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    """Where each line starts and the last ends, and all their bytes."""
    joined = np.frombuffer("\n".join([*lines, ""]).encode(), np.uint8)
    return np.append(0, np.flatnonzero(joined == _END) + 1), joined


def _indexed(content: bytes, path: Path) -> Arrays:
    """The columns of a list, in the order of its entries' anagram keys."""
    texts, letters, scores = [], [], []
    for text, score in entries(decode(content, path), path):
        plain = text.isascii() and text.isalpha()
        letters.append(text.upper() if plain else letters_of(text))
        # Most entries are their letters over again, and all capitals says nothing of a name.
        text = text.lower() if text.isupper() else text
        texts.append("" if plain and text.islower() else text)
        scores.append(np.nan if score is None else score)
    odd, even = _alternate_sums(*_joined(letters))
    order = np.argsort(odd + even, kind="stable")
    return [
        *(keys[order] for keys in (odd + even, odd, even)),
        np.clip(scores, -_LARGEST_SCORE, _LARGEST_SCORE)[order],
        *_joined(np.array(letters, object)[order]),
        *_joined(np.array(texts, object)[order]),
    ]


def _alternate_sums(starts: NDArray[np.intp], joined: NDArray[np.uint8]) -> Arrays:
    """The keys of each line's odd letters and of its even letters."""
    keys = np.where(joined == _END, np.uint32(0), _LETTER_KEYS[joined])
    whole = np.add.reduceat(keys, starts[:-1], dtype=np.uint32)
    keys[1::2] = 0
    at_even_bytes = np.add.reduceat(keys, starts[:-1], dtype=np.uint32)
    odd = np.where(starts[:-1] % 2, whole - at_even_bytes, at_even_bytes)
    return [odd, whole - odd]
