"""How likely unlisted words are to signal a device: as far as they mean what listed ones do."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cluecraft.checker.basics.agreement import forms_of
from cluecraft.devices import with_trait
from cluecraft.devices.base import UNPRINTED_WEIGHT, Signal, Trait
from cluecraft.devices.container import Container
from cluecraft.devices.deletion import Deletion
from cluecraft.devices.selection import Selection
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import FUNCTION_WORDS, PARTICLES, PREPOSITIONS, word_set

if TYPE_CHECKING:
    from cluecraft.corpus.vectors import Matrix, WordVectors

# These add nothing to an indicator beside them: "going in", "put back", "seen around".
LIGHT_WORDS = word_set("""
    's go goes going gone get gets getting got put puts putting placed place set seen found being
    having has needs needing made make makes making come comes coming taken take takes taking
    given left kept sent brought when while once after all just only quite rather somewhat very
    completely totally slightly little bit then now first finally need""")
NO_EVIDENCE = -4.0

_PASSIVE_OF = {"inside": "holds", "leaves": "loses"}
_PLACES = {"head": "first", "tail": "last", "heart": "middle", "ends": "outer"}
_DROPPING = word_set("no not without off out away apart")
_NEAREST = 3
# Common words, by their numbers, show how close any word comes to a device's indicators.
_SAMPLE = np.arange(200, 10_000, 40, dtype=np.int32)
# In deviations above the sample. Of listed words left out in turn, about half stand so high, and of
# other words one in fourteen.
_EVEN_AT, _SLOPE = 1.8, 1.2
_MOST_BY_LIKENESS, _THING_DOUBT = 1.0, 2.8
_FAIR_WORD, _LOOSE_WORD, _UNKNOWN_WORD = 2.0, 0.0, -1.5


class _Listed(NamedTuple):
    """The words that carry the meaning of an action's indicators."""

    odds: dict[int, float]
    vectors: "Matrix"  # Of the fair ones.
    mean: float
    spread: float


def content_words(keys: Sequence[str]) -> list[str]:
    return [key for key in keys if key not in FUNCTION_WORDS and key not in LIGHT_WORDS]


@lru_cache(maxsize=1 << 12)
def indicator_odds(
    keys: tuple[str, ...],
    device: str,
    signal: Signal,
    vocabulary: Vocabulary,
    vectors: "WordVectors",
) -> float:
    """The log of the odds. Each word must speak for itself, so that none is idle."""
    words = content_words(keys) or [key for key in keys if key not in FUNCTION_WORDS]
    action, ending = signal.action, _ending(keys)
    jobs = [(device, action, ending if action != "-" else "")]
    # What says that one piece holds another may say that words hide a run.
    if device in with_trait(Trait.HIDES):
        jobs += [(Container.name, "inside" if signal.side == "before" else "holds", ending)]
    # "Boxed in" and "boxed by" say the opposite of "boxing".
    if ending and any(("v", "en") in forms_of(word) for word in words):
        jobs += [(name, _PASSIVE_OF[does], "") for name, does, _ in jobs if does in _PASSIVE_OF]
    odds = (max(_word_odds(word, *job, vocabulary, vectors) for job in jobs) for word in words)
    plain = min(odds, default=NO_EVIDENCE)
    if device == Deletion.name and action in _PLACES:
        return max(plain, _spelt_out(keys, _PLACES[action], vocabulary, vectors))
    return plain


def _spelt_out(
    keys: Sequence[str], place: str, vocabulary: Vocabulary, vectors: "WordVectors"
) -> float:
    """A deletion may name a place and say that it goes: "leader is cut from"."""
    words = [word for word in content_words(keys) if word not in _DROPPING]
    picks = [
        _word_odds(word, Selection.name, place, "preposition", vocabulary, vectors)
        for word in words
    ]
    jobs = [(does, ending) for does in ("loses", "leaves") for ending in ("", "preposition")]
    drops = [
        max(_word_odds(w, Deletion.name, *job, vocabulary, vectors) for job in jobs) for w in words
    ]
    if not words or max(picks) < _FAIR_WORD:
        return NO_EVIDENCE
    del drops[picks.index(_FAIR_WORD)]
    return min(drops, default=_MOST_BY_LIKENESS if _DROPPING & {*keys} else NO_EVIDENCE)


def _ending(keys: Sequence[str]) -> str:
    """ "Holding", "held by" and "held in" do not say the same of the pieces on either side."""
    if keys[-1] == "by":
        return "by"
    return "preposition" if keys[-1] in PREPOSITIONS | PARTICLES else ""


@lru_cache(maxsize=1 << 14)
def _word_odds(
    word: str, device: str, action: str, ending: str, vocabulary: Vocabulary, vectors: "WordVectors"
) -> float:
    listed = _listed(device, action, ending, vocabulary, vectors)
    number, vector = _word(word, vectors)
    if number < 0:
        return _UNKNOWN_WORD
    # The words for a place, or for one thing beside another, are a closed class.
    if len(listed.vectors) < _NEAREST or device in with_trait(Trait.PICKS | Trait.JOINS):
        return listed.odds.get(number, NO_EVIDENCE)
    if listed.odds.get(number) == _FAIR_WORD:
        return _FAIR_WORD
    standing = (float(_closeness(vector, listed.vectors)[0]) - listed.mean) / listed.spread
    odds = min(_SLOPE * (standing - _EVEN_AT), _MOST_BY_LIKENESS)
    # A sausage is like mince, but tells nobody to do anything.
    if all(pos == "n" for pos, _ in forms_of(word)[:1]):
        odds -= _THING_DOUBT
    return max(odds, listed.odds.get(number, NO_EVIDENCE))


@lru_cache(maxsize=1 << 12)
def _word(word: str, vectors: "WordVectors") -> tuple[int, "Matrix"]:
    """A rare adverb is known by its adjective."""
    forms = vectors.ids([word, re.sub("ily$", "y", word), word.removesuffix("ly")])
    ids = forms[np.argmax(forms >= 0) :][:1]
    return int(ids[0]), vectors.of(ids)


@lru_cache(maxsize=1 << 8)
def _listed(
    device: str, action: str, ending: str, vocabulary: Vocabulary, vectors: "WordVectors"
) -> _Listed:
    weights: dict[str, int] = {}
    for entry in vocabulary.indicators.get((device, action), ()):
        keys = entry.text.lower().split()
        if len(words := content_words(keys)) == 1 and (action == "-" or _ending(keys) == ending):
            weights[words[0]] = max(entry.weight, weights.get(words[0], 0))
    ranked = sorted(weights, key=weights.__getitem__)
    odds = {
        number: _FAIR_WORD if weights[word] >= UNPRINTED_WEIGHT else _LOOSE_WORD
        for word, number in zip(ranked, vectors.ids(ranked).tolist(), strict=True)
        if number >= 0
    }
    fair = vectors.of(np.array([n for n in odds if odds[n] == _FAIR_WORD], np.int32))
    if len(fair) < _NEAREST:
        return _Listed(odds, fair, 0.0, 1.0)
    usual = _closeness(vectors.of(_SAMPLE[~np.isin(_SAMPLE, list(odds))]), fair)
    return _Listed(odds, fair, float(usual.mean()), float(usual.std()))


def _closeness(words: "Matrix", listed: "Matrix") -> "Matrix":
    nearest: Matrix = np.partition(words @ listed.T, -_NEAREST)[:, -_NEAREST:].mean(axis=1)
    return nearest
