"""Fits the network that says how likely an unlisted cue is, on the tuning part of published clues.

A true cue is a definition or a piece's cue as a blogger gave it. A false one is other words of the
same clue, a true cue of something else, a mere associate, or a listed cue with words added.
"""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from cluecraft.api.door import gathered
from cluecraft.build.published import Part, with_wordplay
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.leaves import could_be_cue
from cluecraft.checker.trust.cues import WEIGHTS, CueEvidence, network
from cluecraft.context import Context
from cluecraft.core.answers import parse_answer
from cluecraft.core.errors import InputError
from cluecraft.corpus.vectors import Matrix
from cluecraft.grammar.words import Stretch, Words, keys_of
from cluecraft.settings.values import Settings
from lexicon.grammar import ARTICLES
from lexicon.spelling import letters_of
from lexicon.storage.files import data_path

_CUED_PIECE = re.compile(r"(?<![\w\]])([A-Z]{3,}) ?[(\[]‘?([^()\[\],;’]+)")
_HIDDEN_UNITS = 6
_DECAY = 50.0
_STEPS = 300
_ROUNDS = 3  # Each true cue meets so many false ones.
_ASSOCIATE_SHARE = 0.15
_PADDED_SHARE = 0.4
_STRAY_SHARE = 0.35


class Example(NamedTuple):
    clue: Words
    stretch: Stretch
    meant: str


def build(sources: Path) -> None:
    features, truths = examples(sources, "tuning")
    weights = fitted(features, truths)
    np.save(data_path(WEIGHTS), weights)
    features, truths = examples(sources, "aside")
    right = np.mean((network(features, weights) > 0) == truths)
    print(f"{right:.1%} of {len(truths):,} cues kept aside are told rightly")


def examples(sources: Path, part: Part) -> tuple[Matrix, Matrix]:
    context, chance = gathered(settings=Settings(sources)), random.Random(1)
    cues = list(_true_cues(sources, part))
    listed = [each for each in cues if _is_listed(each, context)]
    true = [each for each in cues if not _is_listed(each, context)]
    rows = []
    for example in true * _ROUNDS:
        if _holds_listed(example, context) and chance.random() < _PADDED_SHARE:
            false = _padded(chance.choice(listed), chance.choice(true), chance)
        else:
            false = _false_cue(example, true, context, chance)
        if not _is_listed(false, context):
            rows += [_features(example, context), _features(false, context)]
    return np.array(rows), np.resize(np.array([1, 0], np.float32), len(rows))


def _true_cues(sources: Path, part: Part) -> Iterator[Example]:
    for row in with_wordplay(sources / "clues", part):
        words = Words(row["clue"])
        cued = [(row["answer"], text) for text in row.get("definition", "").split("|")]
        for meant, text in (*cued, *_CUED_PIECE.findall(row["wordplay"])):
            found = words.places_of(keys_of(text.strip()))
            if found and _is_answer(meant) and letters_of(text) != letters_of(meant):
                yield Example(words, found[0], meant)


def _is_answer(text: str) -> bool:
    try:
        return bool(parse_answer(text))
    except InputError:
        return False


def _is_listed(example: Example, context: Context) -> bool:
    keys = example.clue.keys[slice(*example.stretch)]
    texts = (keys, keys[keys[0] in (*ARTICLES, "to") :])
    letters = letters_of(example.meant)
    return any(letters in context.vocabulary.cued_by(" ".join(text)) for text in texts if text)


def _holds_listed(example: Example, context: Context) -> bool:
    words = (Stretch(at, at + 1) for at in range(*example.stretch))
    return any(_is_listed(example._replace(stretch=word), context) for word in words)


def _padded(listed: Example, other: Example, chance: random.Random) -> Example:
    """A listed cue with the next words of its own clue, or with a word of another."""
    (start, end), count = listed.stretch, chance.choice((1, 1, 2, 3))
    wider = [Stretch(start - count, end), Stretch(start, end + count)]
    keys = listed.clue.keys
    wider = [
        at
        for at in wider
        if at.start >= 0 and at.end <= len(keys) and could_be_cue(keys[at.start : at.end])
    ]
    if wider and chance.random() > _STRAY_SHARE:
        return listed._replace(stretch=chance.choice(wider))
    texts = [listed.clue.phrase(start, end), max(other.clue.keys[-3:], key=len)]
    words = Words(" ".join(chance.sample(texts, 2)))
    return Example(words, Stretch(0, len(words)), listed.meant)


def _false_cue(
    example: Example, true: Sequence[Example], context: Context, chance: random.Random
) -> Example:
    (start, end), keys = example.stretch, example.clue.keys
    draw, [number] = chance.random(), context.vectors.ids([example.meant])
    if draw < _ASSOCIATE_SHARE and number >= 0 and end - start == 1:
        associate = chance.choice(context.vectors.associates(number, 150)[10:] or ["thing"])
        return Example(Words(associate), Stretch(0, 1), example.meant)
    others = [
        Stretch(at, at + end - start)
        for at in range(len(keys) - (end - start) + 1)
        if (at >= end or at + end - start <= start) and could_be_cue(keys[at : at + end - start])
    ]
    if draw < 0.5 and others:
        return example._replace(stretch=chance.choice(others))
    rivals = chance.sample(true, 30)
    alike = min(rivals, key=lambda each: abs(each.stretch.end - each.stretch.start - (end - start)))
    return alike._replace(meant=example.meant)


def _features(example: Example, context: Context) -> Matrix:
    words, target = Words(example.clue.phrase(*example.stretch)), parse_answer(example.meant)
    evidence = CueEvidence(words, Target(target, context))
    row: Matrix = evidence.features([Stretch(0, len(words))], [target.letters])[0, 0]
    return row


def fitted(features: Matrix, truths: Matrix) -> Matrix:
    """The weights of least cross-entropy, fitted on standard scores and then scaled back."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    inputs = (features - mean) / spread
    shape = features.shape[1] + 2, _HIDDEN_UNITS

    def loss(flat: Matrix) -> tuple[float, Matrix]:
        weights = flat.reshape(shape).astype(np.float32)
        hidden = np.tanh(inputs @ weights[:-2] + weights[-2])
        odds = hidden @ weights[-1]
        errors = expit(odds) - truths
        back = np.outer(errors, weights[-1]) * (1 - hidden**2)
        slope = np.vstack([inputs.T @ back, back.sum(axis=0), errors @ hidden])
        decayed = np.vstack([weights[:-2] * _DECAY, weights[-2:] * 0.1])
        total = (np.logaddexp(0, odds) - truths * odds).sum() + (decayed * weights).sum() / 2
        return float(total), (slope + decayed).ravel().astype(float)

    start = np.random.default_rng(0).normal(0, 0.1, shape).ravel()
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    weights = found.x.reshape(shape)
    weights[:-2] /= spread[:, None]
    weights[-2] -= mean @ weights[:-2]
    return np.asarray(weights, np.float32)
