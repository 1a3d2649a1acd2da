"""Exact search for the sets of words that use up some letters.

A bag of letters is one number, with a digit for each letter and the rarest letter foremost. A set
is built from its highest number down, so each set is met once, and each next word must hold the
rarest letter left: the words to try are one short run of the sorted numbers.
"""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from lexicon.fodder.fodder_words import LETTER_BITS, letter_codes, letter_mask, letter_masks
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Floats, Ints, best, ranges

MOST_LETTERS = 100
"""Up to here a bag's number fits in 63 bits."""
_TRIES_AT_ONCE = 1 << 17

Promise = Callable[[Ints], Floats]
"""Scores unfinished sets, given as rows of places in `Pool.rows`."""


class Pool:
    """The words that can be made from some letters, and the search among them."""

    def __init__(self, letters: str, words: NDArray[np.bytes_], masks: NDArray[np.uint32]) -> None:
        if len(letters) > MOST_LETTERS:
            raise ValueError(f"anagrams are found for at most {MOST_LETTERS} letters")
        stock = np.bincount(np.frombuffer(letters.encode(), np.uint8) & 31, minlength=27)
        rows = np.flatnonzero((masks & ~letter_mask(letters) == 0) & (masks != 0))
        cells = letter_codes(words[rows]) + 27 * np.arange(len(rows))[:, None]
        counts = np.bincount(cells.ravel(), minlength=27 * len(rows)).reshape(-1, 27)
        present = np.flatnonzero(stock)
        counts, stock = counts[:, present], stock[present]
        fitting = (counts <= stock).all(axis=1)
        rows, counts = rows[fitting], counts[fitting]

        by_rarity = np.argsort(-np.count_nonzero(counts, axis=0), kind="stable")
        counts, stock = counts[:, by_rarity], stock[by_rarity]
        self._places = np.cumprod([1, *(stock + 1)])[:-1]
        numbers = counts @ self._places
        order = np.argsort(numbers, kind="stable")
        self.rows: Ints = rows[order]
        """Where each word of the pool is in `words`."""
        self._numbers, self._whole = numbers[order], int(stock @ self._places)
        self._lanes = list(_packed(counts[order], stock))

    def sets(
        self, most_words: int, promise: Promise | None = None, tries: int = 0
    ) -> Iterator[Ints]:
        """Every set, as rows of places in `rows`: those of one word, then of two, and so on.

        Given a `promise`, each round keeps only the best unfinished sets that `tries` allows.
        """
        numbers = self._numbers
        chosen: Ints = np.empty((1, 0), np.intp)
        left: Ints = np.array([self._whole])
        for to_come in range(most_words if len(numbers) else 0, 0, -1):
            ceiling = chosen[:, -1] + 1 if chosen.size else np.full(len(left), len(numbers))
            high = np.minimum(numbers.searchsorted(left, "right"), ceiling)
            whole = numbers.searchsorted(left)
            done = np.flatnonzero(whole < high)
            sizes = high[done] - whole[done]
            yield np.column_stack([chosen[np.repeat(done, sizes)], ranges(whole[done], sizes)])
            if to_come == 1:
                return
            rarest = self._places[self._places.searchsorted(left, "right") - 1]
            low = numbers.searchsorted(np.maximum(rarest, -(-left // to_come)))
            sizes = np.minimum(whole, high) - low
            going: Ints = np.flatnonzero(sizes > 0)
            if not len(going):
                return
            if promise and chosen.size and sizes[going].sum() > tries:
                going = going[best(promise(chosen[going]), tries // 50)]
                going = going[: 1 + np.cumsum(sizes[going]).searchsorted(tries)]
            parents, added = self._fitting(chosen[going], low[going], sizes[going])
            parents = going[parents]
            left = left[parents] - numbers[added]
            if to_come == 2:
                # Few remainders are words: dropping the rest here saves carrying them.
                hopeful = np.isin(left % 65521, numbers % 65521, kind="table")
                parents, added, left = parents[hopeful], added[hopeful], left[hopeful]
            chosen = np.column_stack([chosen[parents], added])

    def _fitting(self, chosen: Ints, low: Ints, sizes: Ints) -> tuple[Ints, Ints]:
        """Each unfinished set paired with each word of its run for which it has the letters."""
        stocks = [full - words[chosen].sum(axis=1) for words, full, _ in self._lanes]
        parents, added = [], []
        for part in np.array_split(np.arange(len(low)), 1 + sizes.sum() // _TRIES_AT_ONCE):
            tried, fits = ranges(low[part], sizes[part]), np.True_
            for (words, _, guards), stock in zip(self._lanes, stocks, strict=True):
                fits &= (np.repeat(stock[part], sizes[part]) - words[tried]) & guards == guards
            hits = np.flatnonzero(fits)
            parents.append(np.repeat(part, sizes[part])[hits])
            added.append(tried[hits])
        return np.concatenate(parents), np.concatenate(added)


def _packed(counts: Ints, stock: Ints) -> Iterator[tuple[Ints, int, int]]:
    """The words' and the stock's counts as bit fields, in as few 63-bit lanes as will hold them.

    A guard bit above each of the stock's fields is lost when a word takes more than the field has.
    """
    widths = np.array([int(count).bit_length() + 1 for count in stock], np.int64)
    while len(widths):
        ends = np.cumsum(widths)
        size = int(ends.searchsorted(63, "right"))
        units, guards = 1 << (ends - widths)[:size], int((1 << ends[:size] - 1).sum())
        yield counts[:, :size] @ units, int(stock[:size] @ units) + guards, guards
        counts, stock, widths = counts[:, size:], stock[size:], widths[size:]


class AnagramIndex:
    """Every anagram over a list of words, whose case, accents and punctuation do not count."""

    def __init__(self, words: Iterable[str]) -> None:
        # Only a rough sieve is built here, so that one search of a fresh list is quick too.
        self._words = list(words)
        sizes = np.fromiter(map(len, self._words), np.intp, len(self._words)) + 1
        text = " ".join([*self._words, ""]).encode("ascii", "replace")
        bits = LETTER_BITS.take(np.frombuffer(text, np.uint8))
        self._masks = np.bitwise_or.reduceat(bits, np.cumsum(sizes) - sizes)

    def find(self, letters: str, max_words: int) -> list[tuple[str, ...]]:
        """Each set of at most `max_words` words that uses the letters exactly, once, fewest first.

        A word may repeat: "murmur" gives ("rum", "rum").
        """
        letters = letters_of(letters)
        sieved = np.flatnonzero(self._masks & ~letter_mask(letters) == 0).tolist()
        words = list(dict.fromkeys(self._words[row] for row in sieved))
        plain = [w if w.isascii() and w.isalpha() else letters_of(w) for w in words]
        spelt = np.array(plain, f"S{len(letters) + 1}")
        pool = Pool(letters, spelt, letter_masks(spelt))
        pooled, found = np.array(words, object)[pool.rows], list[tuple[str, ...]]()
        for sets in pool.sets(max_words):
            found += zip(*pooled[sets.T].tolist(), strict=True)
        return found
