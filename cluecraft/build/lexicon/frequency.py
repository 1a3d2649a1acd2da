"""How familiar words are, and which are in a British dictionary."""

import math
import re
from functools import cache
from pathlib import Path

from wordfreq import get_frequency_dict

WORD_LISTS = Path("/usr/share/dict")
# By length: a short word must be common, or any string would split into scraps.
_LEAST_ZIPFS = {1: 7.2, 2: 5.7, 3: 3.6}


@cache
def word_list(name: str) -> frozenset[str]:
    """A SCOWL list as Debian installs it, without possessives."""
    words = (WORD_LISTS / name).read_text(encoding="utf-8").split()
    return frozenset(word for word in words if not word.endswith("'s"))


def british() -> frozenset[str]:
    return word_list("british-english-large")


def everyday() -> frozenset[str]:
    return word_list("british-english")


@cache
def zipfs() -> dict[str, float]:
    """The Zipf frequency (log10 of uses in a thousand million words) of each lower-case word."""
    shares = get_frequency_dict("en")
    return {word: round(math.log10(share) + 9, 2) for word, share in shares.items()}


@cache
def zipf(text: str) -> float:
    """A word's Zipf frequency; for a phrase, that of its rarest word."""
    return min(zipfs().get(word, 0.0) for word in re.split("[ -]+", text.lower().strip(" -")))


@cache
def split_words(letters: str) -> tuple[str, ...]:
    """The likeliest everyday words that `letters` runs together, if there are any."""
    splits = [
        (first, *rest)
        for at in range(1, len(letters) + 1)
        if (first := letters[:at]) in everyday() and zipf(first) >= _LEAST_ZIPFS.get(at, 2.5)
        if (rest := split_words(letters[at:])) or at == len(letters)
    ]
    return min(splits, key=lambda words: sum(9 - zipf(word) for word in words), default=())
