"""A lattice's wordings and arcs as flat arrays, so that the beam can score them in batches."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.features import Columns, Feature, Weights, weighed
from cluecraft.compiler.keywords.strengths import Strengths
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.agreement import clashes, is_glue, needs
from cluecraft.compiler.surface.diction import diction
from cluecraft.compiler.surface.lattice import Lattice
from lexicon.language_model import phrases
from lexicon.storage.arrays import ranges

Numbers = NDArray[np.intp]

_COSTS = {
    **{role: role for role in (*KEYWORD_ROLES, "indicator", "link")},
    "mark": Feature.PUNCTUATION,
}
_RELATIONS = (
    *(Feature.ABBREVIATION, Feature.LITERAL, Feature.BROADER),
    *(Feature.GLOSS, Feature.EXAMPLE, Feature.PLAYFUL),
    *(Feature.OBLIQUE, Feature.WHIMSICAL, Feature.USAGE, Feature.SIMILAR),
)
# Minus the log probability past which a word starts to seem unfamiliar.
_FAMILIAR = 9.0
# Stock indicators associate with a great deal, so their ties say less of a scene.
_INDICATOR_SHARE = 0.4
# What a well-chosen word gains from the language model, in nats: inside a slot, and opening one.
_INNER_HOPE = 2.2
_OPENING_HOPE = 2.6


class Ranges:
    """A list of runs of numbers, stored end to end."""

    def __init__(self, starts: Sequence[int], sizes: Sequence[int]) -> None:
        self._starts = np.array(starts, dtype=np.intp)
        self._sizes = np.array(sizes, dtype=np.intp)

    def spread(self, which: Numbers) -> tuple[Numbers, Numbers]:
        """The sizes of the runs `which`, and all their members in order."""
        sizes = self._sizes[which]
        return sizes, ranges(self._starts[which], sizes).astype(np.intp, copy=False)


class Options:
    """An option is one wording; every array here is indexed by option or by arc."""

    def __init__(self, request: Request, lattice: Lattice, weights: Weights) -> None:
        self._request, self._model = request, request.model
        self.wordings: list[Wording] = []
        self.roles: list[str] = []
        numbers: dict[int, int] = {}
        members: dict[Pool, list[int]] = {}
        pools = dict.fromkeys(arc.pool for arc in lattice.arcs)
        for pool in sorted(pools, key=lambda pool: pool.role not in KEYWORD_ROLES):
            for wording in pool.wordings:
                if id(wording) not in numbers:
                    numbers[id(wording)] = len(self.wordings)
                    self.wordings.append(wording)
                    self.roles.append(pool.role)
            members[pool] = [numbers[id(wording)] for wording in pool.wordings]
        self.main_verbs = np.array([wording.main_verbs for wording in self.wordings], np.int8)
        self.is_definition = np.array([role == "definition" for role in self.roles])
        self.is_keyword = np.isin(self.roles, KEYWORD_ROLES)
        leading = self.is_keyword.sum()
        self.strengths = Strengths(request, self.wordings[:leading], self.wordings[leading:])
        self.tie_share = np.where(self.is_keyword, 1, _INDICATOR_SHARE).astype(np.float32)
        self._read_agreement()
        self._read_texts()
        self.own_features = self._own_features()
        self.own = weighed(self.own_features, weights)
        # What the words after a wording's first may yet gain, before the model has read them.
        self.hope = (self.lengths[self.text] - 1).astype(np.float32)
        self.hope *= _INNER_HOPE * weights[Feature.INNER]
        self._opening_hope = _OPENING_HOPE * weights[Feature.FLUENCY]
        self._read_arcs(lattice, members)

    def _read_agreement(self) -> None:
        """`clashes[i] & needs[j]` has a bit for each reason why wording j may not follow i."""
        self.clashes = np.array([*map(clashes, self.wordings, self.roles)], np.uint8)
        self.needs = np.array([*map(needs, self.wordings, self.roles)], np.uint8)

    def _read_texts(self) -> None:
        numbers: dict[tuple[int, ...], int] = {}
        spelt = [
            self._model.ids_of(f"{wording.text} {wording.marker}".strip())
            for wording in self.wordings
        ]
        self.text = np.array([numbers.setdefault(ids, len(numbers)) for ids in spelt])
        self.lengths = np.array([len(ids) for ids in numbers])
        width = self.lengths.max()
        self.tokens = np.array([ids + ids[-1:] * (width - len(ids)) for ids in numbers], np.int32)
        firsts, first = np.unique(self.tokens[:, 0], return_inverse=True)
        lasts, last = np.unique(self.tokens[:, -1], return_inverse=True)
        self.first, self.last = first[self.text], last[self.text]
        self.targets = self._model.targets(firsts)
        self.joins = phrases.joins(lasts, firsts)

    def _own_features(self) -> Columns:
        """The features that a wording has wherever it stands."""
        roles, costs = np.array(self.roles), np.array([w.cost for w in self.wordings])
        relations = np.array([w.cue.relation if w.cue else "" for w in self.wordings])
        places = np.log1p([wording.place for wording in self.wordings])
        spoken = (roles != "mark") & (roles != "end")
        words = spoken * self.lengths[self.text]
        rarest = -self._model.log_unigram(self.tokens).min(axis=1)[self.text]
        liked = diction(self.tokens.ravel()).reshape(self.tokens.shape)
        liked *= np.arange(self.lengths.max()) < self.lengths[:, None]
        return {
            **{name: np.maximum(costs, 0) * (roles == role) for role, name in _COSTS.items()},
            **{relation: relations == relation.value for relation in _RELATIONS},
            Feature.DEFINITION_PLACE: places * (roles == "definition"),
            Feature.CUE_PLACE: places * (roles == "cue"),
            Feature.LINKED: roles == "link",
            Feature.GLUE: (roles == "link") & np.array([is_glue(w.text) for w in self.wordings]),
            Feature.ARTICLE: (roles == "link")
            & np.array([w.form == "article" for w in self.wordings]),
            Feature.STOCK: (roles == "indicator")
            * (self.strengths.rows > 0)
            * np.exp(-2 * costs.clip(0)),
            Feature.WANTED: np.array([self._request.wanted_in(w.text) for w in self.wordings]),
            Feature.FODDER_WORDS: words * (roles == "fodder"),
            Feature.SLOTS: spoken,
            Feature.WORDS: words,
            Feature.RARE: np.maximum(rarest - _FAMILIAR, 0),
            Feature.THEME: self.strengths.to_theme[self.strengths.rows],
            Feature.DICTION: liked.sum(axis=1)[self.text],
            Feature.SHOWING: np.array([wording.showing for wording in self.wordings]),
            # Only the setter's own indicators outweigh the table's commonest, and cost less than 0.
            Feature.OWN: np.maximum(-costs, 0),
        }

    def _read_arcs(self, lattice: Lattice, members: Mapping[Pool, list[int]]) -> None:
        arcs = lattice.arcs
        self.members = np.array([option for options in members.values() for option in options])
        starts = dict(zip(members, accumulate(map(len, members.values()), initial=0), strict=False))
        sizes = [len(arc.pool.wordings) for arc in arcs]
        self.of_arc = Ranges([starts[arc.pool] for arc in arcs], sizes)
        # A state is a place in the lattice: after an arc, or at an opening.
        states = [arc.then for arc in arcs] + [opening.arcs for opening in lattice.openings]
        counts = [len(state) for state in states]
        self.exits = Ranges(np.cumsum([0, *counts[:-1]]).tolist(), counts)
        self.exit_arcs = np.array([arc for state in states for arc in state])
        self.is_final = np.array([not arc.then for arc in arcs])
        hoped = (self.own + self.hope + self._opening_hope)[self.members]
        best = dict(
            zip(starts, np.maximum.reduceat(hoped, [*starts.values()]).tolist(), strict=True)
        )
        ahead: list[float] = []
        through: list[float] = []
        for arc in arcs:
            ahead.append(max((through[after] for after in arc.then), default=0.0))
            through.append(ahead[-1] + best[arc.pool])
        # The most that the slots after each arc are likely to add.
        self.ahead = np.array(ahead, np.float32)
