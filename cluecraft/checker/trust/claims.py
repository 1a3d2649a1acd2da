"""What a reading must take on trust, and how much evidence that needs."""

from collections.abc import Sequence
from math import exp, prod

from cluecraft.checker.basics.parses import ON_TRUST, Flaw
from cluecraft.checker.report import Claim
from cluecraft.grammar.indicators import an_indicator

# With less, a reading is not accepted. Wordplay that adds up vouches for a definition, however
# oblique, but nothing vouches for a cue.
_LEAST_LIKELIHOOD = {"definition": 0.27, "cue": 0.35, "indicator": 0.35, "link": 0.25}
# Several doubtful claims are worse than one: their chances, each capped at even, are multiplied.
_LEAST_TOGETHER = 0.33


def claimed(role: str, text: str, meaning: str, odds: float) -> Flaw:
    """`odds` are in nats."""
    claim = Claim(role, text, meaning, round(1 / (1 + exp(-odds)), 2))
    subject = {
        "definition": f"the definition {text!r}",
        "cue": f"{text!r} for {meaning}",
        "indicator": f"{text!r} as {an_indicator(meaning)}",
        "link": f"{text!r} as a link",
    }[role]
    how = "is taken on trust" if is_supported(claim) else "has too little evidence to be trusted"
    return Flaw(ON_TRUST, f"{subject} {how}: likelihood {claim.likelihood:.0%}", claim)


def is_supported(claim: Claim) -> bool:
    return claim.likelihood >= _LEAST_LIKELIHOOD[claim.role]


def are_supported(claims: Sequence[Claim]) -> bool:
    doubts = (min(2 * claim.likelihood, 1) for claim in claims if claim.role != "definition")
    return all(map(is_supported, claims)) and prod(doubts) / 2 >= _LEAST_TOGETHER
