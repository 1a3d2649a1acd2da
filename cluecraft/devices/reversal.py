"""A piece written backwards: STRESSED<."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Trait, Way, grouped, with_cue

# These have moved their letters already, so a further move is lost on the solver.
REORDERING = ("reversal", "anagram", "cycle")
_NEVER_TURNED = (*REORDERING, "homophone")


class Reversal(Device):
    name = "reversal"
    traits = Trait.TURNS | Trait.UNDOES_ITSELF

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if letters[::-1] != letters:
            for cost, part in search.parts(letters[::-1], whole):
                if all(node.device not in _NEVER_TURNED for _, node in part.walk()):
                    yield cost, Node(self.name, letters, (part,))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return [parts[0][::-1]]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        part = node.parts[0]
        return f"{grouped(part, parts[0])}<" if part.parts else with_cue(f"{part.letters}<", part)


def reversed_piece(letters: str, search: Search, price: float) -> Sequence[Way]:
    """Setters turn a single piece round at any depth, as in (V + POLE<) in DEED."""
    way = search.piece(letters[::-1])
    return [(way[0] + price, Node(Reversal.name, letters, (way[1],)))] if way else ()
