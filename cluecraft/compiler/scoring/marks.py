"""Marking drafts with the critic, and polishing the best of them under it."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import islice

from cluecraft.compiler.effort import Effort
from cluecraft.compiler.features import Feature, Floats, weights
from cluecraft.compiler.request import Request
from cluecraft.compiler.scoring.finishing import checked_and_varied, is_printable
from cluecraft.compiler.surface.drafts import Draft, rewritten

# Marks a batch of finished texts, from 0 to 5. The search knows nothing else of it.
Marker = Callable[[Sequence[str]], Floats]


def marked(
    request: Request, drafts: Iterable[Draft], marker: Marker, count: int, seen: Container[str] = ()
) -> list[Draft]:
    """The first `count` new drafts, each scored by its mark and by what the marker cannot see."""
    fresh: dict[str, Draft] = {}
    for draft in drafts:
        if len(fresh) == count:
            break
        if draft.text not in seen and is_printable(request, draft):
            fresh.setdefault(draft.text, draft)
    return list(map(_rescored, fresh.values(), marker(list(fresh)).tolist()))


def _rescored(draft: Draft, mark: float) -> Draft:
    features = {**draft.features, Feature.CRITIC: mark}
    score = sum(weight * features.get(name, 0.0) for name, weight in weights("clues").items())
    return draft._replace(score=score, features=features)


def polished(request: Request, drafts: list[Draft], marker: Marker, effort: Effort) -> list[Draft]:
    """The drafts, and the likeliest changes to the best of them."""
    best = [draft for draft, _ in islice(checked_and_varied(request, drafts), effort.polished)]
    if not best:
        return drafts
    seen = {draft.text for draft in drafts}
    return drafts + marked(request, rewritten(request, best), marker, effort.rewrites, seen)
