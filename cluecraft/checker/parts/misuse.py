"""An indicator that is on the wrong side, or that says something else."""

from collections.abc import Sequence

from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.readers.listing import readers
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Signal, Trait
from cluecraft.grammar.indicator_rules import bare_selector, is_bare_selector
from lexicon.cues.indicators import Indicator

_SAME_LETTERS = ({"first", "initials"}, {"last", "finals"})
# Any letter of a word is its second, third or fourth, so these would excuse every slip.
_COUNTING = ("second", "third", "fourth", "fifth", "penultimate", "couple", "half")


def misuse(text: str, entries: Sequence[Indicator], signal: Signal) -> Flaw | None:
    """The fault in using words listed as `entries` where a shape wants `signal`."""
    device = entries[0].device
    same = [entry for entry in entries if entry.action == signal.action]
    if same and signal.side == "before" and is_bare_selector(same[0]):
        return Flaw(*bare_selector(text, same[0]))
    one_part = "between" not in (signal.side, *(entry.side for entry in entries))
    # Only where the side changes the sense: "part of X" is not "X part of".
    one_way = device in with_trait(Trait.HIDES | Trait.PICKS) or text.split()[-1].lower() in (
        "of",
        "by",
        "for",
    )
    if one_part and one_way and any(entry.weight >= FAIR_WEIGHT for entry in same):
        reason = f"{text!r} must come {same[0].side} what it acts on, not {signal.side} it"
        return Flaw("wrong-side", reason)
    others = [e for e in entries if e.weight >= FAIR_WEIGHT and e.fits_side(signal.side)]
    others = [e for e in others if e.action != "loses" or signal.side == "between"]
    if not others or signal.action in _COUNTING or "either" in (signal.action, others[0].action):
        return None
    if any({signal.action, entry.action} in _SAME_LETTERS for entry in others):
        return None
    if flaw := readers()[device].opposed(text, signal.side):
        return flaw
    positions = readers()[device].positions
    said, needed = (positions.get(action, action) for action in (others[0].action, signal.action))
    reason = f"{text!r} signals {said}, where the answer needs it to signal {needed}"
    return Flaw("wrong-letters-signalled", reason) if one_part else None
