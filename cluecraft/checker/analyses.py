"""Whole clues: a definition at one end, perhaps a link, and wordplay that spells the answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluecraft.checker.chart import Chart
from cluecraft.checker.definitions import (
    FAULTY_DEFINITION,
    KNOWN_DEFINITION,
    WORD_COST,
    Definitions,
    Frame,
    unknown_definition,
)
from cluecraft.checker.leaves import Leaves, could_be_cue
from cluecraft.checker.parses import (
    MENDED,
    NATS_PER_LETTER,
    ON_TRUST,
    TRUSTED,
    Flaw,
    Parse,
    Stretch,
)
from cluecraft.checker.signals import Signals, entries_for
from cluecraft.checker.target import Target
from cluecraft.checker.words import Words
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.devices.double_definition import DoubleDefinition
from cluecraft.grammar.forms import divisions
from lexicon.grammar import FUNCTION_WORDS

# Evidence, in nats, that a reading is the setter's and no accident. Tuned on published clues.
_LEAST_EVIDENCE = 1.0
_AND_LIT_COST = 1.0
_SECOND_DEFINITION_COST = 4.0
_LONGEST_SECOND_DEFINITION = 4
_STRONG_WEIGHT = 40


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
    def doubtful(self) -> bool:
        return any(member.doubtful for member in self._members)

    @property
    def liberties(self) -> list[int]:
        return [member.liberty for member in self._members if member.liberty]

    @property
    def is_and_lit(self) -> bool:
        return self.definition.stretch == (0, len(self.words))


class Analyser:
    def __init__(self, words: Words, target: Target, direction: str | None) -> None:
        self._words, self._target, self._direction = words, target, direction
        self._leaves = Leaves(words, target)
        self._definitions = Definitions(words, target, self._leaves)
        self._signals = Signals(words, target.vocabulary, direction)

    def strict(self) -> list[Analysis]:
        """The analyses in which every cue is known and nothing is mended."""
        known = [
            frame
            for frame in self._definitions.definitions
            if not (frame.doubtful or frame.liberty)
        ]
        if not known:
            return []
        chart = Chart(self._words, self._target, self._leaves, self._signals, None)
        return [found for found in self._joined(known, chart) if not found.doubtful]

    def liberal(self) -> list[Analysis]:
        """The analyses, with guesses and mended faults, that have enough evidence."""
        chart = Chart(self._words, self._target, self._leaves, self._signals, self._most_cost)
        found = [
            *self._joined(self._definitions.definitions, chart),
            *self._and_lit(chart),
            *self._inner(),
        ]
        return [
            analysis
            for analysis in found
            if analysis.evidence >= _LEAST_EVIDENCE and analysis.liberties.count(MENDED) < 2
        ]

    def _most_cost(self, start: int, end: int) -> float:
        """What some words may cost as wordplay, given the best definition that they leave."""
        spare = (
            h
            for h in self._definitions.definitions
            if h.stretch.end <= start or h.stretch.start >= end
        )
        best = max((frame.evidence for frame in spare), default=-_AND_LIT_COST)
        return NATS_PER_LETTER * len(self._target.letters) + best - _LEAST_EVIDENCE

    def _joined(self, definitions: Sequence[Frame], chart: Chart) -> Iterator[Analysis]:
        for definition in definitions:
            for first, link, others in divisions(len(self._words), definition.stretch):
                rest = Stretch(*others)
                parses = chart.spelling_the_answer(*rest)
                found = [(parse, first) for parse in parses if parse.parts]
                found += [(p, "either") for p in self._second_definitions(definition, rest, parses)]
                for wordplay, order in found:
                    frame = link and self._definitions.as_link(Stretch(*link), order)
                    if frame or not link:
                        yield Analysis(self._words, definition, frame, wordplay, self._words)

    def _second_definitions(
        self, first: Frame, rest: Stretch, parses: Sequence[Parse]
    ) -> list[Parse]:
        """A double definition counts for its two meanings, not for its letters."""
        if first.liberty or (first.doubtful and first.evidence <= 0):
            return []
        if first.doubtful and self._signals.instructions.bar_definition(first.stretch):
            return []
        answer, keys = self._target.letters, self._words.keys[rest.start : rest.end]
        worth = NATS_PER_LETTER * len(answer)
        known = [
            _double_definition(parse, worth + parse.cost - KNOWN_DEFINITION / 2)
            for parse in parses
            if not (parse.parts or parse.liberty or parse.device == "literal")
        ]
        if known or first.doubtful or not self._could_define(rest):
            return known
        flaws = (unknown_definition(self._words.phrase(*rest)),)
        guess = Parse(answer, 0.0, "synonym", rest, flaws=flaws, liberty=TRUSTED, doubtful=True)
        return [_double_definition(guess, worth + _SECOND_DEFINITION_COST + WORD_COST * len(keys))]

    def _could_define(self, stretch: Stretch) -> bool:
        """Words with a well-known indicator among them are likelier to be wordplay that fails."""
        if self._signals.instructions.bar_definition(stretch):
            return False
        vocabulary, keys = self._target.vocabulary, self._words.keys[stretch.start : stretch.end]
        signalled = len(keys) > 1 and any(
            entry.weight >= _STRONG_WEIGHT and entry.device not in with_trait(Trait.JOINS)
            for key in keys
            if key not in FUNCTION_WORDS
            for entry in entries_for(vocabulary, (key,))
        )
        return len(keys) <= _LONGEST_SECOND_DEFINITION and could_be_cue(keys) and not signalled

    def _and_lit(self, chart: Chart) -> Iterator[Analysis]:
        whole = Stretch(0, len(self._words))
        flaw = Flaw(ON_TRUST, "the whole clue as the definition (&lit) is taken on trust")
        definition = Frame(whole, -_AND_LIT_COST, (flaw,), doubtful=True)
        for wordplay in chart.spelling_the_answer(*whole):
            if wordplay.parts and wordplay.liberty != MENDED:
                yield Analysis(self._words, definition, None, wordplay, self._words)

    def _inner(self) -> Iterator[Analysis]:
        """Analyses whose definition has wordplay on both sides."""
        for known in self._definitions.known_definitions[:3]:
            stretch = known.stretch
            if stretch.start > 0 and stretch.end < len(self._words):
                rest, target = self._words.without(stretch), self._target
                signals = Signals(rest, target.vocabulary, self._direction)
                chart = Chart(rest, target, Leaves(rest, target), signals, None)
                reason = f"the definition {self._words.phrase(*stretch)!r} must be at one end"
                flaws = (Flaw("definition-inside", reason),)
                frame = known._replace(evidence=FAULTY_DEFINITION, flaws=flaws, liberty=MENDED)
                for wordplay in chart.spelling_the_answer(0, len(rest)):
                    if wordplay.parts:
                        yield Analysis(self._words, frame, None, wordplay, rest)


def _double_definition(leaf: Parse, cost: float) -> Parse:
    return leaf._replace(cost=cost, device=DoubleDefinition.name, parts=(leaf,), indicators=())
