"""The jobs that run in a lane: each calls the library, and lays its result out for the page."""

from dataclasses import dataclass, replace

from association.progress import Progress
from cluecraft.api import clues, lookups
from cluecraft.api.door import Choices
from cluecraft.compiler.commands import Steering
from cluecraft.core.errors import InputError
from cluecraft.core.values import KeywordSet
from cluecraft.puzzles.notation import with_note
from cluecraft.render.listings import Clues, Cues, Indicators, Matches
from cluecraft.render.slots import (
    Slot,
    SlotPair,
    Slotted,
    keyword_slots,
    slot_pairs,
    slotted,
    uncued,
)
from cluecraft.workbench import asks

_DRAFTS, _DEEP_DRAFTS, _KEYWORD_SETS, _WORDINGS, _LOOKED_UP = 10, 30, 12, 20, 120


@dataclass(frozen=True)
class Drafts:
    answer: str
    enumeration: str
    drafts: list[Slotted]
    note: str | None


@dataclass(frozen=True)
class DrawnSet:
    found: KeywordSet
    rubric: str
    slots: tuple[Slot, ...]
    pairs: tuple[SlotPair, ...]


def drafts(ask: asks.Search, choices: Choices, progress: Progress) -> Drafts:
    found = clues.generate(
        ask.answer,
        _DEEP_DRAFTS if ask.deep else _DRAFTS,
        rubric=ask.pins.rubric.strip() or None,
        deep=ask.deep,
        progress=progress,
        **_options(ask, choices),
    )
    return _laid_out(found)


def written(ask: asks.Search, model: str, choices: Choices, _: Progress) -> Drafts:
    """A model's clue has its credit in its annotation, which is shown and saved with it."""
    rubric = ask.pins.rubric.strip() or None
    found = clues.generate(
        ask.answer, _DRAFTS, rubric=rubric, writer=model, **_options(ask, choices)
    )
    credited = (replace(clue, annotation=with_note(clue.annotation, clue.credit)) for clue in found)
    note = "; ".join([str(found.writer), *(found.writer.problems if found.writer else ())])
    return _laid_out(replace(found, clues=tuple(credited), note=note))


def keyword_sets(ask: asks.Search, choices: Choices, _: Progress) -> dict[str, object]:
    rubric = ask.pins.rubric.strip() or None
    found = clues.keywords(ask.answer, _KEYWORD_SETS, rubric=rubric, **_options(ask, choices))
    drawn = [
        DrawnSet(each, uncued(each.rubric), keyword_slots(each), slot_pairs(each)) for each in found
    ]
    return {"sets": drawn, "note": found.note}


def rewordings(ask: asks.Reword, choices: Choices, _: Progress) -> Drafts:
    return _laid_out(
        clues.rewordings(
            ask.answer, ask.clue, ask.span, _WORDINGS, direction=ask.direction, **choices
        )
    )


def looked_up(ask: asks.LookUp, choices: Choices, _: Progress) -> dict[str, object]:
    try:
        found = _listing(ask, choices, ask.theme.split(","))
    except InputError:  # Half-typed words may make no theme. Any other error comes again.
        found = _listing(ask, choices, [])
    return {"items": list(found), "note": found.note}


def _listing(ask: asks.LookUp, choices: Choices, theme: list[str]) -> Cues | Indicators | Matches:
    settings, style, corpus = choices.get("settings"), choices.get("style"), choices.get("corpus")
    if ask.kind == "indicators":
        return lookups.indicators(
            ask.query,
            _LOOKED_UP,
            direction=ask.direction,
            theme=theme,
            style=style,
            corpus=corpus,
            settings=settings,
        )
    if ask.kind in ("cues", "stands-for"):
        return lookups.cues(
            ask.query,
            _LOOKED_UP,
            reverse=ask.kind == "stands-for",
            theme=theme,
            style=style,
            corpus=corpus,
            settings=settings,
        )
    given = {ask.kind: ask.query}.get
    return lookups.find(
        given("pattern"),
        _LOOKED_UP,
        containing=given("containing"),
        hidden=given("hidden"),
        anagram=given("anagram"),
        spare=ask.spare,
        take_away=ask.take_away,
        settings=settings,
    )


def _options(ask: asks.Search, choices: Choices) -> clues.Options:
    pins = ask.pins
    steering: Steering = {
        "direction": ask.direction,
        "definition": pins.definition.strip() or None,
        "theme": _items(pins.theme),
        "devices": _items(pins.device) or None,
        "with_words": _items(pins.with_words),
        "without_words": _items(pins.without_words),
    }
    return {**choices, **steering}


def _items(typed: str) -> list[str]:
    return [item.strip() for item in typed.split(",") if item.strip()]


def _laid_out(found: Clues) -> Drafts:
    return Drafts(found.answer, found.enumeration, [*map(slotted, found)], found.note)
