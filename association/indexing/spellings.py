"""Spellings to lemmas. Python sees each distinct spelling once, and keeps none."""

from array import array
from itertools import compress
from operator import ne

import numpy as np

from association.indexing.numbering import PADDING, Numbering
from association.jit import lean_kernel
from association.reading.marks import HEADWORD
from association.store import Array
from association.vocabulary import (
    LemmaMap,
    Lemmatiser,
    keys_of,
    line_starts,
    normalised,
    normalised_lines,
)

# A tagged form leads to its commonest headword, but to itself if it is its own headword this
# often, so that "saw" can be asked for although it is mostly a form of "see".
_OWN_HEADWORD_SHARE = 0.02


@lean_kernel
def _replace(numbers: Array, lemma_of: Array) -> None:
    """In place, where numpy would first widen every number."""
    for at in range(len(numbers)):
        numbers[at] = lemma_of[numbers[at]]


class Spellings:
    """Numbers the lemmas of a corpus in the order in which they first appear."""

    def __init__(self, lemmatise: Lemmatiser) -> None:
        self._lemmatise = lemmatise
        self._lemmas = Numbering()
        self._lemma_lines: list[bytes] = []
        self._lemma_of = array("I")  # by the spelling's number
        self._form_keys: list[Array] = []
        self._reached: set[str] = set()  # the lemmas of forms other than themselves
        self._tagged = False
        self._uses = np.zeros(0, np.int64)

    def lemmas_of(self, numbers: Array, new: bytes) -> Array:
        """Replace the numbers of spellings, given the lines of those that were not met before."""
        self._learn(new.decode(errors="ignore"))
        if self._tagged:
            uses = np.bincount(numbers, minlength=len(self._lemma_of))
            uses[: len(self._uses)] += self._uses
            self._uses = uses
        _replace(numbers, np.asarray(self._lemma_of))
        return numbers

    def _learn(self, lines: str) -> None:
        if HEADWORD in lines:
            self._tagged = True
            parts = [line.partition(HEADWORD) for line in lines.split("\n")[:-1]]
            forms = normalised([spelling for spelling, _, _ in parts])
            lemmas = [
                headword.lower() if tag else self._lemmatise(form)
                for form, (_, tag, headword) in zip(forms, parts, strict=True)
            ]
        else:
            forms = normalised_lines(lines)
            lemmas = list(map(self._lemmatise, forms))
        self._lemma_of.frombytes(self._numbers_of(lemmas).tobytes())
        self._form_keys.append(keys_of(forms))
        self._reached.update(compress(lemmas, map(ne, lemmas, forms)))

    def _numbers_of(self, lemmas: list[str]) -> Array:
        text = np.frombuffer(bytearray("\n".join([*lemmas, " " * PADDING]), "utf-8"), np.uint8)
        starts = line_starts(text)
        spans = np.column_stack([starts[:-1], np.diff(starts) - 1]).astype(np.int32)
        numbers, new = self._lemmas(text, spans)
        self._lemma_lines.append(new)
        return numbers

    def vocabulary(self, frequencies: Array) -> LemmaMap:
        lines = b"".join(self._lemma_lines)
        keys, ids = np.concatenate(self._form_keys), np.asarray(self._lemma_of)
        if self._tagged:
            own = keys == keys_of(lines.decode().split("\n")[:-1])[ids]
            order = np.argsort(-self._uses / np.where(own, _OWN_HEADWORD_SHARE, 1), kind="stable")
            keys, ids = keys[order], ids[order]
        # A lemma that never occurs as a form still leads to itself.
        reached = sorted(self._reached)
        keys = np.concatenate([keys, keys_of(reached)])
        ids = np.concatenate([ids, self._numbers_of(reached)])
        return LemmaMap.of_lines(lines, frequencies, keys, ids)
