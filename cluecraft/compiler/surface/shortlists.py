"""Cutting a long pool of indicators or fodder down to what suits this answer."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.keywords.expansions import Expansion, Pool
from cluecraft.compiler.request import Request
from cluecraft.corpus.associator import Associator

# For each role: how many wordings stay on their own merit, and how many for their association.
_SIZES = {"indicator": (36, 24), "fodder": (10, 10)}
_DEFINITIONS = 8
_CUES_OF_EACH_POOL = 2
_CUE_SHARE = 0.7
_NATS_FOR_FULL_STRENGTH = 6.0


class Shortlists:
    """Ranks wordings by their cost and by their tie with the likeliest words of the clues."""

    def __init__(self, request: Request, expansions: Sequence[Expansion]) -> None:
        shares: dict[str, float] = {}
        for pool in dict.fromkeys(
            pool for expansion in expansions for pool in expansion.pools.values()
        ):
            for wording in pool.wordings[:_CUES_OF_EACH_POOL]:
                shares.update(dict.fromkeys(wording.words, _CUE_SHARE))
        for expansion in expansions:
            for wording in expansion.definitions.wordings[:_DEFINITIONS]:
                shares.update(dict.fromkeys(wording.words, 1.0))
        shares.update(dict.fromkeys(request.theme, 2.0))
        self._associator = request.associator
        self._anchors = request.associator.ids(list(shares))
        self._shares = np.array(list(shares.values()), np.float32)
        self._cut: dict[Pool, Pool] = {}

    def of(self, pool: Pool) -> Pool:
        if pool.role not in _SIZES or len(pool.wordings) <= sum(_SIZES[pool.role]):
            return pool
        if pool not in self._cut:
            self._cut[pool] = self._shortened(pool, *_SIZES[pool.role])
        return self._cut[pool]

    def _shortened(self, pool: Pool, cheapest: int, suited: int) -> Pool:
        associator = self._associator
        order, costs, ids = _by_cost(pool, associator)
        strengths = associator.strength(associator.matrix(ids[cheapest:], self._anchors))
        tie = (strengths * self._shares).max(axis=1, initial=0.0)
        ranked = np.argsort(costs[cheapest:] - _NATS_FOR_FULL_STRENGTH * tie, kind="stable")
        kept = [*order[:cheapest], *order[cheapest + ranked[:suited]]]
        return Pool(pool.role, tuple(pool.wordings[index] for index in kept))


@lru_cache(maxsize=256)
def _by_cost(
    pool: Pool, associator: Associator
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.int32]]:
    costs = np.array([wording.cost for wording in pool.wordings])
    order = np.argsort(costs, kind="stable")
    words = [wording.words[-1] if wording.words else "" for wording in pool.wordings]
    return order, costs[order], associator.ids(words)[order]
