"""Good clues and everyday sentences, each with a word or two swapped as the search might swap it.

A swap keeps the grammar and loses the picture, which is the difference that the critic must learn.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from cluecraft.build.published import read_table, texts
from cluecraft.devices.base import FAIR_WEIGHT
from lexicon.cues.indicators import indicators
from lexicon.cues.lookup import cues
from lexicon.grammar import FUNCTION_WORDS
from lexicon.language_model.fluency import vocabulary
from lexicon.spelling import letters_of
from lexicon.storage.tables import phrase_table

_WORDS = range(3, 11)
_SENTENCES = 70_000
_SWAPS = (0, 1, 1, 1, 2, 2)
_FUNCTION_WORD_SHARE = 0.25


def good_texts(shared: Path, chance: random.Random) -> list[list[str]]:
    """Each as its words."""
    clues = (
        clue for clue in texts(shared / "clues", "tuning") if not re.search(r"\d|\.\.|…", clue)
    )
    sentences = [
        next(iter(row.values())).rstrip(".")
        for row in read_table(shared / "lexical/tatoeba.tsv.xz")
    ]
    short = [sentence for sentence in sentences if len(sentence.split()) in _WORDS]
    found = dict.fromkeys(text.lower() for text in (*clues, *chance.sample(short, _SENTENCES)))
    return [words for text in found if len(words := text.split()) in _WORDS]


class Spoiler:
    def __init__(self, good: Sequence[Sequence[str]], chance: random.Random) -> None:
        self._chance = chance
        # A word is listed as often as it is used, so that a swap is not known by its rarity.
        self._by_class = defaultdict(list)
        for word in (word for words in good for word in words if word.isalpha()):
            self._by_class[self._class_of(word)].append(word)
        alike: dict[tuple[object, ...], list[str]] = defaultdict(list)
        self._like_indicators = {}
        for entry in sorted(indicators(), key=lambda entry: entry.weight):
            if entry.weight >= FAIR_WEIGHT and entry.text.isalpha():
                alike[entry[1:5]] += [entry.text] * (entry.weight // 15) ** 2
                self._like_indicators[entry.text] = alike[entry[1:5]]

    @staticmethod
    def _class_of(word: str) -> int:
        return int(phrase_table("classes")[vocabulary().id(word)])

    def _substitutes(self, word: str) -> Iterator[Sequence[str]]:
        yield self._by_class[self._class_of(word)]
        if word not in FUNCTION_WORDS:
            yield [cue.text.lower() for cue in cues(letters_of(word), 10) if cue.text.isalpha()]
            yield self._like_indicators.get(word, ())

    def spoiled(self, words: Sequence[str]) -> list[str]:
        chance, changed = self._chance, list(words)
        shares = [
            word.isalpha() * (_FUNCTION_WORD_SHARE if word in FUNCTION_WORDS else 1) + 1e-9
            for word in words
        ]
        for at in chance.choices(range(len(words)), shares, k=chance.choice(_SWAPS)):
            if words[at].isalpha():
                changed[at] = chance.choice(
                    chance.choice([*filter(None, self._substitutes(words[at]))])
                )
        return changed
