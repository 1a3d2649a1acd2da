"""The setter's own abbreviations and indicators, as rows like those of the bundled tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import isqrt

from cluecraft.core.answers import DIRECTIONS
from cluecraft.core.choices import chosen, plain
from cluecraft.settings.rows import Row, rows
from cluecraft.settings.sources import Source
from cluecraft.settings.styles import OWN
from lexicon.cues.abbreviations import Abbreviation
from lexicon.cues.indicators import Indicator
from lexicon.grammar import PARTICLES, PREPOSITIONS
from lexicon.spelling import letters_of

_INDICATOR_COLUMNS = ("device", "indicator", "side", "direction", "form")
_ONE_PART_SIDES = ("before", "after", "either")
_TWO_PART_SIDES = ("between", "after")
_FORMS_BY_ENDING = {"ly": "adverb", "ing": "gerund", "ed": "participle"}
# About as often used as "American" for A.
_ABBREVIATION_WEIGHT = 70
# The table's commonest weigh 100. The language model distrusts fresh words, so an own indicator
# needs far more to be printed at all. Many share the favour.
_LONE_INDICATOR_WEIGHT = 3000
_LEAST_INDICATOR_WEIGHT = 100


def abbreviations(sources: Iterable[Source]) -> Iterator[Abbreviation]:
    for row in rows(sources, ("word", "cue")):
        letters, cue = row.letters(), row.text("cue")
        if len(letters) > len(letters_of(cue)) > 0:
            raise row.error(f"{letters} is longer than its cue {cue!r}; put the letters first")
        yield Abbreviation(cue, letters, _ABBREVIATION_WEIGHT, OWN)


def indicators(sources: Iterable[Source], known: Iterable[Indicator]) -> Iterator[Indicator]:
    """Indicators for the devices and actions of the `known` ones, which also show where they go."""
    sides: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    forms = set()
    for each in known:
        sides[each.device, each.action][each.side] += 1
        forms.add(each.form)
    jobs = {" ".join(job).removesuffix(" -"): job for job in sorted(sides)}
    listed = [(row, jobs[_job(row, jobs)]) for row in rows(sources, _INDICATOR_COLUMNS)]
    rivals = Counter(job for _, job in listed)
    for row, (device, action) in listed:
        text = row.text("indicator")
        if device == "spoonerism" and "spooner" not in text.lower():
            raise row.error("an indicator of a Spoonerism must name Spooner")
        two_parts = "between" in sides[device, action]
        side = row.fields.get("side") or ("between" if two_parts else _likely_side(text))
        side = chosen(side, _TWO_PART_SIDES if two_parts else _ONE_PART_SIDES, "side", row.place)
        form = row.fields.get("form") or _likely_form(text, two_parts)
        direction = row.fields.get("direction") or "any"
        yield Indicator(
            text,
            device,
            action,
            chosen(form, sorted({*forms, "phrase"}), "form", row.place),
            side,
            chosen(direction, ("any", *DIRECTIONS), "direction", row.place),
            max(_LONE_INDICATOR_WEIGHT // isqrt(rivals[device, action]), _LEAST_INDICATOR_WEIGHT),
        )


def _job(row: Row, jobs: Iterable[str]) -> str:
    """The row's device, with its action if it has several: "anagram", "deletion head"."""
    typed = f"{row.text('device')} {row.fields.get('action', '')}"
    if actions := [job for job in jobs if plain(job).startswith(plain(typed) + " ")]:
        raise row.error(f"say which {plain(typed)}: {', '.join(actions)}")
    return chosen(typed.strip(), list(jobs), "device", row.place)


def _likely_side(text: str) -> str:
    """Words like "a bit of" must come before what they act on, and "'s head" after."""
    if text.startswith("'"):
        return "after"
    last = text.lower().split()[-1]
    return "before" if last in (PREPOSITIONS - PARTICLES) | {"in", "by"} else "either"


def _likely_form(text: str, two_parts: bool) -> str:
    first = text.lower().split()[0]
    if two_parts and first.endswith("s") and first not in PREPOSITIONS:
        return "verb"
    return next((form for end, form in _FORMS_BY_ENDING.items() if first.endswith(end)), "phrase")
