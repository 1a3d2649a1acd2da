"""A beam search that writes all expansions at once, slot by slot, under the language model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.features import Columns, Feature, Floats, Weights
from cluecraft.compiler.surface.diction import manner
from cluecraft.compiler.surface.options import Numbers, Options
from cluecraft.grammar.indicators import MAX_MAIN_VERBS
from lexicon.language_model.fluency import Model

Flags = NDArray[np.bool_]

# One striking collocation must not carry a clue, nor one unknown word sink it.
_GAIN_RANGE = (-8.0, 4.5)
_INNER_GAIN_RANGE = (-6.0, 2.0)
_REFUSED = np.float32(-1e6)


@dataclass(frozen=True)
class Paths:
    """Partly or wholly written clues, one a row, ordered by their opening."""

    opening: Numbers
    arcs: Numbers  # The arc and the option taken at each step.
    options: Numbers
    score: Floats
    features: Columns  # Those that depend on the order of the slots.
    weakest: Floats
    main_verbs: NDArray[np.int8]

    def take(self, rows: Numbers | Flags) -> "Paths":
        arrays = {name: value[rows] for name, value in vars(self).items() if name != "features"}
        return Paths(features={name: v[rows] for name, v in self.features.items()}, **arrays)

    def plus(self, added: Columns) -> Columns:
        return self.features | {name: self.features.get(name, 0) + v for name, v in added.items()}


class _Steps(NamedTuple):
    """Every way to add one slot to some paths."""

    parent: Numbers
    arc: Numbers
    option: Numbers


class Beam:
    def __init__(
        self, model: Model, options: Options, weights: Weights, widths: Sequence[int]
    ) -> None:
        self._model, self._options, self._weights, self._widths = model, options, weights, widths

    def finished(self) -> list[Paths]:
        """Whole clues, in batches of equal length. Each opening keeps its width of paths alive."""
        openings = len(self._widths)
        nothing, zeros = np.empty((openings, 0), np.intp), np.zeros(openings, np.float32)
        paths = Paths(
            np.arange(openings),
            nothing,
            nothing,
            zeros,
            {},
            zeros + _GAIN_RANGE[1],
            zeros.astype(np.int8),
        )
        places = len(self._options.is_final) + paths.opening
        # Paths with the same words so far share one state of the model.
        states, prefixes = self._model.start(1), np.zeros(openings, np.intp)
        batches = []
        while True:
            paths, parents = self._extended(paths, places, states, prefixes)
            done = self._options.is_final[paths.arcs[:, -1]]
            batches.append(paths.take(done))
            if done.all():
                return [batch for batch in batches if len(batch.score)]
            paths, states, prefixes = self._read(
                paths.take(~done), states, prefixes[parents[~done]]
            )
            places = paths.arcs[:, -1]

    def _extended(
        self, paths: Paths, places: Numbers, states: Floats, prefixes: Numbers
    ) -> tuple[Paths, Numbers]:
        """The best ways to add one slot, and the row of the path that each extends."""
        options = self._options
        parent, arc, option = steps = self._steps(places)
        gain = self._gains(states, prefixes[parent], options.first[option])
        ties = self._ties(paths, steps)
        added = {**self._joins(paths, steps, gain), Feature.TIES: ties}
        score = paths.score[parent] + options.own[option] + self._weighed(added)
        promise = score + options.hope[option] + options.ahead[arc]
        promise[self._is_ungrammatical(paths, steps) | (ties < 0)] = _REFUSED
        kept = self._best_of_each_opening(promise, paths.opening[parent])
        kept = kept[promise[kept] > _REFUSED]
        before = paths.take(parent[kept])
        extended = Paths(
            before.opening,
            np.column_stack([before.arcs, arc[kept]]),
            np.column_stack([before.options, option[kept]]),
            score[kept],
            before.plus({name: values[kept] for name, values in added.items()}),
            # The first word has nothing to follow, so it is no join.
            np.minimum(before.weakest, gain[kept] if paths.options.size else np.inf),
            before.main_verbs + options.main_verbs[option[kept]],
        )
        return extended, parent[kept]

    def _weighed(self, columns: Columns) -> Floats:
        return np.asarray(
            sum(self._weights.get(name, 0.0) * v for name, v in columns.items()), np.float32
        )

    def _steps(self, places: Numbers) -> _Steps:
        options = self._options
        exits, exit_numbers = options.exits.spread(places)
        arcs = options.exit_arcs[exit_numbers]
        sizes, members = options.of_arc.spread(arcs)
        parent = np.repeat(np.repeat(np.arange(len(places)), exits), sizes)
        return _Steps(parent, np.repeat(arcs, sizes), options.members[members])

    def _joins(self, paths: Paths, steps: _Steps, gain: Floats) -> Columns:
        """How well each new slot follows the one before."""
        options, (parent, arc, option) = self._options, steps
        ending = gain * options.is_final[arc]
        inside, join = gain - ending, np.zeros_like(gain)
        seam = options.is_definition[option]
        if paths.options.size:
            last = paths.options[:, -1]
            join = _pick(options.joins, options.last[last][parent], options.first[option])
            seam |= options.is_definition[last][parent]
        return {
            Feature.FLUENCY: np.maximum(inside, 0),
            Feature.STUMBLES: np.minimum(inside, 0),
            Feature.ENDING: ending,
            Feature.PHRASE: join,
            Feature.SEAM: join * seam,
        }

    def _ties(self, paths: Paths, steps: _Steps) -> Floats:
        """Each new slot's association with earlier ones, or less than 0 if they share a root."""
        options, (parent, _, option) = self._options, steps
        strengths = options.strengths
        ties = np.zeros(len(parent), np.float32)
        rows = strengths.rows[option]
        for earlier in paths.options.T:
            strength = _pick(strengths.between, strengths.rows[earlier][parent], rows)
            ties += strength * options.tie_share[earlier][parent]
        return np.asarray(np.minimum(ties * options.tie_share[option], 1.0))

    def _is_ungrammatical(self, paths: Paths, steps: _Steps) -> Flags:
        options, (parent, _, option) = self._options, steps
        wrong: Flags = paths.main_verbs[parent] + options.main_verbs[option] > MAX_MAIN_VERBS
        if paths.options.size:
            wrong |= options.clashes[paths.options[:, -1]][parent] & options.needs[option] > 0
        return wrong

    def _gains(self, states: Floats, rows: Numbers, words: Numbers) -> Floats:
        """The gain of each word after its row's state. Words that none asks for are left out."""
        asked = np.zeros(len(self._options.targets), np.bool_)
        asked[words] = True
        gains = self._model.outputs(states) @ self._options.targets[asked].T
        return np.clip(_pick(gains, rows, (np.cumsum(asked) - 1)[words]), *_GAIN_RANGE)

    def _best_of_each_opening(self, promise: Floats, opening: Numbers) -> Numbers:
        edges = [0, *(np.flatnonzero(np.diff(opening)) + 1).tolist(), len(opening)]
        kept = []
        for start, end in pairwise(edges):
            if end - start > (width := self._widths[opening[start]]):
                best = np.argpartition(promise[start:end], -width)[-width:]
                kept.append(start + np.sort(best))
            else:
                kept.append(np.arange(start, end))
        return np.concatenate(kept)

    def _read(
        self, paths: Paths, states: Floats, prefixes: Numbers
    ) -> tuple[Paths, Floats, Numbers]:
        """Read each path's newest wording into the model, and score the words inside it."""
        options, model = self._options, self._model
        count = len(options.lengths)
        keys = prefixes * count + options.text[paths.options[:, -1]]
        keys, prefixes = np.unique(keys, return_inverse=True)
        texts = keys % count
        states = model.advance(states, keys // count, options.tokens[texts, 0])
        inner, liked = np.zeros(len(keys), np.float32), manner(states)
        for position in range(1, options.lengths[texts].max()):
            rows = np.flatnonzero(options.lengths[texts] > position)
            tokens = options.tokens[texts[rows], position]
            gain = np.einsum("ij,ij->i", model.outputs(states[rows]), model.targets(tokens))
            inner[rows] += np.clip(gain, *_INNER_GAIN_RANGE)
            states[rows] = model.advance(states, rows, tokens)
            liked[rows] += manner(states[rows])
        added: Columns = {Feature.INNER: inner[prefixes], Feature.MANNER: liked[prefixes]}
        score = paths.score + self._weighed(added)
        return replace(paths, score=score, features=paths.plus(added)), states, prefixes


def _pick(matrix: Floats, rows: Numbers, columns: Numbers) -> Floats:
    """`matrix[rows, columns]`, at twice the speed."""
    picked: Floats = matrix.ravel().take(rows * matrix.shape[1] + columns)
    return picked
