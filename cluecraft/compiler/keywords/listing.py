"""Keyword sets as a setter is shown them."""

from collections.abc import Sequence
from itertools import chain, islice

from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.sets import Ranking
from cluecraft.compiler.keywords.strengths import associated
from cluecraft.compiler.keywords.wordings import Wording, filled
from cluecraft.compiler.request import Request
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import KeywordSet
from cluecraft.devices import annotate

_KEPT_PER_EXPANSION = 40
_SAME_RUBRIC_COST = 0.7
_SAME_WORDING_COST = 0.4

_Candidate = tuple[Expansion, Sequence[Wording], float]


def keyword_sets(request: Request, expansions: Sequence[Expansion], limit: int) -> list[KeywordSet]:
    """The best sets that pass the threshold, then weak ones if too few do."""
    expansions = [each for each in expansions if not each.defines_itself]
    ranking = Ranking(request, expansions, max(_KEPT_PER_EXPANSION, 2 * limit // len(expansions)))
    passing: list[tuple[float, _Candidate]] = []
    weak: list[tuple[float, _Candidate]] = []
    for expansion, scores, passed, chosen in ranking.sets:
        for score, passes, row in zip(scores.tolist(), passed, chosen.tolist(), strict=True):
            wordings = [ranking.wordings[number] for number in row]
            (passing if passes else weak).append((score, (expansion, wordings, score)))
    ranked = chain.from_iterable(
        varied(candidates, _traits, lambda candidate: _keyword_set(request, *candidate))
        for candidates in (passing, weak)
    )
    return list(islice((found for found in ranked if found.passed or not request.strict), limit))


def _traits(candidate: _Candidate) -> Traits:
    expansion, wordings, _ = candidate
    return {id(expansion.rubric): _SAME_RUBRIC_COST} | {
        w.text: _SAME_WORDING_COST for w in wordings
    }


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
