"""Short natural phrases from a dictionary definition."""

import re
from collections.abc import Collection, Iterator, Mapping

from cluecraft.build.lexicon.wordnet import Entry
from lexicon.grammar import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    FUNCTION_WORDS,
    PARTICLES,
    PREPOSITIONS,
    PRONOUNS,
    RELATIVES,
    word_set,
)

LONGEST = 4  # words
_COMPOUND_REACH = 6  # words after the genus

_ASIDE = re.compile(r"\([^)]*\)")
_OPENING = {
    "n": re.compile(r"(an?|the) (kind|type|sort|variety|form|species) of (an? )?|(an?|the|any) "),
    "v": re.compile("to "),
}
_ANY_OF = re.compile(
    r"(any|one|either) of (the |two |a number of )?(various|several|numerous|many)? ?"
)
# Words of the dictionary's own language, which no clue would use.
JARGON = word_set("""
    also any some certain characterised characteristic characterized esp especially etc genus hence
    marked often pertaining pertains relating related see several sometimes somebody someone
    something species specif specifically such term thereof typically used usually various one's
    oneself itself anything collectively now this these thing things who that which being having""")
ENDS_PHRASE = (
    PREPOSITIONS
    | RELATIVES
    | AUXILIARIES
    | ARTICLES
    | PRONOUNS
    | word_set("""
    used having made usually especially often found consisting containing noted famous known
    native resembling located situated given held worn formed characterized capable similar
    responsible considered typically remembered best designed intended celebrated widely""")
)
_NOT_ALONE = word_set("act action state quality condition process property result instance person")


def _segments(definition: str) -> Iterator[tuple[int, str]]:
    text = _ASIDE.sub("", definition).replace("United States", "American")
    for place, segment in enumerate(re.split("[;:]", text)):
        segment = " ".join(segment.split()).removeprefix("hence, ").removeprefix("also, ")
        if segment:
            yield place, segment


def _alternatives(words: list[str], pos: str) -> Iterator[list[str]]:
    """ "Make or become wet" is "make wet" and "become wet"; "calm and quiet" is each alone."""
    if len(words) == 3 and (words[1] == "or" or (words[1] == "and" and pos == "adj")):
        yield from ([words[0]], [words[2]])
    elif len(words) == 4 and words[1] == "or" and pos == "v":
        yield from ([words[0], words[3]], words[2:])
    elif len(words) == 4 and words[2] == "or" and pos in ("v", "adj"):
        yield from (words[:2], [words[0], words[3]])
    elif CONJUNCTIONS.isdisjoint(words):
        yield words


def _is_whole(words: list[str], pos: str, entries: Collection[Entry]) -> bool:
    if not words or len(words) > LONGEST or not JARGON.isdisjoint(words):
        return False
    if len(words) == 1:
        return (words[0], "n" if pos == "name" else pos) in entries
    if words[-1] in FUNCTION_WORDS and not (pos == "v" and words[-1] in PREPOSITIONS | PARTICLES):
        return False
    if pos == "v":
        return (words[0], "v") in entries
    if pos in ("n", "name"):
        sentence = not AUXILIARIES.isdisjoint(words) or words[0].endswith("ly")
        return not sentence and words[0] not in FUNCTION_WORDS | _NOT_ALONE
    return words[0] != "of" and words[-1] not in ("manner", "way", "fashion")


def _noun_phrase(words: list[str], lemmas: Mapping[str, str]) -> list[str]:
    """The words up to the end of the opening noun phrase."""
    for at, word in enumerate(words):
        participle = word.endswith(("ed", "ing")) and word in lemmas
        closes = at + 1 == len(words) or words[at + 1] in FUNCTION_WORDS or word.endswith("ing")
        if word in ENDS_PHRASE or (at and participle and closes and at + 1 < len(words)):
            return words[:at]
        if word.endswith(","):
            return []
    return words


def gloss_phrases(
    definition: str, pos: str, entries: Collection[Entry], lemmas: Mapping[str, str]
) -> Iterator[tuple[str, str, int]]:
    """Each phrase, how it was got ("whole", "genus", "kind" or "compound") and its segment's place.

    "A large pot for making coffee" gives the genus "pot", the kind "large pot" and the compound
    "coffee pot". A compound is good only if a corpus has it.
    """
    nominal = pos in ("n", "name")
    for place, segment in _segments(definition):
        several = _ANY_OF.match(segment) if nominal else None
        opening = several or _OPENING.get("n" if nominal else pos, _OPENING["v"]).match(segment)
        words = segment[opening.end() if opening else 0 :].split()
        for whole in () if several else _alternatives(words, pos):
            if _is_whole(whole, pos, entries):
                yield " ".join(whole), "whole", place
        if not nominal or place or not (phrase := _noun_phrase(words, lemmas)):
            continue
        if words[len(phrase) : len(phrase) + 1] == ["of"] and (pos, several) == ("n", None):
            continue  # "a member of the crew" is not just a member
        head = lemmas.get(phrase[-1], phrase[-1]) if several else phrase[-1]
        if (head, "n") in entries and head not in JARGON | _NOT_ALONE | FUNCTION_WORDS:
            yield head, "genus", place
            for word in words[len(phrase) + 1 : len(phrase) + _COMPOUND_REACH]:
                if (
                    (word, "n") in entries
                    and word not in JARGON | FUNCTION_WORDS | {head}
                    and word not in lemmas
                    and not word.endswith("ing")
                ):
                    yield f"{word} {head}", "compound", place
            for word in phrase[-2:-1]:
                describes = (word, "adj") in entries or (word, "n") in entries
                if describes and word not in JARGON | FUNCTION_WORDS:
                    yield f"{word} {head}", "kind", place
