"""Putting first the items of a list that suit a theme."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from cluecraft.core.values import WordCue, WordIndicator

if TYPE_CHECKING:
    from cluecraft.theme import Theme

T = TypeVar("T", WordCue, WordIndicator)

_OWN_SHARE = 0.4  # Of an item's score; the rest is how well it suits.
_REPEAT_FACTOR = 0.75  # So that "cook", "cooks" and "cooked up" leave room for "stew".


def themed(items: Sequence[T], theme: "Theme | None") -> list[T]:
    """`items` come best first. With a theme, those that suit it score above 0.5, the rest below."""
    if theme is None:
        return list(items)
    from cluecraft.theme import PASSING

    seen: Counter[int] = Counter()
    rescored = []
    for item, (word, fit) in zip(items, theme.fits([item.text for item in items]), strict=True):
        score = _OWN_SHARE * item.score + (1 - _OWN_SHARE) * fit * _REPEAT_FACTOR ** seen[word]
        seen[word] += word >= 0
        suits = fit >= PASSING
        rescored.append(replace(item, score=round((suits + score) / 2, 3), theme=round(fit, 3)))
    return sorted(rescored, key=lambda item: -item.score)
