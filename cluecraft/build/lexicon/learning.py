"""The two kinds of model that the compiler fits. Both are deterministic."""

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluecraft.build.lexicon.candidates import Candidate

Matrix = NDArray[Any]
Model = Callable[[Matrix], Matrix]


def evidence_matrix(candidates: Sequence[Candidate], names: Sequence[str]) -> Matrix:
    """A row for each candidate, with -1 for the evidence that it lacks."""
    matrix = np.empty((len(candidates), len(names)), np.float32)
    for row, each in zip(matrix, candidates, strict=True):
        row[:] = list(map(each.evidence.get, names, repeat(-1)))
    return matrix


def fit_trees(
    features: Matrix, targets: Matrix, leaves: int, least: int, objective: str = "binary"
) -> Model:
    """Gradient-boosted trees with at most `leaves` leaves, each of at least `least` cases."""
    import lightgbm

    parameters = {
        "objective": objective,
        "num_leaves": leaves,
        "min_data_in_leaf": least,
        "learning_rate": 0.08,
        "lambda_l2": 5,
        "max_bin": 63,
        "deterministic": True,
        "force_row_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    booster = lightgbm.train(parameters, lightgbm.Dataset(features, targets), 160)
    return lambda matrix: np.asarray(booster.predict(matrix))


def fit_logistic(features: Matrix, targets: Matrix, penalty: float) -> Matrix:
    """The weights of a ridge logistic regression, by Newton's method. Targets run from 0 to 1."""
    weights = np.zeros(features.shape[1])
    for _ in range(25):
        chances = sigmoid(features @ weights)
        curvature = (features.T * (chances * (1 - chances))) @ features
        slope = features.T @ (targets - chances) - penalty * weights
        weights += np.linalg.solve(curvature + penalty * np.eye(len(weights)), slope)
    return weights


def sigmoid(values: Matrix) -> Matrix:
    chances: Matrix = 1 / (1 + np.exp(-values))
    return chances
