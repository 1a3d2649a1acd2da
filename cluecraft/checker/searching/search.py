"""The search for a clue's analyses, where the setter has given no parse."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cluecraft.checker.basics.parses import MENDED, NATS_PER_LETTER, Frame, Parse
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.searching.chart import Chart
from cluecraft.checker.wholes.analyses import Analysis, beside, without_definition
from cluecraft.checker.wholes.compounds import compound_anagrams
from cluecraft.checker.wholes.double_definitions import defined_twice, known_twice
from cluecraft.grammar.words import Stretch

# Evidence, in nats, that a reading is the setter's and no accident. Tuned on published clues.
LEAST_EVIDENCE = 2.0
_MOST_INNER = 3


class Search:
    def __init__(self, scene: Scene, given: Sequence[Stretch] = ()) -> None:
        """`given` are the places of the setter's definitions, if any."""
        self._scene, self._given = scene, given
        self._whole = Stretch(0, len(scene.words))

    @cached_property
    def _definitions(self) -> Sequence[Frame]:
        definitions = self._scene.definitions
        return definitions.given(self._given) if self._given else definitions.at_ends

    def strict(self) -> list[Analysis]:
        """The analyses in which every cue is known and nothing is mended."""
        frames = self._definitions if self._given else self._scene.definitions.known_at_ends
        known = [frame for frame in frames if not (frame.doubtful or frame.liberty)]
        hedged = self._scene.whole_clue.hedged
        if not (known or hedged):
            return []
        chart = Chart(self._scene, None)
        found = [*self._joined(known, chart), *known_twice(self._scene, known)]
        found += self._and_lit(chart) if hedged else ()
        return [analysis for analysis in found if not analysis.doubtful]

    def plain(self) -> list[Analysis]:
        """The analyses whose wordplay needs no guess, with any definition."""
        found = self._joined(self._definitions, Chart(self._scene, None))
        return [analysis for analysis in found if not analysis.liberties]

    def liberal(self) -> list[Analysis]:
        """The analyses, with guesses and mended faults, that have enough evidence."""
        chart = Chart(self._scene, self._most_cost)
        found = [
            *self._joined(self._definitions, chart),
            *defined_twice(self._scene, self._definitions, vouched=False),
            *compound_anagrams(self._scene),
            *self._and_lit(chart),
            *self._inner(),
        ]
        return [
            analysis
            for analysis in found
            if analysis.evidence >= LEAST_EVIDENCE and analysis.liberties.count(MENDED) < 2
            if not self._swallows_wordplay(analysis)
        ]

    def _swallows_wordplay(self, analysis: Analysis) -> bool:
        """Whether a fault may be only that an unknown definition has taken some wordplay."""
        start, end = analysis.definition.stretch
        guessed = analysis.definition.doubtful and end - start > 1 and not self._given
        codes = {flaw.code for flaw in analysis.flaws}
        return guessed and not codes.isdisjoint(("missing-indicator", "indirect-fodder"))

    @cached_property
    def _whole_clue(self) -> list[Frame]:
        allowed = not self._given or self._whole in self._given
        return [self._scene.whole_clue.as_definition(bool(self._given))] if allowed else []

    def _most_cost(self, start: int, end: int) -> float:
        """What some words may cost as wordplay, given the best definition that they leave."""
        spare = [f for f in self._definitions if f.stretch.end <= start or f.stretch.start >= end]
        best = max((frame.evidence for frame in spare + self._whole_clue), default=float("-inf"))
        return NATS_PER_LETTER * len(self._scene.target.letters) + best - LEAST_EVIDENCE

    def _joined(self, definitions: Sequence[Frame], chart: Chart) -> Iterator[Analysis]:
        return beside(self._scene, definitions, lambda _, rest: chart.spelling_the_answer(rest))

    def _and_lit(self, chart: Chart) -> Iterator[Analysis]:
        words = self._scene.words
        for frame in self._whole_clue:
            for rest in self._scene.whole_clue.wordplay():
                for wordplay in chart.spelling_the_answer(rest):
                    if not wordplay.liberty:
                        yield Analysis(words, frame, None, wordplay, words)

    def _inner(self) -> Iterator[Analysis]:
        for frame in self._scene.definitions.known_anywhere[:_MOST_INNER]:
            inside = frame.stretch.start > 0 and frame.stretch.end < self._whole.end
            if inside and (not self._given or frame.stretch in self._given):
                yield from without_definition(self._scene, frame, _plain_wordplay)


def _plain_wordplay(scene: Scene) -> list[Parse]:
    return Chart(scene, None).spelling_the_answer(Stretch(0, len(scene.words)))
