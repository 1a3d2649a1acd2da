"""Printed letters rearranged: (CARTHORSE)*."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Shape, Signal, Way
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import MENDED, Flaw, Mark, Parse, difference, spare_and_lacking
from cluecraft.devices.printed import FodderDevice, literal
from cluecraft.devices.reader import (
    INDIRECT_COST,
    Outcome,
    Parts,
    Pools,
    Reader,
    is_known_cue,
    on_either_side,
    only_stands_for,
)

_SHORTEST = 4
_FEWEST_PHRASES = 24
# A subtraction is one more thing for the solver to do.
_SUBTRACTION_COST = 1.5
_UNMOVED_COST = 6.0

# The devices that the checker lets act on fodder before it is shuffled.
_TRIMMING = ("literal", "deletion", "selection", "alternation")
# A letter that an anagram accounts for is weaker evidence than one in its place.
_SHUFFLE_COST = 0.2
_ABBREVIATION_COST = 1.5
_LETTER_OUT_COST = 1.2
# Fodder is taken for a slip only while it is out by less than this share of the letters.
_SLIP_SHARE = 0.34
_MOST_OUT = 2


class Anagram(FodderDevice):
    name = "anagram"
    part_counts = (1, 2, 3)

    def candidates(self, letters: str, action: str | None, search: Search) -> list[Fodder]:
        if len(letters) < _SHORTEST - (letters == search.answer.letters):
            return []
        if letters == search.answer.letters:
            phrases = search.vocabulary.anagrams(
                letters, max(search.limit, _FEWEST_PHRASES), search.favoured
            )
        else:
            phrases = search.vocabulary.single_anagrams(letters)
        return sorted(
            Fodder(_UNMOVED_COST * max(0.0, unmoved(fodder, letters) - 0.35) - naturalness, text)
            for text, naturalness in phrases
            if (fodder := literal(text).letters) not in (letters, letters[::-1])
        )

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        yield from super().find(letters, search, whole)
        if whole and len(letters) > _SHORTEST and search.allows("deletion"):
            yield from self._subtractive(letters, search)

    def _subtractive(self, letters: str, search: Search) -> Iterator[Way]:
        """Fodder with one letter too many, less that letter."""
        for extra in search.vocabulary.stock_pieces:
            if len(extra) > 1 or not (removed := search.piece(extra)):
                continue
            for text, naturalness in search.vocabulary.single_anagrams(letters + extra)[:1]:
                fodder = literal(text)
                left = fodder.letters.replace(extra, "", 1)
                if unmoved(left, letters) > 0.5 or search.gives_away(text):
                    continue
                if left in search.costs or left == letters[::-1]:
                    continue  # Plainer wordplay does the same.
                if fodder.letters == left + extra:
                    cost, part = 3.0, Node("deletion", left, (fodder,), "tail")
                else:
                    cost, part = removed[0], Node("deletion", left, (fodder, removed[1]))
                yield cost + _SUBTRACTION_COST - naturalness, Node(self.name, letters, (part,))

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        fodder = "".join(parts)
        return fodder != letters and sorted(fodder) == sorted(letters)

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        if count != 2:
            return []
        before, after = Signal("before"), Signal("after")
        shapes: list[Shape] = [(0, after, "with", 1), (0, after, "in", 1)]
        for joiner in ("and", "with"):
            shapes += [(before, 0, joiner, 1), (0, joiner, 1, after)]
        return shapes

    def reader(self) -> Reader:
        return _AnagramReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return f"({' '.join(parts)})*"


def unmoved(fodder: str, letters: str) -> float:
    """The share of the letters that lie in the longest run that the fodder prints unchanged."""
    return longest_run(fodder, letters) / len(letters)


def longest_run(fodder: str, letters: str) -> int:
    longest = 0
    for start in range(len(letters)):
        while start + longest < len(letters) and letters[start : start + longest + 1] in fodder:
            longest += 1
    return longest


def _is_fodder(goal: Goal, part: Parse) -> bool:
    """Printed letters, or a known cue that the setter has used as if it were."""
    if part.printed:
        return part.device in _TRIMMING
    return is_known_cue(part) and not part.liberty and goal.holds(part.letters)


def _is_some_fodder(goal: Goal, part: Parse) -> bool:
    return _is_fodder(goal, part) and goal.holds(part.letters)


def _is_bit_of_fodder(goal: Goal, part: Parse) -> bool:
    plain = (part.printed or len(part.letters) == 1) and not part.liberty
    return plain and _is_some_fodder(goal, part)


class _AnagramReader(Reader):
    evident = True
    guess_costs = on_either_side(1.5)
    indicators_alike = True
    sieves: ClassVar = {1: [_is_fodder], 2: [_is_some_fodder] * 2, 3: [_is_bit_of_fodder] * 3}
    stray_tests = ()

    def groupings(self, pools: Pools, goal: Goal) -> Iterable[Parts]:
        if len(pools) != 2:
            return super().groupings(pools, goal)
        return [(a, b) for a in pools[0] for b in pools[1] if goal.holds(a.letters, b.letters)]

    def hopes(self, letters: str, goal: Goal) -> Iterable[str]:
        return goal.arrangements(letters) if len(letters) > 2 else ()

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], goal: Goal
    ) -> Iterator[Outcome]:
        texts = [part.letters for part in parts]
        for letters in filter(goal.fits, self.made(action, texts, goal)):
            cued = [part for part in parts if not part.printed]
            # Letters only turned round are no anagram, unless printed and fairly signalled.
            turned = "".join(texts) == letters[::-1]
            if turned and (cued or not marks or any(mark.flaws for mark in marks)):
                continue
            plain = Outcome(letters, _SHUFFLE_COST * len(letters))
            yield _indirect(plain, cued, len(parts)) if cued else plain

    def slips(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], goal: Goal
    ) -> Iterator[Outcome]:
        """The answer, or an end of it, from fodder that is a letter or two out."""
        fodder, answer = parts[0], goal.letters
        # Fodder that opens with the 's of the word before has a spare S by chance.
        if len(parts) > 1 or fodder.device != "literal" or fodder.text[0] in "'’‘`ʼ":
            return
        size = len(fodder.letters)
        if abs(size - len(answer)) <= _MOST_OUT:
            yield from _slip(fodder, answer, _MOST_OUT, is_part=False)
        for length in range(max(5, size - 1), min(size + 2, len(answer))):
            for end in (answer[:length], answer[-length:]):
                yield from _slip(fodder, end, 1, is_part=True)


def _indirect(plain: Outcome, cued: Sequence[Parse], count: int) -> Outcome:
    """The outcome when some of the `count` parts are not printed."""
    said = only_stands_for(cued)
    if len(cued) < count and all(len(part.letters) == 1 for part in cued):
        flaw = Flaw("abbreviation-in-fodder", f"{said}, which is not printed in the fodder")
        return Outcome(plain.letters, plain.cost + _ABBREVIATION_COST * len(cued), flaw)
    flaw = Flaw("indirect-anagram", f"{said}; anagram fodder must be printed")
    return Outcome(plain.letters, plain.cost + INDIRECT_COST * len(cued), flaw, MENDED)


def _slip(fodder: Parse, wanted: str, most_out: int, is_part: bool) -> Iterator[Outcome]:
    if len(set(fodder.letters) ^ set(wanted)) > 2 * most_out:
        return
    spare, lacking = difference(fodder.letters, wanted)
    out = max(len(spare), len(lacking))
    if 0 < out <= most_out and out < _SLIP_SHARE * len(wanted):
        reason = f"as fodder for {wanted}, {fodder.text!r} {spare_and_lacking(spare, lacking)}"
        cost = _SHUFFLE_COST * len(wanted) + _LETTER_OUT_COST * (out + is_part)
        yield Outcome(wanted, cost, Flaw("letters-out", reason), MENDED)
