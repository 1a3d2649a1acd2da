"""How likely some words of a clue are to stand for some letters, if the lexicon lacks the pair.

A small network weighs how close the words are to the letters' own words, cues and glosses. It is
fitted by `cluecraft.build.trust`, on as many true cues as false ones.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from math import log1p
from typing import TYPE_CHECKING

import numpy as np

from cluecraft.checker.basics.agreement import forms_of
from cluecraft.checker.basics.target import Target
from cluecraft.checker.trust.meanings import CUE_WORDS, OWN_WORDS, Meaning, meaning_of, unit
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import ARTICLES, FUNCTION_WORDS
from lexicon.language_model.phrases import class_fit, pair_joins
from lexicon.morphology.lemmas import lemma
from lexicon.storage.files import data_path

if TYPE_CHECKING:
    from cluecraft.corpus.vectors import Matrix

WEIGHTS = "trust.npy"
_LONGEST_LISTED = 4
_AMONG_THEM = 0.4  # The least relatedness of a word that is in a cue or a gloss.


@cache
def _weights() -> "Matrix":
    weights: Matrix = np.load(data_path(WEIGHTS))
    return weights


def network(features: "Matrix", weights: "Matrix") -> "Matrix":
    """Log odds. A column of `weights` is a hidden unit's inputs, bias and output."""
    odds: Matrix = np.tanh(features @ weights[:-2] + weights[-2]) @ weights[-1]
    return odds


@lru_cache(maxsize=1 << 13)
def _stands_for(vocabulary: Vocabulary, text: str) -> frozenset[str]:
    return frozenset(vocabulary.cued_by(text))


class CueEvidence:
    def __init__(self, words: Words, target: Target) -> None:
        self._words, self._target = words, target
        self._odds: dict[tuple[Stretch, str], float] = {}

    def odds(self, stretch: Stretch, letters: str) -> float:
        """The log of the odds."""
        if (stretch, letters) not in self._odds:
            self.weigh([stretch], [letters])
        return self._odds[stretch, letters]

    def relatedness(self, stretch: Stretch, letters: str) -> float:
        """The cosine of the words' nearest to the letters' own words, cues or glosses."""
        keys, vectors = self._words.keys[stretch.start : stretch.end], self._target.vectors
        ids, meaning = (
            vectors.ids([*keys, *(k.removesuffix("ly") for k in keys)]),
            self._meaning(letters),
        )
        among_them = np.isin(ids[ids >= 0], meaning.ids).any()
        return max(float((vectors.of(ids) @ meaning.centres.T).max()), _AMONG_THEM * among_them)

    def familiarity(self, first: int) -> float:
        """How familiar a word and the next are as a phrase, in nats."""
        return self._joins[first][0]

    def direction(self, stretch: Stretch) -> "Matrix":
        """The words' mean vector, at length 1."""
        return unit(self._vectors[stretch.start : stretch.end].sum(axis=0))

    def likeness(self, one: Stretch, other: Stretch) -> float:
        """The cosine of the closest pair of words, one from each stretch."""
        return float((self._vectors[slice(*one)] @ self._vectors[slice(*other)].T).max())

    def _meaning(self, letters: str) -> Meaning:
        answer = self._target.answer
        typed = answer.text if letters == answer.letters else letters
        return meaning_of(letters, typed, self._target.vectors)

    def weigh(self, stretches: Sequence[Stretch], pieces: Sequence[str]) -> None:
        """Work out many odds at once, which takes little longer than one."""
        if stretches and pieces:
            odds = network(self.features(stretches, pieces), _weights()).tolist()
            for stretch, row in zip(stretches, odds, strict=True):
                self._odds.update(zip(((stretch, piece) for piece in pieces), row, strict=True))

    def features(self, stretches: Sequence[Stretch], pieces: Sequence[str]) -> "Matrix":
        """By stretch, piece and feature."""
        meanings = [self._meaning(piece) for piece in pieces]
        by_word = self._by_word(meanings)
        chosen = np.array([self._content(stretch) for stretch in stretches])
        mask, counts = chosen[:, :, None, None], chosen.sum(axis=1)[:, None, None]
        centres = np.array([meaning.centres for meaning in meanings])
        phrases = unit(chosen @ self._vectors)
        listed = [self._as_listed(stretch, meanings) for stretch in stretches]
        shapes = np.array([self._shape(stretch) for stretch in stretches])
        known = np.array([_how_well_known(*each) for each in zip(pieces, meanings, strict=True)])
        size = len(stretches), len(pieces)
        columns = (
            np.where(mask, by_word, -1).max(axis=1),
            np.where(mask, by_word, 0).sum(axis=1) / counts,
            np.where(mask, by_word, 9).min(axis=1),
            np.einsum("sd,pcd->spc", phrases, centres),
            np.array(listed),
            np.broadcast_to(shapes[:, None], (*size, shapes.shape[1])),
            np.broadcast_to(known, (*size, known.shape[1])),
        )
        return np.concatenate(columns, axis=2, dtype=np.float32)

    @cached_property
    def _ids(self) -> "np.typing.NDArray[np.int32]":
        return self._target.vectors.ids(self._words.keys)

    @cached_property
    def _vectors(self) -> "Matrix":
        return self._target.vectors.of(self._ids)

    @cached_property
    def _joins(self) -> list[tuple[float, float, bool]]:
        """For each word and the next: how familiar, how grammatical, and whether parted."""
        ids = self._target.model.ids(self._words.keys)
        measures = (join(ids[:-1], ids[1:]).tolist() for join in (pair_joins, class_fit))
        parted = [self._words.marks_before(at) not in ("", "-") for at in range(1, len(ids))]
        return list(zip(*measures, parted, strict=True))

    def _content(self, stretch: Stretch) -> list[bool]:
        """Which of the clue's words carry the stretch's meaning."""
        keys = self._words.keys
        inside = [stretch.start <= at < stretch.end for at in range(len(keys))]
        content = [
            is_in and key not in FUNCTION_WORDS and key != "'s"
            for is_in, key in zip(inside, keys, strict=True)
        ]
        return content if any(content) else inside

    def _by_word(self, meanings: Sequence[Meaning]) -> "Matrix":
        """By word, piece and feature."""
        vectors, ids = self._target.vectors, np.array([meaning.ids for meaning in meanings])
        size = len(self._words), len(meanings), -1
        cosines = (self._vectors @ vectors.of(ids.ravel()).T).reshape(size)
        same = (self._ids[:, None, None] == ids) & (ids >= 0)
        cuts = [OWN_WORDS, OWN_WORDS + CUE_WORDS]
        own, cued, glossed = np.split(cosines, cuts, axis=2)
        associated = vectors.association(self._ids, ids[:, :OWN_WORDS].ravel()).reshape(size)
        centres = np.array([meaning.centres for meaning in meanings])
        nearest = np.sort(cued, axis=2)
        columns = [
            own.max(axis=2),
            associated.max(axis=2),
            nearest[:, :, -1],
            nearest[:, :, -4:].mean(axis=2),
            glossed.max(axis=2),
            *(each.any(axis=2) for each in np.split(same, cuts, axis=2)[1:]),
            *np.einsum("wd,pcd->cwp", self._vectors, centres[:, 1:]),
        ]
        linked = [self._links([key, lemma(key)], meanings) for key in self._words.keys]
        return np.concatenate([np.stack(columns, axis=2), np.array(linked)], axis=2)

    def _links(self, texts: Sequence[str], meanings: Sequence[Meaning]) -> list[list[float]]:
        """Whether the texts cue a form of each piece, and how many of its cues they cue."""
        vocabulary = self._target.vocabulary
        meant = [found for text in set(texts) if (found := _stands_for(vocabulary, text))]
        return [
            [
                any(not meaning.bases.isdisjoint(each) for each in meant),
                log1p(max((len(meaning.cues & each) for each in meant), default=0)) / 2,
            ]
            for meaning in meanings
        ]

    def _as_listed(self, stretch: Stretch, meanings: Sequence[Meaning]) -> list[list[float]]:
        """What the lexicon says of the words as one phrase."""
        keys = self._words.keys[stretch.start : stretch.end]
        text = " ".join(keys[len(keys) > 1 and keys[0] in (*ARTICLES, "to") :])
        links = self._links([text] if len(keys) <= _LONGEST_LISTED else [], meanings)
        forms = forms_of(text)
        likeliest = frozenset(forms[:1])
        return [
            [*linked, not meaning.forms.isdisjoint(forms), not meaning.forms.isdisjoint(likeliest)]
            for linked, meaning in zip(links, meanings, strict=True)
        ]

    def _shape(self, stretch: Stretch) -> list[float]:
        keys, ids = self._words.keys[slice(*stretch)], self._ids[slice(*stretch)].tolist()
        joins = self._joins[stretch.start : stretch.end - 1] or [(0.0, 0.0, False)]
        familiar, grammatical, parted = zip(*joins, strict=True)
        return [
            min(familiar) / 4,
            max(familiar) / 4,
            min(grammatical),
            any(parted),
            len(keys) == 1,
            any(key in FUNCTION_WORDS for key in keys[1:-1]),
            log1p(len(keys)),
            log1p(sum(key not in FUNCTION_WORDS for key in keys)),
            log1p(max(ids) + 1) / 10,  # The rarer a word, the less its vector says.
            keys[0] in FUNCTION_WORDS,
            keys[-1] in FUNCTION_WORDS,
        ]


def _how_well_known(letters: str, meaning: Meaning) -> list[float]:
    own = meaning.ids[:OWN_WORDS].tolist()
    return [log1p(len(meaning.cues)) / 4, log1p(own[0] + 1) / 10, own[1] >= 0, 2 / len(letters)]
