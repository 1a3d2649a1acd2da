"""The forms of a clue: the orders in which its slots may come."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicon.storage.files import rows

DEFINITION, LINK, WORDPLAY = _WORDED = ("definition", "link", "wordplay")
_LONGEST_LINK = 3


class Place(NamedTuple):
    role: str  # One of the three above, or a mark: "pause" or "query".
    kind: str = ""


Form = tuple[Place, ...]
# From one word up to another.
Range = tuple[int, int]


@cache
def forms() -> tuple[Form, ...]:
    return tuple(
        tuple(Place(*place.split(":")) for place in row[0].split()) for row in rows("forms.tsv")
    )


@cache
def _orders() -> tuple[tuple[str, ...], ...]:
    orders = (tuple(place.role for place in form if place.role in _WORDED) for form in forms())
    return tuple(dict.fromkeys(orders))


def divisions(size: int, definition: Range) -> Iterator[tuple[str, Range | None, Range]]:
    """How the forms share out the other words: what comes first, the link, the wordplay."""
    start, end = definition
    leads = start < size - end
    for order in _orders():
        if DEFINITION in order and (order[0] == DEFINITION) == leads:
            for length in range(1, _LONGEST_LINK + 1) if LINK in order else (0,):
                link = (end, end + length) if leads else (start - length, start)
                wordplay = (link[1], size) if leads else (0, link[0])
                if wordplay[0] < wordplay[1]:
                    yield order[0], link if length else None, wordplay
