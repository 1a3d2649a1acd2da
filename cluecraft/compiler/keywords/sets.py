"""Keyword sets: a wording for each slot of an expansion, ranked by fairness and association."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.features import Feature, weights
from cluecraft.compiler.keywords.expansions import Expansion, Pool, Wording, filled
from cluecraft.compiler.keywords.strengths import PASSING, Strengths, associated
from cluecraft.compiler.request import Request
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import KeywordSet
from cluecraft.devices import annotate
from lexicon.language_model import fluency, phrases

_BEAM = 200
_KEPT_PER_BRIEF = 40
_SAME_RUBRIC_COST = 0.7
_SAME_WORDING_COST = 0.4

_Candidate = tuple[Expansion, tuple[Wording, ...], float]


def keyword_sets(request: Request, expansions: Sequence[Expansion], limit: int) -> list[KeywordSet]:
    """The best sets that pass the threshold, then weak ones if too few do."""
    scorer = _Scorer(request, expansions)
    passing: list[tuple[float, _Candidate]] = []
    weak: list[tuple[float, _Candidate]] = []
    kept = max(_KEPT_PER_BRIEF, 2 * limit // len(expansions))
    for expansion in expansions:
        for score, passed, wordings in scorer.best(expansion, kept):
            (passing if passed else weak).append((score, (expansion, wordings, score)))
    ranked = chain.from_iterable(
        varied(candidates, _traits, lambda candidate: _keyword_set(request, *candidate))
        for candidates in (passing, weak)
    )
    return list(islice((found for found in ranked if found.passed or not request.strict), limit))


def _slots(expansion: Expansion) -> list[Pool]:
    return [pool for pool in (expansion.definitions, *expansion.pools.values()) if pool.wordings]


class _Scorer:
    def __init__(self, request: Request, expansions: Sequence[Expansion]) -> None:
        self._weights = weights("keywords")
        self._wordings: list[Wording] = []
        self._numbers: dict[Pool, NDArray[np.intp]] = {}
        costs = []
        for pool in dict.fromkeys(pool for expansion in expansions for pool in _slots(expansion)):
            self._numbers[pool] = len(self._wordings) + np.arange(len(pool.wordings))
            self._wordings += pool.wordings
            costs += [self._weights[pool.role] * wording.cost for wording in pool.wordings]
        strengths = Strengths(request, self._wordings)
        self._own = (
            np.array(costs) + self._weights[Feature.THEME] * strengths.to_theme[strengths.rows]
        )
        self._strength = strengths.between[np.ix_(strengths.rows, strengths.rows)]
        # A pair that people say in some order is a phrase, not just two like things.
        model, texts = request.model, [fluency.tokens(w.text) for w in self._wordings]
        joins = phrases.joins(model.ids([t[-1] for t in texts]), model.ids([t[0] for t in texts]))
        self._together = self._weights[Feature.ASSOCIATION] * self._strength
        self._together += self._weights[Feature.PHRASE] * np.maximum(joins, joins.T)

    def best(
        self, expansion: Expansion, count: int
    ) -> Iterator[tuple[float, bool, tuple[Wording, ...]]]:
        """A beam over the slots: each set's score, whether it passes, and its wordings."""
        slots = _slots(expansion)
        pairs = max(1, len(slots) * (len(slots) - 1) // 2)
        chosen = np.empty((1, 0), dtype=np.intp)
        scores, passed = (
            np.array([self._weights[Feature.RUBRIC] * expansion.cost]),
            np.array([False]),
        )
        for pool in slots:
            options = self._numbers[pool]
            strengths = self._strength[chosen[:, :, None], options]
            together = self._together[chosen[:, :, None], options].sum(axis=1) / pairs
            scores = (scores[:, None] + self._own[options] + together).ravel()
            passed = (passed[:, None] | (strengths > PASSING).any(axis=1)).ravel()
            fair = np.flatnonzero((strengths >= 0).all(axis=1))
            kept = fair[np.lexsort((-scores[fair], ~passed[fair]))[: max(_BEAM, count)]]
            chosen = np.column_stack([chosen[kept // len(options)], options[kept % len(options)]])
            scores, passed = scores[kept], passed[kept]
        for score, passes, row in zip(scores[:count], passed, chosen.tolist(), strict=False):
            yield float(score), bool(passes), tuple(self._wordings[number] for number in row)


def _traits(candidate: _Candidate) -> Traits:
    expansion, wordings, _ = candidate
    return {expansion.rubric: _SAME_RUBRIC_COST} | {w.text: _SAME_WORDING_COST for w in wordings}


def _keyword_set(
    request: Request, expansion: Expansion, wordings: Sequence[Wording], score: float
) -> tuple[float, KeywordSet] | None:
    if request.forbids(" ".join(wording.text for wording in wordings)):
        return None
    cues = wordings[-len(expansion.pools) :]
    rubric = filled(expansion.rubric, dict(zip(expansion.pools, cues, strict=True)))
    definition = wordings[0].text if expansion.definitions.wordings else None
    return score, KeywordSet(
        definition, rubric, annotate(rubric), *associated(request, wordings), round(score, 2)
    )
