"""Indicators that the table lacks: listed ones with small words added, and new words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import inf

from cluecraft.checker.basics.agreement import forms_of, is_participle
from cluecraft.checker.basics.parses import MENDED, TRUSTED, Flaw, Mark
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.links import could_link
from cluecraft.checker.parts.signals import PARTING_LINKS, Signals
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.indicators import NO_EVIDENCE, content_words, indicator_odds
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Signal, Trait
from cluecraft.grammar.indicators import an_indicator
from cluecraft.grammar.words import Stretch, Words
from lexicon.grammar import ARTICLES, DETERMINERS, PARTICLES, PREPOSITIONS, word_set

_LONGEST_GUESS = 4
_LONGEST_VOUCHED = 5
_OF_LETTERS = word_set("using letter letters characters pieces bits parts places spots")
_ONE_WAY_LINKS = word_set("for gives makes giving making from of")
# Log odds: of a listed indicator, less one for each word added; the least for which one is guessed;
# and the most at which a setter's is said to be none.
_PADDED_ODDS, _LEAST_ODDS, _NO_INDICATOR = 3.0, -0.5, -1.6
_COMPLETED_ODDS = 0.3
_EXTRA_WORD_COST = 0.8
_FAULT_COST = 2.0


class Unlisted:
    def __init__(self, words: Words, target: Target, signals: Signals) -> None:
        self._words, self._target, self._signals = words, target, signals
        self._vouched: dict[tuple[str, Signal], dict[int, list[Mark]]] = {}

    def guessed(self, device: str, signal: Signal) -> Iterator[Mark]:
        """Those that have enough in common with listed ones to be worth trying."""
        base = readers()[device].guess_costs.get((signal.side, signal.action))
        if not readers()[device].could_apply(self._words, self._target):
            return
        # The letters of an anagram or a hidden word are worth showing, even with no indicator.
        shown_anyway = device in with_trait(Trait.SHUFFLES | Trait.HIDES)
        listed = [mark.stretch for mark in self._signals.known(device, signal)]
        least = -inf if shown_anyway else _LEAST_ODDS
        for mark, odds in self._found(device, signal, _LONGEST_GUESS, base is not None, least):
            if not mark.liberty:
                yield mark
            elif odds >= _LEAST_ODDS or (
                shown_anyway and mark.stretch.end - mark.stretch.start < 3
            ):
                extends = any(mark.stretch.covers(at) for at in listed)
                yield mark._replace(cost=mark.cost + (0.0 if extends else base or 0.0))

    def vouched(self, device: str, signal: Signal) -> Mapping[int, Sequence[Mark]]:
        """By their first word, all that could be an indicator where a setter says there is one."""
        if (device, signal) not in self._vouched:
            marks = [*self._signals.known(device, signal), *self._signals.mended(device, signal)]
            joins = device in with_trait(Trait.JOINS)
            for mark, odds in self._found(device, signal, _LONGEST_VOUCHED, True):
                text = self._words.phrase(*mark.stretch)
                flaw = Flaw("missing-indicator", f"{text!r} is not {an_indicator(device)}")
                if odds > (0 if joins else _NO_INDICATOR):
                    marks.append(mark)
                elif not joins:
                    marks.append(Mark(mark.stretch, mark.cost - _FAULT_COST, (flaw,), MENDED))
            by_start = self._vouched[device, signal] = defaultdict(list)
            for mark in marks:
                by_start[mark.stretch.start].append(mark)
        return self._vouched[device, signal]

    def _found(
        self, device: str, signal: Signal, longest: int, new_words: bool, least: float = -inf
    ) -> Iterator[tuple[Mark, float]]:
        """Each with its log odds. Without `new_words`, each holds a listed indicator.

        New words with less than the `least` odds are left out.
        """
        listed, size = [*self._signals.known(device, signal)], len(self._words)
        for start in range(size) if listed or new_words else ():
            for end in range(start + 1, min(start + longest, size) + 1):
                stretch = Stretch(start, end)
                within = [mark for mark in listed if stretch.covers(mark.stretch)]
                if not (within or new_words) or any(mark.stretch == stretch for mark in within):
                    continue
                if self._says_otherwise(device, signal, stretch, bool(within)):
                    continue
                if padded := [mark for mark in within if self._only_adds(stretch, mark.stretch)]:
                    core = max(padded, key=lambda mark: mark.stretch.end - mark.stretch.start)
                    if not self._is_ill_padded(stretch, core.stretch, signal):
                        yield self._padded(stretch, core, device)
                elif not self._is_ill_padded(stretch, Stretch(0, 0), signal):
                    odds = self._odds(stretch, device, signal, within)
                    if odds >= least:
                        yield self._new(stretch, device, odds), odds

    def _padded(self, stretch: Stretch, core: Mark, device: str) -> tuple[Mark, float]:
        keys = self._words.keys
        added = stretch.end - stretch.start - (core.stretch.end - core.stretch.start)
        # "In a frenzy" is no bare noun, and "loaded into" no past tense.
        cured = {"noun-indicator"} if keys[stretch.start] in PREPOSITIONS else set()
        if keys[stretch.end - 1] in PREPOSITIONS | PARTICLES and stretch.end > core.stretch.end:
            cured.add("past-indicator")
        odds, cost = _PADDED_ODDS - added, core.cost + _EXTRA_WORD_COST * added
        claim = claimed("indicator", self._words.phrase(*stretch), device, odds)
        flaws = (claim, *(flaw for flaw in core.flaws if flaw.code not in cured))
        return Mark(stretch, cost, flaws, doubtful=True), odds

    def _odds(self, stretch: Stretch, device: str, signal: Signal, within: Sequence[Mark]) -> float:
        keys, target = self._words.keys[stretch.start : stretch.end], self._target
        # Any small word may join two pieces, and so may a link.
        if signal.optional and all(could_link(key, target.vocabulary) for key in keys):
            odds = _PADDED_ODDS - len(keys) - 0.5
        else:
            odds = indicator_odds(keys, device, signal, target.vocabulary, target.vectors)
        if any(self._completes(stretch, core.stretch) for core in within):
            odds = max(odds, _COMPLETED_ODDS)
        return odds

    def _new(self, stretch: Stretch, device: str, odds: float) -> Mark:
        size = stretch.end - stretch.start
        cost = _EXTRA_WORD_COST * size + max(0.0, _PADDED_ODDS - 1 - max(odds, NO_EVIDENCE))
        flaws = (claimed("indicator", self._words.phrase(*stretch), device, odds),)
        return Mark(stretch, cost, flaws, TRUSTED, doubtful=True)

    def _completes(self, whole: Stretch, core: Stretch) -> bool:
        """Whether one word makes a phrase of an indicator: "regularly served", "hiding in"."""
        keys = self._words.keys
        added = content_words(keys[whole.start : core.start] + keys[core.end : whole.end])
        adverbial = keys[core.end - 1].endswith("ly") or keys[core.start] in PREPOSITIONS
        return (
            len(added) == 1
            and adverbial
            and is_participle(added[0])
            and not self._words.pauses(whole)
        )

    def _says_otherwise(self, device: str, signal: Signal, words: Stretch, holds_one: bool) -> bool:
        """Whether the words are listed for another action of the device, small ones aside."""
        if readers()[device].indicators_alike or (signal.optional and words.end - words.start > 1):
            return False
        listed = self._signals.listed(device)
        if signal.optional:
            return any(entry.weight >= FAIR_WEIGHT for entry in listed.get(words, ()))
        if holds_one:  # A past tense may be a participle, which says the opposite: "boxed in".
            return any(entry.form not in ("past", "participle") for entry in listed.get(words, ()))
        # A preposition moves an indicator to the front, and leaves its sense: "leader on".
        fronted = signal.side == "before" and self._words.keys[words.end - 1] in PREPOSITIONS
        return words in listed or any(
            words.covers(at)
            and self._only_adds(words, at)
            and not (fronted and any(entry.action == signal.action for entry in entries))
            for at, entries in listed.items()
        )

    def _only_adds(self, whole: Stretch, core: Stretch) -> bool:
        """Whether the whole is the core with small words, or words for letters, beside it."""
        keys = self._words.keys
        others = keys[whole.start : core.start] + keys[core.end : whole.end]
        return bool(others) and _OF_LETTERS.issuperset(content_words(others))

    def _is_ill_padded(self, whole: Stretch, core: Stretch, signal: Signal) -> bool:
        """Whether a word added at the edge cannot belong: "panel the damaged", "we hear is X"."""
        first = self._words.keys[whole.start] if whole.start != core.start else ""
        last = self._words.keys[whole.end - 1] if whole.end != core.end else ""
        if signal.side == "before":
            return first in _ONE_WAY_LINKS or last in PARTING_LINKS | (DETERMINERS - ARTICLES)
        lone = first in DETERMINERS and core.start == whole.start + 1 and not self._is_noun(core)
        linked = signal.side == "after" and (
            first in PARTING_LINKS - {"is"} or last in _ONE_WAY_LINKS
        )
        return lone or linked or last in DETERMINERS

    def _is_noun(self, indicator: Stretch) -> bool:
        return ("n", "") in forms_of(self._words.keys[indicator.end - 1])
