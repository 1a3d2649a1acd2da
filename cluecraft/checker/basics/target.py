"""The answer, seen as the strings of letters that could help to spell it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, combinations
from string import ascii_uppercase
from typing import TYPE_CHECKING

from cluecraft.context import Context
from cluecraft.core.answers import Answer

if TYPE_CHECKING:
    from cluecraft.corpus.vectors import WordVectors
    from lexicon.language_model.fluency import Model

# A bag of letters is one integer with a field for each letter, so that bags add and compare fast.
_FIELD_BITS = 10
_UNITS = {letter: 1 << _FIELD_BITS * place for place, letter in enumerate(ascii_uppercase)}
_GUARDS = sum(_UNITS.values()) << _FIELD_BITS - 1
# The most letters that a guessed piece may have on either side of a gap, or in the gap.
_LONGEST_PIECE = 12


@lru_cache(maxsize=1 << 15)
def _bag(letters: str) -> int:
    return sum(map(_UNITS.__getitem__, letters))


class Target:
    """What a device may ask of the answer while a clue is read. It lives for one clue."""

    def __init__(self, answer: Answer, context: Context) -> None:
        self.answer = answer
        self.letters = answer.letters
        self.vocabulary = context.vocabulary
        self._context = context
        self._guarded = _bag(self.letters) | _GUARDS
        self._fits: dict[str, bool] = {}
        self._alphabet = self.letters.encode()
        self._arrangements: dict[int, list[str]] = {}

    @property
    def model(self) -> "Model":
        """Like the vectors, it is opened only for a clue that is not plainly sound."""
        return self._context.model

    @property
    def vectors(self) -> "WordVectors":
        return self._context.vectors

    def holds(self, letters: str, more: str = "") -> bool:
        """Whether the answer has all these letters, in any order."""
        return (self._guarded - _bag(letters) - _bag(more)) & _GUARDS == _GUARDS

    def fits(self, letters: str) -> bool:
        """Whether the letters lie in the answer, either way round, with at most one gap."""
        fits = self._fits.get(letters)
        if fits is None:
            fits = self._fits[letters] = bool(letters) and (
                self.runs_through(letters) or self.runs_through(letters[::-1])
            )
        return fits

    def runs_through(self, letters: str) -> bool:
        """Whether the letters lie in the answer, in order, with at most one gap."""
        for cut in range(1, len(letters) + 1):
            start = self.letters.find(letters[:cut])
            if start < 0:
                return False
            if self.letters.find(letters[cut:], start + cut) >= 0:
                return True
        return False

    def foreign(self, letters: str) -> int:
        """How many of the letters are nowhere in the answer."""
        return len(letters.encode().translate(None, self._alphabet))

    @cached_property
    def _runs_by_bag(self) -> Mapping[int, Sequence[tuple[int, int]]]:
        sums = list(accumulate(map(_bag, self.letters), initial=0))
        runs = defaultdict(list)
        for start, end in combinations(range(len(sums)), 2):
            runs[sums[end] - sums[start]].append((start, end))
        return dict(runs)

    @cached_property
    def runs(self) -> Sequence[str]:
        """Every unbroken run of the answer's letters."""
        places = combinations(range(len(self.letters) + 1), 2)
        return list(dict.fromkeys(self.letters[start:end] for start, end in places))

    def arrangements(self, letters: str) -> Sequence[str]:
        """The runs, and runs with one gap, that have just these letters."""
        bag = _bag(letters)
        if bag not in self._arrangements:
            found = self._arranged(bag) if self.holds(letters) else ()
            self._arrangements[bag] = list(dict.fromkeys(found))
        return self._arrangements[bag]

    def _arranged(self, bag: int) -> Iterator[str]:
        runs, answer = self._runs_by_bag, self.letters
        yield from (answer[start:end] for start, end in runs.get(bag, ()))
        for first in dict.fromkeys(self._runs_within(bag)):
            for resume, stop in runs.get(bag - first, ()):
                yield from (answer[a:b] + answer[resume:stop] for a, b in runs[first] if b < resume)

    def _runs_within(self, bag: int) -> Iterator[int]:
        """The bags of the runs that need no other letters: few, however long the answer is."""
        guarded, units = bag | _GUARDS, [*map(_UNITS.__getitem__, self.letters)]
        for start in range(len(units)):
            for run in accumulate(units[start:]):
                if (guarded - run) & _GUARDS != _GUARDS:
                    break
                yield run

    @cached_property
    def words(self) -> Sequence[str]:
        """The runs that the lexicon has a cue for, and the answer."""
        costs = self.vocabulary.piece_costs
        return [run for run in self.runs if run in costs or run == self.letters]

    @cached_property
    def outer_words(self) -> Sequence[str]:
        """The pieces that could go round another."""
        answer, costs = self.letters, self.vocabulary.piece_costs
        found = (
            answer[start:cut] + answer[resume:end]
            for start, cut in combinations(range(len(answer)), 2)
            if cut - start < _LONGEST_PIECE
            for resume in range(cut + 1, min(len(answer), cut + _LONGEST_PIECE))
            for end in range(resume + 1, min(len(answer), resume + _LONGEST_PIECE) + 1)
        )
        return [piece for piece in dict.fromkeys(found) if piece in costs]

    @cached_property
    def reversed_words(self) -> Sequence[str]:
        costs = self.vocabulary.piece_costs
        return [run[::-1] for run in self.runs if len(run) > 1 and run[::-1] in costs]

    @cached_property
    def _runs_by_shortening(self) -> Mapping[str, Sequence[str]]:
        index = defaultdict(list)
        for run in self.runs:
            if len(run) > 2:
                for key in _shortenings(run):
                    index[key].append(run)
        return dict(index)

    def runs_near(self, letters: str) -> list[str]:
        """The runs that are about one letter out from `letters`."""
        index = self._runs_by_shortening
        return list(
            dict.fromkeys(run for key in _shortenings(letters) for run in index.get(key, ()))
        )


def _shortenings(letters: str) -> list[str]:
    return [letters[:at] + letters[at + 1 :] for at in range(len(letters) + 1)]
