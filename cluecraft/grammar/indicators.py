"""Where an indicator or a link may stand."""

from lexicon.cues.indicators import Indicator, Link

MAX_MAIN_VERBS = 1
_MAIN_VERB_FORMS = frozenset({"verb", "imperative", "past"})


def is_main_verb(entry: Indicator | Link) -> bool:
    """Whether the words make the main verb of a clue's cryptic reading."""
    if isinstance(entry, Link):
        return entry.form.startswith("verb")
    return entry.form in _MAIN_VERB_FORMS


def suits_direction(entry: Indicator, direction: str | None) -> bool:
    return entry.direction in ("any", direction)


def may_follow(link: Link, first: str) -> bool:
    """Whether a link may come after "wordplay", after a "definition", or after "either"."""
    return "either" in (first, link.first) or link.first == first
