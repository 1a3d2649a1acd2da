"""A whole parse: the setter's definition, a link, and the wordplay laid on the other words."""

from collections.abc import Iterator, Sequence
from itertools import islice

from cluecraft.checker.basics.parses import Flaw, Parse
from cluecraft.checker.parts.leaves import EXAMPLE_MARKERS
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.proof.layout import Layout, unfound
from cluecraft.checker.wholes.analyses import Analysis, beside, without_definition
from cluecraft.checker.wholes.compounds import compound_anagrams
from cluecraft.checker.wholes.double_definitions import defined_twice
from cluecraft.core.values import Node
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.annotations.reading import Annotation
from cluecraft.grammar.words import Stretch, keys_of
from lexicon.grammar import FUNCTION_WORDS

FALSE_PARSE = "false-parse"


class Prover:
    def __init__(self, scene: Scene, annotation: Annotation, given: Sequence[Stretch]) -> None:
        """`given` are the places of the setter's definitions, if any."""
        self._scene, self._annotation, self._given = scene, annotation, given
        self._layout = Layout(scene)

    def analyses(self) -> Iterator[Analysis]:
        scene, rubrics = self._scene, self._annotation.rubrics
        whole = Stretch(0, len(scene.words))
        frames = scene.definitions.given(self._given) if self._given else scene.definitions.at_ends
        if rubrics[0].device in with_trait(Trait.DEFINES):
            yield from self._double_definitions()
            return
        # One cue for the whole answer is a second definition, and needs the evidence of one.
        for cue in set(filter(None, map(_only_cue, rubrics))):
            named = scene.words.places_of(keys_of(cue))
            yield from (
                each for each in self._double_definitions() if each.wordplay.stretch in named
            )
        yield from beside(scene, frames, lambda _, rest: self._wordplay(self._layout, rest))
        # "This" defines nothing, unless the whole clue says what it is.
        points = all(FUNCTION_WORDS.issuperset(scene.words.keys[slice(*at)]) for at in self._given)
        if self._annotation.and_lit or points or whole in self._given:
            frame = scene.whole_clue.as_definition(self._annotation.and_lit or bool(self._given))
            for rest in scene.whole_clue.wordplay():
                for wordplay in self._wordplay(self._layout, rest):
                    yield Analysis(scene.words, frame, None, wordplay, scene.words)
        yield from filter(self._has_the_pieces, compound_anagrams(scene))
        inner = (f for f in frames if f.stretch.start > 0 and f.stretch.end < whole.end)
        for frame in islice(inner, 1):
            yield from without_definition(scene, frame, self._all_wordplay)

    def _has_the_pieces(self, compound: Analysis) -> bool:
        """A compound anagram is annotated as a subtraction: "(FODDER - EXTRA)*"."""
        whole, extra = compound.wordplay.parts[0].parts
        named = ("".join(leaf.letters for leaf in r.leaves()) for r in self._annotation.rubrics)
        return any(letters in (whole.letters, whole.letters + extra.letters) for letters in named)

    def _wordplay(self, layout: Layout, rest: Stretch) -> list[Parse]:
        rows = (layout.places(rubric).get(rest.start, ()) for rubric in self._annotation.rubrics)
        return [p for row in rows for at, p in row if at == rest and (p.parts or p.printed)]

    def _all_wordplay(self, scene: Scene) -> list[Parse]:
        return self._wordplay(Layout(scene), Stretch(0, len(scene.words)))

    def _double_definitions(self) -> Iterator[Analysis]:
        """The setter may have given either half, or both."""
        scene, definitions = self._scene, self._scene.definitions
        firsts = (frame for at in definitions.ends for frame in definitions.as_definition(at, True))
        given = [at for at in self._given if at != (0, len(scene.words))]
        for analysis in defined_twice(scene, firsts, vouched=True):
            halves = analysis.definition.stretch, analysis.wordplay.stretch
            if all(any(_adds_only_small_words(half, at, scene) for half in halves) for at in given):
                yield analysis

    @property
    def gave_up(self) -> bool:
        return self._layout.gave_up

    def failure(self) -> Flaw:
        """Why there is no analysis."""
        rubrics = self._annotation.rubrics
        twice = rubrics[0].device in with_trait(Trait.DEFINES)
        if twice or any(self._layout.places(rubric) for rubric in rubrics):
            return Flaw(FALSE_PARSE, "the parse does not account for all of the clue's words")
        return Flaw(FALSE_PARSE, _not_found(unfound(rubrics[0], self._layout)))


def _only_cue(rubric: Node) -> str | None:
    """The cue of "SALMON (chips)", or of "NOT ABLE (unfit)"."""
    *others, last = rubric.parts if rubric.device in with_trait(Trait.JOINS) else [rubric]
    return None if last.parts or any(piece.parts or piece.cue for piece in others) else last.cue


def _adds_only_small_words(half: Stretch, given: Stretch, scene: Scene) -> bool:
    keys = scene.words.keys
    added = keys[half.start : given.start] + keys[given.end : half.end]
    return half.covers(given) and (FUNCTION_WORDS.issuperset(added) or added in EXAMPLE_MARKERS)


def _not_found(node: Node) -> str:
    if node.parts:
        pieces = " and ".join(part.letters for part in node.parts)
        return f"the clue's words do not make {node.letters} from {pieces} as the parse does"
    if node.cue:
        return f"the cue {node.cue!r} for {node.letters} is not in the clue"
    return f"nothing in the clue gives {node.letters}"
