"""Fitting the weights of `ranking.tsv`, and the proposer's tables, to drafts that are made afresh.

The weights for "clues" say what the labels hold that the critic cannot see, above all fairness. The
weights for "drafts" make the proposer imitate that final score.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, lsqr

from cluecraft.build.critic.labels import Label
from cluecraft.compiler.features import Feature, weights
from cluecraft.compiler.surface.diction import DICTION, MANNER
from cluecraft.devices.double_definition import DoubleDefinition
from lexicon.language_model.fluency import Model
from lexicon.storage.files import data_path

Matrix = NDArray[np.float32]

POINTS_PER_MARK = 7.0
# Set by policy: what the setter asked for; what the labels have too few cases of; association,
# which breaks ties; and the units of the fitted tables.
_NOT_FITTED = {
    *(Feature.THEME, Feature.OWN, Feature.WANTED, Feature.WARNINGS, Feature.RISK),
    *(Feature.TWO_MEANINGS, Feature.KINDRED, Feature.ASSOCIATION, Feature.PASSED),
    *(Feature.CRITIC, Feature.DICTION, Feature.MANNER),
}
# The labels cover only drafts that were already fluent and fair, and so understate what those
# qualities are worth. Without these points a search drifts to word salad that the critic likes.
_ANCHORS: Mapping[str, float] = {
    **{Feature.FLUENCY: 0.12, Feature.STUMBLES: 0.16, Feature.INNER: 0.15, Feature.ENDING: 0.1},
    **{Feature.WORDS: -0.55, Feature.PUNCTUATION: -0.5, Feature.INDICATOR: -0.15},
    **{Feature.DEFINITION: -3.5, Feature.CUE: -1.0},
    # A labeller sees one clue at a time, but a setter tires of these.
    **{Feature.STOCK: -1.0, Feature.GLUE: -0.6},
    # With TWO_MEANINGS: labellers found 9% of those unfair, and 54% of other double definitions.
    DoubleDefinition.name: -4.5,
}
# For the same reason, the proposer moves only this far towards each new fit.
_STEP = 0.3
_RIDGE = 1500.0
# How freely each block of the proposer's inputs may be weighted, beside its named features.
_VECTOR_FREEDOM, _STATE_FREEDOM, _WORD_FREEDOM, _ANSWER_FREEDOM = 0.3, 0.3, 0.35, 3.0


class Example(NamedTuple):
    answer: str
    text: str
    features: Mapping[str, float]


def _matrix(examples: Sequence[Example], names: Sequence[str]) -> Matrix:
    return np.array(
        [[each.features.get(name, 0) for name in names] for each in examples], np.float32
    )


def _ridge(inputs: Matrix, targets: Matrix, examples: Sequence[Example]) -> Matrix:
    """Ranking happens within one answer, so each answer's mean is taken off."""
    groups = np.unique([each.answer for each in examples], return_inverse=True)[1]
    both = np.column_stack([inputs, targets]).astype(float)
    sums = np.zeros((groups.max() + 1, both.shape[1]))
    np.add.at(sums, groups, both)
    both -= (sums / np.bincount(groups)[:, None])[groups]
    # A rare feature is shrunk more, since little is known of it.
    scales = 1 / np.maximum(both[:, :-1].std(axis=0), 0.15)
    scaled = both[:, :-1] * scales
    normal = scaled.T @ scaled + _RIDGE * np.eye(len(scales))
    return np.asarray(scales * np.linalg.solve(normal, scaled.T @ both[:, -1]), np.float32)


def fit_clues(examples: Sequence[Example], labels: Sequence[Label]) -> dict[str, float]:
    """What unfairness takes off a mark, plus what the critic misses on unseen answers."""
    names = [name for name in weights("clues") if name not in _NOT_FITTED]
    by_text = {(label.answer, label.clue): label for label in labels}
    pairs = [(each, by_text[each[:2]]) for each in examples if each[:2] in by_text]
    lost = [(e, -label.surface * (label.fair == "n")) for e, label in pairs if label.fair]
    missed = [
        (e, label.surface - e.features[Feature.CRITIC]) for e, label in pairs if label.is_held_out
    ]
    fitted = np.zeros(len(names))
    for known in (lost, missed):
        some, marks = zip(*known, strict=True)
        fitted += _ridge(_matrix(some, names), POINTS_PER_MARK * np.array(marks, np.float32), some)
    return {name: float(w) + _ANCHORS.get(name, 0.0) for name, w in zip(names, fitted, strict=True)}


def fit_proposer(
    examples: Sequence[Example], final: Mapping[str, float], model: Model
) -> dict[str, float]:
    """Writes the tables of diction and manner, and returns the weights that go with them."""
    names = [name for name in weights("drafts") if name not in _NOT_FITTED]
    taught = [name for name in final if name not in _NOT_FITTED or name == Feature.CRITIC]
    scores = _matrix(examples, taught) @ np.array([final[name] for name in taught], np.float32)
    counts, states, mean_state = _readings([each.text for each in examples], model)
    vectors = model.targets(np.arange(counts.shape[1]))
    vectors *= _VECTOR_FREEDOM / vectors.std(axis=0).clip(1e-3) / vectors.shape[1] ** 0.5
    features = _matrix(examples, names)
    scales = 1 / np.maximum(features.std(axis=0), 0.15)
    state_scale = _STATE_FREEDOM / states.std()
    groups = np.unique([each.answer for each in examples], return_inverse=True)[1]
    answers = sparse.csr_array((np.ones(len(groups), np.float32), (np.arange(len(groups)), groups)))
    dense = np.column_stack(
        [(features - features.mean(axis=0)) * scales, states * state_scale, counts @ vectors]
    )
    thin = sparse.hstack([counts * _WORD_FREEDOM, answers * _ANSWER_FREEDOM], format="csr")
    width = dense.shape[1]
    inputs = LinearOperator(
        (len(dense), width + thin.shape[1]),
        lambda x: dense @ x[:width].astype(np.float32) + thin @ x[width:],
        lambda y: np.concatenate([y.astype(np.float32) @ dense, thin.T @ y]),
        dtype=np.float32,
    )
    solved = lsqr(inputs, scores - scores.mean(), damp=1.0, iter_lim=400)[0]
    edges = np.cumsum([len(names), states.shape[1], vectors.shape[1], counts.shape[1]])
    named, of_states, of_vectors, of_words, _ = np.split(solved, edges)
    manner = of_states * state_scale
    _move(MANNER, np.append(manner, -mean_state @ manner))
    _move(DICTION, vectors @ of_vectors + _WORD_FREEDOM * of_words)
    old = np.array([weights("drafts")[name] for name in names])
    return dict(zip(names, (old + _STEP * (named * scales - old)).tolist(), strict=True))


def _move(name: str, fitted: Matrix) -> None:
    old = np.load(data_path(name))
    np.save(data_path(name), (old + _STEP * (fitted - old)).astype(old.dtype))


def _readings(texts: Sequence[str], model: Model) -> tuple[sparse.csr_array, Matrix, Matrix]:
    """Each text's word counts, and the sum of its states less the mean state; that mean."""
    spelt = [model.ids_of(text) for text in texts]
    lengths = np.array([len(ids) for ids in spelt])
    words, ends = np.concatenate(spelt), np.append(0, lengths.cumsum())
    shape = len(texts), len(model.vocabulary)
    counts = sparse.csr_array((np.ones(len(words), np.float32), words, ends), shape)
    states = model.start(len(texts))
    summed = np.zeros((len(texts), states.shape[1] // 2), np.float32)
    for position in range(lengths.max()):
        rows = np.flatnonzero(lengths > position)
        states[rows] = model.advance(states, rows, words[ends[rows] + position])
        summed[rows] += states[rows, : summed.shape[1]]
    mean = summed.sum(axis=0, dtype=float).astype(np.float32) / len(words)
    return counts, summed - lengths[:, None].astype(np.float32) * mean, mean


def rewrite_weights(stage: str, fitted: Mapping[str, float]) -> None:
    path = data_path("ranking.tsv")
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    for row in rows:
        if row[0] == stage and row[1] in fitted:
            row[2] = f"{fitted[row[1]]:.2f}"
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    weights.cache_clear()
