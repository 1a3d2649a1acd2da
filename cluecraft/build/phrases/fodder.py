"""The choice of fodder words, and how familiar each is."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from wordfreq import get_frequency_dict

from cluecraft.build.lexicon.frequency import british, everyday
from cluecraft.build.lexicon.wordnet import Sense, WordNet
from cluecraft.build.phrases.export import Tables
from cluecraft.build.phrases.text import Text
from lexicon.fodder.fodder_words import (
    LONGEST_WORD,
    VIEWS,
    anagram_key,
    in_list_order,
    word_columns,
)
from lexicon.grammar import FUNCTION_WORDS, word_set
from lexicon.language_model.tokens import TokenTable
from lexicon.morphology.endings import regular
from lexicon.morphology.lemmas import lemma
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of

MOST_WORDS = 60_000
COMMON_ZIPF, NATS_A_ZIPF = 4.0, 1.6
"""Familiarity falls at this rate below ten uses in a million words, and levels off above."""
LEAST_FAMILIARITY = -4.2
NAME_PRICE, POSSESSIVE_PRICE, CONTRACTION_PRICE, AGENT_PRICE = 1.2, 1.0, 0.7, 1.5
STEM_SHARE = 0.01
"""An inflection is as readable as if it had at least this share of its stem's uses."""
TWO_LETTER_WORDS = word_set("Al Ed Jo ah eh ex go ha hi ma oh ox pa")
"""Besides function words. Dictionaries' other entries of that length are symbols or obscure."""
HALF_NAMES = word_set("Dem Des Hong Kong Lanka Las Los Puerto San Sri Angeles Diego Aires Buenos")
OWNERS = word_set("noun.person noun.animal")
CONCRETE = OWNERS | word_set("""
    noun.artifact noun.body noun.food noun.object noun.plant noun.substance""")


@dataclass(frozen=True)
class Usage:
    prose: Counter[str]
    clues: Counter[str]
    """Both count each form in its own case, away from the start of a sentence."""
    prose_total: int
    clue_total: int

    def rate(self, word: str) -> float:
        """The word's share of running text, in this case: "Bill" and "bill" differ."""
        cases = {word, word.lower(), word.capitalize(), word.upper()}
        own = self.prose[word] + 10 * self.clues[word] + 1
        share = own / (sum(self.prose[c] + 10 * self.clues[c] for c in cases) + 1)
        modern = share * get_frequency_dict("en").get(word.lower(), 0.0)
        in_clues = max(self.clues[word] - 0.7, 0) / self.clue_total
        return float(0.45 * modern + 0.3 * self.prose[word] / self.prose_total + 0.25 * in_clues)


def _familiarity(rate: float) -> float:
    shortfall = COMMON_ZIPF - math.log10(rate * 1e9 + 1)
    return -NATS_A_ZIPF * math.log1p(math.exp(3 * shortfall)) / 3


def _main_readings(wordnet: WordNet) -> dict[str, Sense]:
    """Each word's first sense in its commonest part of speech, by WordNet's tagged counts."""
    readings = {}
    for word in filter(str.islower, wordnet.words):
        parts = (wordnet.senses_of.get((word, pos), []) for pos in ("n", "adj", "v", "adv"))
        uses = [(sum(sense.counts[word] for sense in part), part[0]) for part in parts if part]
        if uses:
            readings[word] = max(uses, key=itemgetter(0))[1]
    return readings


def _plain_words(usage: Usage, defined: frozenset[str]) -> Iterator[tuple[str, float]]:
    usual = everyday()
    always = FUNCTION_WORDS - {"i", "de"} | TWO_LETTER_WORDS | {"I"}
    for word in sorted(filter(str.isascii, british())):
        rate, uses = usage.rate(word), usage.clues[word]
        if word in always:
            yield word, _familiarity(rate) - NAME_PRICE * (word != "I" and word.istitle())
        elif "'" in word:
            if uses >= 5 and word[1:].islower():
                yield word, _familiarity(rate) - CONTRACTION_PRICE
        elif len(word) < 3 or word in HALF_NAMES:
            continue
        elif len(word) == 3 and word.islower():
            # Many are abbreviations, which WordNet and clues have less often than prose does.
            if word in usual and (
                uses >= 40 or (word in defined and uses >= 1) or (uses >= 3 and lemma(word) != word)
            ):
                yield word, _familiarity(rate)
        elif word.islower():
            stem = lemma(word)
            vouched = word in usual and stem in defined
            if set(word) & set("aeiouy") and (vouched or uses >= 3 or stem in defined):
                rate = max(rate, STEM_SHARE * usage.rate(stem) * (word in usual))
                yield word, _familiarity(rate) - (0.0 if vouched else 0.7)
        elif word.istitle() and uses >= 2 and usage.rate(word.lower()) < rate:
            yield word, _familiarity(rate) - NAME_PRICE


def _agent_nouns(words: dict[str, float], wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Listed words such as "starer", which anyone can read who knows the verb; with that verb."""
    verbs = {word for word, pos in wordnet.senses_of if pos == "v"}
    for verb in sorted(verbs & words.keys()):
        agent = regular(verb, "ed")[:-1] + "r"
        if len(verb) > 3 and words[verb] > -1.0:
            yield from ((form, verb) for form in (agent, agent + "s") if form in british())


def _chosen(
    usage: Usage, wordnet: WordNet, readings: dict[str, Sense]
) -> tuple[dict[str, float], dict[str, str]]:
    """Each word's familiarity, and the stems of those that have one."""
    words = dict(_plain_words(usage, wordnet.words))
    stems = {word: lemma(word) for word in words if word.islower()}
    for agent, verb in _agent_nouns(words, wordnet):
        price = AGENT_PRICE + 0.3 * agent.endswith("s")
        if words[verb] - price > words.get(agent, -math.inf):
            words[agent], stems[agent] = words[verb] - price, verb
    for word, familiarity in list(words.items()):
        reading = readings.get(word)
        owner = word.istitle() or (reading is not None and reading.field in OWNERS)
        if owner and familiarity > -2.0 and word.isalpha() and word[-1] != "s" and len(word) > 2:
            words[f"{word}'s"], stems[f"{word}'s"] = familiarity - POSSESSIVE_PRICE, word
    for word in ("it", "he", "she", "that", "there", "what", "who", "here", "one", "let"):
        words[f"{word}'s"] = words[word] - CONTRACTION_PRICE
    usable = [
        word
        for word, familiarity in words.items()
        if familiarity >= LEAST_FAMILIARITY
        and len(letters_of(word)) <= LONGEST_WORD
        and not is_offensive(word)
    ]
    usable.sort(key=lambda word: (-words[word], word))
    return {word: words[word] for word in usable[:MOST_WORDS]}, stems


def _selection_price(word: str, readings: dict[str, Sense]) -> float:
    reading = readings.get(word)
    if reading is None or word in FUNCTION_WORDS or lemma(word) != word or len(word) < 4:
        return math.inf
    if reading.pos == "n":
        return 0.0 if reading.field in CONCRETE else 0.6
    return math.inf if reading.pos == "adv" else 1.2


def fodder_tables(prose: Text, clues: Text, vocabulary: TokenTable, wordnet: WordNet) -> Tables:
    counts = [Counter(text.counts(mid_sentence=True)) for text in (prose, clues)]
    usage = Usage(counts[0], counts[1], counts[0].total(), counts[1].total())
    readings = _main_readings(wordnet)
    words, stems = _chosen(usage, wordnet, readings)
    spellings = in_list_order(words)
    row_of = {word: row for row, word in enumerate(spellings)}
    columns = word_columns(words, vocabulary)
    columns["stems"] = np.array([row_of.get(stems.get(w, w), row_of[w]) for w in spellings])

    keys = np.array([anagram_key(letters_of(word)) for word in spellings], np.uint32)
    columns["anagram_rows"] = np.lexsort((-columns["familiarity"], keys))
    columns["anagram_keys"] = keys[columns["anagram_rows"]]
    scores = np.array([words[w] - _selection_price(w, readings) for w in spellings], np.float16)
    columns["selectable_rows"] = np.argsort(-scores, kind="stable")[: np.sum(scores > -2.5)]
    columns["selectable_scores"] = scores[columns["selectable_rows"]]
    for rows in (*VIEWS, "stems", "anagram_rows", "selectable_rows"):
        columns[rows] = columns[rows].astype(np.uint16)
    return {f"word_{name}": column for name, column in columns.items()}
