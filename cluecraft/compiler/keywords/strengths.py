"""Association between the wordings of different slots."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.keywords.wordings import Wording
from cluecraft.compiler.request import Request
from cluecraft.core.values import Pair
from lexicon.morphology.roots import roots, share_root

# The strength between two words with one root, which may not share a clue.
CLASH = -100_000.0
# The strength of a pair at the threshold.
PASSING = 0.5


class Strengths:
    """`between[rows[i], rows[j]]` runs from 0 to 1 for wordings i and j, or is `CLASH`."""

    def __init__(self, request: Request, wordings: Sequence[Wording]) -> None:
        numbers: dict[tuple[tuple[str, ...], bool], int] = {((), False): 0}
        self.rows = np.array(
            [numbers.setdefault((w.words, _is_abbreviation(w)), len(numbers)) for w in wordings]
        )
        keys = [words for words, _ in numbers]
        count = len(keys)
        doubles = [row for row, words in enumerate(keys) if len(words) > 1]
        words = [key[0] if key else "" for key in keys] + [keys[row][1] for row in doubles]
        associator = request.associator
        ids = associator.ids(words)

        def merged(by_word: NDArray[np.float32]) -> NDArray[np.float32]:
            by_word[doubles] = np.maximum(by_word[doubles], by_word[count:])
            return by_word[:count]

        def strongest_with(others: Sequence[str]) -> NDArray[np.float32]:
            scores = associator.strength(associator.matrix(ids, associator.ids(others)))
            return merged(scores.max(axis=1, initial=0.0))

        self.between = merged(merged(associator.strength(associator.matrix(ids, ids))).T).T.copy()
        abbreviated = [row for (_, is_short), row in numbers.items() if is_short]
        self.between[np.ix_(abbreviated, abbreviated)] = 0.0
        self.between[_sharing_roots(keys)] = CLASH
        self.to_answer = strongest_with(request.answer.text.lower().split())
        theme = request.theme
        self.to_theme = merged(theme.weights(ids)) if theme else np.zeros(count, np.float32)


def _is_abbreviation(wording: Wording) -> bool:
    """Symbols and codes associate with each other for no better reason than lists in books."""
    return wording.device == "abbreviation"


def _sharing_roots(keys: Sequence[tuple[str, ...]]) -> tuple[list[int], list[int]]:
    families = defaultdict(list)
    for row, words in enumerate(keys):
        for word in words:
            for root in roots(word.lower()):
                families[root].append(row)
    pairs = [(one, other) for rows in families.values() for one in rows for other in rows]
    return [one for one, _ in pairs], [other for _, other in pairs]


def associated(
    request: Request, wordings: Sequence[Wording]
) -> tuple[tuple[Pair, ...], float, bool]:
    """The pairs of keywords above the threshold, strongest first; the best score; if any passes.

    Indicators are left out: the stock ones associate with everything, and so are no evidence.
    """
    pairs = [
        (first, second)
        for one, other in combinations(wordings, 2)
        if not (_is_abbreviation(one) and _is_abbreviation(other))
        for first in one.words
        for second in other.words
        if not share_root(first, second)
    ]
    if not pairs:
        return (), 0.0, False
    associator = request.associator
    firsts, seconds = zip(*pairs, strict=True)
    scores = associator.pairs(associator.ids(firsts), associator.ids(seconds)).tolist()
    ranked = sorted(zip(scores, pairs, strict=True), reverse=True)
    passing = tuple(
        Pair(first.lower(), second.lower(), round(score, 4))
        for score, (first, second) in ranked
        if score > associator.threshold and round(score, 4)
    )
    return passing, round(ranked[0][0], 4), bool(passing)
