"""Ranking that does not repeat itself."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache
from heapq import heapify, heappop, heappush
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

# What a candidate has in common with others, and the penalty for each earlier pick that shares it.
Traits = Mapping[Hashable, float]


def varied(
    candidates: Iterable[tuple[float, T]],
    traits_of: Callable[[T], Traits],
    realise: Callable[[T], tuple[float, U] | None],
    sift: Callable[[T], tuple[float, T] | None] | None = None,
) -> Iterator[U]:
    """Candidates by score, each marked down for what it shares with those before it.

    `realise` does the costly work for a candidate whose turn has come. It gives the final score,
    which may be lower than the first, with the result; or None to turn the candidate down.
    `sift` does likewise before that, so a candidate that it marks down may never be realised.
    """
    listed = list(candidates)
    queue = [(-score, order) for order, (score, _) in enumerate(listed)]
    heapify(queue)
    traits = cache(lambda order: traits_of(listed[order][1]))
    realised: dict[int, tuple[float, U]] = {}
    sifted: set[int] = set()
    seen: dict[Hashable, int] = {}
    while queue:
        key, order = heappop(queue)
        score = realised.get(order, listed[order])[0]
        now = sum(cost * seen.get(trait, 0) for trait, cost in traits(order).items()) - score
        # Scores only fall, so an entry whose key is still right is the best that is left.
        if now > key:
            heappush(queue, (now, order))
        elif order in realised:
            seen.update({trait: seen.get(trait, 0) + 1 for trait in traits(order)})
            yield realised[order][1]
        elif sift and order not in sifted:
            sifted.add(order)
            if kept := sift(listed[order][1]):
                listed[order] = kept
                heappush(queue, (key, order))
        elif result := realise(listed[order][1]):
            realised[order] = result
            heappush(queue, (key, order))
