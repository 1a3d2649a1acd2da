"""A piece written backwards: STRESSED<."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Way, grouped, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import Parse
from cluecraft.devices.reader import Reader, is_near_miss, on_either_side

# These have moved their letters already, so a further move is lost on the solver.
REORDERING = ("reversal", "anagram", "cycle")
_NEVER_TURNED = (*REORDERING, "homophone")


class Reversal(Device):
    name = "reversal"

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if letters[::-1] != letters:
            for cost, part in search.parts(letters[::-1], whole):
                if all(node.device not in _NEVER_TURNED for _, node in part.walk()):
                    yield cost, Node(self.name, letters, (part,))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return [parts[0][::-1]]

    def reader(self) -> Reader:
        return _ReversalReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        part = node.parts[0]
        return f"{grouped(part, parts[0])}<" if part.parts else with_cue(f"{part.letters}<", part)


def reversed_piece(letters: str, search: Search, price: float) -> Sequence[Way]:
    """Setters turn a single piece round at any depth, as in (V + POLE<) in DEED."""
    way = search.piece(letters[::-1])
    return [(way[0] + price, Node(Reversal.name, letters, (way[1],)))] if way else ()


def _could_turn(goal: Goal, part: Parse) -> bool:
    if part.device == "literal" and is_near_miss(part.letters[::-1], goal.letters):
        return True
    return len(part.letters) > 1 and part.device not in REORDERING and goal.fits(part.letters)


class _ReversalReader(Reader):
    cost = 0.7
    evident = True
    guess_costs = on_either_side(3.0)
    indicators_alike = True
    names_slips = True
    sieves: ClassVar = {1: [_could_turn]}
    stray_tests = ()

    def guesses(self, goal: Goal) -> Iterable[str]:
        return goal.reversed_words
