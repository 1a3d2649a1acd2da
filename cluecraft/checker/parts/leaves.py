"""What a stretch of words is known to stand for by itself."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import log

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import StrayTest
from cluecraft.checker.readers.listing import readers
from cluecraft.grammar.words import Stretch, Words, keys_of
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, PARTICLES
from lexicon.morphology.words import analyses
from lexicon.spelling import letters_of

LONGEST_CUE = 10
# What says that a cue is only an example of its class.
_MARKERS = "say, perhaps, maybe, possibly, eg, e.g., for example, for instance, for one"
EXAMPLE_MARKERS = frozenset(map(keys_of, _MARKERS.split(", ")))

CUE_COST = 0.5
EXTRA_WORD_COST = 0.4
_RANK_COST = 0.2
_LITERAL_COST = 0.3

_Sieve = Callable[[Sequence[str]], Sequence[str]]


@cache
def _stray_tests() -> Sequence[StrayTest]:
    return list(dict.fromkeys(test for each in readers().values() for test in each.stray_tests))


def _could_help(target: Target, letters: str) -> bool:
    """Whether any device could use a cue's letters. Most of a common word's, none can."""
    if len(letters) <= 3 or not (strays := target.foreign(letters)):
        return True
    for test in _stray_tests():  # noqa: SIM110 (a generator would slow every look-up)
        if test(target, letters, strays):
            return True
    return False


class Leaves:
    def __init__(self, words: Words, target: Target) -> None:
        self._words, self._target = words, target
        self._known: dict[tuple[int, int], list[Parse]] = {}
        self._meant: dict[Stretch, list[tuple[str, Sequence[str]]]] = {}

    def literal(self, start: int, end: int) -> Parse | None:
        """The words' own letters, unless one has none to give, as a number has not."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        if any(not letters_of(word) and keys_of(word) for word in text.split()):
            return None
        return Parse(letters_of(text), _LITERAL_COST, "literal", stretch, text, printed=True)

    def known(self, start: int, end: int) -> list[Parse]:
        """What the words are listed as standing for, if it could help to spell the answer."""
        if (start, end) not in self._known:
            target = self._target
            self._known[start, end] = self._wanted(
                Stretch(start, end), lambda meant: [m for m in meant if _could_help(target, m)]
            )
        return self._known[start, end]

    def known_as(self, letters: str, stretch: Stretch) -> list[Parse]:
        return self._wanted(stretch, lambda meant: [letters] if letters in meant else [])

    def _wanted(self, stretch: Stretch, sieve: _Sieve) -> list[Parse]:
        """An article or "perhaps" may stand beside the words that are listed."""
        best = {}
        for listed, cue, marker in _trimmings(self._words.keys, stretch):
            for text, meant in self._look_up(listed):
                for letters in sieve(meant):
                    if parse := self._listed(letters, text, meant.index(letters), cue):
                        cost = parse.cost + EXTRA_WORD_COST * (listed != stretch)
                        best[letters] = parse._replace(cost=cost, indicators=marker)
        return list(best.values())

    def _look_up(self, stretch: Stretch) -> list[tuple[str, Sequence[str]]]:
        if stretch not in self._meant:
            short = stretch.end - stretch.start <= LONGEST_CUE
            texts = self._words.spellings(*stretch) if short else ()
            self._meant[stretch] = [(text, self._target.vocabulary.cued_by(text)) for text in texts]
        return self._meant[stretch]

    def _listed(self, letters: str, text: str, rank: int, cue: Stretch) -> Parse | None:
        entries = self._target.vocabulary.abbreviations.get(letters, ())
        short = any(entry.cue.lower() == text for entry in entries)
        # A lone letter is never a synonym.
        if not (short or len(letters) > 1) or letters == letters_of(text):
            return None
        is_piece = letters != self._target.letters
        if is_piece and not short and self._target.vocabulary.only_defines(text, letters):
            return None
        cost = CUE_COST + _RANK_COST * log(rank + 1) * (not short)
        device = "abbreviation" if short else "synonym"
        return Parse(letters, cost, device, cue, self._words.phrase(*cue))


def _trimmings(
    keys: Sequence[str], stretch: Stretch
) -> Iterator[tuple[Stretch, Stretch, tuple[Stretch, ...]]]:
    """Words to look up, the cue that they would make, and any marker. The plainest come last."""
    start, end = stretch
    for cut in range(start + 1, end):
        halves = Stretch(start, cut), Stretch(cut, end)
        for marker, cue in (halves, halves[::-1]):
            if keys[marker.start : marker.end] in EXAMPLE_MARKERS:
                yield from ((listed, cue, (marker,)) for listed in _less_an_article(keys, cue))
    yield from ((listed, stretch, ()) for listed in _less_an_article(keys, stretch))


def _less_an_article(keys: Sequence[str], cue: Stretch) -> list[Stretch]:
    start, end = cue
    opened = end - start > 1 and _opens_cue(keys[start], keys[start + 1 : end])
    return [Stretch(start + 1, end), cue] if opened else [cue]


def _opens_cue(word: str, cue: Sequence[str]) -> bool:
    """Whether a word adds nothing to the cue after it: an article, or "to" before a verb."""
    if word != "to":
        return word in ARTICLES
    # An adverb may come first, as in "to partly cover".
    return any((pos, form) == ("v", "") for key in cue[:2] for _, pos, form in analyses(key))


def could_be_cue(keys: Sequence[str]) -> bool:
    """Whether words could stand together for something: "of the" and "dog and" could not."""
    dangles = keys[-1] in ARTICLES or (len(keys) > 1 and keys[-1] in ("and", "or", "is", "but"))
    small = all(key in FUNCTION_WORDS for key in keys) and keys[-1] not in PARTICLES
    return not (dangles or (small and len(keys) > 1) or keys[0] in ("'s", "and", "or"))
