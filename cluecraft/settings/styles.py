"""House styles: how seriously each rule is taken, and which abbreviations are allowed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cluecraft.core.errors import InputError
from cluecraft.settings.sources import Source
from lexicon.storage.files import rows

SEVERITIES = ("error", "warning", "off")
OWN = "own"
ABBREVIATION_KINDS = ("standard", "barred", OWN)
# Each has a column of severities in the table of rules, in this order.
_KINDS_ALLOWED = {"ximenean": ("standard", OWN), "libertarian": ABBREVIATION_KINDS}
BUILT_IN = tuple(_KINDS_ALLOWED)


@dataclass(frozen=True, eq=False)
class Style:
    name: str
    severities: Mapping[str, str]  # From a rule's code to one of SEVERITIES.
    abbreviation_kinds: frozenset[str] = frozenset(_KINDS_ALLOWED["ximenean"])
    abbreviations: tuple[Source, ...] = ()  # The house's own list.
    banned_cues: tuple[Source, ...] = ()


@cache
def built_in_style(name: str) -> Style:
    column = 1 + BUILT_IN.index(name)
    severities = {row[0]: row[column] for row in rows("rules.tsv")}
    return Style(name, severities, frozenset(_KINDS_ALLOWED[name]))


def named_style(name: str, own: Mapping[str, Style]) -> Style:
    """A built-in style, or one of the setter's `own`."""
    if name in own:
        return own[name]
    if name not in BUILT_IN:
        raise InputError(f"unknown style {name!r}; choose from {', '.join((*BUILT_IN, *own))}")
    return built_in_style(name)
