"""The rules for a clue's indicators and its link."""

from collections.abc import Iterator
from functools import partial

from cluecraft.devices import with_trait
from cluecraft.devices.base import UNPRINTED_WEIGHT, Trait
from cluecraft.grammar.indicators import (
    MAX_MAIN_VERBS,
    an_indicator,
    backward_link,
    entries_for,
    is_main_verb,
    links_by_words,
)
from cluecraft.grammar.reading import Reading, rule
from cluecraft.grammar.words import keys_of
from lexicon.cues.indicators import Indicator
from lexicon.grammar import word_set
from lexicon.morphology.words import analyses

_POSITIONS = word_set("first last middle initial final top head leading opening closing central")
_END = {"first": "first", "initials": "first", "last": "last", "finals": "last"}


def weakness(text: str, entry: Indicator) -> tuple[str, str] | None:
    """The code and the reason, if printing `text` as this row of the table breaks a rule."""
    loose = entry.weight < UNPRINTED_WEIGHT
    if entry.form == "past":
        return "past-indicator", f"{text!r} is in the past tense, but the wordplay acts now"
    if (
        entry.form == "noun"
        and entry.device in with_trait(Trait.SHUFFLES)
        and " " not in entry.text
    ):
        if all(pos != "v" for _, pos, _ in analyses(entry.text)):
            return "noun-indicator", f"{text!r} is a bare noun, so it gives no instruction"
        loose = entry.weight == 1  # "Change" and "reform" may be read as commands.
    if not loose:
        return None
    if (entry.form, entry.side) == ("imperative", "between"):
        return plural_verb(text)
    if entry.side == "before" and is_bare_selector(entry):
        return bare_selector(text, entry)
    return "loose-indicator", f"{text!r} is loose as {an_indicator(entry.device)}"


def plural_verb(text: str) -> tuple[str, str]:
    return "plural-verb", f"{text!r} is plural, but a string of letters is singular"


def is_bare_selector(entry: Indicator) -> bool:
    return entry.device in with_trait(Trait.PICKS) and entry.text in _POSITIONS


def bare_selector(text: str, entry: Indicator) -> tuple[str, str]:
    meant = f"the {_END[entry.action]} letter" if entry.action in _END else f"the {entry.action}"
    reason = f"'{text} X' does not mean {meant} of X: say what is taken, as 'head of X' does"
    return "bare-selector", reason


def _indicators(reading: Reading) -> Iterator[tuple[str, list[Indicator]]]:
    """Each listed indicator, with its rows for the devices that it may signal here."""
    nodes = [node for _, node in reading.clue.rubric.walk() if node.indicator]
    for text in reading.printed("indicator"):
        devices = {node.device for node in nodes if text.lower() in (node.indicator or "").lower()}
        listed = entries_for(reading.vocabulary, keys_of(text))
        if rows := [entry for entry in listed if entry.device in devices]:
            yield text, rows


def _weak_however_read(code: str, reading: Reading) -> Iterator[str]:
    """The checker, which knows the side that an indicator is on, may find more."""
    for text, rows in _indicators(reading):
        found = [weakness(text, entry) for entry in rows]
        # Fixed words, such as "with" in "A with B inside", are not the indicator.
        alone = any(
            text.lower() == (n.indicator or "").lower() for _, n in reading.clue.rubric.walk()
        )
        # "Boxed in" is listed as a past tense, but may be a participle with the opposite sense.
        if alone and " " not in text and all(each and each[0] == code for each in found):
            yield from {each[1] for each in found if each}


for _code in ("past-indicator", "noun-indicator", "plural-verb", "loose-indicator"):
    rule(_code)(partial(_weak_however_read, _code))


@rule("two-main-verbs")
def _two_main_verbs(reading: Reading) -> Iterator[str]:
    likeliest = (
        (text, max(rows, key=lambda row: row.weight)) for text, rows in _indicators(reading)
    )
    verbs = [text for text, entry in likeliest if is_main_verb(entry)]
    for text in reading.printed("link"):
        if any(map(is_main_verb, links_by_words(reading.vocabulary).get(keys_of(text), ()))):
            verbs.append(text)
    if len(verbs) > MAX_MAIN_VERBS:
        yield f"{verbs[0]!r} and {verbs[1]!r} are both main verbs"


@rule("backward-link")
def _backward_link(reading: Reading) -> Iterator[str]:
    spans = {span.role: span for span in reading.clue.spans}
    if "link" in spans and spans["link"].start and not reading.nodes(Trait.DEFINES):
        first = "definition" if spans["definition"].start < spans["link"].start else "wordplay"
        yield from filter(
            None, [backward_link(reading.printed("link")[0], first, reading.vocabulary)]
        )
