"""The words that signal a device, and the links between wordplay and definition."""

from functools import cache
from typing import NamedTuple

from lexicon.storage.files import rows


class Indicator(NamedTuple):
    text: str
    device: str
    action: str = "-"
    form: str = "phrase"
    side: str = "either"
    direction: str = "any"
    weight: int = 50

    def fits_side(self, side: str) -> bool:
        return self.side == side or (self.side == "either" and side != "between")


class Link(NamedTuple):
    text: str
    first: str  # What must come before it: "wordplay", "definition" or "either".
    form: str
    weight: int
    leads: str  # What a definition after it must read as.


@cache
def indicators() -> tuple[Indicator, ...]:
    return tuple(
        Indicator(text, device, action, form, side, direction, int(weight))
        for text, device, action, form, side, direction, weight in rows("indicators.tsv")
    )


@cache
def links() -> tuple[Link, ...]:
    return tuple(
        Link(text, first, form, int(weight), leads)
        for text, first, form, weight, leads in rows("links.tsv")
    )
