"""How the checker reads a device: which parts are worth offering it, and what it makes of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from operator import ne
from typing import ClassVar, NamedTuple

from cluecraft.checker.basics.parses import MENDED, Flaw, Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.core.letters import difference
from cluecraft.devices.base import Device, Shape
from cluecraft.devices.deletion import Deletion
from cluecraft.grammar.words import Stretch, Words

INDIRECT_COST = 3.0
_SLIP_COST = 2.5
_LETTER_OUT_COST = 0.25
# With fewer letters than this, many words are a letter out by chance.
_SHORTEST_NEAR_MISS = 3

# Whether a parse could be a part.
Sieve = Callable[[Target, Parse], bool]
# Whether a cue's letters could be a part, given how many of them are nowhere in the answer.
StrayTest = Callable[[Target, str, int], bool]
Parts = tuple[Parse, ...]
# For each part, the parses that could fill it.
Pools = Sequence[Sequence[Parse]]
# Makes one part of several, with any indicators of its own.
Inner = Callable[[Parts, Sequence[Mark], Target], Parse | None]


class Nesting(NamedTuple):
    """A shape with another device inside it, whose letters alone are no use to the answer."""

    action: str | None
    shape: Shape
    sieves: Sequence[Sieve]
    inner: Inner


class Outcome(NamedTuple):
    """Letters, what they cost beyond the parts, and any fault in making them."""

    letters: str
    cost: float = 0.0
    flaw: Flaw | None = None
    liberty: int = 0
    meant: str = ""  # What a slip really gives.


def anything(*_: object) -> bool:
    return True


def fits(target: Target, part: Parse) -> bool:
    return target.fits(part.letters)


def on_either_side(cost: float, *actions: str) -> dict[tuple[str, str], float]:
    return {(side, action): cost for side in ("before", "after") for action in actions or "-"}


class Reader:
    """The defaults try a device on everything, which is right but slow, and mend nothing."""

    # What it costs to believe that the device is at work: more where it could fit by chance.
    cost: ClassVar[float] = 1.0
    # Whether its letters are so plain that it is recognised with no indicator.
    evident: ClassVar[bool] = False
    # By side and action, the cost of an unknown indicator, where letters are evidence enough.
    guess_costs: ClassVar[Mapping[tuple[str, str], float]] = {}
    # Whether its indicators all say the same, so that one on an unlisted side may be trusted.
    indicators_alike: ClassVar[bool] = False
    # The letters that each action points at, in words for a message.
    positions: ClassVar[Mapping[str, str]] = {}
    # What it does to those letters.
    verb: ClassVar[str] = "taking"
    # Whether printed words are faulted when it makes nearly the answer of them.
    names_slips: ClassVar[bool] = False
    # By the number of parts, a sieve for each.
    sieves: ClassVar[Mapping[int, Sequence[Sieve]]] = {}
    # Empty if the device has no use for a word with letters that the answer lacks.
    stray_tests: ClassVar[Sequence[StrayTest]] = (anything,)
    # The faults of a part that are none under this device.
    excuses: ClassVar[Sequence[str]] = ()
    nestings: ClassVar[Sequence[Nesting]] = ()

    def __init__(self, device: Device) -> None:
        self.device = device

    def could_apply(self, words: Words, target: Target) -> bool:
        """A quick test of whether it is worth guessing at an indicator for it."""
        return True

    def groupings(self, pools: Pools, target: Target) -> Iterable[Parts]:
        """The ways worth trying to take one part from each pool."""
        return product(*pools)

    def hopes(self, letters: str, target: Target) -> Iterable[str]:
        """What to try to make from the parts' `letters`, if the results are too many to list."""
        return (*target.runs, *target.outer_words, *target.reversed_words, target.letters[::-1])

    def made(self, action: str | None, parts: Sequence[str], target: Target) -> Iterable[str]:
        device, accent = self.device, target.vocabulary.accent
        if device.lists_results:
            return device.results(action, parts, accent)
        hopes = self.hopes("".join(parts), target)
        return [letters for letters in hopes if device.spells(letters, action, parts, accent)]

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        """What the device makes of the parts that could help to spell the answer."""
        made = self.made(action, [part.letters for part in parts], target)
        return map(Outcome, filter(target.fits, made))

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        """The outcome, if the device makes `letters` from parts that a setter has named."""
        texts = [part.letters for part in parts]
        true = self.device.spells(letters, action, texts, target.vocabulary.accent)
        return Outcome(letters) if true else None

    def slips(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        """What the setter may have meant it to make, where the letters are out."""
        printed = [part.device for part in parts] == ["literal"]
        if self.names_slips and printed and marks and not any(mark.flaws for mark in marks):
            sure = all(mark.unmistakable for mark in marks)
            for made, wanted in self.misses(action, parts[0], sure, target):
                flaw = Flaw("letters-out", self.miss_reason(action, parts[0], made, wanted))
                out = sum(map(len, difference(made, wanted)))
                yield Outcome(wanted, _SLIP_COST + _LETTER_OUT_COST * out, flaw, MENDED, made)

    def misses(
        self, action: str | None, fodder: Parse, sure: bool, target: Target
    ) -> Iterator[tuple[str, str]]:
        """What printed words give, and what was wanted. If `sure`, they need not be close."""
        for made in self.made(action, [fodder.letters], target):
            about_as_long = abs(len(made) - len(target.letters)) <= 1
            close = is_near_miss(made, target.letters) or (sure and about_as_long)
            if close and made != target.letters:
                yield made, target.letters

    def miss_reason(self, action: str | None, fodder: Parse, made: str, wanted: str) -> str:
        letters = self.positions.get(action or "")
        done = f"{self.verb} {letters} of" if letters else f"the {self.device.name} of"
        return f"{done} {fodder.text!r} gives {made} where {wanted} is needed"

    def guesses(self, target: Target) -> Iterable[str]:
        """Pieces, other than runs of the answer, that an unknown cue might give the device."""
        return ()

    def is_printed(self, parts: Parts) -> bool:
        """Whether the letters that it yields are all there in the clue."""
        return all(part.printed for part in parts)

    def unsignalled(self) -> Flaw | None:
        """The fault in leaving out its indicator, if it could be recognised without."""
        reason = f"nothing signals the {self.device.name}"
        return Flaw("missing-indicator", reason) if self.evident else None

    def opposed(self, indicator: str, side: str) -> Flaw | None:
        """The fault in an indicator that wants the parts the other way round."""
        reason = f"{indicator!r} has the pieces on the wrong sides"
        return Flaw("wrong-order", reason) if side == "between" else None


def made_of(device: str, letters: str, parts: Parts, marks: Sequence[Mark] = ()) -> Parse:
    """The inner part of a nesting."""
    members: tuple[Parse | Mark, ...] = (*parts, *marks)
    return Parse(
        letters,
        sum(member.cost for member in members),
        device,
        Stretch(min(m.stretch.start for m in members), max(m.stretch.end for m in members)),
        parts=parts,
        indicators=tuple(mark.stretch for mark in marks),
        flaws=tuple(flaw for member in members for flaw in member.flaws),
        liberty=max(member.liberty for member in members),
        doubtful=any(member.doubtful for member in members),
        printed=parts[0].printed and (device == Deletion.name or parts[-1].printed),
    )


def is_near_miss(made: str, wanted: str) -> bool:
    """Whether just one letter is wrong, spare or lacking, or only their order differs."""
    if len(wanted) < _SHORTEST_NEAR_MISS or abs(len(made) - len(wanted)) > 1:
        return False
    if len(made) == len(wanted):
        return letters_wrong(made, wanted) == 1 or sorted(made) == sorted(wanted)
    short, long = sorted((made, wanted), key=len)
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def letters_wrong(made: str, wanted: str) -> int:
    """In how many places two strings of one length differ."""
    return sum(map(ne, made, wanted))


def is_known_cue(part: Parse) -> bool:
    return not (part.parts or part.doubtful)


def only_stands_for(cued: Sequence[Parse]) -> str:
    leaves = (leaf for part in cued for leaf in part.walk() if not leaf.parts)
    longest = max(leaves, key=lambda part: len(part.letters))
    return f"{longest.text!r} only stands for {longest.letters}"
