"""A piece less some of its letters: [c]OUNT, CROWD - R."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import ClassVar

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Search, Shape, Signal, Way, grouped, with_cue
from cluecraft.devices.goal import Goal
from cluecraft.devices.parses import NATS_PER_LETTER, Flaw, Mark, Parse
from cluecraft.devices.printed import marked
from cluecraft.devices.reader import Outcome, Parts, Pools, Reader, on_either_side

_COSTS = {"tail": 0.0, "head": 0.5, "heart": 2.0, "ends": 2.5}
# Taking out a named piece is paid for by that piece.
_NAMED_COST = -2.0
_PART_LENGTHS = range(3, 9)

# The checker looks for at most this many letters taken out, by one of these devices.
_LONGEST_REMOVED = 5
_REMOVABLE = ("literal", "abbreviation", "synonym", "selection", "anagram")
_SCATTERED_COST = 1.0


class Deletion(Device):
    name = "deletion"
    actions = (*_COSTS, None)

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        if len(letters) not in _PART_LENGTHS and not (whole and len(letters) > 2):
            return
        for action, longer in _restorations(letters, whole):
            way = search.piece(longer) if longer in search.costs else None
            if way and not _only_inflects(longer, letters):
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
            return ["".join(whole[index] for index in _kept(action, len(whole)))]
        return replacements(whole, parts[1], "")

    def shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        if action:
            return super().shapes(action, count)
        return [(0, Signal("between", "loses"), 1), (1, Signal("between", "leaves"), 0)]

    def looser_shapes(self, action: str | None, count: int) -> list[Shape]:
        loses, lost = Signal("between", "loses"), Signal("after", "loses")
        shapes: list[Shape] = [(0, 1, lost), (0, "with", 1, lost), (loses, 1, 0)]
        return [] if action else [*shapes, (loses, 1, "from", 0)]

    def reader(self) -> Reader:
        return _DeletionReader(self)

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        whole = node.parts[0]
        if not node.action:
            return " - ".join(map(grouped, node.parts, parts))
        notation = marked(whole.letters, _kept(node.action, len(whole.letters)))
        return f"{notation} from ({parts[0]})" if whole.parts else with_cue(notation, whole)


def replacements(whole: str, old: str, new: str) -> list[str]:
    """`whole` with `new` in place of each occurrence of `old` in turn."""
    starts = (start for start in range(len(whole)) if whole.startswith(old, start))
    return [whole[:start] + new + whole[start + len(old) :] for start in starts]


def _kept(action: str, size: int) -> Sequence[int]:
    if action == "heart":
        return [index for index in range(size) if index not in ((size - 1) // 2, size // 2)]
    return range(action != "tail", size - (action != "head"))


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


def _only_inflects(longer: str, letters: str) -> bool:
    """Making a plural only to take its S off again is no wordplay."""
    return longer == letters + "S" and not letters.endswith("S")


def is_removable(goal: Goal, part: Parse) -> bool:
    return len(part.letters) <= _LONGEST_REMOVED and part.device in _REMOVABLE and not part.liberty


def losses(pools: Pools, goal: Goal) -> list[Parts]:
    """Pairs of a whole and a part of it that takes away every letter that the answer lacks."""
    return [
        (whole, lost)
        for whole in pools[0]
        for lost in pools[1]
        if lost.letters in whole.letters or (whole.printed and {*lost.letters} <= {*whole.letters})
        if goal.foreign(whole.letters) == goal.foreign(lost.letters)
    ]


def _could_be_cut(goal: Goal, part: Parse) -> bool:
    """Whether what is left could lie in the answer, or be fodder for it."""
    letters = part.letters
    if part.parts or len(letters) < 3 or (part.liberty and len(letters) <= len(goal.letters)):
        return False
    if part.printed:
        return len(letters) <= len(goal.letters) + _LONGEST_REMOVED
    return _lies_within(goal, letters)


@lru_cache(maxsize=1 << 12)
def _lies_within(goal: Goal, letters: str) -> bool:
    """Whether a good part of the letters fits, once one run or both ends are taken out."""
    size = len(letters)
    least = max(2, size - _LONGEST_REMOVED, min(size - 1, 3), (size + 1) // 2)
    kept = (letters[:head] + letters[size - least + head :] for head in range(least + 1))
    return any(map(goal.runs_through, kept)) or goal.fits(letters[1:-1])


def _could_shed_strays(goal: Goal, letters: str, strays: int) -> bool:
    return strays <= len(letters) // 2 and _lies_within(goal, letters)


class _DeletionReader(Reader):
    guess_costs = on_either_side(4.0, "tail", "head")
    names_slips = True
    verb = "dropping"
    positions: ClassVar = {
        "tail": "the last letter",
        "head": "the first letter",
        "heart": "the middle",
        "ends": "the outer letters",
    }
    sieves: ClassVar = {1: [_could_be_cut], 2: [_could_be_cut, is_removable]}
    stray_tests = (_could_shed_strays,)

    def groupings(self, pools: Pools, goal: Goal) -> Iterable[Parts]:
        return losses(pools, goal) if len(pools) == 2 else super().groupings(pools, goal)

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], goal: Goal
    ) -> Iterator[Outcome]:
        results = self.made(action, [part.letters for part in parts], goal)
        may_be_fodder = parts[0].device == "literal"
        for letters in results:
            if goal.fits(letters) or (may_be_fodder and letters and goal.holds(letters)):
                # The less that is left, the likelier it is to fit by chance.
                yield Outcome(letters, NATS_PER_LETTER * (len(letters) < 3))
        if may_be_fodder and len(parts) == 2 and not results:
            yield from _scattered(parts[0], parts[1], goal)

    def guesses(self, goal: Goal) -> Iterable[str]:
        answer = goal.letters
        longer = (word for extra in ascii_uppercase for word in (answer + extra, extra + answer))
        return [word for word in longer if word in goal.vocabulary.piece_costs]

    def is_printed(self, parts: Parts) -> bool:
        return parts[0].printed


def _scattered(whole: Parse, removed: Parse, goal: Goal) -> Iterator[Outcome]:
    """Anagram fodder less letters that do not stand together in it."""
    left, size = whole.letters, len(whole.letters) - len(removed.letters)
    for letter in removed.letters:
        left = left.replace(letter, "", 1)
    if len(left) == size > 3 and goal.holds(left) and not goal.fits(left):
        remaining = iter(whole.letters)
        in_order = all(letter in remaining for letter in removed.letters)
        reason = f"{removed.letters} leaves {whole.letters} out of order, and nothing says so"
        flaw = (
            None if in_order or removed.device == "anagram" else Flaw("scattered-removal", reason)
        )
        yield Outcome(left, _SCATTERED_COST, flaw)
