"""Anagram fodder that reads as English."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType

import numpy as np

from lexicon.fodder.anagram_search import MOST_LETTERS, AnagramIndex, Pool
from lexicon.fodder.fodder_words import FodderWords, anagram_key, fodder_words, letter_codes
from lexicon.fodder.naturalness import (
    WORD_PRICE,
    Phrase,
    quick_edges,
    quick_fit,
    ranked,
    shortlist_size,
)
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Floats, Ints, best
from lexicon.storage.tables import phrase_table

__all__ = ["AnagramIndex", "Phrase", "phrases", "single"]

RUN_PRICES = {3: 0.4, 4: 1.2}
"""What a word pays for each run of so many letters that it leaves as the answer has them."""
TRIES = 600_000
"""Words tried against unfinished sets in one search. Three words of 15 letters seldom need more."""
SETS_ORDERED = 1500
VOWEL_SHARE = 0.39


@cache
def _anagram_keys() -> tuple[memoryview, memoryview]:
    return phrase_table("word_anagram_keys").data, phrase_table("word_anagram_rows").data


def single(letters: str) -> tuple[Phrase, ...]:
    """The one-word anagrams of `letters`, best first: CARTHORSE gives "orchestra"."""
    letters = letters_of(letters)
    (keys, rows), key = _anagram_keys(), anagram_key(letters)
    place = bisect_left(keys, key)
    found: dict[str, Phrase] = {}
    while place < len(keys) and keys[place] == key:
        words, row = fodder_words(), rows[place]
        own, text = words.letters.item(row).decode(), words.spelling(row)
        if own != letters and sorted(own) == sorted(letters) and not is_offensive(text):
            found.setdefault(own, Phrase(text, round(words.familiarity.item(row), 2)))
        place += 1
    return tuple(found.values())


def phrases(
    letters: str,
    limit: int = 20,
    favoured: Mapping[str, float] = MappingProxyType({}),
    extra: Sequence[str] = (),
) -> list[Phrase]:
    """The most natural anagrams of `letters`, each in its best order.

    They have up to three words, and one more for each four letters past 11. A word that keeps a
    run of the letters unmoved scores lower.
    """
    letters = letters_of(letters)
    if not 1 < len(letters) <= MOST_LETTERS:
        return []
    words = fodder_words(extra)
    appeal = words.appeal(favoured)
    pool = Pool(letters, words.letters, words.masks)
    appeal[pool.rows] -= _unmoved_prices(words, pool.rows, letters)
    most_words = max(3, (len(letters) + 1) // 4)
    size = shortlist_size(limit)
    promise = _Promise(words, pool.rows, appeal, letters)
    finds, scores = [], []
    for sets in pool.sets(most_words, promise, 2 * TRIES // (most_words - 1)):
        count = sets.shape[1]
        if count == 1:
            sets = sets[words.letters[pool.rows[sets[:, 0]]] != letters.encode()]
        if len(sets):
            sets = pool.rows[sets]
            sets = sets[best(appeal[sets].sum(axis=1), max(size, SETS_ORDERED * 9 // count**2))]
            orders, fits = _orders(words, sets)
            finds.append(np.pad(orders, [(0, 0), (0, most_words - count)], constant_values=-1))
            scores.append(fits + appeal[orders].sum(axis=1))
    if not finds:
        return []
    shortlist = np.concatenate(finds)[best(np.concatenate(scores), 2 * size)]
    found = ranked(words, shortlist, appeal, limit + 1)
    return [phrase for phrase in found if letters_of(phrase.text) != letters][:limit]


def _unmoved_prices(words: FodderWords, rows: Ints, letters: str) -> Floats:
    codes = letter_codes(words.letters[rows]).astype(np.int32)
    answer = letter_codes(np.array([letters], "S")).astype(np.int32)
    prices = np.zeros(len(rows))
    runs, answer_runs = codes, answer
    for size in range(2, max(RUN_PRICES) + 1):
        runs = runs[:, :-1] << 5 | codes[:, size - 1 :]
        answer_runs = answer_runs[:, :-1] << 5 | answer[:, size - 1 :]
        if size in RUN_PRICES:
            prices += RUN_PRICES[size] * np.isin(runs, answer_runs).sum(axis=1)
    return prices


class _Promise:
    """Favours unfinished sets of good, long words that leave a workable share of vowels."""

    def __init__(self, words: FodderWords, rows: Ints, appeal: Floats, letters: str) -> None:
        self._spelt, self._appeal, self._letters = words.letters[rows], appeal[rows], letters

    def __call__(self, chosen: Ints) -> Floats:
        sizes = np.strings.str_len(self._spelt)
        vowels = np.isin(letter_codes(self._spelt), [1, 5, 9, 15, 21]).sum(axis=1)
        left = len(self._letters) - sizes[chosen].sum(axis=1)
        vowels_left = sum(map(self._letters.count, "AEIOU")) - vowels[chosen].sum(axis=1)
        imbalance = np.abs(vowels_left - VOWEL_SHARE * left)
        return np.asarray(self._appeal[chosen].sum(axis=1) - WORD_PRICE / 5 * left - imbalance)


def _orders(words: FodderWords, sets: Ints) -> tuple[Ints, Floats]:
    """From each word of each set, the order that always takes the best next word."""
    count, size = sets.shape
    if size == 1:
        return sets, np.zeros(count)
    fits = quick_fit(words, sets[:, :, None], sets[:, None, :])
    which, each = np.repeat(np.arange(count), size), np.arange(count * size)
    order = [np.tile(np.arange(size), count)]
    taken, total = np.zeros((count * size, size), bool), np.zeros(count * size)
    for _ in range(size - 1):
        taken[each, order[-1]] = True
        choices = np.where(taken, -np.inf, fits[which, order[-1]])
        order.append(choices.argmax(axis=1))
        total += choices[each, order[-1]]
    rows = sets[which[:, None], np.stack(order, axis=1)]
    return rows, total + quick_edges(words, rows[:, 0], rows[:, -1])
