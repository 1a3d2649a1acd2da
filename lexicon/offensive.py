"""The blocklist that keeps obscenities, slurs and cruel phrases out of generated clues."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from lexicon.morphology.endings import regular_forms
from lexicon.spelling import plain_apostrophes
from lexicon.storage.files import rows

_WORD = re.compile(r"([a-z]+)(?:'s\b)?")
# "Beat the wife" is as cruel as "beat wife".
_SMALL_WORDS = frozenset(
    {"a", "an", "the", "his", "her", "my", "your", "our", "their", "one", "some", "all", "of"}
    | {"is", "are", "was", "were", "be", "being", "get", "gets", "getting", "got", "up", "to"}
    | {"old", "young", "little", "small"}
)


class _Blocklist(NamedTuple):
    runs: frozenset[str]
    openings: frozenset[str]  # the first words of the runs that have several
    longest: int
    neighbours: dict[str, frozenset[str]]


@lru_cache(maxsize=1 << 16)
def is_offensive(text: str) -> bool:
    """Whether `text` holds a blocked word or phrase, in any case or regular inflection.

    Only whole words count, so "Scunthorpe" passes; so does a word such as "tart", which is
    offensive in one sense alone. "Battered wives" fails, and "battered cod" passes.
    """
    blocked = _blocklist()
    words = plain_words(text)
    if not blocked.runs.isdisjoint(words):
        return True
    if any(
        " ".join(words[start : start + length]) in blocked.runs
        for start, word in enumerate(words)
        if word in blocked.openings
        for length in range(2, blocked.longest + 1)
    ):
        return True
    content = (word for word in words if word not in _SMALL_WORDS)
    return any(right in blocked.neighbours.get(left, ()) for left, right in pairwise(content))


def plain_words(text: str) -> list[str]:
    """The words of `text` in lower case, without accents or possessive endings."""
    plain = unicodedata.normalize(
        "NFKD", plain_apostrophes(text).replace("–", " ").replace("—", " ")
    )
    return _WORD.findall(plain.encode("ascii", "ignore").decode().lower())


def _phrase_forms(words: list[str]) -> set[str]:
    """A phrase inflected at its first word or its last, and written solid in the plural too."""
    at_last = {" ".join([*words[:-1], form]) for form in regular_forms(words[-1])}
    at_first = {" ".join([form, *words[1:]]) for form in regular_forms(words[0])}
    return at_last | at_first | {form.replace(" ", "") for form in at_last}


def _all_forms(words: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in words for form in regular_forms(word))


@cache
def _blocklist() -> _Blocklist:
    runs: set[str] = set()
    neighbours: dict[str, frozenset[str]] = {}
    for text, scope, *_ in rows("offensive.tsv"):
        if " + " in text:
            left, right = (_all_forms(side.split("|")) for side in text.split(" + "))
            for these, those in (left, right), (right, left):
                for word in these:
                    neighbours[word] = neighbours[word] | those if word in neighbours else those
        elif scope != "sense":
            runs |= _phrase_forms(plain_words(text))
    phrases = [run.split() for run in runs if " " in run]
    openings = frozenset(words[0] for words in phrases)
    return _Blocklist(frozenset(runs), openings, max(map(len, phrases), default=1), neighbours)
