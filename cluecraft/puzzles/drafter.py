"""Drafts for a puzzle's answers: generated, chosen as a set, and confirmed by the checker."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from association.progress import Progress, silent
from cluecraft.compiler.commands import Steering, generate
from cluecraft.context import Context
from cluecraft.core.values import Clue
from cluecraft.devices import devices
from cluecraft.puzzles.checking import check_entry, clued
from cluecraft.puzzles.cross_references import names_in
from cluecraft.puzzles.entries import Entry
from cluecraft.puzzles.gateways import gateways_of
from cluecraft.puzzles.jobs import DRAFTING, Mapper, Writer
from cluecraft.puzzles.repeats import DEFINITION, PLAIN, Answers, Use, uses
from cluecraft.puzzles.results import FAULTY
from cluecraft.puzzles.rules import Clued
from cluecraft.puzzles.selection import BROKEN_RULE_COST, Option, Selection, traits_of
from cluecraft.render.listings import Clues

# How many clues are asked for at first, and for an answer whose first ones all break a rule.
_FIRST, _MORE = 12, 48


class _Search(NamedTuple):
    entry: Entry
    limit: int
    allowed: tuple[str, ...] | None = None
    avoided: tuple[str, ...] = ()


class Drafter:
    def __init__(
        self,
        context: Context,
        entries: Sequence[Entry],
        steering: Steering,
        mapper: Mapper,
        gateways: Iterable[str] = (),
        deep: bool = False,
        progress: Progress = silent,
    ) -> None:
        self._names = names_in(entries, context.vocabulary)
        self._gateways = gateways_of(gateways, entries, self._names, context.vocabulary)
        self.generated: dict[Entry, Clues] = {}
        self._entries, self._steering, self._mapper = entries, steering, mapper
        self._context, self._deep, self._progress = context, deep, progress
        self._answers = Answers(entry.answer for entry in entries)
        self._options: dict[Entry, list[Option]] = {}
        self._read: dict[tuple[Entry, str], Clued] = {}

    def generate(self, wanted: Sequence[Entry]) -> None:
        numbered = self._first_clues([entry for entry in wanted if entry in self._gateways])
        self._gateways = {e: self._gateways[e] for e, clues in numbered.items() if clues}
        others = [entry for entry in wanted if entry not in self._gateways]
        self.generated = numbered | self._first_clues(others)

    def consult(self, writer: Writer) -> None:
        """One answer at a time, as a local server would queue more until they timed out."""
        entries = [entry for entry in self.generated if entry not in self._gateways]
        for done, entry in enumerate(entries):
            self._progress(f"Writing {entry.answer}", done / len(entries))
            steering: Steering = {**self._steering, "direction": entry.direction}
            self.generated[entry] = writer.improved(self.generated[entry], _MORE, steering)

    def drafts(self, wanted: Sequence[Entry]) -> dict[Entry, Clue]:
        """One for each wanted entry that can have one. The other entries keep their clues."""
        for entry in wanted:
            self._options[entry] = [self._option(entry, clue) for clue in self.generated[entry]]
        if not any(self._options.values()):
            return {}
        kept = self.read({e: e.own_text for e in self._entries if not self._options.get(e)})
        selection: Selection[Entry] = Selection(
            traits_of([reading], len(self._entries)) for _, _, reading, _ in kept if reading
        )
        widened: set[Entry] = set()
        while True:
            selection.settle(self._options)
            read = self.read({e: option.clue.text for e, option in selection.chosen.items()})
            changed = [self._confirm(clue, selection.chosen[clue.entry]) for clue in read]
            if any(changed):
                continue
            stuck = [
                entry
                for entry, option in selection.chosen.items()
                if entry not in widened
                and (selection.breaks_rule(entry) or option.worth < option.clue.score)
            ]
            if not stuck:
                return {entry: option.clue for entry, option in selection.chosen.items()}
            widened.update(stuck)
            self._widen(stuck, selection)

    def read(self, texts: Mapping[Entry, str]) -> list[Clued]:
        """These clues as `puzzle check` will read them."""
        unread = [clue for clue in texts.items() if clue not in self._read]
        job = partial(check_entry, self._context, self._names)
        for clue, checked in zip(unread, self._mapper(job, unread), strict=True):
            self._read[clue] = clued(clue[0], checked)
        return [self._read[clue] for clue in texts.items()]

    def _first_clues(self, entries: Sequence[Entry]) -> dict[Entry, Clues]:
        """An answer that recurs in one direction is searched once, unless a gateway defines it."""
        alike: dict[object, _Search] = {}
        searches = {
            e: alike.setdefault(
                (e.answer, e.direction, e if e in self._gateways else None), _Search(e, _FIRST)
            )
            for e in entries
        }
        found = self._found(list(alike.values()))
        return {entry: found[search] for entry, search in searches.items()}

    def _found(self, searches: Sequence[_Search]) -> dict[_Search, Clues]:
        if not searches:
            return {}
        found: dict[_Search, Clues] = {}
        progress = self._progress if self._deep else silent
        progress(DRAFTING, 0.0)
        job = partial(_generated, self._context, self._deep)
        jobs = [(each.entry.answer, each.limit, self._steering_of(each)) for each in searches]
        for search, clues in zip(searches, self._mapper(job, jobs), strict=True):
            gateway = self._gateways.get(search.entry)
            found[search] = gateway.numbered(clues) if gateway else clues
            progress(DRAFTING, len(found) / len(searches))
        return found

    def _steering_of(self, search: _Search) -> Steering:
        steering: Steering = {**self._steering, "direction": search.entry.direction}
        steering["devices"], steering["without_words"] = search.allowed, search.avoided
        if gateway := self._gateways.get(search.entry):
            steering["definition"] = gateway.definition
        return steering

    def _option(self, entry: Entry, *readings: Clue) -> Option:
        clue = readings[0]
        given_away = set(self._answers.printed_in(clue.text)) - {entry.answer}
        worth = clue.score - BROKEN_RULE_COST * len(given_away)
        return Option(clue, worth, traits_of(readings, len(self._entries)))

    def _confirm(self, read: Clued, option: Option) -> bool:
        """Whether the checker saw more in a chosen draft: a fault, or another way to read it."""
        entry, _, reading, verdict = read
        options = self._options[entry]
        if verdict == FAULTY:
            options.remove(option)
            return True
        seen = self._option(entry, option.clue, reading or option.clue)
        options[options.index(option)] = seen
        return seen != option

    def _widen(self, stuck: Sequence[Entry], selection: Selection[Entry]) -> None:
        searches = [
            search
            for entry in stuck
            for search in _wider(entry, selection.chosen[entry].clue, selection.overused(entry))
        ]
        found = self._found(searches)
        for entry in stuck:
            known = {clue.text for clue in self.generated[entry]}
            clues = (clue for search in searches if search.entry == entry for clue in found[search])
            fresh = {clue.text: clue for clue in clues if clue.text not in known}
            self._options[entry] += [self._option(entry, clue) for clue in fresh.values()]


def _wider(entry: Entry, clue: Clue, overused: list[Use]) -> Iterator[_Search]:
    """Look further down the list, and past a device or definition that is overused."""
    yield _Search(entry, _MORE)
    if spent := {use.key for use in uses(clue) if use.code == PLAIN}:
        yield _Search(entry, _FIRST, tuple(name for name in devices() if name not in spent))
    if taken := [uses(clue).get(use, use.key) for use in overused if use.code == DEFINITION]:
        yield _Search(entry, _FIRST, avoided=tuple(taken))


def _generated(context: Context, deep: bool, job: tuple[str, int, Steering]) -> Clues:
    answer, limit, steering = job
    return generate(context, answer, limit, deep=deep, **steering)
