"""The model's proved clues and our own drafts, as one list that is no worse than ours alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.compiler.features import Feature, weights
from cluecraft.core.values import Clue

# In marks. Our first draft was picked from thousands to please the critic, so its mark flatters it.
# For 30 tuning answers, four published clues in five came this near, and one word salad in four.
_ALLOWANCE = 1.0
_WARNING_COST, _TRUST_COST = 0.25, 0.1
# A model that is right less often than this gets no benefit of any doubt.
_COMPETENT = 1 / 3
_STEP = 0.1  # Between the scores of one clue and the next, in marks.


class Proved(NamedTuple):
    clue: Clue
    own_mark: float  # The model's.
    warnings: int

    @property
    def doubt(self) -> float:
        return _WARNING_COST * self.warnings + _TRUST_COST * len(self.clue.trusted)


def merged(proved: Sequence[Proved], offered: int, drafts: Sequence[Clue]) -> list[Clue]:
    """The model knows which of its clues is wittiest, and the critic which are word salad."""
    ranked = sorted(proved, key=lambda each: each.doubt - each.own_mark)
    competent = len(proved) >= _COMPETENT * offered
    leading = [each for each in ranked if not drafts or _may_lead(each, drafts[0], competent)]
    trailing = [each for each in ranked if each not in leading]
    mark, scores = weights("clues")[Feature.CRITIC], [clue.score for clue in drafts] or [0.0]
    return [
        *_scored(leading, max(scores) + mark * (1 + _STEP * len(leading)), mark * _STEP),
        *drafts,
        *_scored(trailing, min(scores), mark * _STEP),
    ]


def _may_lead(proved: Proved, rival: Clue, competent: bool) -> bool:
    mark = proved.clue.mark - proved.doubt
    if competent:
        return mark + _ALLOWANCE >= rival.mark
    return mark > rival.mark and not proved.doubt


def _scored(ranked: Sequence[Proved], top: float, step: float) -> list[Clue]:
    """A score only gives the clue its place, here and when a puzzle's clues are chosen."""
    return [
        replace(each.clue, score=round(top - step * place, 2))
        for place, each in enumerate(ranked, 1)
    ]
