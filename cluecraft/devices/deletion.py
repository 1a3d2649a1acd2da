"""A piece less some of its letters: [c]OUNT, CROWD - R."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Trait, Way, grouped, with_cue
from cluecraft.devices.printed import marked

_COSTS = {"tail": 0.0, "head": 0.5, "heart": 2.0, "ends": 2.5}
# Taking out a named piece is paid for by that piece.
_NAMED_COST = -2.0
_PART_LENGTHS = range(3, 9)


class Deletion(Device):
    name = "deletion"
    actions = (*_COSTS, "half", None)  # Halves are read, but never written.
    traits = Trait.TRIMS

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if len(letters) not in _PART_LENGTHS and not (whole and len(letters) > 2):
            return
        for action, longer in _restorations(letters, whole):
            way = search.piece(longer) if longer in search.costs else None
            if way and not only_inflects(longer, letters):
                yield way[0] + _COSTS[action], Node(self.name, letters, (way[1],), action)
        if whole:
            yield from self._less_a_piece(letters, search)

    def _less_a_piece(self, letters: str, search: Search) -> Iterator[Way]:
        for cut in range(len(letters) + 1):
            for extra in search.vocabulary.stock_pieces:
                longer = letters[:cut] + extra + letters[cut:]
                if longer not in search.costs or longer.count(extra) > 1:
                    continue
                if (way := search.piece(longer)) and (removed := search.piece(extra)):
                    cost = way[0] + removed[0] + _NAMED_COST
                    yield cost, Node(self.name, letters, (way[1], removed[1]))

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> list[str]:
        whole = parts[0]
        if action:
            return [_letters_at(whole, kept) for kept in _kept(action, len(whole))]
        return replacements(whole, parts[1], "")

    def shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        if action:
            return super().shapes(action, count)
        return [(0, Signal("between", "loses"), 1), (1, Signal("between", "leaves"), 0)]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        loses, lost = Signal("between", "loses"), Signal("after", "loses")
        shapes: list[Shape] = [(0, 1, lost), (0, "with", 1, lost), (loses, 1, 0)]
        return [] if action else [*shapes, (loses, 1, "from", 0)]

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        whole = node.parts[0]
        if not node.action:
            return " - ".join(map(grouped, node.parts, parts))
        ways = _kept(node.action, len(whole.letters))
        true = (kept for kept in ways if _letters_at(whole.letters, kept) == node.letters)
        notation = marked(whole.letters, next(true, ()))
        return f"{notation} from ({parts[0]})" if whole.parts else with_cue(notation, whole)


def replacements(whole: str, old: str, new: str) -> list[str]:
    """`whole` with `new` in place of each occurrence of `old` in turn."""
    starts = (start for start in range(len(whole)) if whole.startswith(old, start))
    return [whole[:start] + new + whole[start + len(old) :] for start in starts]


def _kept(action: str, size: int) -> Sequence[Sequence[int]]:
    """The positions that an action may leave."""
    if action == "half":
        return [] if size % 2 else [range(size // 2), range(size // 2, size)]
    if action == "heart":
        return [[index for index in range(size) if index not in ((size - 1) // 2, size // 2)]]
    return [range(action != "tail", size - (action != "head"))]


def _letters_at(whole: str, kept: Sequence[int]) -> str:
    return "".join(whole[index] for index in kept)


def _restorations(letters: str, whole: bool) -> Iterator[tuple[str, str]]:
    """Each action, with the strings that it would cut down to `letters`."""
    middle, odd = divmod(len(letters), 2)
    for letter in ascii_uppercase:
        yield "tail", letters + letter
        yield "head", letter + letters
        if not odd:
            yield "heart", letters[:middle] + letter + letters[middle:]
        if whole:
            yield from (("ends", letter + letters + last) for last in ascii_uppercase)


def only_inflects(longer: str, letters: str) -> bool:
    """Making a plural only to take its S off again is no wordplay."""
    return longer == letters + "S" and not letters.endswith("S")
