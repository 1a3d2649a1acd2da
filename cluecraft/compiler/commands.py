"""The clue commands, given a context. Each checks its arguments, then runs the stages in order."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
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
)
from cluecraft.compiler.keywords.listing import keyword_sets
from cluecraft.compiler.pipeline import expanded, finished, searched
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.search import RubricSearch
from cluecraft.compiler.scoring.marks import Marker, marked
from cluecraft.compiler.surface.rewording import reworded
from cluecraft.compiler.unclued import NO_DEFINITION, unclued, why_nothing
from cluecraft.context import Context
from cluecraft.core.answers import Answer, chosen_direction, chosen_wording, parse_answer
from cluecraft.core.errors import InputError
from cluecraft.core.limits import checked_limit
from cluecraft.core.values import Clue
from cluecraft.critic.vetting import vetter
from cluecraft.render.listings import Clues, KeywordSets, Rubrics
from cluecraft.vocabulary.breaks import with_known_breaks
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of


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
    expansions = expanded(request, choice, effort)
    if not expansions or request.is_withheld or not expansions[0].definitions.wordings:
        return unclued(request, expansions, choice, limit)
    with _loading_models(context) as marker:
        drafts, counts = searched(request, expansions, marker, effort, progress)
    best = islice(finished(request, drafts), limit)
    clues = tuple(_explained(context, clue, explain) for clue in best)
    found = Clues(request.answer.text, request.answer.enumeration, clues)
    found = found if clues else unclued(request, expansions, choice, limit, drafts)
    return replace(found, sets=counts if explain else None)


@contextmanager
def _loading_models(context: Context) -> Iterator[Marker]:
    """On first use, the critic and the vetter load while drafts are written."""
    with ThreadPoolExecutor(1) as aside:
        loading = aside.submit(lambda: (context.critic, vetter()))
        yield lambda texts: loading.result()[0].judge(texts)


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
    note = None if found else why_nothing(request, expansions, choice)
    if found and found[0].definition is None:
        note = NO_DEFINITION.format(answer=request.answer.text)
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
    note = None if found else why_nothing(request, [], choice)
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
