"""The ways to clue a string of letters, best first."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from lexicon.morphology.endings import analyses_by_ending, regular
from lexicon.morphology.inflection import (
    INFLECTIONS,
    accepted_forms,
    inflect,
    inflect_phrase,
)
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.two_pasts import past_in_sense, presents
from lexicon.morphology.words import analyses
from lexicon.spelling import folded, letters_of
from lexicon.storage.entries import HeadwordForm, headword, look_up
from lexicon.storage.tables import array, keyed, texts

RELATIONS = (
    *("synonym", "broader", "similar", "gloss", "example", "playful", "derived", "usage"),
    *("literal-reading", "oblique", "whimsical"),
)
# These may define a whole answer, but never stand for a piece.
DEFINITIONS_ONLY = frozenset({"literal-reading", "oblique", "whimsical"})
QUERIED = ("whimsical", "literal-reading")  # These want a question mark.
# A cue's "kind" byte holds its relation and, above these bits, its head word's place from 1.
RELATION_BITS = 4
SCORE_STEPS = 250
SELDOM_FACTOR = 0.7  # for a form that is hardly used: "ares", "happinesses"
# Looser cues are listed, or printed in a clue, only where there is nothing much better. The checker
# knows them all.
_LISTED_SCORE, FAIR_SCORE = 0.4, 0.6
NEAR_BEST = 0.1
_AHEAD_OF_OBLIQUE = 24  # plain cues at most, however many the word has
_CONFIRMED = 0.8  # what is left of the doubt about a cue that is written as oblique too
MORE_FACTOR = 0.9  # for "more calm" beside "calmer"


class Cue(NamedTuple):
    text: str
    relation: str
    score: float  # roughly the chance that an editor finds it fair and familiar
    pos: str
    inflection: str
    example: bool  # needs "say" or "perhaps"
    word: str  # what is cued, as spelt
    sense: int
    head: str  # the word that carries the meaning; "" where no one word does


class _Columns(NamedTuple):
    starts: memoryview  # each headword's first cue
    texts: memoryview
    scores: memoryview
    kinds: memoryview
    senses: memoryview


@cache
def _columns() -> _Columns:
    starts = np.concatenate(([0], array("cue-counts").cumsum(dtype=np.int64)))
    names = ("cue-texts", "cue-scores", "cue-kinds", "cue-senses")
    return _Columns(starts.data, *(array(name).data for name in names))


@cache
def _cued_starts() -> memoryview:
    return np.concatenate(([0], array("cued-counts").cumsum(dtype=np.int64))).data


def _places(text_number: int) -> Iterator[int]:
    """Where a text stands among all the cues."""
    starts = _cued_starts()
    return accumulate(array("cued-steps")[starts[text_number] : starts[text_number + 1]].tolist())


def _agreeing(base: str, word: str, cued: str, pos: str, inflection: str) -> str | None:
    """The cue `base` in the inflection that makes `word` of `cued`, if their sense allows it."""
    if past_in_sense(cued, inflection, base) not in (None, word):
        return None
    return past_in_sense(base, inflection, cued) or inflect(base, pos, inflection)


def _cues_of(word: str, reading: HeadwordForm) -> Iterator[Cue]:
    starts, text_numbers, scores, kinds, senses = _columns()
    number, inflection, seldom = reading
    cued, pos = headword(number)
    scale = (SELDOM_FACTOR if seldom else 1) / SCORE_STEPS
    all_texts = texts()
    for at in range(starts[number], starts[number + 1]):
        base = all_texts[text_numbers[at]]
        text = _agreeing(base, word, cued, pos, inflection) if inflection else base
        place, kind = divmod(kinds[at], 1 << RELATION_BITS)
        relation = RELATIONS[kind]
        example = relation == "example"
        # Macbeth is a usurper, but "Macbeths" is no cue for USURPERS.
        if text is None or (example and inflection and base[0].isupper()):
            continue
        score = scores[at] * scale
        if not place:
            head = ""
        elif " " not in text:
            head = text
        elif " " in base:
            head = text.split()[place - 1]
        else:
            head, score = base, score * MORE_FACTOR
        yield Cue(text, relation, round(score, 3), pos, inflection, example, word, senses[at], head)


def _less_plural_names(found: list[Cue], reading: HeadwordForm) -> list[Cue]:
    """A noun's cues may describe its namesake too, but there is only one "Irish city" Limerick."""
    plurals = [c for c in found if (c.pos, c.inflection, c.relation) == ("n", "s", "broader")]
    proper = {lemma(cue.head) for cue in plurals if cue.head and not cue.text.islower()}
    if not proper:
        return found
    named = proper.intersection(
        cue.head
        for spelling in look_up(letters_of(headword(reading[0])[0]))
        for namesake in spelling.readings
        for cue in _cues_of(spelling.text, namesake)
        if cue.pos == "name"
    )
    return [cue for cue in found if cue not in plurals or lemma(cue.head) not in named]


def oblique_field(cue: Cue) -> str:
    """A cue as the table `oblique` holds it."""
    return ":".join(map(str, (*cue[:5], *cue[6:])))


def _oblique_cues(letters: str) -> Iterator[Cue]:
    row = keyed("oblique").get(letters.lower())
    for field in row.split("\t") if row else ():
        text, relation, score, pos, inflection, word, sense, head = field.split(":")
        yield Cue(text, relation, float(score), pos, inflection, False, word, int(sense), head)


def _with_oblique(best: dict[str, Cue], plain: list[Cue], oblique: list[Cue]) -> tuple[Cue, ...]:
    """The `best` plain cues with the oblique. One that is both stays plain, and scores more."""
    rivals = list(best.values())[_AHEAD_OF_OBLIQUE : _AHEAD_OF_OBLIQUE + 1]
    least = rivals[0].score + 0.001 if rivals else 0
    for cue in oblique:
        key, score = cue.text.lower(), max(cue.score, least)
        if same := next((each for each in plain if each.text.lower() == key), None):
            cue, score = same, 1 - _CONFIRMED * (1 - max(score, same.score))
        best[key] = cue._replace(score=round(score, 3))
    return tuple(sorted(best.values(), key=itemgetter(2), reverse=True))


@lru_cache(maxsize=1 << 12)
def _all_cues(letters: str) -> tuple[Cue, ...]:
    found = [
        cue
        for spelling in look_up(letters)
        for reading in spelling.readings
        for cue in _less_plural_names([*_cues_of(spelling.text, reading)], reading)
    ]
    found.sort(key=itemgetter(2), reverse=True)
    best: dict[str, Cue] = {}
    least = min(_LISTED_SCORE, found[0].score - NEAR_BEST) if found else 0
    for cue in found:
        if cue.score >= least:
            best.setdefault(cue.text.lower(), cue)
    oblique = list(_oblique_cues(letters))
    return _with_oblique(best, found, oblique) if oblique else tuple(best.values())


def cues(letters: str, limit: int | None = None) -> tuple[Cue, ...]:
    """The cues for every word and phrase spelt with `letters`, best first, one for each text.

    URNS gives "vases", "pots", "sources of coffee"... None shares a root with the word it cues.
    """
    return _all_cues(letters)[:limit]


def gloss(sense: int) -> str:
    """A definition of a sense; for one that WordNet lacks, its best cues."""
    row = keyed("senses").get(f"{sense:06}")
    if row is None:
        return ""
    words, definition = row.split("\t")
    return definition or words


def distinct_senses(a: Cue, b: Cue) -> bool:
    """Whether two cues of the same letters are unrelated enough for a double definition."""
    pairs = array("distinct-senses").data
    pair = min(a.sense, b.sense) << 32 | max(a.sense, b.sense)
    at = bisect_left(pairs, pair)
    return at < len(pairs) and pairs[at] == pair


@lru_cache(maxsize=1 << 13)
def _inflected(word: str) -> tuple[tuple[str, str, str], ...]:
    """What a word may be an inflection of. A clue's every phrase asks this of the same words."""
    return tuple(each for each in {*analyses(word), *analyses_by_ending(word)} if each[2])


def _bases(text: str) -> set[tuple[int, str | None, str]]:
    """Each stored text, part of speech (None for any) and inflection that is printed as `text`."""
    words = text.split()
    guesses = set(analyses(text))
    for at, word in enumerate(words):
        for base, pos, inflection in _inflected(word):
            guesses.add((" ".join([*words[:at], base, *words[at + 1 :]]), pos, inflection))
    if len(words) == 2:
        guesses.update((words[1], "adj", degree) for degree in INFLECTIONS["adj"])
    found: set[tuple[int, str | None, str]] = {(number, None, "") for number in texts().find(text)}
    for base, tense in presents(text):
        found.update((number, "v", tense) for number in texts().find(base))
    for base, pos, inflection in guesses:
        for number in texts().find(base) if inflection else ():
            if text in map(str.lower, accepted_forms(texts()[number], pos, inflection)):
                found.add((number, pos, inflection))
    return found


def _met(word: str, pos: str, inflection: str) -> list[str]:
    """A form that is never printed as a cue but is known as an answer, as CHOC-ICES is."""
    form = inflect_phrase(word, pos, inflection, lambda head, _, end: regular(head, end)) or ""
    readings = (each for found in look_up(letters_of(form)) for each in found.readings)
    known = any((headword(r.headword)[0], r.inflection) == (word, inflection) for r in readings)
    return [form] if known else []


@lru_cache(maxsize=1 << 16)
def _spelt(number: int, wanted_pos: str | None, inflection: str) -> tuple[str, ...]:
    """The letters of a headword's forms, if it is the part of speech that is wanted."""
    word, pos = headword(number)
    if wanted_pos not in (None, pos):
        return ()
    forms = accepted_forms(word, pos, inflection) or _met(word, pos, inflection)
    return tuple(map(letters_of, forms))


def cued_by(text: str) -> tuple[str, ...]:
    """The strings of letters that `text`, in any case, is a cue for; the best cued first."""
    return _meanings(text)[0]


def only_defined_by(text: str) -> tuple[str, ...]:
    """Those of them that `text` may define as an answer, but not stand for as a piece."""
    return _meanings(text)[1]


@lru_cache(maxsize=1 << 12)
def _meanings(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    starts, _, scores, kinds, _ = _columns()
    plain = set()
    text = folded(text)
    oblique = (keyed("oblique-answers").get(text) or "").split()
    found = dict.fromkeys(oblique, round(FAIR_SCORE * SCORE_STEPS))
    for number, wanted_pos, inflection in _bases(text):
        for at in _places(number):
            for letters in _spelt(bisect_left(starts, at + 1) - 1, wanted_pos, inflection):
                found[letters] = max(found.get(letters, 0), scores[at])
                if RELATIONS[kinds[at] % (1 << RELATION_BITS)] not in DEFINITIONS_ONLY:
                    plain.add(letters)
    ranked = tuple(sorted(found, key=lambda letters: (-found[letters], letters)))
    return ranked, tuple(found.keys() - plain)
