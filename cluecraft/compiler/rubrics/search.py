"""Finding and ranking the rubrics of an answer. This stage knows letters only."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from cluecraft.compiler.request import Request
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import Node
from cluecraft.devices import device_costs, devices
from cluecraft.devices.base import Way
from cluecraft.devices.reversal import Reversal, reversed_piece
from cluecraft.grammar.rules import complexities, is_root_of, splits_at_joints
from lexicon.grammar import PARTICLES
from lexicon.morphology.affixes import BOUND_PREFIXES, BOUND_SUFFIXES, WORD_AFFIXES
from lexicon.morphology.words import familiarity

T = TypeVar("T")

# Past this many letters no device is nested in another, which keeps the search quadratic.
MAX_NESTED_LETTERS = 30

_MIN_BREADTH = 60
_WAYS_FOR_A_PART = 5
_LONGEST_NESTED_PART = 12
# A dearer way to spell a part cannot reach the top of the list.
_PART_MARGIN = 7.0
_FAMILIAR = 3.0
_SHORTEST_PHRASE = 6
_PREFIXES = WORD_AFFIXES | BOUND_PREFIXES
_SUFFIXES = WORD_AFFIXES | BOUND_SUFFIXES | {"est", "ions"}
_COMPOUND_PART_COST = 1.0
_OWN_JOINTS_COST = 1.5
_RESTATING_COST = 3.0
_COMPLEXITY_COST = 2.5
_SAME_SKELETON_COST = 1.8
_SAME_PIECES_COST = 2.0


class RubricSearch:
    """The memory of one answer's search; devices see it as `devices.base.Search`."""

    def __init__(self, request: Request, limit: int, chosen: bool = False) -> None:
        self.answer = request.answer
        self.vocabulary = request.vocabulary
        self.limit = limit
        self.breadth = max(_MIN_BREADTH, 2 * limit)
        self.favoured = request.favoured
        self.costs = request.vocabulary.piece_costs
        if request.fixed_cues:
            self.costs = {**self.costs, **dict.fromkeys(request.fixed_cues, 0.0)}
        self._request = request
        self._obscure = frozenset() if chosen else request.vocabulary.obscure_pieces
        self._done: dict[Hashable, Any] = {}
        self._pieces: dict[str, Way | None] = {}
        self._parts: dict[str, list[Way]] = {}
        self._nested = [
            (device, cost)
            for name, device in devices().items()
            if self.allows(name) and (cost := device_costs()[name][1]) is not None
            if len(self.answer.letters) <= MAX_NESTED_LETTERS
        ]
        self._reversal_cost = (
            device_costs()[Reversal.name][1] if self.allows(Reversal.name) else None
        )

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._done:
            self._done[key] = work()
        result: T = self._done[key]
        return result

    def gives_away(self, text: str) -> bool:
        return self._request.gives_away(text) or self._request.begins_alike(text)

    def allows(self, device: str) -> bool:
        return device in self._request.devices

    def piece(self, letters: str) -> Way | None:
        if letters not in self.costs:
            return None
        if letters not in self._pieces:
            self._pieces[letters] = self._price(letters)
        return self._pieces[letters]

    def _price(self, letters: str) -> Way | None:
        if letters == self.answer.letters or self._request.forbids(letters):
            return None
        listed = len(letters) <= 2 and letters in self.vocabulary.abbreviations
        leaf, cost = Node("abbreviation" if listed else "synonym", letters), self.costs[letters]
        if letters in self._request.fixed_cues:
            return cost, leaf
        if letters in self._obscure:
            return None
        if len(letters) >= _SHORTEST_PHRASE and any(
            self.gives_away(phrase)
            for phrase in self.vocabulary.spellings(letters)
            if " " in phrase
        ):
            return None
        if is_root_of(leaf, self._request.spelt):
            return (cost + _COMPOUND_PART_COST, leaf) if self._is_compound_part(letters) else None
        return cost + _RESTATING_COST * self._request.restates(letters), leaf

    def _is_compound_part(self, letters: str) -> bool:
        """CART in CARTHORSE is weak but may be listed; TEACH in TEACHER may not."""
        before, found, after = self.answer.letters.partition(letters)
        if not found or not self._request.spelt.enumeration.isdigit():
            return bool(found)
        # A compound may have a linking or a plural S, and a root may double its last letter.
        after = after.removeprefix(letters[-1]) if after[1:] in ("ING", "ED", "ER") else after
        rests = (after, after.removeprefix("S"), after.removesuffix("S"))
        return _is_free_word(before, _PREFIXES) or any(_is_free_word(r, _SUFFIXES) for r in rests)

    def parts(self, letters: str, whole: bool) -> Sequence[Way]:
        if not whole:
            return self._plain_or_reversed(letters)
        if letters not in self._parts:
            ways = [piece] if (piece := self.piece(letters)) else []
            # The answer backwards may be hidden at any length.
            if len(letters) <= _LONGEST_NESTED_PART or letters[::-1] == self.answer.letters:
                for device, price in self._nested:
                    found = device.find(letters, self, False)
                    ways += [(cost + price, node) for cost, node in found]
            ways.sort(key=itemgetter(0))
            best = [way for way in ways[:_WAYS_FOR_A_PART] if way[0] < ways[0][0] + _PART_MARGIN]
            self._parts[letters] = best
        return self._parts[letters]

    def _plain_or_reversed(self, letters: str) -> Sequence[Way]:
        if piece := self.piece(letters):
            return (piece,)
        price = self._reversal_cost
        return () if price is None else reversed_piece(letters, self, price)

    def ranked(self) -> Iterator[Way]:
        """Every rubric found, cheapest first but with near repeats held back."""
        found: dict[Node, float] = {}
        for name, device in devices().items():
            if self.allows(name):
                for cost, node in device.find(self.answer.letters, self, True):
                    found.setdefault(node, cost + device_costs()[name][0])
        fixed = self._request.fixed_cues.keys()
        candidates = (
            (-cost, (cost, node))
            for node, cost in found.items()
            if not fixed or fixed <= {leaf.letters for leaf in node.leaves()}
        )
        return varied(candidates, _traits, self._judged_whole)

    def _judged_whole(self, way: Way) -> tuple[float, Way]:
        cost, rubric = way
        cost += _OWN_JOINTS_COST * splits_at_joints(rubric, self.answer)
        cost += _COMPLEXITY_COST * len([*complexities(rubric)])
        return -cost, (cost, rubric)


def _is_free_word(letters: str, affixes: frozenset[str]) -> bool:
    text = letters.lower()
    if len(text) < 3:
        return text in PARTICLES
    return text not in affixes and familiarity(text) >= _FAMILIAR


def skeleton(node: Node) -> Hashable:
    """What is left of a rubric without its choice of fodder."""
    if node.device == "literal":
        return None
    return node.device, node.letters, node.action, *map(skeleton, node.parts)


def _traits(way: Way) -> Traits:
    pieces = tuple(sorted(leaf.letters for leaf in way[1].leaves()))
    return {skeleton(way[1]): _SAME_SKELETON_COST, pieces: _SAME_PIECES_COST}
