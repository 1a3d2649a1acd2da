"""The word breaks of an answer that was typed solid."""

from dataclasses import replace

from cluecraft.core.answers import Answer, enumeration_of
from cluecraft.core.enumerations import describes
from cluecraft.core.errors import InputError
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import FUNCTION_WORDS
from lexicon.storage.entries import look_up

# In Zipf units: a compound is six times as common with its space as without.
_RARE_VARIANT = 0.8


def likely_spellings(letters: str, vocabulary: Vocabulary) -> list[str]:
    """The known spellings, with a real word before a phrase: GOON is not "go on"."""
    known = look_up(letters)
    solid = [each for each in known if _is_solid(each.text)]
    # "icecream" is only a rare way to write the compound.
    if solid and known[0].zipf - solid[0].zipf >= _RARE_VARIANT and _is_compound(known[0].text):
        solid = []
    return list(dict.fromkeys((*(each.text for each in solid), *vocabulary.spellings(letters))))


def with_known_breaks(answer: Answer, vocabulary: Vocabulary) -> Answer:
    """PIECEOFCAKE as PIECE OF CAKE. Breaks or an enumeration that were typed come first."""
    stated = answer.stated
    if stated and describes(stated._replace(lengths=answer.enumeration), answer.enumeration):
        return answer
    known = likely_spellings(answer.letters, vocabulary) if _is_solid(answer.text) else []
    if stated:
        known = [text for text in known if describes(stated, enumeration_of(text))]
        if not known:
            raise InputError(
                f"no spelling of {answer.text} is known that fits ({stated}); "
                "type it with its spaces or hyphens"
            )
    if not known or _is_solid(known[0]):
        return answer
    return replace(answer, text=known[0].upper(), enumeration=enumeration_of(known[0]))


def _is_solid(text: str) -> bool:
    return enumeration_of(text).isdigit()


def _is_compound(phrase: str) -> bool:
    return all(len(word) > 2 and word not in FUNCTION_WORDS for word in phrase.lower().split())
