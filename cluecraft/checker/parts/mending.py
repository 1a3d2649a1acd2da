"""What words would stand for but for one fault."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property

from cluecraft.checker.basics.agreement import disagreement, other_forms
from cluecraft.checker.basics.parses import MENDED, TRUSTED, Flaw, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.guesses import GOOD_ODDS
from cluecraft.checker.parts.leaves import CUE_COST, Leaves
from cluecraft.checker.trust.claims import claimed
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.grammar.words import Stretch, Words
from lexicon.cues.abbreviations import Abbreviation, abbreviations
from lexicon.grammar import FUNCTION_WORDS
from lexicon.spelling import letters_of

_UNSEEN_WEIGHT = 3
_FAULT_COST = 1.5
_INITIAL_COST = 1.5
_LETTER_OUT_COST = 4.0


@cache
def _all_abbreviations() -> Mapping[str, Sequence[Abbreviation]]:
    """Every abbreviation, by its cue, whatever the house style allows."""
    table = defaultdict(list)
    for entry in abbreviations():
        table[entry.cue.lower()].append(entry)
    return dict(table)


class Mending:
    def __init__(self, words: Words, target: Target, leaves: Leaves) -> None:
        self._words, self._target, self._leaves = words, target, leaves

    def mended(self, start: int, end: int) -> Iterator[Parse]:
        text, stretch = self._words.phrase(start, end), Stretch(start, end)
        known = self._leaves.known(start, end)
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
        faulty = Parse("", CUE_COST + _FAULT_COST, "abbreviation", stretch, text, liberty=MENDED)
        for _, letters, weight, _ in _all_abbreviations().get(text.lower(), ()):
            flaw = Flaw("barred-abbreviation", f"{text!r} for {letters} belongs to barred puzzles")
            if weight <= _UNSEEN_WEIGHT:
                yield faulty._replace(letters=letters, flaws=(flaw,))
            else:
                flaws = (flaw._replace(sure=False), claimed("cue", text, letters, GOOD_ODDS))
                yield faulty._replace(letters=letters, flaws=flaws, liberty=TRUSTED, doubtful=True)
        if len(text) > 2 and text.isalpha() and text.lower() not in FUNCTION_WORDS:
            initial = letters_of(text)[:1]
            reason = f"{text!r} is no listed abbreviation for {initial}"
            flaws = (
                Flaw("unlisted-abbreviation", reason),
                claimed("cue", text, initial, -GOOD_ODDS),
            )
            cost = faulty.cost + _INITIAL_COST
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
