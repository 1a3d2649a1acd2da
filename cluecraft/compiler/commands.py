"""The clue commands, given a context. Each checks its arguments, then runs the stages in order."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import TypedDict, Unpack

from cluecraft.compiler import request as choices
from cluecraft.compiler.features import weights
from cluecraft.compiler.keywords.chosen_rubric import (
    Choice,
    RubricChoice,
    chosen_expansions,
    chosen_way,
    read_choice,
)
from cluecraft.compiler.keywords.expansions import Expander, Expansion
from cluecraft.compiler.keywords.sets import keyword_sets
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.search import RubricSearch
from cluecraft.compiler.scoring.finishing import checked_and_varied
from cluecraft.compiler.surface.drafts import drafted
from cluecraft.context import Context
from cluecraft.core.answers import Answer, chosen_direction, parse_answer
from cluecraft.core.errors import InputError
from cluecraft.core.limits import checked_limit
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from cluecraft.render.listings import Clues, KeywordSets, Rubrics
from cluecraft.vocabulary.breaks import with_known_breaks
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of

_BRIEFS, _MOST_BRIEFS = 20, 60
_NO_DEFINITION = "the lexicon has no definition of {answer}; give one with --definition"


class Steering(TypedDict, total=False):
    """The keyword arguments that `generate`, `keywords` and `rubrics` share."""

    definition: str | None
    theme: str | Iterable[str] | None
    devices: str | Iterable[str] | None
    cues: Mapping[str, str] | None
    direction: str | None
    strict: bool


def generate(
    context: Context,
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    explain: bool = False,
    **steering: Unpack[Steering],
) -> Clues:
    request, choice = _asked(context, answer, rubric, steering)
    expansions = make_expansions(request, checked_limit(limit), choice)
    head = request.answer.text, request.answer.enumeration
    if expansions and not expansions[0].definitions.wordings:
        wordplay = keyword_sets(replace(request, strict=False), expansions, limit)
        return Clues(*head, (), _NO_DEFINITION.format(answer=head[0]), tuple(wordplay))
    drafts = drafted(request, expansions, weights("clues"))
    clues = list(islice(checked_and_varied(request, drafts), limit))
    if not explain:
        clues = [replace(clue, reasons=()) for clue in clues]
    return Clues(*head, tuple(clues), None if clues else _why_nothing(request, expansions, choice))


def keywords(
    context: Context,
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    **steering: Unpack[Steering],
) -> KeywordSets:
    request, choice = _asked(context, answer, rubric, steering)
    expansions = make_expansions(request, checked_limit(limit), choice)
    found = keyword_sets(request, expansions, limit) if expansions else []
    note = None if found else _why_nothing(request, expansions, choice)
    if found and found[0].definition is None:
        note = _NO_DEFINITION.format(answer=request.answer.text)
    return KeywordSets(request.answer.text, request.answer.enumeration, tuple(found), note)


def rubrics(
    context: Context,
    answer: str,
    limit: int = 20,
    *,
    rubric: RubricChoice | None = None,
    **steering: Unpack[Steering],
) -> Rubrics:
    request, choice = _asked(context, answer, rubric, steering)
    search = RubricSearch(request, checked_limit(limit))
    ways = search.ranked() if choice is None else [chosen_way(request, choice)]
    found = tuple(node for _, node in islice(ways, limit))
    note = None if found else _why_nothing(request, [], choice)
    return Rubrics(request.answer.text, request.answer.enumeration, found, note)


def check_steering(context: Context, limit: int, steering: Steering) -> None:
    checked_limit(limit)
    _steered(context, Answer("", "", ""), steering)


def _asked(
    context: Context, answer: str, rubric: RubricChoice | None, steering: Steering
) -> tuple[Request, Choice | None]:
    """The cues and definition that come with a rubric give way to those that are named apart."""
    request = make_request(context, answer, steering)
    if rubric is None:
        return request, None
    choice = read_choice(rubric)
    cues = tuple(cue for cue in choice.notation.cues if cue[0] not in request.fixed_cues)
    definition = None if request.definition else choice.definition
    choice = Choice(choice.number, replace(choice.notation, cues=cues), definition)
    own = {**choice.unknown_cues(request.vocabulary), **request.fixed_cues}
    return make_request(context, answer, {**steering, "cues": own}), choice


def make_request(context: Context, answer: str, steering: Steering) -> Request:
    request = _steered(
        context, with_known_breaks(parse_answer(answer), context.vocabulary), steering
    )
    for text in filter(None, (request.definition, *request.fixed_cues.values())):
        if request.gives_away(text):
            raise InputError(f"{text!r} shares a root with {request.answer.text}, or is banned")
    for piece, cue in request.fixed_cues.items():
        if piece == request.answer.letters:
            raise InputError(f"{piece} is the whole answer; give its cue with --definition")
        if letters_of(cue) != piece and share_root(cue, piece.lower()):
            raise InputError(f"{cue!r} shares a root with its piece {piece}")
    return request


def _steered(context: Context, answer: Answer, steering: Steering) -> Request:
    if unknown := sorted(steering.keys() - Steering.__optional_keys__):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    scores = context.associator
    definition = steering.get("definition")
    return Request(
        answer,
        context.vocabulary,
        scores,
        context.model,
        choices.chosen_devices(steering.get("devices")),
        chosen_direction(steering.get("direction")),
        None if definition is None else choices.chosen_wording(definition, "definition"),
        choices.chosen_theme(steering.get("theme"), scores),
        {
            parse_answer(piece, "piece").letters: choices.chosen_wording(cue, "cue")
            for piece, cue in (steering.get("cues") or {}).items()
        },
        steering.get("strict", False),
    )


def make_expansions(request: Request, limit: int, choice: Choice | None) -> list[Expansion]:
    if choice:
        return chosen_expansions(request, choice, limit)
    search = RubricSearch(request, limit)
    count = min(max(_BRIEFS, limit), _MOST_BRIEFS)
    return Expander(request, search).expansions(search.ranked(), count)


def _why_nothing(request: Request, expansions: list[Expansion], choice: Choice | None) -> str:
    answer = request.answer.text
    if expansions and request.strict:
        return f"nothing for {answer} has a pair above the threshold; try without --strict"
    if request.definition and request.devices == with_trait(Trait.DEFINES):
        return f"the lexicon knows no sense of {answer} that differs from {request.definition!r}"
    if choice and not expansions:
        return f"a piece of that rubric shares a root with {answer}, or has no fair cue"
    nothing = f"no {'fair clue' if expansions else 'wordplay'} was found for {answer}"
    if request.fixed_cues and not expansions:
        nothing = f"no rubric of {answer} uses {' and '.join(request.fixed_cues)}"
    if choice:
        return f"{nothing} with that rubric"
    if request.devices >= devices().keys():
        return nothing
    return f"{nothing} with only {' or '.join(sorted(request.devices))}; try without --device"
