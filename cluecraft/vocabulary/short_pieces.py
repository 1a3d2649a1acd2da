"""What the table of abbreviations says of a short piece: its cost, and its cues' scores."""

from collections.abc import Sequence
from math import exp, log

from lexicon.cues.abbreviations import Abbreviation
from lexicon.cues.lookup import Cue
from lexicon.grammar import FUNCTION_WORDS
from lexicon.spelling import letters_of

NO_SENSE = -1

# An abbreviation of weight w was used exp((w - 10) / 16) - 1 times among about 15,000 pieces.
_UNSEEN_WEIGHT = 10
_WEIGHT_PER_NAT = 16.0
_LOG_PIECES_COUNTED = 9.6


def cost_by_use(entries: Sequence[Abbreviation]) -> float:
    uses = sum(exp(max(0, e.weight - _UNSEEN_WEIGHT) / _WEIGHT_PER_NAT) - 1 for e in entries)
    return _LOG_PIECES_COUNTED - log(uses + 0.2)


def as_cue(entry: Abbreviation) -> Cue:
    content = [word for word in entry.cue.split() if word.lower() not in FUNCTION_WORDS]
    return Cue(
        text=entry.cue,
        relation="literal" if letters_of(entry.cue) == entry.letters else "abbreviation",
        score=round(1 - 0.6 * exp(-entry.weight / 25), 3),
        pos="x",
        inflection="",
        example=False,
        word=entry.letters,
        sense=NO_SENSE,
        head=content[-1] if content else "",
    )
