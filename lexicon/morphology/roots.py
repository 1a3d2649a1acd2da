"""What words are made from, so that a clue does not give its answer away."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.affixes import WORD_AFFIXES
from lexicon.spelling import letters_of
from lexicon.storage.entries import look_up
from lexicon.storage.tables import keyed

_BREAK = re.compile(r"['’]s\b|[\s\-–—/,;:]+")


@lru_cache(maxsize=1 << 15)
def words_of(text: str) -> tuple[str, ...]:
    """The lower-case words of a phrase, without accents or possessive endings."""
    return tuple(filter(None, (letters_of(word).lower() for word in _BREAK.split(text))))


@lru_cache(maxsize=1 << 15)
def _structure(word: str) -> tuple[frozenset[str], tuple[int, ...]]:
    parents, _, offsets = (keyed("roots").get(word) or "").partition("\t")
    return frozenset((word, *parents.split())), tuple(map(int, offsets.split()))


@lru_cache(maxsize=1 << 15)
def roots(word: str) -> frozenset[str]:
    """A word and the words it is inflected, derived or compounded from, in lower case.

    "Seaports" gives seaports, seaport, sea and port; "carpet" gives only itself.
    """
    return phrase_roots(word, _word_roots)


def _word_roots(word: str) -> frozenset[str]:
    return _structure(word)[0]


def phrase_roots(text: str, word_roots: Callable[[str], frozenset[str]]) -> frozenset[str]:
    """The roots of the words of `text`, function words aside, and the whole written solid."""
    words = words_of(text)
    if len(words) == 1:
        return word_roots(words[0])
    content = [word for word in words if word not in FUNCTION_WORDS]
    return frozenset().union(*map(word_roots, content), {"".join(words)} - {""})


def roots_meet(a: str, b: str, roots_of: Callable[[str], frozenset[str]]) -> bool:
    shared = roots_of(a) & roots_of(b)
    if not shared:
        return False
    whole = letters_of(a) == letters_of(b)
    affixes = WORD_AFFIXES.difference(words_of(a), words_of(b))
    return whole or bool(shared - FUNCTION_WORDS - affixes)


def share_root(a: str, b: str) -> bool:
    """Whether two words or phrases have a root in common, function words aside.

    True of "teacher" and "teaching aid"; false of "diurnal" and "urn", or "hopeless" and "useless".
    """
    return roots_meet(a, b, roots)


@lru_cache(maxsize=1 << 12)
def joints(letters: str) -> frozenset[int]:
    """The offsets at which the likeliest spelling of `letters` breaks into words and affixes.

    CARTHORSE gives {4}, UNKINDLY {2, 6} and GOLFCLUBS {4, 8}.
    """
    found = look_up(letters)
    text = found[0].text if found else letters
    words = [letters_of(word).lower() for word in re.split("[ -]", text)]
    starts = list(accumulate(map(len, words), initial=0))
    inner = (
        start + offset
        for start, word in zip(starts, words, strict=False)
        for offset in _structure(word)[1]
    )
    return frozenset((*starts[1:-1], *inner))
