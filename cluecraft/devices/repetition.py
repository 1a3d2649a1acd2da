"""A piece written twice: CAN twice for CANCAN."""

from collections.abc import Sequence

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Trait, Way, grouped


class Repetition(Device):
    name = "repetition"
    traits = Trait.READ_ONLY

    def find(self, letters: str, search: Search, whole: bool) -> list[Way]:
        """It is read and never written: the generator gives each piece a cue of its own."""
        return []

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        return [parts[0] * 2]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return f"{grouped(node.parts[0], parts[0])} twice"
