"""Every order in which an expansion may be written, as a graph whose arcs are slots."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluecraft.compiler.keywords.expansions import Expansion, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.shortlists import Shortlists
from cluecraft.compiler.surface.small_words import fixed_word, indicator_pool, link_pool
from cluecraft.core.values import Node, Path
from cluecraft.devices import devices
from cluecraft.devices.base import Shape, Signal
from cluecraft.grammar.forms import DEFINITION, LINK, WORDPLAY, Form, Place, forms
from lexicon.morphology.words import analyses

END = Pool("end", (Wording(""),))
_COMMA = Pool("mark", (Wording(",", 1.0),))
_MARKS = {
    "pause": Pool("mark", (Wording(",", 1.0), Wording(":", 1.5), Wording("–", 1.5))),
    "query": Pool("mark", (Wording("?", 0.5),)),
}

# The arcs that may come next.
Next = tuple[int, ...]


class Arc(NamedTuple):
    pool: Pool
    path: Path  # The node that the slot belongs to.
    then: Next


class Lattice:
    """The arcs of many expansions. An arc comes later in `arcs` than any that can follow it."""

    def __init__(self, request: Request, expansions: Sequence[Expansion]) -> None:
        self.arcs: list[Arc] = []
        self._request = request
        self._vocabulary = request.vocabulary
        self._direction = request.direction
        self._shortlists = Shortlists(request, expansions)
        self._subsets: dict[tuple[Pool, str], Pool] = {}
        self._end = self._arc(END, (), ())
        # Each expansion opens in two ways: with its definition, or with its wordplay.
        self.openings = [
            (expansion, arcs) for expansion in expansions for arcs in self._open(expansion) if arcs
        ]

    def _arc(self, pool: Pool, path: Path, then: Next) -> Next:
        if self._request.screen.subjects and pool.role in ("indicator", "link"):
            pool = self._screened(pool)
        if not pool.wordings or not (then or pool is END):
            return ()
        self.arcs.append(Arc(self._shortlists.of(pool), path, then))
        return (len(self.arcs) - 1,)

    def _screened(self, pool: Pool) -> Pool:
        """The small words are shared by all answers, but a sensitive one takes only the neutral."""
        if (pool, "screened") not in self._subsets:
            wordings = tuple(w for w in pool.wordings if not self._request.forbids(w.text))
            self._subsets[pool, "screened"] = Pool(pool.role, wordings)
        return self._subsets[pool, "screened"]

    def _open(self, expansion: Expansion) -> Iterator[Next]:
        made: dict[tuple[Place, Next], Next] = {}

        def through(rests: Sequence[Form], first: str) -> Next:
            """Forms share the arcs of the places that they begin with, and that they end with."""
            starts = self._end if () in rests else ()
            for place in dict.fromkeys(rest[0] for rest in rests if rest):
                then = through([rest[1:] for rest in rests if rest[:1] == (place,)], first)
                if (place, then) not in made:
                    made[place, then] = self._place(expansion, place, first, then)
                starts += made[place, then]
            return starts

        for first in (DEFINITION, WORDPLAY):
            yield through([form for form in forms() if form[0].role == first], first)

    def _place(self, expansion: Expansion, place: Place, first: str, then: Next) -> Next:
        if place.role == WORDPLAY:
            return self._node(expansion, expansion.rubric, (), then)
        if place.role == DEFINITION:
            return self._arc(self._subset(expansion.definitions, place.kind), (), then)
        if place.role == LINK:
            return self._arc(link_pool(self._vocabulary, first, place.kind or None), (), then)
        return self._arc(_MARKS[place.role], (), then)

    def _subset(self, definitions: Pool, kind: str) -> Pool:
        if (definitions, kind) not in self._subsets:
            wordings = tuple(w for w in definitions.wordings if kind in _definition_kinds(w))
            self._subsets[definitions, kind] = Pool(definitions.role, wordings)
        return self._subsets[definitions, kind]

    def _node(self, expansion: Expansion, node: Node, path: Path, then: Next) -> Next:
        if not node.parts:
            return self._arc(expansion.pools[path], path, then)
        starts: Next = ()
        for shape in _shapes(node, expansion.rubric if len(path) == 1 else None):
            arcs = then
            for item in reversed(shape):
                if isinstance(item, int):
                    arcs = self._node(expansion, node.parts[item], (*path, item), arcs)
                elif isinstance(item, str):
                    arcs = self._arc(fixed_word(item), path, arcs)
                else:
                    arcs = self._signal(item, node, path, arcs)
                if not arcs:
                    break
            starts += arcs
        return starts

    def _signal(self, signal: Signal, node: Node, path: Path, then: Next) -> Next:
        pool = indicator_pool(self._vocabulary, node.device, signal, self._direction, bool(path))
        arcs = self._arc(pool, path, then)
        if signal.optional:
            return then + arcs + self._arc(_COMMA, path, then)
        return arcs + self._arc(_COMMA, path, arcs) if signal.side == "after" else arcs


def _shapes(node: Node, parent: Node | None) -> Sequence[Shape]:
    """Where fodder is altered first, its indicator leads and the fodder comes straight after."""
    device = devices()[node.device]
    shapes = device.shapes(node.action, len(node.parts))
    if device.takes_fodder and node.parts[0].parts:
        return shapes[:1]
    if parent and devices()[parent.device].takes_fodder:
        return [shape for shape in shapes if shape[0] == 0]
    return shapes


def _definition_kinds(wording: Wording) -> set[str]:
    """Where a definition may stand. An example must be flagged by a question mark."""
    cue = wording.cue
    if cue and cue.example:
        return {"flagged"}
    kinds = {"plain", "flagged"} if cue and cue.relation == "playful" else {"plain"}
    forms = {(pos, inflection) for _, pos, inflection in analyses(wording.text)}
    forms.add((cue.pos, cue.inflection) if cue else ("n", ""))
    if any(pos in ("n", "name") or inflection == "ing" for pos, inflection in forms):
        kinds |= {"noun", "noun-or-adjective"}
    if any(pos == "adj" or inflection in ("ed", "en") for pos, inflection in forms):
        kinds.add("noun-or-adjective")
    # An article or "to" reads as part of the definition, so it must suit the cryptic sense too.
    if cue and cue.pos == "n":
        kinds.add("common-noun")
    if cue and (cue.pos, cue.inflection) == ("v", ""):
        kinds.add("verb")
    return kinds
