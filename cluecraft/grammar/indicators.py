"""Which words are indicators or links, and where they may stand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from cluecraft.devices.base import FAIR_WEIGHT
from cluecraft.grammar.words import keys_of
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Indicator, Link
from lexicon.grammar import word_set

MAX_MAIN_VERBS = 1
# These have a usual direction, but read well enough in the other: the answer "shows" its parts.
_TWO_WAY = word_set("shows showing reveals revealing offers offering means by to") | {
    "found in",
    "seen in",
    "to find",
    "to see",
    "to show",
    "to reveal",
}
_MAIN_VERB_FORMS = frozenset({"verb", "imperative", "past"})


@lru_cache(maxsize=8)
def _by_first_word(vocabulary: Vocabulary) -> Mapping[str, Sequence[Indicator]]:
    # Cutting every entry into words would take longer than checking a clue.
    table = defaultdict(list)
    for entries in vocabulary.indicators.values():
        for entry in entries:
            first = entry.text.partition(" ")[0].lower()
            table[
                first if first.isascii() and first.isalpha() else "".join(keys_of(first)[:1])
            ].append(entry)
    return dict(table)


@lru_cache(maxsize=1 << 12)
def _opening_with(vocabulary: Vocabulary, word: str) -> Mapping[tuple[str, ...], list[Indicator]]:
    table = defaultdict(list)
    for entry in _by_first_word(vocabulary).get(word, ()):
        table[keys_of(entry.text)].append(entry)
    return dict(table)


def entries_for(vocabulary: Vocabulary, keys: tuple[str, ...]) -> Sequence[Indicator]:
    """The rows of the indicator table with just these words."""
    return _opening_with(vocabulary, keys[0]).get(keys, ())


@lru_cache(maxsize=8)
def links_by_words(vocabulary: Vocabulary) -> Mapping[tuple[str, ...], Sequence[Link]]:
    table = defaultdict(list)
    for link in vocabulary.links:
        table[keys_of(link.text)].append(link)
    return dict(table)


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


def backward_link(text: str, first: str, vocabulary: Vocabulary) -> str | None:
    """Why words cannot link what comes `first` to the other half, if they point the other way."""
    links = links_by_words(vocabulary).get(keys_of(text), ())
    one_way = (link for link in links if "article" not in link.form and link.text not in _TWO_WAY)
    if any(may_follow(link, first) for link in links) or all(
        link.weight < FAIR_WEIGHT for link in one_way
    ):
        return None
    other = "wordplay" if first == "definition" else "definition"
    return f"the link {text!r} is backward: the {other} must come before it"


def an_indicator(device: str) -> str:
    return f"{'an' if device[0] in 'aeiou' else 'a'} {device} indicator"
