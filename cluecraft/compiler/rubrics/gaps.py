"""Completing a rubric with gaps, such as TEA in ?, by working down from the answer's letters."""

import re
from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import islice
from operator import itemgetter

from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.notation import GAP, Notation, outline
from cluecraft.compiler.rubrics.own_fodder import refiller, spelt
from cluecraft.compiler.rubrics.search import MAX_NESTED_LETTERS, RubricSearch
from cluecraft.core.errors import InputError
from cluecraft.core.letters import difference
from cluecraft.core.limits import MAX_RESULTS
from cluecraft.core.values import Node
from cluecraft.devices import device_costs, devices, with_trait
from cluecraft.devices.base import Trait, Way
from cluecraft.devices.container import can_hold
from cluecraft.devices.printed import literal
from lexicon.morphology.words import familiarity
from lexicon.spelling import letters_of

_Parts = Iterator[tuple[float, tuple[Node, ...]]]

_PHRASES = 50
_MOST_FAMILIAR = 7.0
# With several gaps every stretch of the answer is tried, so only short ones get wordplay.
_LONGEST_AMONG_GAPS = 12
# A step is one way to share letters between two sides. The other work is priced in steps.
_MOST_STEPS = 300_000
_WORDPLAY_STEPS, _PHRASE_STEPS_A_LETTER = 20, 150


def completions(request: Request, notation: Notation) -> list[Way]:
    """Every way to fill the gaps that spells the answer, cheapest first."""
    ways = _Completer(request, notation).ways(notation.text, request.answer.letters)
    fixed = request.fixed_cues.keys()
    distinct: dict[str, Way] = {}  # An anagram's letters may lie in several orders round a piece.
    for way in ways:
        if fixed <= {leaf.letters for leaf in way[1].leaves()}:
            distinct.setdefault(str(way[1]), way)
    return [*distinct.values()]


class _Completer:
    def __init__(self, request: Request, notation: Notation) -> None:
        self._request, self._search = request, RubricSearch(request, _PHRASES)
        self._refilled = refiller(request, notation)
        self._longest = MAX_NESTED_LETTERS if notation.gaps == 1 else _LONGEST_AMONG_GAPS
        self._notation, self._steps_left = notation, _MOST_STEPS

    def _spend(self, steps: int) -> None:
        """A search that was cut short would miss cheaper completions, so it gives none."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise InputError(
                f"{self._notation.text!r} leaves too much open for an answer of "
                f"{len(self._request.answer.letters)} letters; fill a gap, or give its length: ????"
            )

    def ways(self, text: str, letters: str) -> list[Way]:
        """The rubrics of `letters` that a part of the notation allows."""
        return self._search.once((GAP, text, letters), lambda: _best(self._find(text, letters)))

    def _find(self, text: str, letters: str) -> Iterable[Way]:
        device, operands = outline(text)
        if not device:
            return self._plain(operands[0], letters)
        if not self._search.allows(device):
            return ()
        whole, part = device_costs()[device]
        price = whole if letters == self._request.answer.letters or part is None else part
        found = getattr(self, f"_{device}")(letters, *operands)
        return ((cost + price, Node(device, letters, parts)) for cost, parts in found)

    def _pairs(self, *sides: tuple[str, str]) -> Iterator[tuple[float, tuple[Node, Node]]]:
        self._spend(1)
        if all(self.ways(*side) for side in sorted(sides, key=_effort)):
            firsts, seconds = (self.ways(*side) for side in sides)
            for rank, (cost, first) in enumerate(firsts, 1):
                for more, second in islice(seconds, MAX_RESULTS // rank):
                    yield cost + more, (first, second)

    def _charade(self, letters: str, head: str, rest: str) -> _Parts:
        for cut in range(1, len(letters)):
            for cost, pair in self._pairs((head, letters[:cut]), (rest, letters[cut:])):
                joined = (
                    each.parts if each.device in with_trait(Trait.JOINS) else (each,)
                    for each in pair
                )
                yield cost, tuple(part for parts in joined for part in parts)

    def _container(self, letters: str, inner: str, outer: str) -> _Parts:
        for start in range(1, len(letters) - 1):
            for end in range(start + 1, len(letters)):
                sides = (outer, letters[:start] + letters[end:]), (inner, letters[start:end])
                yield from (pair for pair in self._pairs(*sides) if can_hold(pair[1][0], start))

    def _reversal(self, letters: str, part: str) -> _Parts:
        if letters != letters[::-1]:
            for cost, node in self.ways(part, letters[::-1]):
                if node.device not in with_trait(Trait.TURNS | Trait.SHUFFLES):
                    yield cost, (node,)

    def _deletion(self, letters: str, whole: str, removed: str) -> _Parts:
        if whole.isalpha():
            size = len(whole) - len(letters)
            runs = [whole.upper()[at : at + size] for at in range(len(letters) + 1) if size > 0]
        else:
            runs = (
                [removed.upper()] if removed.isalpha() else [*self._search.vocabulary.stock_pieces]
            )
        for run in dict.fromkeys(runs):
            for cut in range(len(letters) + 1):
                longer = letters[:cut] + run + letters[cut:]
                # Only a word can lose letters, so most strings need no search.
                if longer in self._search.costs:
                    pairs = self._pairs((whole, longer), (removed, run))
                    yield from (pair for pair in pairs if not pair[1][0].parts)

    def _anagram(self, letters: str, fodder: str) -> _Parts:
        vocabulary = self._request.vocabulary
        before, gap, after = (part.strip() for part in re.split(r"(\?[? ]*|$)", fodder, maxsplit=1))
        spare, lacking = difference(letters_of(fodder), letters)
        if spare or bool(lacking) != bool(gap) or not _fits(gap.replace(" ", ""), lacking):
            return
        fillings = [("", 0.0)]
        if gap:
            self._spend(_PHRASE_STEPS_A_LETTER * len(lacking))
            known = vocabulary.spellings(lacking)
            fillings = [(text, familiarity(text) - _MOST_FAMILIAR) for text in known]
            fillings += vocabulary.anagrams(lacking, _PHRASES, self._request.favoured)
        for filling, naturalness in fillings:
            own = (spelt(words, vocabulary) if words else "" for words in (before, after))
            text = f" {filling} ".join(own).strip()
            if letters_of(text) not in (letters, letters[::-1]) and not self._search.gives_away(
                text
            ):
                yield -naturalness, (literal(text),)

    def _plain(self, text: str, letters: str) -> Iterable[Way]:
        """A piece, a gap, or the notation of a device that is not taken apart."""
        if text.isalpha():
            return filter(
                None, [self._search.piece(letters)] if letters_of(text) == letters else []
            )
        if not text.strip(GAP):
            return self._any(letters) if _fits(text, letters) else ()
        notation = Notation(text)
        ways = ((cost, self._refilled(node)) for cost, node in self._any(letters))
        return (way for way in ways if notation.outlines(way[1]))

    def _any(self, letters: str) -> list[Way]:
        search, whole = self._search, letters == self._request.answer.letters

        def found() -> Iterator[Way]:
            self._spend(_WORDPLAY_STEPS * may_nest)
            yield from filter(None, [search.piece(letters)])
            for name, device in devices().items():
                price = device_costs()[name][not whole]
                if price is not None and search.allows(name):
                    ways = device.find(letters, search, whole) if may_nest else ()
                    yield from ((cost + price, node) for cost, node in ways)

        may_nest = whole or len(letters) <= self._longest
        return search.once((GAP, letters), lambda: _best(found()))


def _effort(side: tuple[str, str]) -> tuple[bool, bool]:
    """A side with no gap seldom fits, and one with an anagram is slow to fill."""
    return GAP in side[0], GAP in side[0] and "*" in side[0]


def _fits(gap: str, letters: str) -> bool:
    """One ? is any number of letters, and several are a letter each."""
    return len(gap) in (0, 1, len(letters))


def _best(ways: Iterable[Way]) -> list[Way]:
    costs: dict[Node, float] = {}
    for cost, node in ways:
        costs[node] = min(cost, costs.get(node, cost))
    return nsmallest(MAX_RESULTS, ((cost, node) for node, cost in costs.items()), key=itemgetter(0))
