"""Wordplay that is true but does no work. The generator leaves it out unless it is asked for."""

from functools import cached_property
from itertools import accumulate

import numpy as np

from cluecraft.compiler.request import Request
from cluecraft.core.enumerations import lengths_in
from cluecraft.core.values import Node
from cluecraft.devices import with_trait
from cluecraft.devices.anagram import longest_run
from cluecraft.devices.base import Trait
from cluecraft.devices.printed import word_ends
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.roots import joints
from lexicon.sounds import is_said_as
from lexicon.spelling import letters_of, words_of

_TELLING_WORD = 4
_SHORTEST_COMPOUND_PART = 3
_SHORTEST_TWIN = 5
_TWIN_DIFFERENCE = 2
_CUES_COMPARED = 6
# The mean strength between their cues: 0.2 to 0.6 for ESPOUSAL, OTELLO and ROUSE, and under 0.17
# for PRESIDENT, SLANDER and MOTION.
_ALIKE = 0.19


class Feebleness:
    def __init__(self, request: Request) -> None:
        self._request, self._answer = request, request.answer.letters

    def of_rubric(self, rubric: Node) -> bool:
        pieces = (leaf.letters for leaf in rubric.leaves() if leaf.device != "literal")
        return self._is_compound(rubric) or any(map(self._is_twin, pieces))

    def of_fodder(self, node: Node, text: str) -> bool:
        if node.device in with_trait(Trait.SHUFFLES):
            return any(_stands_still(word, node.letters) for word in words_of(text))
        return node.device in with_trait(Trait.HIDES) and self._breaks_as_the_answer(node, text)

    @cached_property
    def _joints(self) -> set[int]:
        """Where the answer falls into words. Two parts of three letters are still hard to see."""
        size = len(self._answer)
        inner = (at for at in joints(self._answer) if max(at, size - at) >= _TELLING_WORD)
        return {*accumulate(lengths_in(self._request.spelt.enumeration)), *inner}

    def _is_compound(self, rubric: Node) -> bool:
        """The pieces are the answer's own words, or are heard in it just as they are."""
        if rubric.device not in with_trait(Trait.JOINS) or len(rubric.leaves()) != 2:
            return False
        first, second = rubric.parts
        pieces = first.letters, second.letters
        if first.parts or second.parts or min(map(len, pieces)) < _SHORTEST_COMPOUND_PART:
            return False
        return is_said_as(self._answer, pieces, self._request.vocabulary.accent)

    def _is_twin(self, piece: str) -> bool:
        """A piece that is nearly the answer in its letters and in its meaning."""
        short, long = sorted((piece, self._answer), key=len)
        if (
            short == long
            or len(short) < _SHORTEST_TWIN
            or len(long) - len(short) > _TWIN_DIFFERENCE
        ):
            return False
        rest = iter(long)
        if longest_run(short, long) * 2 < len(short) or not all(letter in rest for letter in short):
            return False
        request, associator = self._request, self._request.associator
        ours, theirs = (
            [letters.lower(), *(cue.head.lower() for cue in cues[:_CUES_COMPARED] if cue.head)]
            for letters, cues in (
                (self._answer, request.meanings),
                (piece, request.vocabulary.cues(piece, _CUES_COMPARED)),
            )
        )
        strengths = associator.strength(
            associator.matrix(associator.ids(ours), associator.ids(theirs))
        )
        same = [[lemma(one) == lemma(other) for other in theirs] for one in ours]
        return bool(np.maximum(strengths, same).mean() > _ALIKE)

    def _breaks_as_the_answer(self, node: Node, text: str) -> bool:
        """A run shows plainly if its fodder breaks only where the answer itself does."""
        start = letters_of(text).find(node.letters, 1)
        breaks = {end - start for end in word_ends(text) if 0 < end - start < len(node.letters)}
        return node.letters == self._answer and bool(breaks) and breaks <= self._joints


def _stands_still(word: str, letters: str) -> bool:
    at_an_end = letters.startswith(word) or letters.endswith(word)
    return word in letters and len(word) >= _TELLING_WORD - at_an_end
