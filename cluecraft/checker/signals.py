"""Where a clue's indicators are: listed, misplaced or guessed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import log

from cluecraft.checker.agreement import forms_of
from cluecraft.checker.indicator_rules import is_plain, misuse, plural_verb, weaknesses
from cluecraft.checker.instructions import Instructions, is_unmistakable
from cluecraft.checker.parses import MENDED, TRUSTED, Flaw, Mark
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.target import Target
from cluecraft.checker.trust.claims import an_indicator, claimed
from cluecraft.checker.trust.indicators import NO_EVIDENCE, content_words, indicator_odds
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Signal, Trait
from cluecraft.grammar.indicators import entries_for, suits_direction
from cluecraft.grammar.words import Stretch, Words
from lexicon.cues.indicators import Indicator
from lexicon.grammar import ARTICLES, DETERMINERS, word_set

_LONGEST = 8
# Words that may lead into an indicator and change nothing: "is broken", "when it's about".
_LEAD_INS = word_set("""
    is 's being be been to gets get getting got when that which has having must will may can might
    could should would once while if as all it was needs""")
# These cannot stand alone between a piece and its indicator: "panel been damaged".
_NEVER_FIRST = word_set("been")
_NEVER_LAST = word_set("it")
_UNGRAMMATICAL_LEAD_INS = word_set("am")
_PLURAL_LEAD_INS = word_set("are have were")
_MOST_LEAD_INS = 3
_LONGEST_GUESS = 3
_LONGEST_VOUCHED = 5
# One of these between an indicator and a piece parts them.
_PARTING_LINKS = word_set("is for gives makes giving making")
_ONE_WAY_LINKS = word_set("for gives makes giving making from of")
# Log odds: of a listed indicator, less one for each word added; the least for which one is guessed;
# and the most at which a setter's is said to be none.
_PADDED_ODDS, _LEAST_ODDS, _NO_INDICATOR = 3.0, -0.5, -1.6

_RARITY_COST = 0.25
_LOOSE_COST = 1.0
_LEAD_IN_COST = 0.3
_FAULT_COST = 2.0
_EXTRA_WORD_COST = 0.8


class Signals:
    def __init__(self, words: Words, target: Target, direction: str | None) -> None:
        self._words, self._target, vocabulary = words, target, target.vocabulary
        self._vouched: dict[tuple[str, Signal], dict[int, list[Mark]]] = {}
        self._direction = direction
        self._forward_links = {link.text for link in vocabulary.links if link.first == "wordplay"}
        self._found: dict[str, dict[Stretch, list[Indicator]]] = defaultdict(dict)
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
                for entry in entries_for(vocabulary, words.keys[start:end]):
                    self._found[entry.device].setdefault(Stretch(start, end), []).append(entry)

    def has(self, device: str) -> bool:
        return bool(self._found.get(device))

    @cached_property
    def instructions(self) -> Instructions:
        return Instructions(
            (stretch, entry)
            for found in self._found.values()
            for stretch, entries in found.items()
            for entry in entries
        )

    def known(self, device: str, signal: Signal) -> Iterator[Mark]:
        """The listed indicators that suit `signal`."""
        for stretch, entries in self._found[device].items():
            suited = [e for e in entries if e.action == signal.action and e.fits_side(signal.side)]
            if suited:
                mark = self._best(stretch, suited, signal.side)
                yield mark
                yield from self._led_in(mark, signal)

    def _best(self, stretch: Stretch, entries: Sequence[Indicator], side: str) -> Mark:
        text = self._words.phrase(*stretch)
        allowed = [e for e in entries if self._suits_direction(e)]
        best = max(
            allowed or entries, key=lambda e: (e.weight >= FAIR_WEIGHT, is_plain(e), e.weight)
        )
        barred = [e for e in entries if e not in allowed and e.weight >= FAIR_WEIGHT]
        cost = _RARITY_COST * log(100 / max(best.weight, 1))
        if not allowed and self._is_excusable(best, stretch):
            best = best._replace(weight=1, form="phrase")
        elif not allowed or (barred and best.weight < FAIR_WEIGHT):
            only = (barred or entries)[0].direction
            reason = (
                f"{text!r} works this way only in {only} clues, and this one is {self._direction}"
            )
            return Mark(stretch, cost + _FAULT_COST, (Flaw("wrong-direction", reason),))
        flaws = tuple(weaknesses(text, best._replace(side=side)))
        # "For" can just about signal an anagram, but is far likelier to be a link out of place.
        if best.weight < FAIR_WEIGHT and (
            text.lower() in self._forward_links or self._only_reverses(best, stretch)
        ):
            flaws = (claimed("indicator", text, best.device, _NO_INDICATOR),)
            return Mark(stretch, cost + _FAULT_COST, flaws, doubtful=True)
        cost += _LOOSE_COST * bool(flaws)
        return Mark(stretch, cost, flaws, unmistakable=is_unmistakable(best))

    def _only_reverses(self, loose: Indicator, stretch: Stretch) -> bool:
        """Whether the loosest of anagram indicators, such as "reversed", means "backwards"."""
        if loose.device not in with_trait(Trait.SHUFFLES) or any(
            e.weight > 1 for e in self._found[loose.device][stretch]
        ):
            return False
        turning = (self._found[name].get(stretch, ()) for name in with_trait(Trait.TURNS))
        return any(e.weight >= FAIR_WEIGHT for entries in turning for e in entries)

    def _suits_direction(self, entry: Indicator) -> bool:
        return self._direction is None or suits_direction(entry, self._direction)

    def _is_excusable(self, entry: Indicator, stretch: Stretch) -> bool:
        """Across, "top of" is only loose, and so is "knocked over", since "over" is fair."""
        ending = self._found[entry.device].get(Stretch(stretch.end - 1, stretch.end), ())
        return bool(readers()[entry.device].positions) or any(
            other.action == entry.action
            and other.weight >= FAIR_WEIGHT
            and self._suits_direction(other)
            for other in ending
        )

    def _led_in(self, mark: Mark, signal: Signal) -> Iterator[Mark]:
        start, end = mark.stretch
        cost, flaws = mark.cost, mark.flaws
        for first in range(start - 1, max(start - _MOST_LEAD_INS, 0) - 1, -1):
            word = self._words.keys[first]
            later = self._words.keys[first + 1 : start]
            if signal.side == "before" or first == 0 or word in later:
                return
            if word in _NEVER_LAST and not later and not self._is_verb(mark.stretch):
                return
            if word in _UNGRAMMATICAL_LEAD_INS:
                reason = f"{word!r} does not agree with a string of letters, which takes 'is'"
                flaws += (Flaw("cryptic-grammar", reason),)
            elif word in _PLURAL_LEAD_INS:
                flaws += (plural_verb(word),)
            elif word not in _LEAD_INS:
                return
            cost += _LEAD_IN_COST
            if word not in _NEVER_FIRST:
                yield mark._replace(stretch=Stretch(first, end), cost=cost, flaws=flaws)

    def _is_verb(self, indicator: Stretch) -> bool:
        entries = (entry for found in self._found.values() for entry in found.get(indicator, ()))
        return any(entry.form == "verb" for entry in entries)

    def mended(self, device: str, signal: Signal) -> Iterator[Mark]:
        """Fair indicators of the device that are on the wrong side, or that say something else."""
        for stretch, entries in self._found[device].items():
            if not any(e.action == signal.action and e.fits_side(signal.side) for e in entries):
                text = self._words.phrase(*stretch)
                if flaw := misuse(text, entries, signal):
                    yield Mark(stretch, _FAULT_COST, (flaw,), MENDED)

    def guessed(self, device: str, signal: Signal) -> Iterator[Mark]:
        """Words that the table lacks, but that mean much the same as some that it lists."""
        base = readers()[device].guess_costs.get((signal.side, signal.action))
        for mark, odds in self._unlisted(device, signal, _LONGEST_GUESS, base is not None):
            if not mark.liberty:
                yield mark
            elif odds >= _LEAST_ODDS:
                yield mark._replace(cost=mark.cost + (base or 0.0))

    def vouched(self, device: str, signal: Signal) -> Mapping[int, Sequence[Mark]]:
        """By their first word, all that could be an indicator where a setter says there is one."""
        if (device, signal) not in self._vouched:
            marks = [*self.known(device, signal), *self.mended(device, signal)]
            for mark, odds in self._unlisted(device, signal, _LONGEST_VOUCHED, True):
                text = self._words.phrase(*mark.stretch)
                flaw = Flaw("missing-indicator", f"{text!r} is not {an_indicator(device)}")
                if odds > (0 if signal.optional else _NO_INDICATOR):
                    marks.append(mark)
                elif not signal.optional and device not in with_trait(Trait.JOINS):
                    marks.append(Mark(mark.stretch, mark.cost - _FAULT_COST, (flaw,), MENDED))
            by_start = self._vouched[device, signal] = defaultdict(list)
            for mark in marks:
                by_start[mark.stretch.start].append(mark)
        return self._vouched[device, signal]

    def _unlisted(
        self, device: str, signal: Signal, longest: int, new_words: bool
    ) -> Iterator[tuple[Mark, float]]:
        """Listed indicators with small words added, and `new_words`, each with its log odds."""
        keys, alike = self._words.keys, readers()[device].indicators_alike
        listed = [*self.known(device, signal)]
        for start in range(len(keys)):
            for end in range(start + 1, min(start + longest, len(keys)) + 1):
                stretch, text = Stretch(start, end), self._words.phrase(start, end)
                within = [mark for mark in listed if stretch.covers(mark.stretch)]
                joins = signal.optional and end - start > 1
                says_otherwise = not (alike or joins) and self._is_listed(
                    device, stretch, bool(within)
                )
                if says_otherwise or any(mark.stretch == stretch for mark in within):
                    continue
                padded = [m for m in within if self._only_small_words(stretch, m.stretch)]
                if padded and not self._is_ill_padded(stretch, padded[0].stretch, signal):
                    core = max(padded, key=lambda mark: mark.stretch.end - mark.stretch.start)
                    added = end - start - (core.stretch.end - core.stretch.start)
                    odds, cost = _PADDED_ODDS - added, core.cost + _EXTRA_WORD_COST * added
                    flaws = (claimed("indicator", text, device, odds), *core.flaws)
                    yield Mark(stretch, cost, flaws, doubtful=True), odds
                elif new_words and not padded:
                    odds = self._odds(stretch, device, signal)
                    cost = _EXTRA_WORD_COST * (end - start) + max(0.0, _PADDED_ODDS - 1 - odds)
                    flaws = (claimed("indicator", text, device, odds),)
                    yield Mark(stretch, cost, flaws, TRUSTED, doubtful=True), odds

    def _odds(self, stretch: Stretch, device: str, signal: Signal) -> float:
        keys, target = self._words.keys[stretch.start : stretch.end], self._target
        if self._is_ill_padded(stretch, Stretch(0, 0), signal):
            return NO_EVIDENCE
        if signal.optional and not content_words(keys):  # Any small word may join two pieces.
            return _PADDED_ODDS - len(keys) - 0.5
        return indicator_odds(keys, device, signal.action, target.vocabulary, target.vectors)

    def _is_ill_padded(self, whole: Stretch, core: Stretch, signal: Signal) -> bool:
        """Whether a word added at the edge cannot belong: "panel the damaged", "we hear is X"."""
        first = self._words.keys[whole.start] if whole.start != core.start else ""
        last = self._words.keys[whole.end - 1] if whole.end != core.end else ""
        if signal.side == "before":
            return first in _ONE_WAY_LINKS or last in _PARTING_LINKS | (DETERMINERS - ARTICLES)
        lone = first in DETERMINERS and core.start == whole.start + 1 and not self._is_noun(core)
        linked = signal.side == "after" and (
            first in _PARTING_LINKS - {"is"} or last in _ONE_WAY_LINKS
        )
        return lone or linked or last in DETERMINERS

    def _is_noun(self, indicator: Stretch) -> bool:
        return ("n", "") in forms_of(self._words.keys[indicator.end - 1])

    def _is_listed(self, device: str, stretch: Stretch, exactly: bool) -> bool:
        """Whether the words, small ones aside unless `exactly`, are an indicator of the device."""
        listed = self._found[device]
        padded = (stretch.covers(core) and self._only_small_words(stretch, core) for core in listed)
        plain = any(entry.form not in ("past", "participle") for entry in listed.get(stretch, ()))
        return plain if exactly else stretch in listed or any(padded)

    def _only_small_words(self, whole: Stretch, core: Stretch) -> bool:
        keys = self._words.keys
        others = keys[whole.start : core.start] + keys[core.end : whole.end]
        return bool(others) and not content_words(others)
