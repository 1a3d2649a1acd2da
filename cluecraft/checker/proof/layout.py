"""Every way to lay a rubric on a clue's words: its cues, its fodder and its indicators."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cluecraft.checker.basics.parses import IDLE, MENDED, Mark, Parse, idle_cost
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.proof.pieces import Pieces
from cluecraft.checker.proof.rewordings import (
    any_shift,
    joined,
    merged,
    repeated,
    subtracted_later,
    untrimmed,
)
from cluecraft.checker.proof.steps import Placed, fodder_orders, step
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.readers.patterns import Pattern, patterns, patterns_for
from cluecraft.checker.readers.steps import applied
from cluecraft.checker.trust.claims import is_supported
from cluecraft.core.values import Node
from cluecraft.devices import with_trait
from cluecraft.devices.base import Signal, Trait
from cluecraft.grammar.annotations.working import TRIMMED
from cluecraft.grammar.words import Stretch, keys_of
from lexicon.spelling import letters_of

_MOST_IDLE = 3
# What may stand for a fixed word of a shape.
_AS_GOOD = {
    "with": ("with", "has", "having", "'s", "given", "gets", "getting", "when", "after", "and"),
    "in": ("in", "from", "of", "within"),
    "that": ("that", "which"),
}
_LONGEST_SELECTION = 2
# A real parse takes a few thousand steps. This bounds the time for a string of uncued letters.
_MOST_STEPS = 100_000

# By their first word, the parses of a rubric and the words that each takes up.
Places = dict[int, list[Placed]]


class Layout:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._pieces = scene, Pieces(scene)
        self._places: dict[Node, Places] = {}
        self._steps_left = _MOST_STEPS

    @property
    def gave_up(self) -> bool:
        return self._steps_left < 0

    def places(self, node: Node) -> Places:
        """Once the steps are spent, only what has been found so far."""
        if node not in self._places and not self.gave_up:
            self._steps_left -= len(self._scene.words) ** 2 // 4
            self._places[node] = {}  # A rewording that leads back here adds nothing.
            found = _cheapest(self._found(node))
            places = self._places[node] = defaultdict(list)
            for at, parse in _cheapest([*found, *self._with_idle_words(found)]):
                places[at.start].append((at, parse))
        return self._places.get(node, {})

    def _all(self, nodes: Iterable[Node]) -> Iterator[Placed]:
        return (each for node in nodes for row in self.places(node).values() for each in row)

    def _found(self, node: Node) -> Iterator[Placed]:
        if node.device == "literal":
            yield from self._pieces.printed(node.letters)
        elif not node.parts:
            yield from self._pieces.printed(node.letters)
            yield from self._pieces.cued(node)
            yield from self._all([*self._selections(node), *repeated(node)])
        elif node.device == TRIMMED:
            yield from self._all(untrimmed(node))
        elif node.device in with_trait(Trait.JOINS):
            yield from self._all([*merged(node), *repeated(node)])
            for cut in range(1, len(node.parts)):
                yield from self._matched(node, [joined(node.parts[:cut]), joined(node.parts[cut:])])
        elif node.device in with_trait(Trait.SHUFFLES):
            yield from self._shuffled(node)
            yield from self._all(subtracted_later(node))
        elif readers()[node.device].device.takes_fodder:
            yield from self._matched(node, [self._as_fodder(part) for part in node.parts])
        else:
            for each in any_shift(node):
                yield from self._matched(each, node.parts)
            if node.device in with_trait(Trait.TURNS):
                yield from self._turned_first(node)

    def _shuffled(self, node: Node) -> Iterator[Placed]:
        fodder = [self.places(self._as_fodder(part)) for part in node.parts]
        for order in fodder_orders(node, fodder, self._scene):
            if order is None:
                self._steps_left = -1
                return
            at, parts, marks, pattern = order
            yield from step(node, pattern, at, parts, marks, self._scene)

    def _turned_first(self, node: Node) -> Iterator[Placed]:
        """A reversed hidden word whose fodder is turned round before it is searched."""
        target, fodder = self._scene.target, "".join(leaf.letters for leaf in node.leaves())
        places = [self.places(Node("literal", fodder))]
        for pattern in patterns():
            if pattern.inner and pattern.reader.device.name == node.device:
                for start in range(len(self._scene.words)):
                    for end, found, marks in self._rest(pattern, 0, start, places):
                        if pattern.sieves[0](target, found[0]) and not found[0].liberty:
                            at = Stretch(start, end)
                            parses = applied(pattern, (found[0],), marks, at, target, liberal=True)
                            yield from ((at, parse) for parse in parses)

    def _as_fodder(self, part: Node) -> Node:
        """Printed words if the clue has them; failing that, the fault is found with its cue."""
        plain = not any(each.parts for each in part.parts) and part.device != TRIMMED
        printed = (
            plain
            and not (part.cue and len(part.letters) < 3)
            and self._pieces.printed(part.letters)
        )
        return Node("literal", part.letters) if printed else part

    def _selections(self, piece: Node) -> Iterator[Node]:
        """ "T (head of the)" is a selection, and so may be a letter that is given with no cue."""
        if len(piece.letters) <= _LONGEST_SELECTION:
            words = keys_of(piece.cue) if piece.cue else self._scene.words.keys
            for word in dict.fromkeys(map(letters_of, words)):
                for name in with_trait(Trait.PICKS):
                    device, fodder = readers()[name].device, (Node("literal", word),)
                    true = (
                        a for a in device.actions if device.spells(piece.letters, a, [word], "")
                    )
                    yield from (Node(name, piece.letters, fodder, action) for action in true)

    def _matched(self, node: Node, parts: Sequence[Node]) -> Iterator[Placed]:
        places = [self.places(part) for part in parts]
        for pattern in patterns_for(node.device, node.action, len(parts)) if all(places) else ():
            first = pattern.shape[0]
            anywhere = range(len(self._scene.words))
            for start in sorted(places[first]) if isinstance(first, int) else anywhere:
                for end, found, marks in self._rest(pattern, 0, start, places):
                    ordered = tuple(found[index] for index in range(len(parts)))
                    yield from step(node, pattern, Stretch(start, end), ordered, marks, self._scene)

    def _rest(
        self, pattern: Pattern, done: int, at: int, places: Sequence[Places]
    ) -> Iterator[tuple[int, dict[int, Parse], tuple[Mark, ...]]]:
        """The matches of a pattern after its first `done` items, from the word `at`."""
        self._steps_left -= 1
        if done == len(pattern.shape):
            yield at, {}, ()
        elif self.gave_up:
            return
        elif isinstance(item := pattern.shape[done], int):
            for words, parse in places[item].get(at, ()):
                for end, parts, marks in self._rest(pattern, done + 1, words.end, places):
                    yield end, {item: parse, **parts}, marks
        else:
            for mark in self._marks(pattern, item, at):
                for end, parts, marks in self._rest(pattern, done + 1, mark.stretch.end, places):
                    yield end, parts, (mark, *marks)

    def _marks(self, pattern: Pattern, item: Signal | str, at: int) -> Sequence[Mark]:
        if isinstance(item, Signal):
            return self._scene.unlisted.vouched(
                item.device or pattern.reader.device.name, item
            ).get(at, ())
        word = "".join(self._scene.words.keys[at : at + 1])
        return [Mark(Stretch(at, at + 1))] if word in _AS_GOOD.get(item, (item,)) else []

    def _with_idle_words(self, found: Sequence[Placed]) -> Iterator[Placed]:
        size = len(self._scene.words)
        for (start, end), parse in found:
            for count in range(1, _MOST_IDLE + 1) if parse.liberty != MENDED else ():
                cost, flaws = parse.cost + idle_cost(count), (*parse.flaws, IDLE)
                idle = parse._replace(cost=cost, flaws=flaws, liberty=MENDED)
                wider = (Stretch(start - count, end), Stretch(start, end + count))
                yield from ((at, idle) for at in wider if at.start >= 0 and at.end <= size)


def _cheapest(found: Iterable[Placed]) -> list[Placed]:
    """For the same words, the cheapest parse that is fair, that is faulty, and that is doubted."""
    best: dict[object, Placed] = {}
    for at, parse in found:
        doubted = any(flaw.claim and not is_supported(flaw.claim) for flaw in parse.flaws)
        key = at, parse.liberty == MENDED, doubted, parse.device == "literal"
        if key not in best or parse.cost < best[key][1].cost:
            best[key] = at, parse
    return list(best.values())


def unfound(rubric: Node, layout: Layout) -> Node:
    """The innermost part of a rubric that is nowhere in the clue."""
    lost = (part for part in rubric.parts if not layout.places(part))
    return next((unfound(part, layout) for part in lost), rubric)
