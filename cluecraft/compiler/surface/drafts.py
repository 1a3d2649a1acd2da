"""Drafts: whole clues as the search proposes them, before they are marked and checked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.effort import Effort
from cluecraft.compiler.features import Columns, Feature, weighed, weights
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.rubric_features import rubric_features
from cluecraft.compiler.keywords.strengths import PASSING
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, Wording
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.beam import Beam, Paths
from cluecraft.compiler.surface.lattice import Lattice
from cluecraft.compiler.surface.options import Options
from cluecraft.compiler.surface.text import Slot, text_of
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait

_GAINS = (Feature.FLUENCY, Feature.STUMBLES, Feature.INNER, Feature.ENDING)
# Past this, more words from the theme only stuff a clue.
_ENOUGH_THEME = 1.5
_NARROWEST, _WIDEST = 8, 600
_REWRITE_WIDTH, _SWAP_WIDTH = 24, 14
# The proposer is often wrong, so the critic should see many ideas. In points, for each doubling
# of the better drafts with the same keywords, and with the same opening.
_SAME_KEYWORDS_COST, _SAME_OPENING_COST = 1.2, 0.6


class Draft(NamedTuple):
    text: str
    expansion: Expansion
    slots: Sequence[Slot]
    score: float
    features: Mapping[str, float]
    mark: float = 0.0

    @property
    def keywords(self) -> tuple[Wording, ...]:
        return tuple(slot.wording for slot in self.slots if slot.role in KEYWORD_ROLES)


def drafted(request: Request, expansions: Sequence[Expansion], effort: Effort) -> Iterator[Draft]:
    """Drafts in the order in which they are worth marking. Earlier expansions get more search."""
    lattice = Lattice(request, expansions)
    shares = np.arange(2, len(expansions) + 2) ** -0.5
    widths = (effort.beam / 2 * shares / shares.sum()).clip(_NARROWEST, _WIDEST)
    for expansion, width in zip(expansions, widths, strict=True):
        lattice.add_forms(expansion, round(width))
    return proposed(request, lattice)


def rewritten(request: Request, drafts: Sequence[Draft]) -> Iterator[Draft]:
    """Drafts near to these: the same keywords in any form, or one slot worded another way."""
    expansions = [replace(draft.expansion, keywords=draft.keywords) for draft in drafts]
    lattice = Lattice(request, expansions)
    for draft, expansion in zip(drafts, expansions, strict=True):
        lattice.add_forms(expansion, _REWRITE_WIDTH)
        for at, slot in enumerate(draft.slots):
            if slot.role != "mark" and len(slot.pool.wordings) > 1:
                lattice.add_swap(expansion, draft.slots, at, _SWAP_WIDTH)
    return proposed(request, lattice)


def proposed(request: Request, lattice: Lattice) -> Iterator[Draft]:
    openings, by = lattice.openings, weights("drafts")
    if not openings:
        return
    options = Options(request, lattice, by)
    batches = Beam(request.model, options, by, [each.width for each in openings]).finished()
    if not batches:
        return
    found = [_features(options, paths) for paths in batches]
    opening = np.concatenate([paths.opening for paths in batches])
    columns = {name: np.concatenate([each[name] for each in found]) for name in found[0]}
    columns |= {name: values[opening] for name, values in _of_rubrics(request, lattice).items()}
    two_senses = sum(columns[name] for name in with_trait(Trait.DEFINES))
    columns[Feature.ONE_SENSE] = two_senses * columns[Feature.ASSOCIATION]
    columns[Feature.LINKED_SENSES] = two_senses * columns[Feature.LINKED]
    scores, values = weighed(columns, by), np.column_stack([*columns.values()])
    # Any large numbers serve to tell one choice of keywords from another.
    keys = options.is_keyword * np.random.default_rng(0).integers(1 << 48, size=len(options.roles))
    keywords = np.concatenate([keys[paths.options].sum(axis=1) for paths in batches])
    promise = scores - _SAME_KEYWORDS_COST * np.log2(1 + _places_within(keywords, scores))
    promise -= _SAME_OPENING_COST * np.log2(1 + _places_within(opening, promise))
    rows = [(paths, row) for paths in batches for row in range(len(paths.score))]
    for at in np.argsort(-promise, kind="stable").tolist():
        paths, row = rows[at]
        arcs = (lattice.arcs[arc] for arc in paths.arcs[row, :-1].tolist())
        slots = [
            Slot(arc.whole.role, arc.path, options.wordings[option], arc.whole)
            for arc, option in zip(arcs, paths.options[row, :-1].tolist(), strict=True)
        ]
        features = dict(zip(columns, values[at].tolist(), strict=True))
        yield Draft(
            text_of(slots), openings[opening[at]].expansion, slots, float(scores[at]), features
        )


def _places_within(groups: NDArray[Any], scores: NDArray[Any]) -> NDArray[np.intp]:
    """For each row, how many of its group score higher."""
    order = np.lexsort((-scores, groups))
    places = np.empty(len(order), np.intp)
    places[order] = np.arange(len(order)) - groups[order].searchsorted(groups[order])
    return places


def _of_rubrics(request: Request, lattice: Lattice) -> Columns:
    expansions = [opening.expansion for opening in lattice.openings]
    found = {each: rubric_features(request, each) for each in set(expansions)}
    names = found[expansions[0]]
    return {
        name: np.array([found[each][name] for each in expansions], np.float32) for name in names
    }


def _features(options: Options, paths: Paths) -> Columns:
    chosen, table = paths.options, options.strengths
    rows = table.rows[chosen]
    strengths = np.maximum(table.between[rows[:, :, None], rows[:, None, :]], 0)
    keywords = options.is_keyword[chosen] & (rows > 0)
    among = strengths * (keywords[:, :, None] & keywords[:, None, :])
    count = keywords.sum(axis=1)
    with_definition = (strengths * options.is_definition[chosen][:, :, None]).max(axis=1)
    own = {name: values[chosen].sum(axis=1) for name, values in options.own_features.items()}
    own[Feature.THEME] = np.minimum(own[Feature.THEME], _ENOUGH_THEME)
    return {
        **own,
        **paths.features,
        Feature.WEAKEST: paths.weakest,
        Feature.ASSOCIATION: among.sum(axis=(1, 2)) / np.maximum(count * (count - 1), 1),
        Feature.PASSED: among.max(axis=(1, 2)) > PASSING,
        Feature.DISGUISE: (with_definition - table.to_answer[rows]).max(axis=1, initial=0.0),
        Feature.PACE: sum(paths.features[name] for name in _GAINS) / (own[Feature.WORDS] + 1),
    }
