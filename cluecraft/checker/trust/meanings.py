"""What the lexicon and the word vectors know of a piece's meaning."""

import re
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cluecraft.checker.basics.agreement import Form, forms_of
from lexicon.cues.lookup import cues, gloss
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.words import analyses, spellings
from lexicon.spelling import letters_of

if TYPE_CHECKING:
    from cluecraft.corpus.vectors import Ids, Matrix, WordVectors

OWN_WORDS, CUE_WORDS, GLOSS_WORDS = 3, 40, 40
_MOST_CUES = 60
_MOST_SENSES = 8
_WORD = re.compile(r"[a-z]{2,}")


class Meaning(NamedTuple):
    ids: "Ids"  # Its own words, its cues' and its glosses', each padded to its width with -1.
    centres: "Matrix"  # The mean direction of each of the three.
    cues: frozenset[str]  # The letters of its cues.
    bases: frozenset[str]  # Its own letters, and those of its dictionary forms.
    forms: frozenset[Form]


@lru_cache(maxsize=1 << 12)
def meaning_of(letters: str, typed: str, vectors: "WordVectors") -> Meaning:
    """`typed` has the word breaks of an answer that the lexicon may lack."""
    spelt = spellings(letters)[:2] or (typed.lower(),)
    readings = [reading for text in spelt for reading in analyses(text)]
    listed = cues(letters, _MOST_CUES)
    senses = list(dict.fromkeys(cue.sense for cue in listed))[:_MOST_SENSES]
    texts = " ".join(spelt), " ".join(cue.text for cue in listed), " ".join(map(gloss, senses))
    words = [meaningful_words(text) for text in texts]
    numbers = np.split(vectors.ids([*chain(*words)]), np.cumsum([*map(len, words[:2])]))
    ids, centres = [], []
    for found, width in zip(numbers, (OWN_WORDS, CUE_WORDS, GLOSS_WORDS), strict=True):
        known = [*dict.fromkeys(found[found >= 0].tolist())][:width]
        ids.append(np.array(known + [-1] * (width - len(known)), np.int32))
        centres.append(vectors.of(ids[-1][: len(known)]).sum(axis=0))
    return Meaning(
        np.concatenate(ids),
        unit(np.array(centres, np.float32)),
        frozenset(letters_of(cue.text) for cue in listed),
        frozenset({letters, *(letters_of(base) for base, _, _ in readings)}),
        frozenset(form for text in spelt for form in forms_of(text)),
    )


def meaningful_words(text: str) -> list[str]:
    return [
        word for word in dict.fromkeys(_WORD.findall(text.lower())) if word not in FUNCTION_WORDS
    ]


def unit(rows: "Matrix") -> "Matrix":
    scaled: Matrix = rows / np.maximum(np.sqrt((rows * rows).sum(axis=-1, keepdims=True)), 1e-6)
    return scaled
