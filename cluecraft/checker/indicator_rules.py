"""What is wrong with using an indicator in a given place."""

from collections.abc import Iterator, Sequence

from cluecraft.checker.parses import Flaw
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.trust.claims import an_indicator
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, UNPRINTED_WEIGHT, Signal, Trait
from lexicon.cues.indicators import Indicator
from lexicon.grammar import word_set

_POSITIONS = word_set("first last middle initial final top head leading opening closing central")
_SAME_LETTERS = ({"first", "initials"}, {"last", "finals"})


def is_plain(entry: Indicator) -> bool:
    return not any(weaknesses(entry.text, entry))


def plural_verb(text: str) -> Flaw:
    return Flaw("plural-verb", f"{text!r} is plural, but a string of letters is singular")


def weaknesses(text: str, entry: Indicator) -> Iterator[Flaw]:
    loose = entry.weight < UNPRINTED_WEIGHT
    if entry.form == "past":
        yield Flaw("past-indicator", f"{text!r} is in the past tense, but the wordplay acts now")
    elif (
        entry.form == "noun"
        and entry.device in with_trait(Trait.SHUFFLES)
        and " " not in entry.text
    ):
        yield Flaw("noun-indicator", f"{text!r} is a bare noun, so it gives no instruction")
    elif loose and (entry.form, entry.side) == ("imperative", "between"):
        yield plural_verb(text)
    elif loose and entry.side == "before" and _is_bare_selector(entry):
        yield _bare_selector(text, entry)
    elif loose:
        yield Flaw("loose-indicator", f"{text!r} is loose as {an_indicator(entry.device)}")


def _is_bare_selector(entry: Indicator) -> bool:
    return entry.device in with_trait(Trait.PICKS) and entry.text in _POSITIONS


def _bare_selector(text: str, entry: Indicator) -> Flaw:
    meant = readers()[entry.device].positions[entry.action]
    reason = f"'{text} X' does not mean {meant} of X: say what is taken, as 'head of X' does"
    return Flaw("bare-selector", reason)


def misuse(text: str, entries: Sequence[Indicator], signal: Signal) -> Flaw | None:
    """The fault in using words listed as `entries` where a shape wants `signal`."""
    device = entries[0].device
    same = [entry for entry in entries if entry.action == signal.action]
    if same and signal.side == "before" and _is_bare_selector(same[0]):
        return _bare_selector(text, same[0])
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
    if not others or "either" in (signal.action, others[0].action):
        return None
    if any({signal.action, entry.action} in _SAME_LETTERS for entry in others):
        return None
    if flaw := readers()[device].opposed(text, signal.side):
        return flaw
    positions = readers()[device].positions
    said, needed = (positions.get(action, action) for action in (others[0].action, signal.action))
    reason = f"{text!r} signals {said}, where the answer needs it to signal {needed}"
    return Flaw("wrong-letters-signalled", reason) if one_part else None
