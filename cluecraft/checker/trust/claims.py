"""What a reading must take on trust, and how much evidence that needs."""

from collections.abc import Sequence
from math import exp, prod

from cluecraft.checker.basics.parses import ON_TRUST, Flaw
from cluecraft.checker.report import Claim
from cluecraft.grammar.indicators import an_indicator
from cluecraft.grammar.words import keys_of
from lexicon.grammar import FUNCTION_WORDS, PARTICLES, PREPOSITIONS, PRONOUNS, word_set

# With less, a reading is not accepted.
_LEAST_LIKELIHOOD = {"definition": 0.4, "cue": 0.4, "indicator": 0.35, "link": 0.25}
# Several doubtful claims are worse than one: their chances, each capped at even, are multiplied.
_LEAST_TOGETHER = 0.33
# The lexicon lists most one-word cues but few phrases, so its silence tells against one word.
_UNLISTED_WORD_DOUBT = 1.4
_NO_MEANING = (FUNCTION_WORDS - PRONOUNS) | word_set("'s say perhaps maybe possibly")


def claimed(role: str, text: str, meaning: str, odds: float) -> Flaw:
    """`odds` are in nats."""
    if role in ("definition", "cue") and len(meaning) > 2 and _is_one_word(keys_of(text)):
        odds -= _UNLISTED_WORD_DOUBT
    claim = Claim(role, text, meaning, round(1 / (1 + exp(-odds)), 2))
    subject = {
        "definition": f"the definition {text!r}",
        "cue": f"{text!r} for {meaning}",
        "indicator": f"{text!r} as {an_indicator(meaning)}",
        "link": f"{text!r} as a link",
    }[role]
    how = "is taken on trust" if is_supported(claim) else "has too little evidence to be trusted"
    return Flaw(ON_TRUST, f"{subject} {how}: likelihood {claim.likelihood:.0%}", claim)


def _is_one_word(keys: Sequence[str]) -> bool:
    """Small words and "perhaps" make no phrase of it, unless as in "stamp on" or "in bits"."""
    words = [key for key in keys if key not in _NO_MEANING]
    return len(words) <= 1 and (len(keys) == 1 or (PREPOSITIONS | PARTICLES).isdisjoint(keys))


def is_supported(claim: Claim) -> bool:
    return claim.likelihood >= _LEAST_LIKELIHOOD[claim.role]


def are_supported(claims: Sequence[Claim]) -> bool:
    doubts = (min(2 * claim.likelihood, 1) for claim in claims if claim.role != "definition")
    return all(map(is_supported, claims)) and prod(doubts) / 2 >= _LEAST_TOGETHER
