"""Association between the wordings of different slots."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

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

    def __init__(
        self, request: Request, keywords: Sequence[Wording], small: Sequence[Wording] = ()
    ) -> None:
        """The `small` words come after the keywords, and are not scored against each other."""
        numbers: dict[tuple[tuple[str, ...], bool], int] = {((), False): 0}
        rows = [numbers.setdefault((w.words, _is_abbreviation(w)), len(numbers)) for w in keywords]
        leading = len(numbers)
        rows += [numbers.setdefault((w.words, False), len(numbers)) for w in small]
        self.rows = np.array(rows)
        keys, count, associator = [words for words, _ in numbers], len(numbers), request.associator
        doubles = [row for row, words in enumerate(keys) if len(words) > 1]
        ids = associator.ids(
            [*(key[0] if key else "" for key in keys), *(keys[row][1] for row in doubles)]
        )
        answer = associator.ids(request.answer.text.lower().split())
        others = np.concatenate([ids[:leading], ids[count:], answer])
        # A wording with two words is as strong as the stronger of them.
        scores = associator.strength(associator.matrix(others, ids))
        scores[:, doubles] = np.maximum(scores[:, doubles], scores[:, count:])
        firsts, seconds, of_answer = np.split(scores[:, :count], [leading, leading + len(doubles)])
        firsts[doubles] = np.maximum(firsts[doubles], seconds)
        self.between = np.zeros((count, count), np.float32)
        self.between[:leading], self.between[leading:, :leading] = firsts, firsts[:, leading:].T
        abbreviated = [row for (_, is_short), row in numbers.items() if is_short]
        self.between[np.ix_(abbreviated, abbreviated)] = 0.0
        self.between[_sharing_roots(keys)] = CLASH
        self.to_answer = of_answer.max(axis=0, initial=0.0)
        themed = request.theme.weights(ids) if request.theme else np.zeros(len(ids), np.float32)
        themed[doubles] = np.maximum(themed[doubles], themed[count:])
        self.to_theme = themed[:count]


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
