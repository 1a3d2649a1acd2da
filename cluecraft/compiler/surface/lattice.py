"""Every order in which some expansions may be written, as a graph whose arcs are slots."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, QUERY, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.shortlists import Shortlists
from cluecraft.compiler.surface.small_words import (
    fixed_word,
    indicator_pool,
    lead_in_pools,
    link_pool,
)
from cluecraft.compiler.surface.text import Slot
from cluecraft.core.values import Node, Path
from cluecraft.devices import devices
from cluecraft.devices.base import Shape, Signal
from cluecraft.grammar.forms import DEFINITION, LINK, WORDPLAY, Form, Place, forms
from lexicon.cues.lookup import QUERIED
from lexicon.grammar import HEDGES
from lexicon.morphology.words import analyses

_END = Pool("end", (Wording(""),))
_COMMA = Pool("mark", (Wording(",", 1.0),))
_MARKS = {
    "pause": Pool("mark", (Wording(",", 1.0), Wording(":", 1.5), Wording("–", 1.5))),
    "query": Pool("mark", (Wording(QUERY, 0.5),)),
}
# How many indicators are tried in a slot; and of each form, after a lead-in.
_INDICATORS, _LED_IN = 34, 10

# The arcs that may come next.
Next = tuple[int, ...]


class Arc(NamedTuple):
    pool: Pool  # What the search tries here.
    whole: Pool  # All that would be fair.
    path: Path  # The node that the slot belongs to.
    then: Next


class Opening(NamedTuple):
    expansion: Expansion
    arcs: Next
    width: int  # How many paths from it are kept alive.


class Lattice:
    """An arc comes later in `arcs` than any that can follow it."""

    def __init__(self, request: Request, expansions: Sequence[Expansion]) -> None:
        self.arcs = [Arc(_END, _END, (), ())]
        self.openings: list[Opening] = []
        self._request = request
        self._shortlists = Shortlists(request, expansions)
        self._subsets: dict[tuple[Pool, Hashable], Pool] = {}

    def add_forms(self, expansion: Expansion, width: int) -> None:
        """An expansion opens in two ways: with its definition, or with its wordplay."""
        made: dict[tuple[Place, Next], Next] = {}

        def through(rests: Sequence[Form], first: str) -> Next:
            """Forms share the arcs of the places that they begin with, and that they end with."""
            starts: Next = (0,) if () in rests else ()
            for place in dict.fromkeys(rest[0] for rest in rests if rest):
                then = through([rest[1:] for rest in rests if rest[:1] == (place,)], first)
                if (place, then) not in made:
                    made[place, then] = self._place(expansion, place, first, then)
                starts += made[place, then]
            return starts

        usable = [
            form for form in forms() if (form[0].kind == "hedged") == expansion.defines_itself
        ]
        for first in (DEFINITION, WORDPLAY):
            if arcs := through([form for form in usable if form[0].role == first], first):
                self.openings.append(Opening(expansion, arcs, width))

    def add_swap(self, expansion: Expansion, slots: Sequence[Slot], free: int, width: int) -> None:
        """A draft as it stands, but for one slot."""
        then: Next = (0,)
        for at, (_, path, wording, whole) in reversed([*enumerate(slots)]):
            pool = Pool(whole.role, (wording,)) if at != free else whole
            if at == free and whole.role not in KEYWORD_ROLES and len(whole.wordings) > width:
                pool = self._shortlists.of(whole, expansion, width)
            self.arcs.append(Arc(pool, whole, path, then))
            then = (len(self.arcs) - 1,)
        self.openings.append(Opening(expansion, then, width))

    def _arc(
        self, expansion: Expansion, whole: Pool, path: Path, then: Next, size: int = _INDICATORS
    ) -> Next:
        request = self._request
        if whole.role not in KEYWORD_ROLES and request.is_choosy:
            whole = self._subset(
                whole, "allowed", lambda wording: not request.forbids(wording.text)
            )
        if not then or not (pool := self._shortlists.of(whole, expansion, size)).wordings:
            return ()
        self.arcs.append(Arc(pool, whole, path, then))
        return (len(self.arcs) - 1,)

    def _subset(self, pool: Pool, name: Hashable, keeps: Callable[[Wording], bool]) -> Pool:
        if (pool, name) not in self._subsets:
            self._subsets[pool, name] = Pool(pool.role, tuple(filter(keeps, pool.wordings)))
        return self._subsets[pool, name]

    def _place(self, expansion: Expansion, place: Place, first: str, then: Next) -> Next:
        if place.role == WORDPLAY:
            return self._node(expansion, expansion.rubric, (), then)
        if place.role == DEFINITION:
            kind = place.kind
            pool = self._subset(expansion.definitions, kind, lambda w: kind in _definition_kinds(w))
        elif place.role == LINK:
            pool = link_pool(self._request.vocabulary, first, place.kind or None)
        else:
            pool = _MARKS[place.role]
        return self._arc(expansion, pool, (), then)

    def _node(self, expansion: Expansion, node: Node, path: Path, then: Next) -> Next:
        if not node.parts:
            return self._arc(expansion, expansion.pools[path], path, then)
        starts: Next = ()
        for shape in _shapes(node, expansion.rubric if len(path) == 1 else None, bool(path)):
            arcs = then
            for item in reversed(shape):
                if isinstance(item, int):
                    arcs = self._node(expansion, node.parts[item], (*path, item), arcs)
                elif isinstance(item, str):
                    arcs = self._arc(expansion, fixed_word(item, item == shape[0]), path, arcs)
                else:
                    arcs = self._signal(expansion, item, node, path, arcs)
                if not arcs:
                    break
            starts += arcs
        return starts

    def _signal(
        self, expansion: Expansion, signal: Signal, node: Node, path: Path, then: Next
    ) -> Next:
        def pool_of(signal: Signal) -> Pool:
            vocabulary, direction = self._request.vocabulary, self._request.direction
            return indicator_pool(vocabulary, node.device, signal, direction, bool(path))

        if expansion.defines_itself:
            hedges = self._subset(pool_of(signal), "hedged", lambda wording: wording.text in HEDGES)
            return self._arc(expansion, hedges, path, then)
        arcs = self._arc(expansion, pool_of(signal), path, then)
        if signal.optional:
            return then + arcs + self._arc(expansion, _COMMA, path, then)
        if signal.side == "after":
            arcs += self._arc(expansion, _COMMA, path, arcs)
        if not (path or signal.form or signal.side == "before"):
            for form, lead_ins in lead_in_pools().items():
                led = self._arc(expansion, pool_of(signal._replace(form=form)), path, then, _LED_IN)
                arcs += self._arc(expansion, lead_ins, path, led)
        return arcs


def _shapes(node: Node, parent: Node | None, nested: bool) -> Sequence[Shape]:
    """Where fodder is altered first, its indicator leads and the fodder comes straight after."""
    device = devices()[node.device]
    shapes = device.shapes(node.action, len(node.parts))
    if nested:  # An order to the solver must govern the whole.
        shapes = [shape for shape in shapes if not isinstance(shape[0], str)]
    if device.takes_fodder and node.parts[0].parts:
        return shapes[:1]
    if parent and devices()[parent.device].takes_fodder:
        return [shape for shape in shapes if shape[0] == 0]
    return shapes


@lru_cache(maxsize=1 << 10)
def _definition_kinds(wording: Wording) -> set[str]:
    """Where a definition may stand. An example must be flagged by a question mark."""
    cue = wording.cue
    if cue and (cue.example or cue.relation in QUERIED):
        return {"flagged", "flagged-noun"} if cue.pos in ("n", "name") else {"flagged"}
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
