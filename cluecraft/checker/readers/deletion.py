"""How the checker reads a deletion."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import ClassVar

from cluecraft.checker.basics.parses import NATS_PER_LETTER, Flaw, Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import (
    Nesting,
    Outcome,
    Parts,
    Pools,
    Reader,
    is_known_cue,
    made_of,
    on_either_side,
)
from cluecraft.devices import LEAVES, with_trait
from cluecraft.devices.base import Shape, Signal, Trait
from cluecraft.devices.charade import Charade
from cluecraft.devices.deletion import only_inflects

# The checker looks for at most this many letters taken out: a piece, or by such a device.
_LONGEST_REMOVED = 5
_REMOVABLE = Trait.PICKS | Trait.SHUFFLES
_SCATTERED_COST = 1.0


def is_removable(target: Target, part: Parse) -> bool:
    is_simple = part.device in LEAVES or part.device in with_trait(_REMOVABLE)
    return len(part.letters) <= _LONGEST_REMOVED and is_simple and not part.liberty


def losses(pools: Pools, target: Target) -> list[Parts]:
    """Pairs of a whole and a part of it that takes away every letter that the answer lacks."""
    return [
        (whole, lost)
        for whole in pools[0]
        for lost in pools[1]
        if lost.letters in whole.letters or (whole.printed and {*lost.letters} <= {*whole.letters})
        if target.foreign(whole.letters) == target.foreign(lost.letters)
    ]


def _could_be_cut(target: Target, part: Parse) -> bool:
    """Whether what is left could lie in the answer, or be fodder for it."""
    letters = part.letters
    if part.parts or len(letters) < 3 or (part.liberty and len(letters) <= len(target.letters)):
        return False
    if part.printed:
        return len(letters) <= len(target.letters) + _LONGEST_REMOVED
    return _lies_within(target, letters)


@lru_cache(maxsize=1 << 12)
def _lies_within(target: Target, letters: str) -> bool:
    """Whether a good part of the letters fits, once one run or both ends are taken out."""
    size = len(letters)
    least = max(2, size - _LONGEST_REMOVED, min(size - 1, 3), (size + 1) // 2)
    kept = (letters[:head] + letters[size - least + head :] for head in range(least + 1))
    return any(map(target.runs_through, kept)) or target.fits(letters[1:-1])


def _could_shed_strays(target: Target, letters: str, strays: int) -> bool:
    return strays <= len(letters) // 2 and _lies_within(target, letters)


def _fits_but_for_an_end(target: Target, part: Parse) -> bool:
    letters = part.letters
    return (
        is_known_cue(part)
        and len(letters) > 1
        and any(map(target.fits, (letters[1:], letters[:-1])))
    )


def _side_by_side(parts: Parts, marks: Sequence[Mark], target: Target) -> Parse:
    return made_of(Charade.name, parts[0].letters + parts[1].letters, parts)


def _over_two(action: str, shape: Shape) -> Nesting:
    return Nesting(action, shape, [_fits_but_for_an_end] * 2, _side_by_side)


class DeletionReader(Reader):
    guess_costs = on_either_side(2.5, "tail", "head", "heart", "ends")
    names_slips = True
    verb = "dropping"
    positions: ClassVar = {
        "tail": "the last letter",
        "head": "the first letter",
        "heart": "the middle",
        "ends": "the outer letters",
        "half": "half",
    }
    sieves: ClassVar = {1: [_could_be_cut], 2: [_could_be_cut, is_removable]}
    stray_tests = (_could_shed_strays,)
    # An indicator beside the letter that it drops is read with that piece alone.
    nestings = (
        *(_over_two(action, (Signal("before", action), 0, 1)) for action in ("tail", "ends")),
        *(_over_two(action, (0, 1, Signal("after", action))) for action in ("head", "ends")),
    )

    def groupings(self, pools: Pools, target: Target) -> Iterable[Parts]:
        return losses(pools, target) if len(pools) == 2 else super().groupings(pools, target)

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        results = self.made(action, [part.letters for part in parts], target)
        may_be_fodder = parts[0].device == "literal"
        for letters in results:
            if not may_be_fodder and only_inflects(parts[0].letters, letters) and action:
                continue
            if target.fits(letters) or (may_be_fodder and letters and target.holds(letters)):
                # The less that is left, the likelier it is to fit by chance.
                yield Outcome(letters, NATS_PER_LETTER * (len(letters) < 3))
        if may_be_fodder and len(parts) == 2 and not results:
            yield from _scattered(parts[0], parts[1], target)

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        if (plain := super().proved(letters, action, parts, target)) or action:
            return plain
        true = sorted(parts[0].letters) == sorted(letters + parts[1].letters)
        return Outcome(letters, _SCATTERED_COST, _out_of_order(*parts)) if true else None

    def guesses(self, target: Target) -> Iterable[str]:
        answer = target.letters
        longer = (word for extra in ascii_uppercase for word in (answer + extra, extra + answer))
        return [word for word in longer if word in target.vocabulary.piece_costs]

    def is_printed(self, parts: Parts) -> bool:
        return parts[0].printed


def _scattered(whole: Parse, removed: Parse, target: Target) -> Iterator[Outcome]:
    """Anagram fodder less letters that do not stand together in it."""
    left, size = whole.letters, len(whole.letters) - len(removed.letters)
    for letter in removed.letters:
        left = left.replace(letter, "", 1)
    if len(left) == size > 3 and target.holds(left) and not target.fits(left):
        yield Outcome(left, _SCATTERED_COST, _out_of_order(whole, removed))


def _out_of_order(whole: Parse, removed: Parse) -> Flaw | None:
    remaining = iter(whole.letters)
    is_shuffled = removed.device in with_trait(Trait.SHUFFLES)
    if is_shuffled or all(letter in remaining for letter in removed.letters):
        return None
    reason = f"{removed.letters} leaves {whole.letters} out of order, and nothing says so"
    return Flaw("scattered-removal", reason)
