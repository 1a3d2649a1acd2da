"""How the checker reads an anagram."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from cluecraft.checker.basics.parses import MENDED, Flaw, Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import (
    INDIRECT_COST,
    Nesting,
    Outcome,
    Parts,
    Pools,
    Reader,
    is_known_cue,
    made_of,
    on_either_side,
    only_stands_for,
)
from cluecraft.checker.readers.deletion import is_removable
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.devices import with_trait
from cluecraft.devices.base import Signal, Trait
from cluecraft.devices.deletion import Deletion
from cluecraft.grammar.words import Words
from lexicon.spelling import APOSTROPHES, letters_of

# A letter that an anagram accounts for is weaker evidence than one in its place.
_SHUFFLE_COST = 0.2
_ABBREVIATION_COST = 1.5
_LETTER_OUT_COST = 1.2
# Fodder is taken for a slip only while it is out by less than this share of the letters.
_SLIP_SHARE = 0.34
_MOST_OUT = 2
_SHORTEST_GUESSED = 4
_LOSES = Signal("between", "loses", device=Deletion.name)


def _is_fodder(target: Target, part: Parse) -> bool:
    """Printed letters, or a known cue that the setter has used as if it were."""
    if part.printed:
        return part.device == "literal" or part.device in with_trait(Trait.TRIMS)
    return is_known_cue(part) and not part.liberty and target.holds(part.letters)


def _is_some_fodder(target: Target, part: Parse) -> bool:
    return _is_fodder(target, part) and target.holds(part.letters)


def _is_bit_of_fodder(target: Target, part: Parse) -> bool:
    plain = (part.printed or len(part.letters) == 1) and not part.liberty
    return plain and _is_some_fodder(target, part)


def _could_lose_letters(target: Target, part: Parse) -> bool:
    return part.device == "literal" and len(part.letters) > 4 and target.foreign(part.letters) <= 3


def _less_the_last(parts: Parts, marks: Sequence[Mark], target: Target) -> Parse | None:
    """Fodder that loses its letters after it is shuffled: "hearts damaged, without son"."""
    left, lacking = difference(parts[0].letters, parts[1].letters)
    return None if lacking else made_of(Deletion.name, left, parts, marks[-1:])


class AnagramReader(Reader):
    evident = True
    guess_costs = on_either_side(1.5)
    indicators_alike = True
    sieves: ClassVar = {1: [_is_fodder], 2: [_is_some_fodder] * 2, 3: [_is_bit_of_fodder] * 3}
    stray_tests = ()
    nestings = tuple(
        Nesting(None, shape, [_could_lose_letters, is_removable], _less_the_last)
        for shape in (
            (0, Signal("after"), _LOSES, 1),
            (0, Signal("after"), 1, _LOSES._replace(side="after")),
            (0, Signal("after"), "with", 1, _LOSES._replace(side="after")),
        )
    )

    def could_apply(self, words: Words, target: Target) -> bool:
        usable = (letters for letters in map(letters_of, words.keys) if target.holds(letters))
        return sum(map(len, usable)) >= min(_SHORTEST_GUESSED, len(target.letters))

    def groupings(self, pools: Pools, target: Target) -> Iterable[Parts]:
        if len(pools) != 2:
            return super().groupings(pools, target)
        return [(a, b) for a in pools[0] for b in pools[1] if target.holds(a.letters, b.letters)]

    def hopes(self, letters: str, target: Target) -> Iterable[str]:
        return target.arrangements(letters) if len(letters) > 2 else ()

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        texts = [part.letters for part in parts]
        for letters in filter(target.fits, self.made(action, texts, target)):
            cued = [part for part in parts if not part.printed]
            # Letters only turned round are no anagram, unless printed and fairly signalled.
            turned = "".join(texts) == letters[::-1]
            if turned and (cued or not marks or any(mark.flaws for mark in marks)):
                continue
            plain = Outcome(letters, _SHUFFLE_COST * len(letters))
            yield _indirect(plain, cued, len(parts)) if cued else plain

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        if not super().proved(letters, action, parts, target):
            return None
        plain, cued = Outcome(letters), [part for part in parts if not part.printed]
        return _indirect(plain, cued, len(parts)) if cued else plain

    def slips(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        """The answer, or an end of it, from fodder that is a letter or two out."""
        fodder, answer = parts[0], target.letters
        # Fodder that opens with the 's of the word before has a spare S by chance.
        if len(parts) > 1 or fodder.device != "literal" or fodder.text[0] in APOSTROPHES:
            return
        size = len(fodder.letters)
        if abs(size - len(answer)) <= _MOST_OUT:
            yield from _slip(fodder, answer, _MOST_OUT, is_part=False)
        for length in range(max(5, size - 1), min(size + 2, len(answer))):
            for end in (answer[:length], answer[-length:]):
                yield from _slip(fodder, end, 1, is_part=True)


def _indirect(plain: Outcome, cued: Sequence[Parse], count: int) -> Outcome:
    """The outcome when some of the `count` parts are not printed."""
    said = only_stands_for(cued)
    if len(cued) < count and all(len(part.letters) == 1 for part in cued):
        flaw = Flaw("abbreviation-in-fodder", f"{said}, which is not printed in the fodder")
        return Outcome(plain.letters, plain.cost + _ABBREVIATION_COST * len(cued), flaw)
    flaw = Flaw("indirect-anagram", f"{said}; anagram fodder must be printed")
    return Outcome(plain.letters, plain.cost + INDIRECT_COST * len(cued), flaw, MENDED)


def _slip(fodder: Parse, wanted: str, most_out: int, is_part: bool) -> Iterator[Outcome]:
    if len(set(fodder.letters) ^ set(wanted)) > 2 * most_out:
        return
    spare, lacking = difference(fodder.letters, wanted)
    out = max(len(spare), len(lacking))
    if 0 < out <= most_out and out < _SLIP_SHARE * len(wanted):
        reason = f"as fodder for {wanted}, {fodder.text!r} {spare_and_lacking(spare, lacking)}"
        cost = _SHUFFLE_COST * len(wanted) + _LETTER_OUT_COST * (out + is_part)
        yield Outcome(wanted, cost, Flaw("letters-out", reason), MENDED)
