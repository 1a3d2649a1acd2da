"""Words and phrases that carry an answer's letters: hidden, alternate, initial or selected."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from types import MappingProxyType
from typing import Literal, NamedTuple

import numpy as np

from lexicon.fodder.fodder_words import LONGEST_WORD, FodderWords, fodder_words, letter_mask
from lexicon.fodder.naturalness import Phrase, ranked, shortlist_size
from lexicon.fodder.phrase_search import Arcs, long_phrases, short_phrases
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Ints
from lexicon.storage.tables import phrase_table

__all__ = ["Alternation", "Phrase", "acrostic", "alternating", "hiding", "selecting"]

ONE_WORD_PRICE = 3.0
"""For a hidden run that crosses no word break."""
PLAIN_SIGHT_PRICE = 2.0
"""For a word that shows four or more of the hidden letters as a word of their own."""
MOST_WORDS = 4
LONGEST_ACROSTIC = 12
_PAIRS_TRIED = 6000
_NONE: Mapping[str, float] = MappingProxyType({})


class Alternation(NamedTuple):
    text: str
    naturalness: float
    which: Literal["odd", "even"]


def hiding(
    letters: str, limit: int = 10, favoured: Mapping[str, float] = _NONE, extra: Sequence[str] = ()
) -> list[Phrase]:
    """Fodder of one to four words with `letters` strictly inside; every word gives a letter."""
    letters = letters_of(letters)
    size = len(letters)
    if not 1 < size < MOST_WORDS * LONGEST_WORD:
        return []
    words = fodder_words(extra)
    appeal = words.appeal(favoured)
    arcs: dict[int, dict[int, Ints]] = defaultdict(dict)
    plain_sight = []
    for start, end in combinations(range(size + 1), 2):
        part = letters[start:end]
        if len(part) == size:
            rows = _containing(words, letters)
            appeal[rows] -= ONE_WORD_PRICE
        elif len(part) > LONGEST_WORD or (start and start not in arcs):
            continue
        elif start == 0:
            rows = words.reading("backwards", part[::-1], goes_on=True)
        else:
            rows = words.reading("forwards", part, goes_on=end == size)
        if len(rows) or len(part) == size:
            arcs[start][end] = rows
            arcs.setdefault(end, {})
            if 4 <= len(part) < size and len(words.reading("forwards", part)):
                plain_sight.append(rows)
    for rows in plain_sight:
        appeal[rows] -= PLAIN_SIGHT_PRICE
    finds = short_phrases(words, arcs, appeal, MOST_WORDS, shortlist_size(limit), _PAIRS_TRIED)
    return ranked(words, finds, appeal, limit)


def _containing(words: FodderWords, letters: str) -> Ints:
    """The words with `letters` strictly inside, and not merely as the stem of an affixed word."""
    mask = letter_mask(letters)
    rows = np.flatnonzero(words.masks & mask == mask)
    rows = rows[np.strings.find(words.letters[rows], letters.encode(), 1, -1) > 0]
    return rows[~np.strings.endswith(words.letters[words.stems[rows]], letters.encode())]


def alternating(
    letters: str, limit: int = 10, favoured: Mapping[str, float] = _NONE, extra: Sequence[str] = ()
) -> list[Alternation]:
    """Fodder of one to three words whose odd letters, or whose even letters, are `letters`."""
    letters = letters_of(letters)
    if not 1 < len(letters) <= LONGEST_WORD:
        return []
    words = fodder_words(extra)
    appeal, size = words.appeal(favoured), shortlist_size(limit)
    finds = [
        short_phrases(
            words, _alternate_arcs(words, letters, first), appeal, 3, size // 2, _PAIRS_TRIED // 3
        )
        for first in (0, 1)
    ]
    return [
        Alternation(text, score, "odd" if letters_of(text)[::2] == letters else "even")
        for text, score in ranked(words, np.concatenate(finds), appeal, limit)
    ]


@lru_cache(maxsize=4096)
def alternating_words(letters: str, which: str) -> tuple[Phrase, ...]:
    """The single words whose "odd" or "even" letters are `letters`, best first. No search."""
    words = fodder_words()
    rows = words.reading(which, letters).tolist()
    found = (Phrase(words.spelling(row), words.familiarity.item(row)) for row in rows)
    return tuple(sorted(found, key=lambda phrase: -phrase.naturalness))


def _alternate_arcs(words: FodderWords, letters: str, first: int) -> Arcs:
    """Places count the fodder's letters; `first` is where the first wanted letter falls."""
    finish = first + 2 * len(letters) - 1
    arcs: dict[int, dict[int, Ints]] = {0: {finish: np.empty(0, np.intp)}}
    for start in range(finish):
        if start not in arcs:
            continue
        skipped = (start + first) % 2
        used = (start + skipped - first) // 2
        for end in range(used + 1 - skipped, len(letters) + 1):
            rows = words.reading("even" if skipped else "odd", letters[used:end])
            if len(rows):
                # The fodder may end on a wanted letter or on the one after it.
                ends = np.minimum(start + np.strings.str_len(words.letters[rows]), finish)
                for place in set(ends.tolist()):
                    arcs[start][place] = rows[ends == place]
                    arcs.setdefault(place, {})
    return arcs


def acrostic(
    letters: str,
    limit: int = 10,
    favoured: Mapping[str, float] = _NONE,
    last: bool = False,
    extra: Sequence[str] = (),
) -> list[Phrase]:
    """Phrases whose words' initials, or with `last` their final letters, are `letters`."""
    letters = letters_of(letters)
    if not 1 < len(letters) <= LONGEST_ACROSTIC:
        return []
    words = fodder_words(extra)
    appeal = words.appeal(favoured)
    slots = [words.reading("backwards" if last else "forwards", x, goes_on=True) for x in letters]
    return ranked(words, long_phrases(words, slots, appeal, 20 + limit), appeal, limit)


@cache
def _selections() -> dict[str, tuple[Ints, Ints]]:
    """For each kind, the one or two letters that each selectable word gives (0 for none)."""
    spelt = fodder_words().letters[phrase_table("word_selectable_rows")]
    codes, sizes = spelt.view(np.uint8).reshape(len(spelt), -1), np.strings.str_len(spelt)
    each, none = np.arange(len(spelt)), np.zeros(len(spelt), np.uint8)
    first, last = codes[:, 0], codes[each, sizes - 1]
    return {
        "first": (first, none),
        "last": (last, none),
        "outer": (first, last),
        "middle": (codes[each, (sizes - 1) // 2], np.where(sizes % 2, 0, codes[each, sizes // 2])),
    }


@lru_cache(maxsize=4096)
def selecting(
    letters: str, kind: Literal["first", "last", "outer", "middle"], limit: int = 20
) -> tuple[Phrase, ...]:
    """Common content words, concrete nouns foremost, that give `letters` by this selection.

    "First" and "last" give one letter, "outer" two, and "middle" one or two.
    """
    wanted = letters_of(letters).encode()
    if not 1 <= len(wanted) <= 2:
        return ()
    (first, second), words = _selections()[kind], fodder_words()
    places = np.flatnonzero((first == wanted[0]) & (second == wanted.ljust(2, b"\0")[1]))[:limit]
    rows = phrase_table("word_selectable_rows")[places]
    scores = phrase_table("word_selectable_scores")[places]
    found = map(Phrase, map(words.spelling, rows.tolist()), scores.astype(float).round(2).tolist())
    return tuple(phrase for phrase in found if not is_offensive(phrase.text))
