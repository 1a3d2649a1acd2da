"""Which wordings may not stand next to each other, as bits that the beam can test in batches."""

from functools import lru_cache

from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, Wording
from lexicon.grammar import FUNCTION_WORDS, INTENSIFIERS
from lexicon.morphology.words import analyses

# A wording `clashes` with these, and what follows it may be one of them.
_SINGULAR_VERB, _CLITIC, _NOT_GRADABLE, _MARK = 1, 2, 4, 8


def is_glue(link: str) -> bool:
    """These links join anything to anything, and so are easily used where they mean nothing."""
    return not {"in", "of"}.isdisjoint(link.split())


def clashes(wording: Wording, role: str) -> int:
    last = wording.text.rpartition(" ")[2].lower()
    takes_clitic = (
        role in KEYWORD_ROLES
        and not (wording.marker or last.endswith("s") or last in FUNCTION_WORDS)
        and (not wording.cue or wording.cue.pos in ("n", "name", "x"))
    )
    return (
        _SINGULAR_VERB * (wording.number == "plural noun")
        | _CLITIC * (not takes_clitic)
        | _NOT_GRADABLE * (role == "indicator" and last in INTENSIFIERS)
        | _MARK * (role == "mark" or wording.marker == "?")
    )


def needs(wording: Wording, role: str) -> int:
    first = wording.text.partition(" ")[0]
    return (
        _SINGULAR_VERB * (wording.number == "singular verb")
        | _CLITIC * first.startswith("'")
        | _NOT_GRADABLE * (role not in KEYWORD_ROLES or not _is_gradable(first))
        | _MARK * (first in (",", ":", "–", "?"))
    )


@lru_cache(maxsize=1 << 14)
def _is_gradable(word: str) -> bool:
    return any(pos in ("adj", "adv") for _, pos, _ in analyses(word))
