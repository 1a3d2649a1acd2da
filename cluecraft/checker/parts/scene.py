"""One clue and its answer, with all that is looked up about them."""

from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.definitions import Definitions
from cluecraft.checker.parts.guesses import Guesses
from cluecraft.checker.parts.leaves import Leaves
from cluecraft.checker.parts.mending import Mending
from cluecraft.checker.parts.signals import Signals
from cluecraft.checker.parts.unlisted import Unlisted
from cluecraft.checker.parts.whole_clue import WholeClue
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.grammar.words import Words


class Scene:
    def __init__(self, words: Words, target: Target, direction: str | None) -> None:
        self.words, self.target, self.direction = words, target, direction
        self.evidence = CueEvidence(words, target)
        self.leaves = Leaves(words, target)
        self.guesses = Guesses(words, target, self.leaves, self.evidence)
        self.mending = Mending(words, target, self.leaves)
        self.signals = Signals(words, target.vocabulary, direction)
        self.unlisted = Unlisted(words, target, self.signals)
        self.definitions = Definitions(words, target, self.leaves, self.guesses)
        self.whole_clue = WholeClue(words, target, self.definitions, self.evidence)

    def of(self, words: Words) -> "Scene":
        """The same with other words: some left out, or one cut in two."""
        return Scene(words, self.target, self.direction)
