"""Lift and separate: one printed word that the solver must read as two, as "hardwood" for HELM."""

from collections.abc import Iterator
from itertools import islice

from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.grammar.indicators import entries_for
from cluecraft.grammar.words import Word, Words
from lexicon.morphology.words import familiarity

_FAMILIAR_ZIPF = 3.5
_MOST_TRIED = 3
_MOST_WORDS = 14
_ENDINGS = ("ed", "es", "ing", "ly")


def separations(scene: Scene) -> list[Scene]:
    """The clue with one word cut in two, where each half could have a job."""
    if len(scene.words) > _MOST_WORDS:
        return []
    cuts = ((scene.of(words), at) for words, at in _cut(scene.words))
    return list(islice((each for each, at in cuts if _has_jobs(each, at)), _MOST_TRIED))


def _cut(words: Words) -> Iterator[tuple[Words, int]]:
    for at, (key, start, end) in enumerate(words.words):
        for cut in range(1, len(key)) if key.isalpha() and len(key) == end - start else ():
            if all(map(_is_word, (key[:cut], key[cut:]))) and key[cut:] not in _ENDINGS:
                halves = Word(key[:cut], start, start + cut), Word(key[cut:], start + cut, end)
                yield Words(words.text, [*words.words[:at], *halves, *words.words[at + 1 :]]), at


def _is_word(half: str) -> bool:
    return half in ("a", "i") or (len(half) > 1 and familiarity(half) >= _FAMILIAR_ZIPF)


def _has_jobs(scene: Scene, first: int) -> bool:
    """Whether both halves are cues, or one is an indicator and the other may be its fodder."""
    target, keys = scene.target, scene.words.keys
    signals = [bool(entries_for(target.vocabulary, (keys[at],))) for at in (first, first + 1)]
    cues = [
        any(target.fits(parse.letters) for parse in scene.leaves.known(at, at + 1))
        or target.fits(keys[at].upper())
        for at in (first, first + 1)
    ]
    return all(cues) or (any(signals) and len(keys[first] + keys[first + 1]) > 4)


def is_cleanly_cut(analysis: Analysis) -> bool:
    """Whether neither half of the word is lost among words that are taken on trust."""
    whole = set(Words(analysis.words.text).words)
    halves = {at for at, word in enumerate(analysis.words.words) if word not in whole}
    frames = (frame for frame in (analysis.definition, analysis.link) if frame and frame.doubtful)
    return analysis.is_and_lit or all(halves.isdisjoint(range(*frame.stretch)) for frame in frames)
