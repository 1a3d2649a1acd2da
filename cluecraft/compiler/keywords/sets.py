"""Keyword sets: a wording for each slot of an expansion, ranked by fairness and association."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.effort import Effort
from cluecraft.compiler.features import Feature, Floats, weighed, weights
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.rubric_features import rubric_features
from cluecraft.compiler.keywords.strengths import PASSING, Strengths
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.core.values import SetCounts
from lexicon.language_model import phrases

# The share of the surface search that is kept for rubrics whose best sets do not pass.
_RESERVE = 0.25
_LONGEST_POOL = 60
# Only a set with two words of one root scores below this.
_CLASHING = -100.0


class Sets(NamedTuple):
    """One expansion's best keyword sets, best first: the best of all, and the best that pass."""

    expansion: Expansion
    scores: Floats
    passed: NDArray[np.bool_]
    chosen: NDArray[np.intp]  # For each set, the number of its wording in each slot.


class Ranking:
    """The keyword sets of many expansions."""

    def __init__(self, request: Request, expansions: Sequence[Expansion], kept: int) -> None:
        self._request, self._weights, self._kept = request, weights("keywords"), kept
        self.wordings: list[Wording] = []
        self._numbers: dict[Pool, NDArray[np.intp]] = {}
        roles: list[str] = []
        for pool in dict.fromkeys(pool for each in expansions for pool in _slots(each)):
            first = [
                w
                for at, w in enumerate(pool.wordings)
                if at < _LONGEST_POOL or request.wanted_in(w.text)
            ]
            self._numbers[pool] = len(self.wordings) + np.arange(len(first))
            self.wordings += first
            roles += [pool.role] * len(first)
        self._read_wordings(np.array(roles))
        self._considered = self._passed = 0
        self.sets = [found for each in expansions if len((found := self._best(each)).scores)]
        rubrics = len({id(each.rubric) for each in expansions})
        self.counts = SetCounts(rubrics, self._considered, self._passed)

    def _read_wordings(self, roles: NDArray[np.str_]) -> None:
        request, wordings = self._request, self.wordings
        self._strengths = Strengths(request, wordings)
        spelt = [request.model.ids_of(wording.text) for wording in wordings]
        costs = np.array([wording.cost for wording in wordings])
        columns = {
            **{role: costs * (roles == role) for role in KEYWORD_ROLES},
            Feature.WORDS: np.array([len(ids) for ids in spelt]),
            Feature.THEME: self._strengths.to_theme[self._strengths.rows],
            Feature.WANTED: np.array([request.wanted_in(wording.text) for wording in wordings]),
        }
        self._own = weighed(columns, self._weights)
        lasts, self._last = np.unique([ids[-1] for ids in spelt], return_inverse=True)
        firsts, self._first = np.unique([ids[0] for ids in spelt], return_inverse=True)
        self._joins = phrases.joins(lasts, firsts)
        self._blocks: dict[tuple[Pool, Pool], tuple[Floats, Floats]] = {}

    def _block(self, one: Pool, other: Pool) -> tuple[Floats, Floats]:
        """The strength of each pair from two pools, and what the pair adds to a score."""
        if (one, other) not in self._blocks:
            a, b, rows = self._numbers[one], self._numbers[other], self._strengths.rows
            strength = self._strengths.between[rows[a, None], rows[b]]
            # A pair that people say in some order is a phrase, not just two like things.
            phrase = np.maximum(
                self._joins[self._last[a, None], self._first[b]],
                self._joins[self._last[b], self._first[a, None]],
            )
            by = self._weights
            together = by[Feature.ASSOCIATION] * strength + by[Feature.PHRASE] * phrase
            self._blocks[one, other] = strength, together
        return self._blocks[one, other]

    def _best(self, expansion: Expansion) -> Sets:
        """A beam over the slots."""
        slots = _slots(expansion)
        pairs = max(1, len(slots) * (len(slots) - 1) // 2)
        features = rubric_features(self._request, expansion)
        start = sum(self._weights.get(name, 0.0) * value for name, value in features.items())
        places = np.empty((1, 0), np.intp)
        scores, passed = np.array([start], np.float32), np.array([False])
        for pool in slots:
            size = len(self._numbers[pool])
            totals = scores[:, None] + self._own[self._numbers[pool]]
            passes = np.repeat(passed[:, None], size, axis=1)
            for earlier, taken in zip(slots, places.T, strict=False):
                strength, together = self._block(earlier, pool)
                totals += together[taken] / pairs
                passes |= strength[taken] > PASSING
            scores, passed = totals.ravel(), passes.ravel()
            fair = scores > _CLASHING
            counts = int(fair.sum()), int((fair & passed).sum())
            kept = self._kept_of(scores, fair, passed)
            places = np.column_stack([places[kept // size], kept % size])
            scores, passed = scores[kept], passed[kept]
        self._considered += counts[0]
        self._passed += counts[1]
        return Sets(expansion, scores, passed, places + [self._numbers[pool][0] for pool in slots])

    def _kept_of(
        self, scores: Floats, fair: NDArray[np.bool_], passed: NDArray[np.bool_]
    ) -> NDArray[np.intp]:
        order = np.argsort(-scores, kind="stable")[: fair.sum()]
        passes = passed[order]
        wanted = passes & (passes.cumsum() <= self._kept)
        wanted[: self._kept] = True
        return order[wanted]

    def promising(self, effort: Effort) -> list[Expansion]:
        """The expansions to write out, each narrowed to the wordings of its best sets.

        Those with sets that pass come first, by the best of those; then comes the reserve.
        """
        passing = [sets for sets in self.sets if sets.passed.any()]
        passing.sort(key=lambda sets: -sets.scores[sets.passed][0])
        chosen = passing[: round(effort.expansions * (1 - _RESERVE))]
        taken = {sets.expansion for sets in chosen}
        others = (sets for sets in self.sets if sets.expansion not in taken)
        chosen += sorted(others, key=lambda sets: -sets.scores[0])[
            : effort.expansions - len(chosen)
        ]
        chosen.sort(key=lambda sets: -sets.scores[0])
        return [replace(sets.expansion, keywords=self._keywords(sets)) for sets in chosen]

    def _keywords(self, sets: Sets) -> tuple[Wording, ...]:
        return tuple(self.wordings[at] for at in dict.fromkeys(sets.chosen.ravel().tolist()))


def _slots(expansion: Expansion) -> list[Pool]:
    return [pool for pool in (expansion.definitions, *expansion.pools.values()) if pool.wordings]
