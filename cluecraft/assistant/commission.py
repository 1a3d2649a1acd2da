"""What the setter asks of one answer's clues, which binds the model as it does the compiler."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from cluecraft.compiler import commands
from cluecraft.compiler.commands import Steering
from cluecraft.compiler.keywords.chosen_rubric import Choice, RubricChoice, read_choice
from cluecraft.context import Context
from cluecraft.core.values import Clue, Node
from cluecraft.devices import devices
from lexicon.morphology.roots import words_of
from lexicon.spelling import letters_of

_COMPLETIONS = 200


class Commission:
    def __init__(
        self, context: Context, answer: str, steering: Steering, rubric: RubricChoice | None = None
    ) -> None:
        self.context, self.answer, self.steering, self.rubric = context, answer, steering, rubric
        self.request = commands.make_request(context, answer, steering)
        choice = Choice() if rubric is None else read_choice(rubric)
        self.definition = self.request.definition or choice.definition
        self.cues: Mapping[str, str] = {**dict(choice.notation.cues), **self.request.fixed_cues}

    def rubrics(self, limit: int) -> tuple[Node, ...]:
        found = commands.rubrics(
            self.context, self.answer, limit, rubric=self.rubric, **self.steering
        )
        return found.rubrics

    def terms(self) -> Iterator[str]:
        """The conditions, in words for the model."""
        request = self.request
        if self.definition:
            yield f"The definition must be {self.definition!r}."
        yield from (f"Use {piece}, cued by {cue!r}." for piece, cue in self.cues.items())
        if self.rubric is not None:
            yield "Use only wordplay that is listed below."
        if not request.devices >= devices().keys():
            yield f"Use only these devices: {', '.join(sorted(request.devices))}."
        if request.wanted:
            yield f"Print these words: {', '.join(request.wanted)}."
        if request.unwanted:
            yield f"Do not print: {', '.join(request.unwanted)}."
        if request.theme:
            yield f"The surface should suit a theme: {', '.join([*request.theme.words][:15])}."
        if request.screen.subjects:
            yield "The answer is sensitive: use neutral words, and a definition listed below."
        if request.direction:
            yield f"The clue goes {request.direction}."
        else:
            yield 'Its direction is unknown, so avoid indicators such as "up", "on" and "westward".'

    def breaches(self, clue: Clue) -> Iterator[str]:
        request, leaves = self.request, clue.rubric.leaves()
        if self.definition and not _prints(clue.definition, self.definition):
            yield f"the definition must be {self.definition!r}"
        for piece, cue in self.cues.items():
            if not any(leaf.letters == piece and _prints(leaf.cue or "", cue) for leaf in leaves):
                yield f"it must use {piece}, cued by {cue!r}"
        used = {node.device for _, node in clue.rubric.walk() if node.parts}
        if others := sorted(used - request.devices):
            yield f"the setter has not allowed the device {others[0]}"
        if request.wanted_in(clue.text) < len(request.wanted):
            yield f"it must print {' and '.join(request.wanted)}"
        if self.rubric is not None and _outline(clue.rubric) not in self._outlines:
            yield "its wordplay is not what the setter chose"
        if request.strict and not clue.passed:
            yield "no two of its definition and cues are closely associated, as the setter requires"

    @cached_property
    def _outlines(self) -> set[tuple[str, ...]]:
        return set(map(_outline, self.rubrics(_COMPLETIONS)))


def _prints(text: str, wording: str) -> bool:
    """The setter's words may gain an article or a "perhaps"."""
    small = {"a", "an", "the", "to", "say", "perhaps", "maybe"}
    one, other = (
        [letters_of(word) for word in words_of(each) if word not in small]
        for each in (text, wording)
    )
    return one == other


def _outline(rubric: Node) -> tuple[str, ...]:
    """Its devices and pieces, however the fodder is ordered."""
    nodes = (node for _, node in rubric.walk())
    return tuple(sorted(n.device if n.parts else "".join(sorted(n.letters)) for n in nodes))
