"""Where a clue's indicators are: listed ones, rightly or wrongly used."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from math import log

from cluecraft.checker.basics.parses import MENDED, Flaw, Mark
from cluecraft.checker.parts.instructions import Instructions, is_unmistakable
from cluecraft.checker.parts.misuse import misuse
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.trust.claims import claimed
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Signal, Trait
from cluecraft.grammar.indicator_rules import plural_verb, weakness
from cluecraft.grammar.indicators import entries_for, suits_direction
from cluecraft.grammar.words import Stretch, Words, keys_of
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Indicator
from lexicon.grammar import word_set
from lexicon.storage.files import rows

_LONGEST = 8
# Words that may lead into an indicator and change nothing, beside those that the generator writes.
_OTHER_LEAD_INS = word_set("get got which having might could should would once if as all it was")
# These cannot stand alone between a piece and its indicator: "panel been damaged".
_NEVER_FIRST = word_set("been")
_NEVER_LAST = word_set("it")
_UNGRAMMATICAL_LEAD_INS = word_set("am")
_PLURAL_LEAD_INS = word_set("are have were")
_MOST_LEAD_INS = 3
# One of these between an indicator and its piece parts them.
PARTING_LINKS = word_set("is for gives makes giving making")

_RARITY_COST = 0.25
_LOOSE_COST = 1.0
_LEAD_IN_COST = 0.3
_FAULT_COST = 2.0
_MISPLACED_ODDS = -2.0


@cache
def _lead_ins() -> frozenset[str]:
    return _OTHER_LEAD_INS.union(*(keys_of(text) for text, *_ in rows("lead-ins.tsv")))


class Signals:
    def __init__(self, words: Words, vocabulary: Vocabulary, direction: str | None) -> None:
        self._words = words
        self._direction = direction
        self._forward_links = {
            link.text
            for link in vocabulary.links
            if link.first == "wordplay" and link.weight >= FAIR_WEIGHT
        }
        self._found: dict[str, dict[Stretch, list[Indicator]]] = defaultdict(dict)
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
                for entry in entries_for(vocabulary, words.keys[start:end]):
                    self._found[entry.device].setdefault(Stretch(start, end), []).append(entry)

    def has(self, device: str) -> bool:
        return bool(self._found.get(device))

    def listed(self, device: str) -> Mapping[Stretch, Sequence[Indicator]]:
        """The words that the table lists for the device, whatever their side and action."""
        return self._found[device]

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
            allowed or entries,
            key=lambda e: (e.weight >= FAIR_WEIGHT, not weakness(text, e), e.weight),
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
        weak = weakness(text, best._replace(side=side))
        flaws = (Flaw(*weak),) if weak else ()
        # "For" can just about signal an anagram, but is far likelier to be a link out of place.
        if best.weight < FAIR_WEIGHT and (
            text.lower() in self._forward_links or self._only_reverses(best, stretch)
        ):
            odds = 0.0 if best.device in with_trait(Trait.JOINS) else _MISPLACED_ODDS
            flaws = (claimed("indicator", text, best.device, odds),)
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
                flaws += (Flaw(*plural_verb(word)),)
            elif word not in _lead_ins():
                return
            cost += _LEAD_IN_COST
            if word not in _NEVER_FIRST:
                yield mark._replace(stretch=Stretch(first, end), cost=cost, flaws=flaws)

    def _is_verb(self, indicator: Stretch) -> bool:
        entries = (entry for found in self._found.values() for entry in found.get(indicator, ()))
        return any(entry.form == "verb" for entry in entries)

    def _parted(self, device: str, signal: Signal) -> Iterator[Mark]:
        """An indicator that a link cuts off from its piece: "Rule, we hear, is shower"."""
        for mark in self.known(device, signal):
            start, end = mark.stretch
            if start > 0 and "".join(self._words.keys[end : end + 1]) in PARTING_LINKS:
                text, link = self._words.phrase(start, end), self._words.keys[end]
                reason = (
                    f"{text!r} acts on the other half: {link!r} parts it from the one that needs it"
                )
                yield Mark(
                    Stretch(start, end + 1), _FAULT_COST, (Flaw("wrong-side", reason),), MENDED
                )

    def mended(self, device: str, signal: Signal) -> Iterator[Mark]:
        """Fair indicators of the device that are on the wrong side, or that say something else."""
        if device in with_trait(Trait.UNDOES_ITSELF) and signal.side == "before":
            yield from self._parted(device, signal)
        for stretch, entries in self._found[device].items():
            if not any(e.action == signal.action and e.fits_side(signal.side) for e in entries):
                text = self._words.phrase(*stretch)
                if flaw := misuse(text, entries, signal):
                    yield Mark(stretch, _FAULT_COST, (flaw,), MENDED)
