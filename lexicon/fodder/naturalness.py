"""One scale for all fodder: how natural a run of words is, in nats.

A common single word scores near 0, and higher is better. A phrase scores the sum of its words'
familiarity and bonuses, less `WORD_PRICE` for each word after the first, plus how well its words
join. Searches estimate the joins from tables (`quick_fit`); their best finds are then read by the
language model (`ranked`).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexicon.fodder.fodder_words import FodderWords
from lexicon.language_model.fluency import UNKNOWN_PRICE, Opening, model
from lexicon.language_model.phrases import class_fit, pair_joins
from lexicon.language_model.tokens import END, is_unknown, tokens
from lexicon.offensive import is_offensive
from lexicon.storage.arrays import Floats, Ints, best

OPENING = Opening.SENTENCE
WORD_PRICE = 3.0
"""A little more than the best join earns, so a stock phrase scores about as one word does."""
MOST_GAIN, LEAST_GAIN = 1.5, -5.0
JOIN_WEIGHT, MOST_JOIN = 0.45, 3.0
EDGE_WEIGHT, LEAST_EDGE = 0.6, -3.0
"""Fodder has other words round it, so one that opens or closes oddly is only partly to blame."""


class Phrase(NamedTuple):
    text: str
    naturalness: float


def shortlist_size(limit: int) -> int:
    """How many finds the language model should read for the best `limit` to be among them."""
    return 40 + 2 * limit


def quick_fit(words: FodderWords, left_rows: Ints, right_rows: Ints) -> Floats:
    """Roughly what putting the right word after the left adds; the two arrays broadcast."""
    left, right = words.last_ids(left_rows), words.ids[right_rows]
    familiar = np.minimum(pair_joins(left, right), MOST_JOIN)
    rough: Floats = 0.6 * class_fit(left, right) + 0.9 * familiar - (WORD_PRICE + 0.5)
    return np.where(left == right, rough - WORD_PRICE, rough)


def quick_edges(words: FodderWords, first_rows: Ints, last_rows: Ints) -> Floats:
    """Roughly what opening and closing on these words costs."""
    end = np.array(model().end)
    edges = class_fit(end, words.ids[first_rows]), class_fit(words.last_ids(last_rows), end)
    return np.asarray(EDGE_WEIGHT * np.clip(edges, LEAST_EDGE, 0).sum(axis=0))


def fit(before: Ints, ids: Ints, gains: Floats) -> Floats:
    """What each word adds by following the one before, given its gain; the arrays broadcast."""
    end, possessive = model().ids([END, "'s"])
    # Familiarity has already charged a rare word for being rare.
    gains = gains + UNKNOWN_PRICE * is_unknown(ids)
    familiar = JOIN_WEIGHT * np.minimum(pair_joins(before, ids), MOST_JOIN)
    inner = np.clip(gains, LEAST_GAIN, MOST_GAIN) + familiar - WORD_PRICE * (before == ids)
    # A possessive is no extra word, so it may cost but not earn.
    inner = np.where(ids == possessive, np.minimum(inner, 0), inner)
    edge = EDGE_WEIGHT * np.clip(gains, LEAST_EDGE, 0)
    return np.where((ids == end) | (before == end), edge, inner)


def _text_fits(texts: Sequence[str]) -> Floats:
    split = [[*tokens(text), END] for text in texts]
    sizes = np.array([len(words) for words in split])
    ids = model().ids(word for words in split for word in words)
    fits = fit(np.roll(ids, 1), ids, model().joined_gains(ids, sizes, OPENING))
    return np.where(sizes > 2, np.add.reduceat(fits, np.cumsum(sizes) - sizes), 0)


def ranked(words: FodderWords, finds: Ints, appeal: Floats, limit: int) -> list[Phrase]:
    """The most natural of `finds` (rows of word rows, padded with -1), each set of words once."""
    if not len(finds):
        return []
    spelt = [[words.spelling(row) for row in find if row >= 0] for find in finds.tolist()]
    texts, used = [" ".join(find) for find in spelt], finds >= 0
    scores = (
        (appeal[finds] * used).sum(axis=1) - WORD_PRICE * (used.sum(axis=1) - 1) + _text_fits(texts)
    )
    kept: dict[tuple[str, ...], Phrase] = {}
    for place in best(scores, len(scores)):
        if len(kept) >= limit:
            break
        same = tuple(sorted(texts[place].lower().replace("'", "").split()))
        if same not in kept and not is_offensive(texts[place]):
            kept[same] = Phrase(texts[place], round(float(scores[place]), 2))
    return list(kept.values())
