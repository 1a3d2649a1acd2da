"""One clue and its answer, with all that is looked up about them."""

from cluecraft.checker.definitions import Definitions
from cluecraft.checker.leaves import Leaves
from cluecraft.checker.signals import Signals
from cluecraft.checker.target import Target
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.checker.unlisted import Unlisted
from cluecraft.grammar.words import Words


class Scene:
    def __init__(self, words: Words, target: Target, direction: str | None) -> None:
        self.words, self.target, self.direction = words, target, direction
        self.evidence = CueEvidence(words, target)
        self.leaves = Leaves(words, target, self.evidence)
        self.signals = Signals(words, target.vocabulary, direction)
        self.unlisted = Unlisted(words, target, self.signals)
        self.definitions = Definitions(words, target, self.leaves, self.evidence)

    def of(self, words: Words) -> "Scene":
        """The same with other words: some left out, or one cut in two."""
        return Scene(words, self.target, self.direction)
