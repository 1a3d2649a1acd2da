"""Marking drafts with the critic, and polishing the best of them under it."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import islice

from cluecraft.compiler.effort import Effort
from cluecraft.compiler.features import Feature, weights
from cluecraft.compiler.request import Request
from cluecraft.compiler.scoring.finishing import checked_and_varied, is_printable
from cluecraft.compiler.scoring.tact import Tact
from cluecraft.compiler.surface.drafts import Draft, rewritten
from cluecraft.critic.marking import Judgements

# Judges a batch of finished texts. The search knows nothing else of it.
Marker = Callable[[Sequence[str]], Judgements]


def marked(
    request: Request, drafts: Iterable[Draft], marker: Marker, count: int, seen: Container[str] = ()
) -> list[Draft]:
    """The first `count` new drafts, each scored by its merit and by what the marker cannot see."""
    fresh: dict[str, Draft] = {}
    for draft in drafts:
        if len(fresh) == count:
            break
        if draft.text not in seen and is_printable(request, draft):
            fresh.setdefault(draft.text, draft)
    return list(map(_rescored, fresh.values(), *(each.tolist() for each in marker(list(fresh)))))


def _rescored(draft: Draft, mark: float, merit: float) -> Draft:
    features = {**draft.features, Feature.CRITIC: merit}
    score = sum(weight * features.get(name, 0.0) for name, weight in weights("clues").items())
    return draft._replace(score=score, features=features, mark=mark)


def polished(request: Request, drafts: list[Draft], marker: Marker, effort: Effort) -> list[Draft]:
    """The drafts, and the likeliest changes to the best of them."""
    checked = checked_and_varied(request, drafts, Tact(request, lenient=True))
    best = [draft for draft, _ in islice(checked, effort.polished)]
    if not best:
        return drafts
    seen = {draft.text for draft in drafts}
    return drafts + marked(request, rewritten(request, best), marker, effort.rewrites, seen)
