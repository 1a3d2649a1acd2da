"""The other wordings for one slot of a clue that has already been written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluecraft.compiler.effort import Effort
from cluecraft.compiler.keywords.expansions import Expander, Expansion
from cluecraft.compiler.keywords.wordings import Pool, own_words
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.search import RubricSearch
from cluecraft.compiler.surface.drafts import Draft, proposed
from cluecraft.compiler.surface.lattice import Lattice, Next
from cluecraft.compiler.surface.text import Slot, text_of
from cluecraft.core.errors import InputError
from cluecraft.core.values import Clue, Node, Span
from cluecraft.devices import devices


def reworded(request: Request, clue: Clue, span: Span, effort: Effort) -> Iterator[Draft]:
    """Nothing, if the generator could not have written the clue."""
    if clue.rubric.letters != request.answer.letters:
        raise InputError(f"that clue is not for {request.answer.text}")
    expander = Expander(request, RubricSearch(request, effort.fodder))
    for expansion in expander.expansions([(0.0, _bare(clue.rubric))], 1):
        expansion = _holding(expansion, clue)
        lattice = Lattice(request, [expansion])
        lattice.add_forms(expansion, 1)
        starts = tuple(arc for opening in lattice.openings for arc in opening.arcs)
        if slots := _traced(lattice, starts, clue.text, []):
            ends = (len(text_of(slots[: at + 1])) for at in range(len(slots)))
            free = next(at for at, end in enumerate(ends) if end > span.start)
            lattice.openings.clear()
            lattice.add_swap(expansion, slots, free, effort.marked)
            yield from (draft for draft in proposed(request, lattice) if draft.text != clue.text)
            return


def _bare(node: Node, is_fodder: bool = False) -> Node:
    """The rubric as the search finds it, with no words but its fodder."""
    is_fodder = devices()[node.device].takes_fodder if node.parts else is_fodder
    if node.parts:
        parts = (_bare(part, is_fodder and at == 0) for at, part in enumerate(node.parts))
        return replace(node, parts=tuple(parts), indicator=None)
    return node if is_fodder and node.device == "literal" else Node("synonym", node.letters)


def _holding(expansion: Expansion, clue: Clue) -> Expansion:
    """The expansion with the clue's own wordings, which may be the setter's, in its pools."""

    def holding(pool: Pool, text: str, device: str) -> Pool:
        if any(wording.text.lower() == text.lower() for wording in pool.wordings):
            return pool
        return Pool(pool.role, (own_words(text)._replace(device=device), *pool.wordings))

    nodes = dict(clue.rubric.walk())
    pools = {
        path: holding(pool, nodes[path].cue or "", nodes[path].device)
        for path, pool in expansion.pools.items()
    }
    definitions = holding(expansion.definitions, clue.definition, "synonym")
    text = clue.text.lower()
    wordings = (wording for pool in (definitions, *pools.values()) for wording in pool.wordings)
    keywords = tuple(wording for wording in wordings if wording.text.lower() in text)
    return replace(expansion, definitions=definitions, pools=pools, keywords=keywords)


def _traced(lattice: Lattice, arcs: Next, text: str, slots: list[Slot]) -> Sequence[Slot]:
    """The slots by which the lattice spells `text`, going on from those so far."""
    so_far = text_of(slots)
    rest = text[len(so_far) :].lstrip().lower()
    for _, whole, path, then in (lattice.arcs[arc] for arc in arcs if text.startswith(so_far)):
        if not (then or rest):
            return slots
        for wording in whole.wordings if then else ():
            if rest.startswith(wording.text.lower()):
                found = _traced(
                    lattice, then, text, [*slots, Slot(whole.role, path, wording, whole)]
                )
                if found:
                    return found
    return []
