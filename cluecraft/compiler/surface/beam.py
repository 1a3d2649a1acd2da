"""A beam search that writes all expansions at once, slot by slot, under the language model."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.keywords.strengths import PASSING
from cluecraft.compiler.scoring import diction
from cluecraft.compiler.surface.options import Numbers, Options
from lexicon.language_model import fluency

Floats = NDArray[np.float32]

# The features that depend on the order of the slots.
JOIN_FEATURES = ("fluency", "stumbles", "ending", "phrase", "seam", "bonds", "inner", "manner")

# One striking collocation must not carry a clue, nor one unknown word sink it.
_GAIN_RANGE = (-8.0, 4.5)
_INNER_GAIN_RANGE = (-6.0, 2.0)
_REFUSED = -500.0
# Under --strict a draft with a passing pair is worth any without.
_STRICT_BONUS = 8.0


@dataclass(frozen=True)
class Drafts:
    """Partly or wholly written clues, one a row, ordered by their opening."""

    opening: Numbers
    arcs: Numbers  # The arc and the option taken at each step.
    options: Numbers
    score: Floats
    features: Floats
    weakest: Floats
    main_verbs: NDArray[np.int8]
    passed: NDArray[np.bool_]

    def take(self, rows: Numbers | NDArray[np.bool_]) -> "Drafts":
        return Drafts(*(getattr(self, field.name)[rows] for field in fields(self)))


class Beam:
    def __init__(
        self, options: Options, weights: Mapping[str, float], width: int, strict: bool
    ) -> None:
        self._options = options
        self._weights = weights
        self._width = width
        self._strict = strict
        self._model = fluency.model()

    def finished(self, openings: int) -> list[Drafts]:
        """Whole clues, in batches of equal length. Each opening keeps `width` drafts alive."""
        nothing = np.empty((openings, 0), np.intp)
        drafts = Drafts(
            np.arange(openings),
            nothing,
            nothing,
            np.zeros(openings, np.float32),
            np.zeros((openings, len(JOIN_FEATURES)), np.float32),
            np.zeros(openings, np.float32) + _GAIN_RANGE[1],
            np.zeros(openings, np.int8),
            np.zeros(openings, np.bool_),
        )
        places = len(self._options.is_final) + drafts.opening
        # Drafts with the same words so far share one state of the model.
        states, prefixes = self._model.start(1), np.zeros(openings, np.intp)
        batches = []
        while True:
            drafts, parents = self._extend(drafts, places, states, prefixes)
            done = self._options.is_final[drafts.arcs[:, -1]]
            batches.append(drafts.take(done))
            if done.all():
                return [batch for batch in batches if len(batch.score)]
            drafts = drafts.take(~done)
            places = drafts.arcs[:, -1]
            states, prefixes = self._advance(drafts, states, prefixes[parents[~done]])

    def _extend(
        self, drafts: Drafts, places: Numbers, states: Floats, prefixes: Numbers
    ) -> tuple[Drafts, Numbers]:
        """The best ways to add one slot, and the row of the draft that each extends."""
        options, weights = self._options, self._weights
        exits, exit_numbers = options.exits.spread(places)
        arcs = options.exit_arcs[exit_numbers]
        sizes, option = options.of_arc.spread(arcs)
        parent = np.repeat(np.repeat(np.arange(len(places)), exits), sizes)
        arc = np.repeat(arcs, sizes)

        first = options.first[option]
        gain = self._gains(states, prefixes[parent], first)
        ending = options.is_final[arc]
        slope = np.where(gain > 0, np.float32(weights["fluency"]), np.float32(weights["stumbles"]))
        slope[ending] = weights["ending"]
        score = drafts.score[parent] + options.own[option] + slope * gain
        score[drafts.main_verbs[parent] + options.main_verbs[option] > 1] = _REFUSED

        bond, join = np.zeros_like(gain), np.zeros_like(gain)
        seam, passed = options.is_definition[option], drafts.passed[parent]
        rows = options.bonds.rows[option]
        for earlier in drafts.options.T:
            strength = _pick(options.bonds.strength, options.bonds.rows[earlier][parent], rows)
            passed |= strength > PASSING
            bond += strength * options.bond_share[earlier][parent]
        if drafts.options.size:
            last = drafts.options[:, -1]
            join = _pick(options.joins, options.last[last][parent], first)
            score[options.is_plural[last][parent] & options.is_singular_verb[option]] = _REFUSED
            seam |= options.is_definition[last][parent]
        np.minimum(bond * options.bond_share[option], 1.0, out=bond)
        score += weights["bonds"] * bond + weights["phrase"] * join + weights["seam"] * join * seam
        score[bond < 0] = _REFUSED

        promise = score + options.hope[option] + options.ahead[arc]
        if self._strict:
            promise += _STRICT_BONUS * passed
        kept = self._best_of_each_opening(promise, drafts.opening[parent])
        kept = kept[score[kept] > _REFUSED / 2]
        parent, option, gain, ending = parent[kept], option[kept], gain[kept], ending[kept]
        inside = gain * ~ending
        added = [np.maximum(inside, 0), np.minimum(inside, 0), gain * ending, join[kept]]
        added += [join[kept] * seam[kept], bond[kept], *np.zeros((2, len(gain)), np.float32)]
        extended = Drafts(
            drafts.opening[parent],
            np.column_stack([drafts.arcs[parent], arc[kept]]),
            np.column_stack([drafts.options[parent], option]),
            score[kept],
            drafts.features[parent] + np.column_stack(added),
            # The first word has nothing to follow, so it is no join.
            np.minimum(drafts.weakest[parent], gain if drafts.options.size else np.inf),
            drafts.main_verbs[parent] + options.main_verbs[option],
            passed[kept],
        )
        return extended, parent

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
            if end - start > self._width:
                best = np.argpartition(promise[start:end], -self._width)[-self._width :]
                kept.append(start + np.sort(best))
            else:
                kept.append(np.arange(start, end))
        return np.concatenate(kept)

    def _advance(self, drafts: Drafts, states: Floats, prefixes: Numbers) -> tuple[Floats, Numbers]:
        """Read each draft's newest wording into the model, and score the words inside it."""
        options, model = self._options, self._model
        count = len(options.lengths)
        keys = prefixes * count + options.text[drafts.options[:, -1]]
        keys, prefixes = np.unique(keys, return_inverse=True)
        texts = keys % count
        states = model.advance(states, keys // count, options.tokens[texts, 0])
        inner, manner = np.zeros(len(keys), np.float32), diction.manner(states)
        for position in range(1, options.lengths[texts].max()):
            rows = np.flatnonzero(options.lengths[texts] > position)
            tokens = options.tokens[texts[rows], position]
            gain = np.einsum("ij,ij->i", model.outputs(states[rows]), model.targets(tokens))
            inner[rows] += np.clip(gain, *_INNER_GAIN_RANGE)
            states[rows] = model.advance(states, rows, tokens)
            manner[rows] += diction.manner(states[rows])
        for name, values in (("inner", inner[prefixes]), ("manner", manner[prefixes])):
            drafts.features[:, JOIN_FEATURES.index(name)] += values
            drafts.score[:] += self._weights[name] * values
        return states, prefixes


def _pick(matrix: Floats, rows: Numbers, columns: Numbers) -> Floats:
    """`matrix[rows, columns]`, at twice the speed."""
    picked: Floats = matrix.ravel().take(rows * matrix.shape[1] + columns)
    return picked
