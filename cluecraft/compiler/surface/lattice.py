"""Every order in which a brief may be written, as a graph whose arcs are slots."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluecraft.compiler.keywords.expansions import Brief, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.shortlists import Shortlists
from cluecraft.compiler.surface.small_words import fixed_word, indicator_pool, link_pool
from cluecraft.core.values import Node, Path
from cluecraft.devices import devices
from cluecraft.devices.base import Shape, Signal
from lexicon.morphology.words import analyses

END = Pool("end", (Wording(""),))
_COMMA = Pool("mark", (Wording(",", 1.0),))
_PAUSES = Pool("mark", (Wording(",", 1.0), Wording(":", 1.5), Wording("–", 1.5)))
_QUESTION = Pool("mark", (Wording("?", 0.5),))
_READINGS = ("noun", "noun-or-adjective", "common-noun", "verb")

# The arcs that may come next.
Next = tuple[int, ...]


class Arc(NamedTuple):
    pool: Pool
    path: Path  # The node that the slot belongs to.
    then: Next


class Lattice:
    """The arcs of many briefs. An arc comes later in `arcs` than any that can follow it."""

    def __init__(self, request: Request, briefs: Sequence[Brief]) -> None:
        self.arcs: list[Arc] = []
        self._vocabulary = request.vocabulary
        self._direction = request.direction
        self._shortlists = Shortlists(request, briefs)
        self._subsets: dict[tuple[Pool, str], Pool] = {}
        self._end = self._arc(END, (), ())
        # Each brief opens in two ways: with its definition, or with its wordplay.
        self.openings = [(brief, arcs) for brief in briefs for arcs in self._open(brief) if arcs]

    def _arc(self, pool: Pool, path: Path, then: Next) -> Next:
        if not pool.wordings or not (then or pool is END):
            return ()
        self.arcs.append(Arc(self._shortlists.of(pool), path, then))
        return (len(self.arcs) - 1,)

    def _open(self, brief: Brief) -> Iterator[Next]:
        def definition(kind: str, then: Next) -> Next:
            return self._arc(self._subset(brief.definitions, kind), (), then)

        def link(first: str, leads: str | None, then: Next) -> Next:
            return self._arc(link_pool(self._vocabulary, first, leads), (), then)

        wordplay = self._node(brief, brief.rubric, (), self._end)
        joined = wordplay + link("definition", None, wordplay) + self._arc(_PAUSES, (), wordplay)
        yield definition("plain", joined)
        last = definition("plain", self._end)
        last += definition("flagged", self._arc(_QUESTION, (), self._end))
        last += self._arc(_PAUSES, (), last)
        for reading in _READINGS:
            last += link("wordplay", reading, definition(reading, self._end))
        yield self._node(brief, brief.rubric, (), last)

    def _subset(self, definitions: Pool, kind: str) -> Pool:
        if (definitions, kind) not in self._subsets:
            wordings = tuple(w for w in definitions.wordings if kind in _definition_kinds(w))
            self._subsets[definitions, kind] = Pool(definitions.role, wordings)
        return self._subsets[definitions, kind]

    def _node(self, brief: Brief, node: Node, path: Path, then: Next) -> Next:
        if not node.parts:
            return self._arc(brief.pools[path], path, then)
        starts: Next = ()
        for shape in _shapes(node, brief.rubric if len(path) == 1 else None):
            arcs = then
            for item in reversed(shape):
                if isinstance(item, int):
                    arcs = self._node(brief, node.parts[item], (*path, item), arcs)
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
