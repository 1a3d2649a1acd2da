"""A finished clue as the rules see it, and the register of those rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from cluecraft.core.answers import Answer
from cluecraft.core.values import Clue, Node
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.words import Words
from cluecraft.vocabulary.bundled import Vocabulary


@dataclass(frozen=True)
class Reading:
    """One way that a clue leads to its answer."""

    answer: Answer
    clue: Clue
    vocabulary: Vocabulary

    def nodes(self, trait: Trait) -> list[Node]:
        return [node for _, node in self.clue.rubric.walk() if node.device in with_trait(trait)]

    @cached_property
    def words(self) -> Words:
        return Words(self.clue.text)

    def printed(self, role: str) -> list[str]:
        """Each stretch of the text that has this role."""
        return [self.clue.text[s.start : s.end] for s in self.clue.spans if s.role == role]


Check = Callable[[Reading], Iterator[str]]
CHECKS: dict[str, Check] = {}


def rule(code: str) -> Callable[[Check], Check]:
    return lambda check: CHECKS.setdefault(code, check)
