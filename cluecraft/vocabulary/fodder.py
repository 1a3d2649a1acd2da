"""Which entries of the setter's word lists are fit to print, and how natural each is."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from math import log

import numpy as np

from cluecraft.vocabulary.word_list_files import USUAL_SCORE
from cluecraft.vocabulary.word_lists import Listed, WordList
from lexicon.fodder.carriers import ONE_WORD_PRICE
from lexicon.fodder.fodder_words import RatedWords
from lexicon.fodder.naturalness import Phrase
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology import words
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Floats

LONGEST_COMBINED_LIST = 1000
"""Words of a longer list serve only whole: they are too obscure to win a place in a phrase."""
# The words of a list this short were picked one by one. Each of n words has 1/n of the interest.
_PICKED_LIST = 50
_MOST_OBSCURITY = 5.5
_SCORE_PER_NAT = 10
_HIDING_TRIED = 60
_FAMILIAR_ZIPF = 3.0
_MOST_WORDS = 4
_OBSCURE_ZIPF, _LISTED_ZIPF = 1.0, 2.0


class ListedFodder:
    def __init__(self, lists: Sequence[WordList], min_score: float) -> None:
        self.lists = lists
        self._min_score = min_score

    def spellings(self, letters: str) -> list[str]:
        """How the lists spell these letters. Those with word breaks say more, so come first."""
        found = (each for listed in self.lists for each in listed.with_letters_of(letters))
        texts = [each.text for each in found if each.letters == letters]
        return sorted(texts, key=str.isalpha)

    def anagrams(self, letters: str) -> list[Phrase]:
        found = self._rated(lambda listed: listed.with_letters_of(letters))
        return [phrase for phrase in found if letters_of(phrase.text) != letters]

    def alternating(self, letters: str) -> list[Phrase]:
        return self._rated(lambda listed: listed.alternating(letters))

    def hiding(self, letters: str) -> list[Phrase]:
        found = self._rated(lambda listed: listed.hiding(letters, _HIDING_TRIED))
        return [
            Phrase(text, naturalness - ONE_WORD_PRICE * (" " not in text))
            for text, naturalness in found
            if _every_word_hides(text, letters)
        ]

    @cached_property
    def combinable(self) -> RatedWords:
        """The words that may join the bundled ones in phrases."""
        found = self._rated(lambda listed: listed if len(listed) <= LONGEST_COMBINED_LIST else ())
        # A stray short entry would fit almost anywhere.
        return RatedWords({t: rating for t, rating in found if len(t) > 2 and t.isalpha()})

    def familiarity(self, listed: WordList) -> Floats:
        """A Zipf frequency for each entry, by its score; NaN for one that is scored too low.

        The words of a short list count as familiar, and those of a long one as barely known.
        """
        return self._familiarities[self.lists.index(listed)]

    @cached_property
    def _familiarities(self) -> list[Floats]:
        return [*map(self._zipf_by_score, self.lists)]

    def _zipf_by_score(self, listed: WordList) -> Floats:
        usual = _FAMILIAR_ZIPF if len(listed) <= LONGEST_COMBINED_LIST else _LISTED_ZIPF
        share = np.clip(np.nan_to_num(listed.scores / USUAL_SCORE, nan=1), 0, 2)
        zipf = _OBSCURE_ZIPF + (usual - _OBSCURE_ZIPF) * share
        return np.where(listed.scores < self._min_score, np.nan, zipf)

    def printed(self, listed: WordList, row: int) -> str:
        return _as_printed(listed[row])

    def _rated(self, look_up: Callable[[WordList], Iterable[Listed]]) -> list[Phrase]:
        found = []
        for listed in self.lists:
            obscurity = min(log(max(len(listed) / _PICKED_LIST, 1)), _MOST_OBSCURITY)
            for each in look_up(listed):
                if each.score is None or each.score >= self._min_score:
                    shortfall = 0 if each.score is None else max(USUAL_SCORE - each.score, 0)
                    rating = -obscurity - shortfall / _SCORE_PER_NAT
                    found.append(Phrase(_as_printed(each), round(rating, 2)))
        return found


def _as_printed(entry: Listed) -> str:
    """Lists for filling grids drop capitals and word breaks, which a clue needs."""
    if not (entry.text.isalpha() and entry.text.islower()):
        return entry.text
    if known := words.spellings(entry.letters):
        return entry.text if entry.text in known else known[0]
    return entry.text if entry.score is None else _with_breaks(entry.letters) or entry.text


def _with_breaks(letters: str) -> str | None:
    """The fewest familiar words that have these letters in order, if a few will do."""
    pieces, splits = words.piece_costs(), {0: list[str]()}
    for end in range(1, len(letters) + 1):
        options = [
            [*before, word]
            for start, before in splits.items()
            if len(before) < _MOST_WORDS
            if (part := letters[start:end]) in pieces or part.lower() in FUNCTION_WORDS
            if (word := _familiar_spelling(part))
        ]
        if options:
            splits[end] = min(options, key=len)
    return " ".join(splits.get(len(letters), ())) or None


def _familiar_spelling(letters: str) -> str | None:
    if len(letters) < 3 and letters.lower() not in FUNCTION_WORDS:
        return None
    known = words.spellings(letters)
    return known[0] if known and words.familiarity(known[0]) >= _FAMILIAR_ZIPF else None


def _every_word_hides(text: str, letters: str) -> bool:
    """Whether the hidden run starts in the first word and ends in the last."""
    ends = [0, *accumulate(len(letters_of(word)) for word in text.split())]
    start = letters_of(text).find(letters, 1, -1)
    return start < ends[1] and start + len(letters) > ends[-2]
