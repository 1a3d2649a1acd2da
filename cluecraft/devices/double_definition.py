"""A second meaning of the answer in place of wordplay."""

from collections.abc import Iterator, Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Trait, Way
from lexicon.cues.lookup import distinct_senses

_CUES_COMPARED = 24
# With no wordplay to confirm it, each half must be beyond doubt.
FAIR = 0.78


class DoubleDefinition(Device):
    name = "double-definition"
    traits = Trait.DEFINES
    part_counts = ()  # The checker reads it as a whole clue, never as a shape among others.

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        cues = [cue for cue in search.vocabulary.cues(letters, _CUES_COMPARED) if cue.score > FAIR]
        if any(distinct_senses(first, other) for first in cues[:8] for other in cues):
            yield 0.0, Node(self.name, letters, (Node("synonym", letters),))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> Sequence[str]:
        return parts

    def shapes(self, action: str | None, count: int) -> list[Shape]:
        return [(0,)]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return "double definition"
