"""The whole clue as its own definition: an &lit, or a semi-&lit."""

from collections.abc import Iterator
from functools import cached_property

from cluecraft.checker.basics.parses import Frame
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.definitions import KNOWN_DEFINITION, Definitions, on_trust
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.grammar.words import Stretch, Words
from lexicon.grammar import AUXILIARIES, HEDGES, PREPOSITIONS, word_set

_AND_LIT_COST = 2.0
# Taken from the log odds, since any word of the wordplay may seem to bear on the answer.
_DOUBT = 0.5
_MOST_POINTING = 4
# In a semi-&lit these stand for the answer, and the rest of the clue is wordplay.
_POINTERS = word_set("this these it he she him her they them i me we us here there one what who so")
_BESIDE_POINTERS = PREPOSITIONS | AUXILIARIES | word_set("'s i'm makes make gives give get that")


class WholeClue:
    def __init__(
        self, words: Words, target: Target, definitions: Definitions, evidence: CueEvidence
    ) -> None:
        self._words, self._target = words, target
        self._definitions, self._evidence = definitions, evidence

    @cached_property
    def hedged(self) -> Frame | None:
        """The whole clue, if it is a known definition only qualified: "terribly angered"."""
        size = len(self._words)
        for start, end in (frame.stretch for frame in self._definitions.known_at_ends):
            if self._words.phrase(*((end, size) if start == 0 else (0, start))).lower() in HEDGES:
                return Frame(Stretch(0, size), KNOWN_DEFINITION)
        return None

    def as_definition(self, vouched: bool) -> Frame:
        if self.hedged:
            return self.hedged
        whole, answer = Stretch(0, len(self._words)), self._target.letters
        odds = self._evidence.odds(whole, answer) - _DOUBT
        evidence = on_trust(odds) - _AND_LIT_COST * (not vouched)
        claim = claimed("definition", self._words.phrase(*whole), answer, odds)
        return Frame(whole, evidence, (claim,), doubtful=True)

    def wordplay(self) -> Iterator[Stretch]:
        """All the words, or in a semi-&lit all but a few that only point to the answer."""
        keys = self._words.keys
        yield Stretch(0, len(keys))
        for count in range(1, min(_MOST_POINTING + 1, len(keys))):
            for rest, spare in (
                ((count, len(keys)), keys[:count]),
                ((0, len(keys) - count), keys[-count:]),
            ):
                if set(spare) & _POINTERS and set(spare) <= _POINTERS | _BESIDE_POINTERS:
                    yield Stretch(*rest)
