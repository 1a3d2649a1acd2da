"""From a base form to its plural, tenses and degrees."""

import re
from collections.abc import Callable
from functools import lru_cache

from lexicon.grammar import ARTICLES, FUNCTION_WORDS, PRONOUNS, RELATIVES, head_position, word_set
from lexicon.language_model.fluency import vocabulary
from lexicon.language_model.phrases import joins
from lexicon.morphology.endings import regular
from lexicon.morphology.words import analyses
from lexicon.storage.tables import keyed

INFLECTIONS = {"n": ("s",), "v": ("s", "ed", "en", "ing"), "adj": ("er", "est")}

WordInflector = Callable[[str, str, str], str | None]

_NO_PLURAL = ARTICLES | PRONOUNS | RELATIVES | {"and", "or"}
_NO_TENSES = word_set("could had just might must shall should would")
_HYPHENATED_HEAD = re.compile(r"([a-z]+)(-(?:in|of|at|to|on)-.+)|([a-z]+er)(-(?:on|by|up|in))")


def inflect_phrase(base: str, pos: str, inflection: str, inflect_word: WordInflector) -> str | None:
    """`base` with `inflect_word` applied at its head, or None if it has no such form."""
    if not inflection:
        return base
    words = base.split()
    if not words or inflection not in INFLECTIONS.get(pos, ()):
        return None
    if len(words) == 1:
        return inflect_word(words[0], pos, inflection)
    at = head_position(words, pos)
    if pos == "adj" or (pos == "v" and words[0] == "not"):
        return None
    if pos == "n" and (words[0] in _NO_PLURAL or words[at] in FUNCTION_WORDS):
        return None
    if pos == "n" and not (RELATIVES | {"and", "or"}).isdisjoint(words):
        return None
    paired = pos == "v" and len(words) > at + 2 and words[at + 1] in ("and", "or")
    for head in (at, at + 2) if paired else (at,):
        form = inflect_word(words[head], pos, inflection)
        if form is None:
            return None
        words[head] = form
    return " ".join(words)


def inflect_compound(
    word: str, pos: str, inflection: str, inflect_word: WordInflector
) -> str | None:
    """A hyphenated word's form: "cross-examined", "mothers-in-law", "passers-by"."""
    if pos == "adj":
        return regular(word, inflection)
    if pos == "n" and (match := _HYPHENATED_HEAD.fullmatch(word)):
        form = inflect_word(match[1] or match[3], pos, inflection)
        return form and form + (match[2] or match[4])
    start, _, last = word.rpartition("-")
    if last in FUNCTION_WORDS or not last:
        return regular(word, inflection) if pos == "n" else None
    form = inflect_word(last, pos, inflection)
    return form and f"{start}-{form}"


@lru_cache(maxsize=1 << 14)
def _spellings(word: str, pos: str, inflection: str) -> tuple[str, ...]:
    """The form to print ("" if none), then any others that are accepted."""
    listed = keyed("irregular").get(f"{word} {pos}")
    if listed is not None:
        return tuple(listed.split("\t")[INFLECTIONS[pos].index(inflection)].split("/"))
    if "-" in word:
        return (inflect_compound(word, pos, inflection, _inflect_word) or "",)
    return (regular(word, inflection),)


def _inflect_word(word: str, pos: str, inflection: str) -> str | None:
    form = _spellings(word, pos, inflection)[0]
    natural = _is_compared(word) if pos == "adj" and " " in form else _takes_endings(word, pos)
    return form if form and natural else None


def _is_compared(adjective: str) -> bool:
    """Whether people say "more" of an adjective: "more eager", but not "more former"."""
    more, word = vocabulary().ids(["more", adjective])[:, None]
    return bool(joins(more, word).any())


def _takes_endings(word: str, pos: str) -> bool:
    """False of a head that is no plain noun or verb: "earphones", "worn in winter", "can't"."""
    if pos == "adj" or "-" in word:
        return True
    readings = {reading[1:] for reading in analyses(word)}
    if pos == "v":
        # The lexicon knows "chicken" only as a noun, but "chickens out" is right.
        could_be_verb = word.islower() or ("v", "") in readings
        return could_be_verb and word.isalpha() and word not in _NO_TENSES
    return (not readings or ("n", "") in readings) and not word.endswith("'s")


def accepted_forms(base: str, pos: str, inflection: str) -> set[str]:
    """Every spelling of one form that may be met as an answer: "learned" and "learnt"."""
    if inflection in INFLECTIONS.get(pos, ()) and " " not in base:
        return set(_spellings(base, pos, inflection)) - {""}
    form = inflect_phrase(
        base, pos, inflection, lambda *word: next(filter(None, _spellings(*word)), None)
    )
    return {form} if form else set()


@lru_cache(maxsize=1 << 14)
def inflect(base: str, pos: str, inflection: str) -> str | None:
    """A word or phrase in another form, or None if it has none in natural use.

    ("give up", "v", "ed") gives "gave up"; ("source of coffee", "n", "s"), "sources of coffee";
    ("furniture", "n", "s"), None.
    """
    return inflect_phrase(base, pos, inflection, _inflect_word)
