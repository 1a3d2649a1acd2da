"""Cues that the lexicon lacks."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations, product, starmap

from cluecraft.checker.basics.agreement import forms_of
from cluecraft.checker.basics.parses import TRUSTED, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.leaves import CUE_COST, EXTRA_WORD_COST, Leaves, could_be_cue
from cluecraft.checker.parts.padding import is_ill_joined, padding_odds, paddings
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.checker.trust.indicators import content_words
from cluecraft.checker.trust.pieces import piece_odds
from cluecraft.grammar.words import Stretch, Words
from lexicon.grammar import AUXILIARIES, PREPOSITIONS
from lexicon.spelling import letters_of

_LONGEST_GUESS = 4
_COMMON, _RAREST_GUESS = 9.0, 15.0  # As the costs of pieces.
# Log odds: the least for which a cue is guessed, and enough for a reading to rest on several.
_LEAST_ODDS, GOOD_ODDS = 0.0, 2.0
_ILL_JOINED_ODDS = -2.0

PAUSE_COST = 1.0  # For each comma within words that are taken on trust.
_TRUST_COST = 1.0
_OWN_WORD_COST = 2.5
_RARITY_COST = 0.25
_GUESSED_LETTER_COST = 0.3


class Guesses:
    def __init__(self, words: Words, target: Target, leaves: Leaves, evidence: CueEvidence) -> None:
        self._words, self._target, self._leaves, self.evidence = words, target, leaves, evidence

    def odds(self, letters: str, stretch: Stretch, vouched: bool = False) -> float:
        """The log of the odds that the words stand for the letters.

        Words that the setter has `vouched` for are few, so they can be searched harder for padding.
        """
        words, evidence = self._words, self.evidence
        if letters == self._target.letters:
            odds = evidence.odds(stretch, letters)
        else:
            odds = piece_odds(letters, stretch, words, self._target, evidence)

        def is_nearly_known(core: Stretch) -> bool:
            long = core.end - core.start == stretch.end - stretch.start - 1 > 1
            return vouched and long and evidence.odds(core, letters) >= max(odds, GOOD_ODDS)

        known = [*paddings(stretch, partial(self._leaves.known_as, letters))]
        if known and is_ill_joined(words.keys[slice(*stretch)]) and not words.pauses(stretch):
            return min(odds, _ILL_JOINED_ODDS)
        found = [
            padding_odds(core, added, letters, evidence)
            if _could_be_idle(words.keys[slice(*added)])
            else odds
            for core, added in known or paddings(stretch, is_nearly_known)
        ]
        return min(odds, (max if known else min)(found, default=odds))

    def trusted(
        self, letters: str, stretch: Stretch, doubt: float = 0.0, vouched: bool = False
    ) -> Parse:
        """The words as a cue that the lexicon lacks, at a cost that falls as the evidence rises."""
        odds = self.odds(letters, stretch, vouched) - doubt
        text = self._words.phrase(*stretch)
        flaws = (claimed("cue", text, letters, odds),)
        cost = CUE_COST + _TRUST_COST + max(0.0, GOOD_ODDS - odds)
        return Parse(letters, cost, "synonym", stretch, text, flaws=flaws, doubtful=True)

    def guessed(self, pieces: Sequence[str]) -> Mapping[Stretch, Sequence[Parse]]:
        """The words that have enough in common with one of `pieces` to be an unknown cue for it."""
        keys, costs = self._words.keys, self._target.vocabulary.piece_costs
        places = starmap(Stretch, combinations(range(len(keys) + 1), 2))
        short = (at for at in places if at.end - at.start <= _LONGEST_GUESS)
        stretches = [at for at in short if could_be_cue(keys[at.start : at.end])]
        pieces = [p for p in pieces if len(p) > 2 and costs.get(p, _RAREST_GUESS) <= _RAREST_GUESS]
        self.evidence.weigh(stretches, pieces)
        found = defaultdict(list)
        for at, piece in product(stretches, pieces):
            likely = self.evidence.odds(at, piece) >= _LEAST_ODDS
            if likely and not (self._leaves.known_as(piece, at) or self._is_ill_formed(piece, at)):
                parse, bold = self.trusted(piece, at), self.odds(piece, at) < GOOD_ODDS
                cost = parse.cost + self._guess_cost(piece, at)
                found[at].append(parse._replace(cost=cost, liberty=TRUSTED * bold))
        return found

    def _guess_cost(self, piece: str, at: Stretch) -> float:
        rarity = self._target.vocabulary.piece_costs.get(piece, _RAREST_GUESS) - _COMMON
        # Half of a definition has much in common with half of the answer.
        own_words = map(letters_of, re.split("[ -]", self._target.answer.text))
        return (
            _GUESSED_LETTER_COST * len(piece)
            + EXTRA_WORD_COST * (at.end - at.start - 1)
            + PAUSE_COST * self._words.pauses(at)
            + _RARITY_COST * max(0.0, rarity)
            + _OWN_WORD_COST * (piece in own_words)
        )

    def _is_ill_formed(self, piece: str, at: Stretch) -> bool:
        """Whether words take in a link: "is shower" and "shower for" are no cues for RAIN."""
        first, last = self._words.keys[at.start], self._words.keys[at.end - 1]
        kinds = {pos for pos, _ in forms_of(piece.lower())}
        if at.end - at.start == 1:
            return False
        rest = Stretch(at.start + 1, at.end)
        if first in AUXILIARIES | PREPOSITIONS and self._leaves.known_as(piece, rest):
            return True
        opens = first in PREPOSITIONS - {"to"} and kinds.isdisjoint(("adj", "adv", "x"))
        return opens or (last in PREPOSITIONS and kinds.isdisjoint(("v", "x")))


def _could_be_idle(added: Sequence[str]) -> bool:
    """Small words are not, nor are those that only say how to take a cue: "part of", "type of"."""
    return bool(content_words(added)) and added[-1] != "of"
