"""Whole clues: a definition at one end, perhaps a link, and wordplay that spells the answer."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cluecraft.checker.basics.parses import MENDED, NATS_PER_LETTER, Flaw, Frame, Parse
from cluecraft.checker.parts.definitions import FAULTY_DEFINITION
from cluecraft.checker.parts.links import as_link, as_opening_link
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.report import Claim
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.forms import divisions
from cluecraft.grammar.words import Stretch, Words


class Analysis(NamedTuple):
    words: Words
    definition: Frame
    link: Frame | None
    wordplay: Parse
    rest: Words  # The words that the wordplay's stretches number.

    @property
    def _members(self) -> tuple[Frame | Parse, ...]:
        return (self.definition, self.wordplay, *([self.link] if self.link else []))

    @property
    def evidence(self) -> float:
        letters = NATS_PER_LETTER * len(self.wordplay.letters) - self.wordplay.cost
        return letters + self.definition.evidence + (self.link.evidence if self.link else 0.0)

    @property
    def flaws(self) -> list[Flaw]:
        return [flaw for member in self._members for flaw in member.flaws]

    @property
    def claims(self) -> list[Claim]:
        return list(dict.fromkeys(flaw.claim for flaw in self.flaws if flaw.claim))

    @property
    def doubtful(self) -> bool:
        return any(member.doubtful for member in self._members)

    @property
    def liberties(self) -> list[int]:
        return [member.liberty for member in self._members if member.liberty]

    @property
    def is_and_lit(self) -> bool:
        return self.definition.stretch == (0, len(self.words))

    @property
    def is_double_definition(self) -> bool:
        return self.wordplay.device in with_trait(Trait.DEFINES)


def beside(
    scene: Scene,
    definitions: Iterable[Frame],
    wordplays: Callable[[Frame, Stretch], Iterable[Parse]],
    first: str | None = None,
) -> Iterator[Analysis]:
    """Each definition with the wordplay of the other words. A link may follow what is `first`."""
    words = scene.words
    for definition in definitions:
        for leading, link, rest in divisions(len(words), definition.stretch):
            frame = link and as_link(
                words, Stretch(*link), first or leading, scene.target.vocabulary
            )
            for wordplay in wordplays(definition, Stretch(*rest)) if frame or not link else ():
                yield Analysis(words, definition, frame, wordplay, words)
        if not first and (opening := as_opening_link(words, definition.stretch)):
            for wordplay in wordplays(definition, Stretch(1, definition.stretch.start)):
                yield Analysis(words, definition, opening, wordplay, words)


def without_definition(
    scene: Scene, definition: Frame, wordplays: Callable[[Scene], Iterable[Parse]]
) -> Iterator[Analysis]:
    """Analyses whose definition has wordplay on both sides."""
    words = scene.words
    rest = words.without(definition.stretch)
    reason = f"the definition {words.phrase(*definition.stretch)!r} must be at one end"
    flaws = (Flaw("definition-inside", reason), *(f for f in definition.flaws if f.claim))
    frame = definition._replace(evidence=FAULTY_DEFINITION, flaws=flaws, liberty=MENDED)
    for wordplay in wordplays(scene.of(rest)):
        yield Analysis(words, frame, None, wordplay, rest)
