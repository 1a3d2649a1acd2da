"""Writing clues from expansions: search, score as wholes, check, and vary."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.strengths import associated
from cluecraft.compiler.request import Request, content_words
from cluecraft.compiler.scoring.features import rubric_features
from cluecraft.compiler.surface.beam import JOIN_FEATURES, Beam, Drafts
from cluecraft.compiler.surface.lattice import Lattice
from cluecraft.compiler.surface.options import OWN_FEATURES, Options
from cluecraft.compiler.surface.text import Slot, written
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import Clue, Reason
from cluecraft.grammar.rules import Reading, findings
from lexicon.morphology.lemmas import lemma

# Drafts alive at once, shared among the openings.
_BEAM = 900
_WIDTHS = (8, 120)
_WHOLE_FEATURES = ("weakest", "association", "passed", "disguise", "pace")
_GAINS = ("fluency", "stumbles", "inner", "ending")
# The generator holds itself to these even where the checker only warns.
_NEVER = ("same-root",)

_SAME_RUBRIC_COST = 2.0
_SAME_DEFINITION_COST = 1.2
_SAME_BOTH_COST = 8.0
_SAME_WORDING_COST = 0.8


class _Candidate(NamedTuple):
    expansion: Expansion
    arcs: list[int]
    options: list[int]
    values: NDArray[np.float32]


class Writer:
    def __init__(
        self, request: Request, expansions: Sequence[Expansion], weights: Mapping[str, float]
    ) -> None:
        self._request = request
        self._weights = weights
        self._lattice = Lattice(request, expansions)
        self._options = Options(request, self._lattice, weights)
        others = weights.keys() - {*OWN_FEATURES, *JOIN_FEATURES, *_WHOLE_FEATURES, "warnings"}
        self._rubric_features = sorted(others)
        self._features = (*OWN_FEATURES, *JOIN_FEATURES, *_WHOLE_FEATURES, *self._rubric_features)

    def clues(self) -> Iterator[Clue]:
        """Fair clues, best first, with near repeats held back."""
        openings = self._lattice.openings
        if not openings:
            return
        width = int(np.clip(_BEAM // len(openings), *_WIDTHS))
        beam = Beam(self._options, self._weights, width, self._request.strict)
        by_opening = np.array(
            [
                rubric_features(self._request, expansion, self._rubric_features)
                for expansion, _ in openings
            ],
            np.float32,
        )
        vector = np.array([self._weights[feature] for feature in self._features], np.float32)
        candidates = []
        for drafts in beam.finished(len(openings)):
            drafts = drafts.take(drafts.passed | (not self._request.strict))
            values = np.column_stack([self._of_drafts(drafts), by_opening[drafts.opening]])
            rows = zip(drafts.opening, drafts.arcs.tolist(), drafts.options.tolist(), strict=True)
            candidates += [
                (score, _Candidate(openings[opening][0], arcs, options, row))
                for score, row, (opening, arcs, options) in zip(
                    (values @ vector).tolist(), values, rows, strict=True
                )
            ]
        texts: set[str] = set()
        for clue in varied(candidates, self._traits, self._realise):
            if clue.text not in texts:
                texts.add(clue.text)
                yield clue

    def _of_drafts(self, drafts: Drafts) -> NDArray[np.float32]:
        options, chosen = self._options, drafts.options
        rows = options.bonds.rows[chosen]
        strengths = np.maximum(options.bonds.strength[rows[:, :, None], rows[:, None, :]], 0)
        keywords = options.is_keyword[chosen] & (rows > 0)
        count = keywords.sum(axis=1)
        among = np.einsum("nij,ni,nj->n", strengths, keywords, keywords)
        mean = among / np.maximum(count * (count - 1), 1)
        with_definition = strengths[options.is_definition[chosen]]
        disguise = (with_definition - options.bonds.to_answer[rows]).max(axis=1, initial=0.0)
        own = options.own_features[chosen].sum(axis=1)
        gains = drafts.features[:, [JOIN_FEATURES.index(name) for name in _GAINS]].sum(axis=1)
        pace = gains / (own[:, OWN_FEATURES.index("words")] + 1)
        columns = [own, drafts.features, drafts.weakest, mean, drafts.passed, disguise, pace]
        return np.column_stack(columns).astype(np.float32)

    def _slots(self, candidate: _Candidate) -> list[Slot]:
        options, arcs = self._options, self._lattice.arcs
        return [
            Slot(options.roles[option], arcs[arc].path, options.wordings[option])
            for arc, option in zip(candidate.arcs, candidate.options, strict=True)
        ]

    def _traits(self, candidate: _Candidate) -> Traits:
        options = self._options
        rubric = id(candidate.expansion.rubric)
        traits: dict[object, float] = {rubric: _SAME_RUBRIC_COST}
        for option in candidate.options:
            wording = options.wordings[option]
            if options.roles[option] == "definition":
                traits[wording.text] = _SAME_DEFINITION_COST
                traits[rubric, wording.text] = _SAME_BOTH_COST
            elif wording.words:
                traits[wording.text] = _SAME_WORDING_COST
        return traits

    def _realise(self, candidate: _Candidate) -> tuple[float, Clue] | None:
        request, slots = self._request, self._slots(candidate)
        if any(slot.role != "cue" and request.gives_away(slot.wording.text) for slot in slots):
            return None
        lemmas = [lemma(word.lower()) for s in slots for word in set(content_words(s.wording.text))]
        if len(set(lemmas)) < len(lemmas):
            return None
        clue = written(candidate.expansion.rubric, slots)
        vocabulary = request.vocabulary
        if request.forbids(clue.text) or vocabulary.is_taken(clue.text):
            return None
        broken = findings(Reading(request.answer, clue, vocabulary))
        if any(found.severity == "error" or found.code in _NEVER for found in broken):
            return None
        pairs, association, passed = associated(request, [slot.wording for slot in slots])
        if request.strict and not passed:
            return None
        values = [*zip(self._features, candidate.values.tolist(), strict=True)]
        reasons = tuple(
            Reason(feature, round(value, 3), round(value * self._weights[feature], 3))
            for feature, value in [*values, ("warnings", len(broken))]
            if value
        )
        score = round(sum(reason.contribution for reason in reasons), 2)
        return score, replace(
            clue, pairs=pairs, association=association, passed=passed, score=score, reasons=reasons
        )
