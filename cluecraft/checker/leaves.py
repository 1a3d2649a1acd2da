"""What a stretch of words may stand for by itself."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import product
from math import log

from cluecraft.checker.agreement import disagreement, forms_of, other_forms
from cluecraft.checker.parses import MENDED, TRUSTED, Flaw, Parse
from cluecraft.checker.readers.base import StrayTest
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.target import Target
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.checker.trust.pieces import piece_odds
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.grammar.words import Stretch, Words, keys_of
from lexicon.cues.abbreviations import Abbreviation, abbreviations
from lexicon.grammar import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from lexicon.morphology.words import analyses
from lexicon.spelling import letters_of

LONGEST_CUE = 10
# What says that a cue is only an example of its class.
_MARKERS = "say, perhaps, maybe, possibly, eg, e.g., for example, for instance, for one"
EXAMPLE_MARKERS = frozenset(map(keys_of, _MARKERS.split(", ")))

_LONGEST_GUESS = 4
_COMMON, _RAREST_GUESS = 9.0, 15.0  # As the costs of pieces.
_UNSEEN_WEIGHT = 3
# Log odds: the least for which a cue is guessed, and enough for a reading to rest on several.
_LEAST_ODDS, _GOOD_ODDS = 0.0, 2.0

_CUE_COST = 0.5
_RANK_COST = 0.2
_LITERAL_COST = 0.3
_EXTRA_WORD_COST = 0.4
_FAULT_COST = 1.5
_TRUST_COST = 1.0
PAUSE_COST = 1.0  # For each comma within words that are taken on trust.
_OWN_WORD_COST = 2.5
_RARITY_COST = 0.25
_GUESSED_LETTER_COST = 0.3
_SHORT_GUESS_COST = 1.5
_LETTER_OUT_COST = 4.0


_Sieve = Callable[[Sequence[str]], Sequence[str]]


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


class Leaves:
    def __init__(self, words: Words, target: Target, evidence: CueEvidence) -> None:
        self._words, self._target, self._evidence = words, target, evidence
        self._known: dict[tuple[int, int], list[Parse]] = {}
        self._meant: dict[Stretch, list[tuple[str, Sequence[str]]]] = {}

    def literal(self, start: int, end: int) -> Parse | None:
        """The words' own letters, unless one has none to give, as a number has not."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        if any(not letters_of(word) and keys_of(word) for word in text.split()):
            return None
        return Parse(letters_of(text), _LITERAL_COST, "literal", stretch, text, printed=True)

    def known(self, start: int, end: int) -> list[Parse]:
        """What the words are listed as standing for, if it could help to spell the answer."""
        if (start, end) not in self._known:
            target = self._target
            self._known[start, end] = self._wanted(
                Stretch(start, end), lambda meant: [m for m in meant if _could_help(target, m)]
            )
        return self._known[start, end]

    def known_as(self, letters: str, stretch: Stretch) -> list[Parse]:
        return self._wanted(stretch, lambda meant: [letters] if letters in meant else [])

    def _wanted(self, stretch: Stretch, sieve: _Sieve) -> list[Parse]:
        """An article or "perhaps" may stand beside the words that are listed."""
        best = {}
        for listed, cue, marker in _trimmings(self._words.keys, stretch):
            for text, meant in self._look_up(listed):
                for letters in sieve(meant):
                    if parse := self._listed(letters, text, meant.index(letters), cue):
                        cost = parse.cost + _EXTRA_WORD_COST * (listed != stretch)
                        best[letters] = parse._replace(cost=cost, indicators=marker)
        return list(best.values())

    def _look_up(self, stretch: Stretch) -> list[tuple[str, Sequence[str]]]:
        if stretch not in self._meant:
            short = stretch.end - stretch.start <= LONGEST_CUE
            texts = self._words.spellings(*stretch) if short else ()
            self._meant[stretch] = [(text, self._target.vocabulary.cued_by(text)) for text in texts]
        return self._meant[stretch]

    def _listed(self, letters: str, text: str, rank: int, cue: Stretch) -> Parse | None:
        entries = self._target.vocabulary.abbreviations.get(letters, ())
        short = any(entry.cue.lower() == text for entry in entries)
        # A lone letter is never a synonym.
        if not (short or len(letters) > 1) or letters == letters_of(text):
            return None
        cost = _CUE_COST + _RANK_COST * log(rank + 1) * (not short)
        device = "abbreviation" if short else "synonym"
        return Parse(letters, cost, device, cue, self._words.phrase(*cue))

    def trusted(self, letters: str, stretch: Stretch, doubt: float = 0.0) -> Parse:
        """The words as a cue that the lexicon lacks, at a cost that falls as the evidence rises."""
        odds = piece_odds(letters, stretch, self._words, self._target, self._evidence) - doubt
        text = self._words.phrase(*stretch)
        flaws = (claimed("cue", text, letters, odds),)
        cost = _CUE_COST + _TRUST_COST + max(0.0, _GOOD_ODDS - odds)
        return Parse(letters, cost, "synonym", stretch, text, flaws=flaws, doubtful=True)

    def guessed(self, pieces: Sequence[str]) -> Mapping[Stretch, Sequence[Parse]]:
        """The words that have enough in common with one of `pieces` to be an unknown cue for it."""
        keys, costs = self._words.keys, self._target.vocabulary.piece_costs
        places = (
            Stretch(at, at + n) for at in range(len(keys)) for n in range(1, _LONGEST_GUESS + 1)
        )
        stretches = [
            at for at in places if at.end <= len(keys) and could_be_cue(keys[at.start : at.end])
        ]
        pieces = [p for p in pieces if len(p) > 2 and costs.get(p, _RAREST_GUESS) <= _RAREST_GUESS]
        self._evidence.weigh(stretches, pieces)
        found = defaultdict(list)
        for at, piece in product(stretches, pieces):
            odds = self._evidence.odds(at, piece)
            if (
                odds >= _LEAST_ODDS
                and not self.known_as(piece, at)
                and not self._is_ill_formed(piece, at)
            ):
                parse = self.trusted(piece, at)
                cost, liberty = (
                    parse.cost + self._guess_cost(piece, at),
                    TRUSTED * (odds < _GOOD_ODDS),
                )
                found[at].append(parse._replace(cost=cost, liberty=liberty))
        return found

    def _guess_cost(self, piece: str, at: Stretch) -> float:
        target = self._target
        cost = _GUESSED_LETTER_COST * len(piece) + _EXTRA_WORD_COST * (at.end - at.start - 1)
        cost += PAUSE_COST * self._words.pauses(at)
        cost += _RARITY_COST * max(
            0.0, target.vocabulary.piece_costs.get(piece, _RAREST_GUESS) - _COMMON
        )
        # Half of a definition has much in common with half of the answer.
        return cost + _OWN_WORD_COST * (
            piece in map(letters_of, re.split("[ -]", target.answer.text))
        )

    def _is_ill_formed(self, piece: str, at: Stretch) -> bool:
        """Whether words take in a link: "is shower" and "shower for" are no cues for RAIN."""
        first, last = self._words.keys[at.start], self._words.keys[at.end - 1]
        kinds = {pos for pos, _ in forms_of(piece.lower())}
        if at.end - at.start == 1:
            return False
        if first in AUXILIARIES | PREPOSITIONS and self.known_as(
            piece, Stretch(at.start + 1, at.end)
        ):
            return True
        opens = first in PREPOSITIONS - {"to"} and kinds.isdisjoint(("adj", "adv", "x"))
        return opens or (last in PREPOSITIONS and kinds.isdisjoint(("v", "x")))

    def mended(self, start: int, end: int) -> Iterator[Parse]:
        """What the words would stand for but for one fault."""
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        known = self.known(start, end)
        for parse in self.off_the_list(stretch):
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

    def off_the_list(self, stretch: Stretch) -> Iterator[Parse]:
        """Abbreviations that the style lacks. One that daily papers use is no sure fault."""
        text = self._words.phrase(*stretch)
        faulty = Parse("", _CUE_COST + _FAULT_COST, "abbreviation", stretch, text, liberty=MENDED)
        for _, letters, weight, _ in _all_abbreviations().get(text.lower(), ()):
            flaw = Flaw("barred-abbreviation", f"{text!r} for {letters} belongs to barred puzzles")
            if weight <= _UNSEEN_WEIGHT:
                yield faulty._replace(letters=letters, flaws=(flaw,))
            else:
                flaws = (flaw._replace(sure=False), claimed("cue", text, letters, _GOOD_ODDS))
                yield faulty._replace(letters=letters, flaws=flaws, liberty=TRUSTED, doubtful=True)
        if len(text) > 2 and text.isalpha() and text.lower() not in FUNCTION_WORDS:
            initial = letters_of(text)[:1]
            reason = f"{text!r} is no listed abbreviation for {initial}"
            flaws = (
                Flaw("unlisted-abbreviation", reason),
                claimed("cue", text, initial, -_GOOD_ODDS),
            )
            cost = faulty.cost + _SHORT_GUESS_COST
            yield faulty._replace(
                letters=initial, cost=cost, flaws=flaws, liberty=TRUSTED, doubtful=True
            )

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


def _trimmings(
    keys: Sequence[str], stretch: Stretch
) -> Iterator[tuple[Stretch, Stretch, tuple[Stretch, ...]]]:
    """Words to look up, the cue that they would make, and any marker. The plainest come last."""
    start, end = stretch
    for cut in range(start + 1, end):
        halves = Stretch(start, cut), Stretch(cut, end)
        for marker, cue in (halves, halves[::-1]):
            if keys[marker.start : marker.end] in EXAMPLE_MARKERS:
                yield from ((listed, cue, (marker,)) for listed in _less_an_article(keys, cue))
    yield from ((listed, stretch, ()) for listed in _less_an_article(keys, stretch))


def _less_an_article(keys: Sequence[str], cue: Stretch) -> list[Stretch]:
    start, end = cue
    opened = end - start > 1 and _opens_cue(keys[start], keys[start + 1 : end])
    return [Stretch(start + 1, end), cue] if opened else [cue]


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
    return not (dangles or (small and len(keys) > 1) or keys[0] in ("'s", "and", "or"))
