"""Drafts: whole clues as the search proposes them, before they are marked and checked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cluecraft.compiler.features import Columns, Feature, Weights, weighed
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.rubric_features import rubric_features
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.beam import Beam, Paths
from cluecraft.compiler.surface.lattice import Lattice
from cluecraft.compiler.surface.options import Options
from cluecraft.compiler.surface.text import Slot

# Paths alive at once, shared among the openings.
_BEAM = 900
_WIDTHS = (8, 120)
_GAINS = (Feature.FLUENCY, Feature.STUMBLES, Feature.INNER, Feature.ENDING)


class Draft(NamedTuple):
    expansion: Expansion
    slots: Sequence[Slot]
    score: float
    features: Mapping[str, float]


def drafted(request: Request, expansions: Sequence[Expansion], weights: Weights) -> Iterator[Draft]:
    lattice = Lattice(request, expansions)
    if not lattice.openings:
        return
    options = Options(request, lattice, weights)
    width = int(np.clip(_BEAM // len(lattice.openings), *_WIDTHS))
    opened = [expansion for expansion, _ in lattice.openings]
    of_rubrics = [rubric_features(request, expansion) for expansion in opened]
    by_opening = {
        name: np.array([each[name] for each in of_rubrics], np.float32)
        for name in sorted(of_rubrics[0])
    }
    for paths in Beam(request.model, options, weights, width, request.strict).finished(len(opened)):
        paths = paths.take(paths.passed | (not request.strict))
        columns = _features(options, paths) | {n: v[paths.opening] for n, v in by_opening.items()}
        scores = weighed(columns, weights)
        values = np.column_stack([*columns.values()]).astype(np.float32)
        for row, opening in enumerate(paths.opening.tolist()):
            slots = [
                Slot(options.roles[option], lattice.arcs[arc].path, options.wordings[option])
                for arc, option in zip(
                    paths.arcs[row].tolist(), paths.options[row].tolist(), strict=True
                )
            ]
            features = dict(zip(columns, values[row].tolist(), strict=True))
            yield Draft(opened[opening], slots, float(scores[row]), features)


def _features(options: Options, paths: Paths) -> Columns:
    chosen, table = paths.options, options.strengths
    rows = table.rows[chosen]
    strengths = np.maximum(table.between[rows[:, :, None], rows[:, None, :]], 0)
    keywords = options.is_keyword[chosen] & (rows > 0)
    count = keywords.sum(axis=1)
    among = np.einsum("nij,ni,nj->n", strengths, keywords, keywords)
    with_definition = strengths[options.is_definition[chosen]]
    own = {
        name: values[chosen].sum(axis=1, dtype=np.float32)
        for name, values in options.own_features.items()
    }
    return {
        **own,
        **paths.features,
        Feature.WEAKEST: paths.weakest,
        Feature.ASSOCIATION: among / np.maximum(count * (count - 1), 1),
        Feature.PASSED: paths.passed,
        Feature.DISGUISE: (with_definition - table.to_answer[rows]).max(axis=1, initial=0.0),
        Feature.PACE: sum(paths.features[name] for name in _GAINS) / (own[Feature.WORDS] + 1),
    }
