"""How often phrases occur in a corpus."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from cluecraft.build.lexicon.frequency import zipf
from lexicon.spelling import plain_apostrophes

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|[.,;:!?()\n]")
_CAPITALS = re.compile(r"\b(?=([A-Z][a-z]+) ([A-Z][a-z]+))")
LEAST_ZIPF = 1.0  # of anything that is in the lexicon


def _runs(phrase: str) -> list[tuple[str, ...]]:
    words = re.split("[ -]", phrase.lower())
    return [tuple(words[at : at + 3]) for at in range(max(len(words) - 2, len(words) > 1))]


class PhraseCounts:
    """Counts of `phrases` in `texts`. One of four words or more is counted by its runs of three."""

    def __init__(self, texts: Iterable[str], phrases: Iterable[str]) -> None:
        wanted = {run for phrase in phrases for run in _runs(phrase)}
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._capitalised: Counter[tuple[str, ...]] = Counter()
        self._tokens = 1
        for text in texts:
            words = _TOKEN.findall(plain_apostrophes(text.lower()))
            triples = zip(words, words[1:], words[2:], strict=False)
            self._counts.update(filter(wanted.__contains__, pairwise(words)))
            self._counts.update(filter(wanted.__contains__, triples))
            self._capitalised.update(_CAPITALS.findall(text))
            self._tokens += len(words)

    def is_ordinary(self, title: str) -> bool:
        """Whether two capitalised words are mostly met in lower case, as "Dead Calm" is."""
        words = tuple(title.split())
        return len(words) == 2 and self._counts[_runs(title)[0]] > 2 * self._capitalised[words]

    def zipf(self, text: str) -> float:
        """The Zipf frequency of a word or phrase."""
        runs = _runs(text)
        if not runs:
            return max(zipf(text), LEAST_ZIPF)
        count = min(self._counts[run] for run in runs) / len(runs) ** 2
        found = math.log10(count / self._tokens * 1e9) if count else 0
        return max(min(found, zipf(text)), LEAST_ZIPF)
