"""The clue commands, given a context. Each checks its arguments, then runs the stages in order."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from typing import TypedDict, Unpack

from association.progress import Progress, silent
from cluecraft.compiler import request as choices
from cluecraft.compiler.effort import effort_for
from cluecraft.compiler.keywords.chosen_rubric import (
    Choice,
    RubricChoice,
    chosen_ways,
    read_choice,
    why_no_completion,
)
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.listing import keyword_sets
from cluecraft.compiler.pipeline import expanded, finished, searched
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.search import RubricSearch
from cluecraft.compiler.scoring.marks import marked
from cluecraft.compiler.surface.rewording import reworded
from cluecraft.context import Context
from cluecraft.core.answers import Answer, chosen_direction, chosen_wording, parse_answer
from cluecraft.core.errors import InputError
from cluecraft.core.limits import checked_limit
from cluecraft.core.values import Clue
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from cluecraft.render.listings import Clues, KeywordSets, Rubrics
from cluecraft.vocabulary.breaks import with_known_breaks
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of

_NO_DEFINITION = "the lexicon has no definition of {answer}; give one with --definition"
_GRAVE = (
    "{answer} is a grave subject, on which a generated surface would seem flippant; "
    "to have one anyway, give your own definition with --definition"
)


class Steering(TypedDict, total=False):
    """The keyword arguments that `generate`, `keywords` and `rubrics` share."""

    definition: str | None
    theme: str | Iterable[str] | None
    devices: str | Iterable[str] | None
    cues: Mapping[str, str] | None
    direction: str | None
    strict: bool
    with_words: str | Iterable[str] | None
    without_words: str | Iterable[str] | None


def generate(
    context: Context,
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    explain: bool = False,
    deep: bool = False,
    progress: Progress = silent,
    **steering: Unpack[Steering],
) -> Clues:
    request, choice = _asked(context, answer, rubric, steering)
    effort = effort_for(checked_limit(limit), deep)
    with ThreadPoolExecutor(1) as aside:  # On first use, the critic loads while rubrics are sought.
        loading = aside.submit(lambda: context.critic)
        expansions = expanded(request, choice, effort)
    head = request.answer.text, request.answer.enumeration
    if not expansions:
        return Clues(*head, (), _why_nothing(request, expansions, choice))
    if request.is_withheld or not expansions[0].definitions.wordings:
        wordplay = keyword_sets(replace(request, strict=False), expansions, limit)
        why = _GRAVE if request.is_withheld else _NO_DEFINITION
        return Clues(*head, (), why.format(answer=head[0]), tuple(wordplay))
    drafts, counts = searched(request, expansions, loading.result().judge, effort, progress)
    clues = tuple(
        _explained(context, clue, explain) for clue in islice(finished(request, drafts), limit)
    )
    note = None if clues else _why_nothing(request, expansions, choice)
    return Clues(*head, clues, note, sets=counts if explain else None)


def _explained(context: Context, clue: Clue, explain: bool) -> Clue:
    if not explain:
        return replace(clue, reasons=())
    scores = context.associator.by_other_measures
    pairs = (replace(pair, measures=scores(pair.word1, pair.word2)) for pair in clue.pairs)
    return replace(clue, pairs=tuple(pairs))


def rewordings(
    context: Context,
    answer: str,
    clue: Clue,
    span: int,
    limit: int = 20,
    **steering: Unpack[Steering],
) -> Clues:
    if not 0 <= span < len(clue.spans):
        raise InputError(f"the clue has no span {span}")
    request = make_request(context, answer, steering)
    effort = effort_for(checked_limit(limit), deep=False)
    drafts = reworded(request, clue, clue.spans[span], effort)
    found = finished(request, marked(request, drafts, context.critic.judge, effort.marked))
    best = sorted((replace(each, reasons=()) for each in found), key=lambda each: -each.score)
    note = None if best else "no other fair wording is known there"
    return Clues(request.answer.text, request.answer.enumeration, tuple(best[:limit]), note)


def keywords(
    context: Context,
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    **steering: Unpack[Steering],
) -> KeywordSets:
    request, choice = _asked(context, answer, rubric, steering)
    expansions = expanded(request, choice, effort_for(checked_limit(limit), deep=False))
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
    ways = search.ranked() if choice is None else chosen_ways(request, choice)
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
        None if definition is None else chosen_wording(definition, "definition"),
        context.theme(steering.get("theme")),
        {
            parse_answer(piece, "piece").letters: chosen_wording(cue, "cue")
            for piece, cue in (steering.get("cues") or {}).items()
        },
        steering.get("strict", False),
        tuple(
            dict.fromkeys(" ".join(choices.chosen_words(steering.get("with_words"), "use")).split())
        ),
        choices.chosen_words(steering.get("without_words"), "avoid"),
    )


def _why_nothing(request: Request, expansions: list[Expansion], choice: Choice | None) -> str:
    answer = request.answer.text
    read_only = sorted(request.devices & with_trait(Trait.READ_ONLY))
    if read_only and not expansions and not request.devices >= devices().keys():
        names = " and ".join(read_only)
        return f"nothing was found for {answer}: `check` reads {names}, but no clue is written so"
    if expansions and request.wanted:
        return f"no fair clue for {answer} was found that prints {' and '.join(request.wanted)}"
    if expansions and request.strict:
        return f"nothing for {answer} has a pair above the threshold; try without --strict"
    if request.definition and request.devices == with_trait(Trait.DEFINES):
        return f"the lexicon knows no sense of {answer} that differs from {request.definition!r}"
    if choice and choice.notation.gaps and not expansions:
        return why_no_completion(request, choice.notation)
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
