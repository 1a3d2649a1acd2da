"""Printed letters rearranged: (CARTHORSE)*."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Fodder, Search, Shape, Signal, Trait, Way
from cluecraft.devices.printed import FodderDevice, literal

_SHORTEST = 4
_FEWEST_PHRASES = 50
# A subtraction is one more thing for the solver to do.
_SUBTRACTION_COST = 1.5
_UNMOVED_COST = 6.0


class Anagram(FodderDevice):
    name = "anagram"
    traits = Trait.SHUFFLES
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
            shapes += [(before, 0, joiner, 1), (0, joiner, 1, after), (before, 0, joiner, 1, after)]
        return shapes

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
