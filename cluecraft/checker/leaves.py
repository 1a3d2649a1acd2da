"""What a stretch of words may stand for by itself."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from math import log

from cluecraft.checker.agreement import disagreement, other_forms
from cluecraft.checker.parses import (
    MENDED,
    NATS_PER_LETTER,
    ON_TRUST,
    TRUSTED,
    Flaw,
    Parse,
    Stretch,
)
from cluecraft.checker.readers.base import StrayTest
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.target import Target
from cluecraft.checker.words import Words, keys_of
from cluecraft.core.letters import difference, spare_and_lacking
from lexicon.cues.abbreviations import Abbreviation, abbreviations
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, PARTICLES
from lexicon.morphology.words import analyses
from lexicon.spelling import letters_of

LONGEST_CUE = 10
# What says that a cue is only an example of its class.
_MARKERS = "say, perhaps, maybe, possibly, eg, e.g., for example, for instance, for one"
_EXAMPLE_MARKERS = frozenset(map(keys_of, _MARKERS.split(", ")))

_LONGEST_GUESS = 4
_MOST_ADDED = 3
_UNSEEN_WEIGHT = 3

_CUE_COST = 0.5
_RANK_COST = 0.2
_LITERAL_COST = 0.3
_EXTRA_WORD_COST = 0.4
_FAULT_COST = 1.5
_LONGER_CUE_COST = 1.3
_GUESS_COST = 2.0
_SHORT_GUESS_COST = 1.5
_LETTER_OUT_COST = 4.0


@cache
def _all_abbreviations() -> Mapping[str, Sequence[Abbreviation]]:
    """Every abbreviation, by its cue, whatever the house style allows."""
    table = defaultdict(list)
    for entry in abbreviations():
        table[entry.cue.lower()].append(entry)
    return dict(table)


@cache
def _stray_tests() -> Sequence[StrayTest]:
    return list(dict.fromkeys(test for each in readers().values() for test in each.stray_tests))


def _could_help(target: Target, letters: str) -> bool:
    """Whether any device could use a cue's letters. Most of a common word's, none can."""
    if len(letters) <= 3 or not (strays := target.foreign(letters)):
        return True
    for test in _stray_tests():  # noqa: SIM110 (a generator would slow every look-up)
        if test(target, letters, strays):
            return True
    return False


def _on_trust(text: str, letters: str) -> Flaw:
    return Flaw(ON_TRUST, f"{text!r} for {letters} is taken on trust: the lexicon lacks it")


def _trusted_cue(letters: str, cost: float, stretch: Stretch, text: str, liberty: int = 0) -> Parse:
    flaws = (_on_trust(text, letters),)
    return Parse(
        letters, cost, "synonym", stretch, text, flaws=flaws, liberty=liberty, doubtful=True
    )


class Leaves:
    def __init__(self, words: Words, target: Target) -> None:
        self._words = words
        self._target = target
        self._known: dict[tuple[int, int], list[Parse]] = {}
        self._looked_up: dict[tuple[int, int], list[Parse]] = {}

    def literal(self, start: int, end: int) -> Parse | None:
        """The words' own letters, unless one has none to give, as a number has not."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        if any(not letters_of(word) and keys_of(word) for word in text.split()):
            return None
        return Parse(letters_of(text), _LITERAL_COST, "literal", stretch, text, printed=True)

    def known(self, start: int, end: int) -> list[Parse]:
        """What the vocabulary says that the words stand for, an article or "perhaps" aside."""
        if (start, end) not in self._known:
            best = {parse.letters: parse for parse in self._with_small_words(start, end)}
            best |= {parse.letters: parse for parse in self._listed(start, end)}
            self._known[start, end] = list(best.values())
        return self._known[start, end]

    def _listed(self, start: int, end: int) -> list[Parse]:
        if (start, end) not in self._looked_up:
            self._looked_up[start, end] = [*self._look_up(start, end)]
        return self._looked_up[start, end]

    def _look_up(self, start: int, end: int) -> Iterator[Parse]:
        vocabulary, stretch = self._target.vocabulary, Stretch(start, end)
        printed = self._words.phrase(start, end)
        for text in self._words.spellings(start, end) if end - start <= LONGEST_CUE else ():
            for rank, letters in enumerate(vocabulary.cued_by(text), 1):
                if not _could_help(self._target, letters):
                    continue
                entries = vocabulary.abbreviations.get(letters, ())
                short = any(entry.cue.lower() == text for entry in entries)
                # A lone letter is never a synonym.
                if (short or len(letters) > 1) and letters != letters_of(text):
                    cost = _CUE_COST + _RANK_COST * log(rank) * (not short)
                    device = "abbreviation" if short else "synonym"
                    yield Parse(letters, cost, device, stretch, printed)

    def _with_small_words(self, start: int, end: int) -> Iterator[Parse]:
        keys = self._words.keys
        if end - start > 1 and _opens_cue(keys[start], keys[start + 1 : end]):
            text, stretch = self._words.phrase(start, end), Stretch(start, end)
            for parse in self._listed(start + 1, end):
                yield parse._replace(cost=parse.cost + _EXTRA_WORD_COST, stretch=stretch, text=text)
        for cut in range(start + 1, end):
            for marker, cue in (((cut, end), (start, cut)), ((start, cut), (cut, end))):
                if keys[slice(*marker)] in _EXAMPLE_MARKERS:
                    for parse in self._listed(*cue):
                        cost = parse.cost + _EXTRA_WORD_COST
                        yield parse._replace(cost=cost, indicators=(Stretch(*marker),))

    def longer(self, start: int, end: int) -> Iterator[Parse]:
        """Known cues with more words round them, as "chipped vase" has: these are on trust."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        for first in range(start, min(end, start + _MOST_ADDED + 1)):
            for last in range(max(first + 1, end - _MOST_ADDED + first - start), end + 1):
                added = end - start - (last - first)
                if not added or self._words.keys[first] in FUNCTION_WORDS:
                    continue
                cost = _CUE_COST + _LONGER_CUE_COST + _EXTRA_WORD_COST * added
                for core in self.known(first, last):
                    if len(core.letters) > 2 and self._target.fits(core.letters):
                        yield _trusted_cue(core.letters, cost, stretch, text)

    def guessed(self, start: int, end: int, pieces: Sequence[str]) -> Iterator[Parse]:
        """The words as an unknown cue for each of `pieces`."""
        keys, stretch = self._words.keys[start:end], Stretch(start, end)
        if len(keys) > _LONGEST_GUESS or not could_be_cue(keys):
            return
        text, costs = self._words.phrase(start, end), self._target.vocabulary.piece_costs
        for piece in pieces:
            cost = _GUESS_COST + NATS_PER_LETTER * len(piece) + _EXTRA_WORD_COST * (len(keys) - 1)
            # A long word found among the answer's letters is itself some evidence; a rare one less.
            cost += _SHORT_GUESS_COST * (len(piece) < 3) - 0.5 * max(0, len(piece) - 3)
            cost += _SHORT_GUESS_COST * (keys[0] in FUNCTION_WORDS and len(keys) == 1)
            cost += 0.25 * max(0.0, costs.get(piece, 14.0) - 9.0)
            yield _trusted_cue(piece, cost, stretch, text, TRUSTED)

    def mended(self, start: int, end: int) -> Iterator[Parse]:
        """What the words would stand for but for one fault."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        known = self.known(start, end)
        for parse in self._off_the_list(text, stretch):
            if self._target.fits(parse.letters) and all(p.letters != parse.letters for p in known):
                yield parse
        for parse in known:
            for letters, cost, flaw in self._near_misses(text, parse.letters):
                yield parse._replace(
                    letters=letters,
                    cost=parse.cost + cost,
                    flaws=(flaw,),
                    liberty=MENDED,
                    meant=parse.letters,
                )

    def _off_the_list(self, text: str, stretch: Stretch) -> Iterator[Parse]:
        """Abbreviations that the style lacks. Only one that no daily paper uses is a sure fault."""
        sure = Parse("", _CUE_COST + _FAULT_COST, "abbreviation", stretch, text, liberty=MENDED)
        unsure = sure._replace(liberty=TRUSTED, doubtful=True)
        for _, letters, weight, _ in _all_abbreviations().get(text.lower(), ()):
            flaw = Flaw("barred-abbreviation", f"{text!r} for {letters} belongs to barred puzzles")
            if weight <= _UNSEEN_WEIGHT:
                yield sure._replace(letters=letters, flaws=(flaw,))
            else:
                yield unsure._replace(letters=letters, flaws=(flaw, _on_trust(text, letters)))
        if len(text) > 2 and text.isalpha() and text.lower() not in FUNCTION_WORDS:
            initial = letters_of(text)[:1]
            flaw = Flaw(
                "unlisted-abbreviation", f"{text!r} is no listed abbreviation for {initial}"
            )
            flaws, cost = (flaw, _on_trust(text, initial)), unsure.cost + _SHORT_GUESS_COST
            yield unsure._replace(letters=initial, cost=cost, flaws=flaws)

    def _near_misses(self, text: str, meant: str) -> Iterator[tuple[str, float, Flaw]]:
        for piece in self._pieces_by_other_form.get(meant, ()):
            if flaw := disagreement(text, piece, meant):
                yield piece, _FAULT_COST, flaw
        for run in self._target.runs_near(meant) if len(meant) > 3 else ():
            # If the letters wanted are a word, the cue may well be one that the lexicon lacks.
            if run != meant and not self._target.vocabulary.spellings(run):
                how = spare_and_lacking(*difference(meant, run))
                reason = f"{text!r} gives {meant} where {run} is needed: it {how}"
                yield run, _LETTER_OUT_COST, Flaw("letters-out", reason)

    @cached_property
    def _pieces_by_other_form(self) -> Mapping[str, Sequence[str]]:
        table = defaultdict(list)
        for piece in (*self._target.words, *self._target.reversed_words):
            for form in other_forms(piece) if len(piece) > 2 else ():
                table[form].append(piece)
        return dict(table)


def _opens_cue(word: str, cue: Sequence[str]) -> bool:
    """Whether a word adds nothing to the cue after it: an article, or "to" before a verb."""
    if word != "to":
        return word in ARTICLES
    # An adverb may come first, as in "to partly cover".
    return any((pos, form) == ("v", "") for key in cue[:2] for _, pos, form in analyses(key))


def could_be_cue(keys: Sequence[str]) -> bool:
    """Whether words could stand together for something: "of the" and "dog and" could not."""
    dangles = keys[-1] in ARTICLES or (len(keys) > 1 and keys[-1] in ("and", "or", "is", "but"))
    small = all(key in FUNCTION_WORDS for key in keys) and keys[-1] not in PARTICLES
    return not (dangles or (small and len(keys) > 1) or keys[0] in ("'s", "and"))
