"""Where in a clue the words are that a parse gives for one piece."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest

from cluecraft.checker.basics.agreement import misfit
from cluecraft.checker.basics.parses import MENDED, Flaw, Parse
from cluecraft.checker.parts.leaves import EXAMPLE_MARKERS, LONGEST_CUE, could_be_cue
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.trust.claims import is_supported
from cluecraft.checker.trust.pieces import is_word
from cluecraft.core.values import Node
from cluecraft.grammar.words import Stretch, keys_of
from lexicon.grammar import ARTICLES, FUNCTION_WORDS
from lexicon.morphology.lemmas import lemma
from lexicon.spelling import letters_of

_LONGEST_UNNAMED = 4
_MOST_UNNAMED = 8
_SHORTEST_WORD = 3
_CLOSERS = {(), *EXAMPLE_MARKERS}
_OPENERS = {*_CLOSERS, ("to",), *((article,) for article in ARTICLES)}
# For words other than just those that the setter named, and for none of them.
_LOOSELY_NAMED_COST = 2.0
_UNNAMED_COST = 4.0
_FAULT_COST = 1.5
_UNNAMED_DOUBT = 1.0


class Pieces:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._words = scene, scene.words

    @cached_property
    def _stretches(self) -> list[Stretch]:
        size = len(self._words)
        return [Stretch(start, end) for start in range(size) for end in range(start + 1, size + 1)]

    @cached_property
    def _by_letters(self) -> dict[str, list[Stretch]]:
        found = defaultdict(list)
        for at in self._stretches:
            found[letters_of(self._words.phrase(*at))].append(at)
        return found

    def printed(self, letters: str) -> list[tuple[Stretch, Parse]]:
        """The words that have just these letters."""
        return [
            (at, parse)
            for at in self._by_letters.get(letters, ())
            if (parse := self._scene.leaves.literal(*at))
        ]

    def cued(self, piece: Node) -> Iterator[tuple[Stretch, Parse]]:
        """The words that stand for a piece: those of its cue, or any if it has none."""
        named = self._named(piece.cue) if piece.cue else {}
        if piece.cue and not named:
            return
        known = set()
        for at in (at for at in self._stretches if at.end - at.start <= LONGEST_CUE):
            for parse in self._scene.leaves.known_as(piece.letters, at):
                known.add(at)
                cost = named.get(parse.stretch, named.get(at, _UNNAMED_COST)) if named else 0.0
                yield at, parse._replace(cost=parse.cost + cost)
        if not piece.cue:
            named = dict.fromkeys(self._likely_cues(piece.letters), 0.0)
        unknown = [at for at in named if at not in known and piece.device != "abbreviation"]
        self._scene.evidence.weigh(unknown, [piece.letters])
        for at in unknown:
            # Where the setter names no cue, the best of many stretches may look right by chance.
            parse = self._unknown(
                piece.letters, at, _UNNAMED_DOUBT * (not piece.cue or bool(named[at]))
            )
            yield at, parse._replace(cost=parse.cost + named[at])

    def _likely_cues(self, letters: str) -> list[Stretch]:
        """For a piece with no cue: the few words that have most in common with it."""
        keys, evidence = self._words.keys, self._scene.evidence
        short = [at for at in self._stretches if at.end - at.start <= _LONGEST_UNNAMED]
        if len(letters) < _SHORTEST_WORD:  # An abbreviation that the style lacks.
            return [
                at
                for at in short
                if at.end - at.start == 1 and keys[at.start][0] == letters[0].lower()
            ]
        phrases = [at for at in short if could_be_cue(keys[at.start : at.end])]
        if not is_word(letters, self._scene.target):
            return []
        evidence.weigh(phrases, [letters])
        return nlargest(_MOST_UNNAMED, phrases, key=lambda at: evidence.odds(at, letters))

    def _unknown(self, letters: str, at: Stretch, doubt: float) -> Parse:
        scene, text = self._scene, self._words.phrase(*at)
        for parse in scene.mending.off_the_list(at):
            if parse.letters == letters:
                return parse
        if flaw := misfit(text, letters, scene.target.vocabulary):
            return Parse(letters, _FAULT_COST, "synonym", at, text, flaws=(flaw,), liberty=MENDED)
        trusted = scene.guesses.trusted(letters, at, doubt, vouched=not doubt)
        if len(letters) == 1 and not any(is_supported(f.claim) for f in trusted.flaws if f.claim):
            flaws = (
                Flaw("unlisted-abbreviation", f"{text!r} is no listed abbreviation for {letters}"),
            )
            return trusted._replace(flaws=flaws, liberty=MENDED, doubtful=False)
        return trusted

    def _named(self, cue: str) -> dict[Stretch, float]:
        """The words that a cue names, with a cost where it does not name them exactly.

        A blogger may add to a cue, or give it in another order or inflection: "the, French".
        """
        phrases = [keys_of(phrase) for phrase in (cue, *re.split("[,;]", cue))]
        exact = {at: 0.0 for keys in phrases for at in self._words.places_of(keys)}
        whole, stems = self._words.places_of(phrases[0]), set(map(lemma, phrases[0]))
        loose = {
            at: _LOOSELY_NAMED_COST
            for at in self._stretches
            if not whole or any(place.covers(at) for place in whole)
            if at.end - at.start <= LONGEST_CUE and self._is_among(at, stems)
        }
        loose |= self._with_small_words(whole)
        return loose | exact

    def _with_small_words(self, places: Sequence[Stretch]) -> dict[Stretch, float]:
        """A cue may be quoted with or without its article, and without its "perhaps"."""
        keys = self._words.keys
        bare = {Stretch(start + 1, end): 0.0 for start, end in places if keys[start] in ARTICLES}
        return {at: cost for at, cost in bare.items() if at.start < at.end} | {
            wider: _LOOSELY_NAMED_COST / 2
            for at in places
            for wider in self._stretches
            if wider.covers(at) and wider != at
            if keys[wider.start : at.start] in _OPENERS and keys[at.end : wider.end] in _CLOSERS
        }

    def _is_among(self, at: Stretch, stems: set[str]) -> bool:
        keys = self._words.keys[at.start : at.end]
        content = [key for key in keys if key not in FUNCTION_WORDS and key != "'s"]
        return bool(content) and could_be_cue(keys) and stems.issuperset(map(lemma, content))
