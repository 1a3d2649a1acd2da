"""Fitting the clue ranking to evidence: judged drafts, and published clues against those drafts.

`data/judged-clues.tsv.xz` holds drafts with their features and two model-labelled marks: surface,
1 to 5, and fair. A ridge regression within each answer gives the weights in `ranking.tsv` and the
vectors in `taste.npy`.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluecraft.build.published import plain, read_table
from cluecraft.compiler.features import weights
from cluecraft.compiler.surface import diction
from lexicon.language_model import fluency
from lexicon.storage.files import data_path

Matrix = NDArray[np.float64]

POINTS_PER_MARK = 7.0
UNFAIR_MARKS = 2.5
# Set by policy: these say what the setter asked for, or are the units of the fitted vectors.
NOT_FITTED = (
    "theme",
    "own",
    "warnings",
    "passed",
    "ties",
    "spoonerism",
    "diction",
    "manner",
)

# The share of an answer's mean that is taken off its drafts. Ranking happens within one answer.
_CENTRING = 0.8
_RIDGE = 30.0
_VECTOR_SCALE = 0.07
_LIKENESS_RIDGE = 0.01
_PUBLISHED_WORDS = range(3, 11)


def build(shared: Path) -> None:
    drafts = read_table(data_path("judged-clues.tsv.xz"))
    names = [name for name in weights("clues") if name not in NOT_FITTED]
    features = np.array([[float(draft.get(name) or 0) for name in names] for draft in drafts])
    marks = np.array([int(d["surface"]) - UNFAIR_MARKS * (d["fair"] == "n") for d in drafts])
    words, states = _readings([draft["clue"] for draft in drafts])
    likeness = _likeness_to_published(shared, np.column_stack([words, states]))

    blocks = [features, words, states, np.column_stack([words, states]) @ likeness[:, None]]
    scales = np.concatenate(
        [
            1 / (features.std(axis=0) + 1e-6),
            *(
                np.full(b.shape[1], _VECTOR_SCALE / b.var(axis=0).mean() ** 0.5)
                for b in blocks[1:3]
            ),
            1 / blocks[3].std(axis=0),
        ]
    )
    answers = np.unique([f"{d['round']} {d['answer']}" for d in drafts], return_inverse=True)[1]
    inputs = _centred(np.column_stack(blocks) * scales, answers)
    fitted = POINTS_PER_MARK * scales * _ridge(inputs, _centred(marks[:, None], answers), _RIDGE)
    vectors = fitted[len(names) : -1] + fitted[-1] * likeness
    np.save(data_path(diction.FILE), vectors.round(4).astype(np.float32))
    _rewrite(dict(zip(names, fitted.tolist(), strict=False)))


def _readings(texts: Sequence[str]) -> tuple[Matrix, Matrix]:
    """For each text, the sum of its words' vectors and the sum of the model's states."""
    model = fluency.model()
    spelt = [model.ids(fluency.tokens(text)) for text in texts]
    lengths = np.array([len(ids) for ids in spelt])
    states = model.start(len(texts))
    hidden = states.shape[1] // 2
    words = np.array([model.targets(ids).sum(axis=0) for ids in spelt], np.float64)
    summed = np.zeros((len(texts), hidden))
    for position in range(lengths.max()):
        rows = np.flatnonzero(lengths > position)
        states[rows] = model.advance(states, rows, np.array([spelt[r][position] for r in rows]))
        summed[rows] += states[rows, :hidden]
    return words, summed


def _likeness_to_published(shared: Path, ours: Matrix) -> Matrix:
    """The direction in which published clues differ from our drafts."""
    clues = [
        row["clue"]
        for row in plain(shared / "clues", "tuning")
        if row["clue"][:1].isupper() and len(row["clue"].split()) in _PUBLISHED_WORDS
    ]
    published = np.column_stack(_readings(random.Random(0).sample(clues, len(ours))))
    both = np.concatenate([published, ours])
    spread: Matrix = both.std(axis=0)
    sides = np.repeat([[1.0], [-1.0]], len(ours), axis=0)
    return _ridge((both - both.mean(axis=0)) / spread, sides, _LIKENESS_RIDGE * len(both)) / spread


def _centred(values: Matrix, groups: NDArray[np.intp]) -> Matrix:
    sums = np.zeros((groups.max() + 1, values.shape[1]))
    np.add.at(sums, groups, values)
    means = sums / np.bincount(groups)[:, None]
    return np.asarray(values - _CENTRING * means[groups] - (1 - _CENTRING) * values.mean(axis=0))


def _ridge(inputs: Matrix, targets: Matrix, penalty: float) -> Matrix:
    normal = inputs.T @ inputs + penalty * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(normal, inputs.T @ targets)[:, 0], np.float64)


def _rewrite(fitted: dict[str, float]) -> None:
    path = data_path("ranking.tsv")
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    for row in rows:
        if row[0] == "clues" and row[1] in fitted:
            row[2] = f"{fitted[row[1]]:.2f}"
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
