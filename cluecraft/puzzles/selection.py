"""Choosing one draft for each answer, so that the set is good as well as each clue."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from cluecraft.core.values import Clue
from cluecraft.puzzles.repeats import Use, allowance, device_shares, stems, uses
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.roots import words_of

K = TypeVar("K", bound=Hashable)

# Costs are in the units of a clue's score. No gain in score is worth a broken rule.
BROKEN_RULE_COST = 100.0
_SAME_WORD_COST = 1.5
_COMMON_DEVICE_COST = 0.7
# How many options and rivals are tried in a move of two clues.
_DISPLACING = 6
_TOLERANCE = 1e-6


class Trait(NamedTuple):
    """Past the first `free` clues with this trait, each costs `cost` more than the last."""

    key: Hashable
    free: float
    cost: float


class Option(NamedTuple):
    clue: Clue
    worth: float
    traits: frozenset[Trait]


def traits_of(readings: Iterable[Clue], clues: int) -> frozenset[Trait]:
    """The traits of a clue that may be read in these ways, in a puzzle of that many clues."""
    traits = set()
    for reading in readings:
        traits |= {Trait(use, allowance(use, clues), BROKEN_RULE_COST) for use in uses(reading)}
        nodes = [node for _, node in reading.rubric.walk() if node.parts]
        for node in nodes:
            expected = device_shares().get(node.device, 0.0) * clues
            traits.add(Trait(node.device, max(1.0, expected), _COMMON_DEVICE_COST))
        words = {word for word in words_of(reading.text) if word not in FUNCTION_WORDS}
        words.update(stem for node in nodes if node.indicator for stem in stems(node.indicator))
        traits |= {Trait(("word", word), 1, _SAME_WORD_COST) for word in words}
    return frozenset(traits)


class Selection(Generic[K]):
    """A local search: each answer in turn takes the best option, given what the others hold."""

    def __init__(self, fixed: Iterable[frozenset[Trait]]) -> None:
        self.chosen: dict[K, Option] = {}
        self._held = Counter(trait for traits in fixed for trait in traits)

    def settle(self, options: Mapping[K, Sequence[Option]]) -> None:
        """Move until no one answer, and no two that clash, can do better."""
        for key in list(self.chosen):
            if self.chosen[key] not in options[key]:
                self._drop(key)
        keys = sorted(filter(options.__getitem__, options), key=lambda key: len(options[key]))
        while True:
            moved = [self._improve(key, options[key]) for key in keys]
            if not any(moved):
                moved = [self._displace(key, options) for key in keys]
            if not any(moved):
                return

    def breaks_rule(self, key: K) -> bool:
        return bool(self.overused(key))

    def overused(self, key: K) -> list[Use]:
        traits = self.chosen[key].traits
        return [t.key for t in traits if isinstance(t.key, Use) and self._held[t] > t.free]

    def _gain(self, option: Option) -> float:
        """What adding the option to those held is worth."""
        held = self._held
        return option.worth - sum(t.cost * max(0, held[t] + 1 - t.free) for t in option.traits)

    def _take(self, key: K, option: Option) -> float:
        gain = self._gain(option)
        self.chosen[key] = option
        self._held.update(option.traits)
        return gain

    def _drop(self, key: K) -> Option:
        option = self.chosen.pop(key)
        self._held.subtract(option.traits)
        return option

    def _improve(self, key: K, options: Sequence[Option]) -> bool:
        before = self._drop(key) if key in self.chosen else None
        best = max(options, key=self._gain)
        moved = before is None or self._gain(best) > self._gain(before) + _TOLERANCE
        self._take(key, best if moved or before is None else before)
        return moved

    def _displace(self, key: K, options: Mapping[K, Sequence[Option]]) -> bool:
        """Try one of an answer's better options, with the clue that is in its way moving aside."""
        mine = self.chosen[key]
        stuck = self.breaks_rule(key)
        tried = [option for option in options[key] if stuck or option.worth > mine.worth]
        for option in tried[:_DISPLACING]:
            wanted = {
                t
                for t in option.traits - mine.traits
                if isinstance(t.key, Use) and self._held[t] >= t.free
            }
            rivals = [other for other, held in self.chosen.items() if held.traits & wanted]
            if any(
                self._swap(key, option, rival, options[rival]) for rival in rivals[:_DISPLACING]
            ):
                return True
        return False

    def _swap(self, key: K, option: Option, rival: K, theirs: Sequence[Option]) -> bool:
        old = self._drop(key)
        loss = self._gain(old)
        rivals_old = self._drop(rival)
        loss += self._gain(rivals_old)
        gain = self._take(key, option) + self._take(rival, max(theirs, key=self._gain))
        if gain > loss + _TOLERANCE:
            return True
        for undone, held in ((key, old), (rival, rivals_old)):
            self._drop(undone)
            self._take(undone, held)
        return False
