"""Whether some words give a second meaning of the answer, or only go with the first."""

from collections import defaultdict
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from cluecraft.checker.trust.meanings import meaningful_words, unit
from lexicon.cues.lookup import cues, gloss

if TYPE_CHECKING:
    from cluecraft.corpus.vectors import Matrix, WordVectors

_MOST_SENSES = 24
_CUES_OF_A_SENSE = 8
# Two senses whose words have a higher cosine than this are much the same.
_ALIKE = 0.55


@lru_cache(maxsize=64)
def _senses(letters: str, vectors: "WordVectors") -> "Matrix":
    """The mean direction of each sense's cues and gloss."""
    texts = defaultdict(list)
    for cue in cues(letters):
        texts[cue.sense].append(cue.text)
    described = [
        meaningful_words(" ".join([*texts[sense][:_CUES_OF_A_SENSE], gloss(sense)]))
        for sense in list(texts)[:_MOST_SENSES]
    ]
    rows = [vectors.of(vectors.ids(words)).sum(axis=0) for words in described if words]
    return unit(np.array(rows, np.float32)) if rows else np.zeros((0, 1), np.float32)


def closeness_to_senses(
    first: "Matrix", second: "Matrix", letters: str, vectors: "WordVectors"
) -> tuple[float, float]:
    """How close the second phrase is to the sense that the first means, and to any other sense."""
    senses = _senses(letters, vectors)
    if not len(senses):
        return 0.0, 0.0
    same = senses @ senses[np.argmax(senses @ first)] > _ALIKE
    cosines = senses @ second
    return float(cosines[same].max(initial=0)), float(cosines[~same].max(initial=0))
