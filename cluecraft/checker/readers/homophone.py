"""How the checker reads a homophone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Outcome, Parts, Reader, on_either_side
from cluecraft.devices.homophone import sound_alikes
from cluecraft.grammar.words import Words
from lexicon.sounds import sound_alike

_SHORTEST_GUESSED = 2


@lru_cache(maxsize=64)
def _heard(target: Target) -> Mapping[str, Sequence[str]]:
    """The words in the answer, by the other words that sound like them."""
    table = defaultdict(list)
    for word in (*target.words, *target.outer_words):
        for other in sound_alikes(word, target.vocabulary.accent) if len(word) > 1 else ():
            table[other].append(word)
    return dict(table)


@lru_cache(maxsize=64)
def _sounded(target: Target) -> frozenset[str]:
    """All that could be a homophone, or half of one."""
    alikes = sound_alikes(target.letters, target.vocabulary.accent)
    halves = (half for a in alikes for at in range(len(a)) for half in (a[:at], a[at:]))
    return frozenset((*halves, *_heard(target)))


class HomophoneReader(Reader):
    evident = True
    guess_costs = on_either_side(2.0)
    indicators_alike = True
    sieves: ClassVar = {
        1: [lambda target, part: part.letters in _heard(target)],
        2: [lambda target, part: part.letters in _sounded(target)] * 2,
    }
    stray_tests = (lambda target, letters, _: letters in _sounded(target),)

    def could_apply(self, words: Words, target: Target) -> bool:
        return any(len(word) > _SHORTEST_GUESSED for word in _heard(target))

    def hopes(self, letters: str, target: Target) -> Iterable[str]:
        return _heard(target).get(letters, ())

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        said = "".join(part.letters for part in parts)
        return Outcome(letters) if sound_alike(said, letters, target.vocabulary.accent) else None

    def guesses(self, target: Target) -> Iterable[str]:
        alikes = sound_alikes(target.letters, target.vocabulary.accent)
        return [word for word in alikes if word in target.vocabulary.piece_costs]
