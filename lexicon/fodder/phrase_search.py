"""Beam searches for natural phrases, given the words that may stand in each place."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from lexicon.fodder.fodder_words import FodderWords
from lexicon.fodder.naturalness import OPENING, fit, quick_edges, quick_fit
from lexicon.language_model.fluency import model
from lexicon.storage.arrays import Floats, Ints, best

REPEAT_PRICE = 0.6
"""Grows with the better finds that share a word, so that a list has variety."""
WORDS_A_SLOT = 200

Arcs = Mapping[int, Mapping[int, Ints]]
"""For each place in the letters, the words that lead from it to each later place."""


def short_phrases(
    words: FodderWords, arcs: Arcs, appeal: Floats, most_words: int, size: int, tried: int
) -> Ints:
    """The `size` best phrases from place 0 to the last place, by a beam search on `quick_fit`."""
    finish = max(place for onward in arcs.values() for place in onward)
    useful = {finish}
    for place in sorted(arcs, reverse=True):
        if any(len(rows) and end in useful for end, rows in arcs[place].items()):
            useful.add(place)
    # A path's words are kept at the right-hand end of its row, so the last column is its last word.
    arrived: dict[int, list[tuple[Ints, Floats]]] = defaultdict(list)
    arrived[0].append((np.full((1, most_words), -1), np.zeros(1)))
    for place in sorted(useful - {finish}):
        if not arrived[place]:
            continue
        paths, scores = map(np.concatenate, zip(*arrived[place], strict=True))
        for end, rows in arcs[place].items():
            room = np.flatnonzero(paths[:, 0 if end == finish else 1] < 0)
            if end not in useful or not len(rows) or not len(room):
                continue
            room = room[best(scores[room], max(int(tried**0.5 * 0.7), tried // len(rows)))]
            rows = rows[best(appeal[rows], min(tried // len(room), 600))]
            totals = scores[room, None] + appeal[rows]
            if place:
                totals += quick_fit(words, paths[room, -1:], rows[None])
            before, added = np.divmod(best(totals.ravel(), max(4 * size, 400)), len(rows))
            longer = np.column_stack([paths[room[before], 1:], rows[added]])
            arrived[end].append((longer, totals[before, added]))
    if not arrived[finish]:
        return np.empty((0, most_words), np.intp)
    paths, scores = map(np.concatenate, zip(*arrived[finish], strict=True))
    firsts = paths[np.arange(len(paths)), (paths < 0).sum(axis=1)]
    edges = quick_edges(words, firsts, paths[:, -1]) * (paths[:, -2] >= 0)
    return paths[_varied(paths, scores + edges, size)]


def long_phrases(words: FodderWords, slots: Sequence[Ints], appeal: Floats, size: int) -> Ints:
    """The `size` best phrases with a word from each slot, none possessive.

    Pairs cannot hold a long phrase together, so the language model guides this search itself.
    """
    reader = model()
    paths: Ints = np.empty((1, 0), np.intp)
    scores: Floats = np.zeros(1)
    states = reader.start(1, OPENING)
    before: Ints = np.array([reader.end])
    for slot in slots:
        rows = slot[best(appeal[slot], WORDS_A_SLOT)]
        rows = rows[words.last_ids(rows) == words.ids[rows]]
        ids = words.ids[rows]
        gains = reader.outputs(states) @ reader.targets(ids).T
        totals = scores[:, None] + appeal[rows] + fit(before[:, None], ids, gains)
        parents, added = np.divmod(best(totals.ravel(), 6 * size), len(rows))
        longer = np.column_stack([paths[parents], rows[added]])
        kept = _varied(longer, totals[parents, added], size)
        parents, added = parents[kept], added[kept]
        paths, scores, before = longer[kept], totals[parents, added], ids[added]
        states = reader.advance(states, parents, before)
    return paths


def _varied(paths: Ints, scores: Floats, size: int) -> Ints:
    """Where the best paths are, once each has paid for the words it shares with better ones."""
    order = best(scores, len(scores))
    flat = paths[order].ravel()
    by_word = np.argsort(flat, kind="stable")
    earlier = np.empty(len(flat))
    earlier[by_word] = np.arange(len(flat)) - flat[by_word].searchsorted(flat[by_word])
    repeats = np.log1p(earlier * (flat >= 0)).reshape(paths.shape).sum(axis=1)
    return order[best(scores[order] - REPEAT_PRICE * repeats, size)]
