"""Words that sound alike, and Spoonerisms.

A sound is a string with one character for each phoneme, and no stress marks.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from lexicon.cues.lookup import cues
from lexicon.morphology.roots import share_root
from lexicon.morphology.words import familiarity
from lexicon.spelling import letters_of
from lexicon.storage.entries import look_up
from lexicon.storage.tables import keyed

ACCENTS = ("british", "american")
VOWELS = "aeiouAEIOUV@3YW0189"

_ONSET = re.compile(f"[^{VOWELS}]*")
_MOST_SOUNDS = 4  # a phrase of many heteronyms has too many readings to try
_MAIN_CUES = 12
_PHRASE_ZIPF = 3.3  # each word of a made-up phrase must be this familiar


def _check(accent: str) -> None:
    if accent not in ACCENTS:
        raise ValueError(f"unknown accent {accent!r}; choose {' or '.join(ACCENTS)}")


def _word_sounds(word: str, accent: str) -> list[str]:
    # The American field is left out where it is the same as the British.
    fields = (keyed("sounds").get(word) or "").split("\t")
    return fields[0 if accent == "british" else -1].split()


def _sounds(letters: str, accent: str) -> dict[str, list[str]]:
    """Each sound of the words and phrases spelt with `letters`, and the words that make it."""
    found: dict[str, list[str]] = {}
    for spelling in look_up(letters):
        if spelling.text.isupper() and len(spelling.text) > 1:
            continue
        words = [letters_of(word).lower() for word in re.split("[ -]", spelling.text)]
        readings = product(*(_word_sounds(word, accent) for word in words))
        for _, parts in zip(range(_MOST_SOUNDS), readings, strict=False):
            found.setdefault("".join(parts), words)
    return found


@lru_cache(maxsize=1 << 12)
def _words_said(sound: str, accent: str) -> tuple[str, ...]:
    return tuple((keyed(f"said-{accent}").get(sound) or "").split())


def _familiar_words_said(sound: str, accent: str) -> list[str]:
    return [word for word in _words_said(sound, accent) if familiarity(word) >= _PHRASE_ZIPF]


def _two_words(sound: str, accent: str) -> Iterator[tuple[str, str]]:
    for at in range(1, len(sound)):
        if firsts := _familiar_words_said(sound[:at], accent):
            yield from product(firsts, _familiar_words_said(sound[at:], accent))


def homophones(letters: str, accent: str = "british") -> tuple[str, ...]:
    """The letters of the other words, and then of the known phrases, that sound like `letters`.

    COURT gives CAUGHT in a British accent. Mere variants, such as GRAY for GREY, are left out.
    """
    _check(accent)
    sounds = _sounds(letters, accent)
    found = [word for sound in sounds for word in _words_said(sound, accent)]
    for sound in sounds:
        found += [a + b for a, b in _two_words(sound, accent) if _is_phrase(a, b)]
    return tuple(dict.fromkeys(word.upper() for word in found if not _is_variant(word, letters)))


def sound_alike(one: str, other: str, accent: str = "british") -> bool:
    """Whether two strings can be said alike, as one word or as several: ICE CREAM and I SCREAM."""
    # Dictionaries write the vowel before a schwa as long or as short, but no two words differ so.
    first, second = ({s.replace("I@", "i@") for s in _said(each, accent)} for each in (one, other))
    return one != other and not first.isdisjoint(second)


@lru_cache(maxsize=1 << 12)
def _said(letters: str, accent: str, most_words: int = 3) -> frozenset[str]:
    found = set(_sounds(letters, accent)) | set(_word_sounds(letters.lower(), accent))
    for at in range(1, len(letters)) if most_words > 1 and not found else ():
        for first in _said(letters[:at], accent, 1):
            found.update(first + rest for rest in _said(letters[at:], accent, most_words - 1))
    return frozenset(found)


def _is_variant(a: str, b: str) -> bool:
    """Whether two strings that sound alike are spellings of one word: INSTAL and INSTALL.

    TYRE and TIRE are not, because the main sense of one is no sense of the other.
    """
    if share_root(a, b):
        return True
    first, second = _main_senses(a), _main_senses(b)
    return bool(first and second) and first[0] in second and second[0] in first


def _main_senses(letters: str) -> list[int]:
    return [cue.sense for cue in cues(letters.upper(), _MAIN_CUES)]


def _is_phrase(first: str, second: str) -> bool:
    return familiarity(f"{first} {second}") > 0


def _onset(sound: str) -> tuple[str, str]:
    match = _ONSET.match(sound)
    at = match.end() if match else 0
    return sound[:at], sound[at:]


def spoonerisms(letters: str, accent: str = "british") -> tuple[tuple[str, str], ...]:
    """The pairs of words that give `letters` when their first sounds are swapped, commonest first.

    BUTTERFLY gives (FLUTTER, BY).
    """
    _check(accent)
    pairs: list[tuple[str, str]] = []
    for sound in _sounds(letters, accent):
        for at in range(1, len(sound)):
            (onset1, rest1), (onset2, rest2) = _onset(sound[:at]), _onset(sound[at:])
            swapped = rest1 and rest2 and onset1 and onset2 and onset1 != onset2 and rest1 != rest2
            if swapped and (firsts := _words_said(onset2 + rest1, accent)):
                pairs += product(firsts, _words_said(onset1 + rest2, accent))
    ranked = sorted(dict.fromkeys(pairs), key=lambda pair: -sum(map(familiarity, pair)))
    return tuple((first.upper(), second.upper()) for first, second in ranked)


def is_said_as(letters: str, parts: Sequence[str], accent: str = "british") -> bool:
    """Whether a word sounds just like its parts in a row, as NIGHTJAR does and CARPET does not."""
    said = product(*(_sounds(part, accent) for part in parts))
    return not _sounds(letters, accent).keys().isdisjoint(map("".join, said))
