"""Why a search found nothing, and what can be shown instead."""

from collections.abc import Sequence
from dataclasses import replace

from cluecraft.compiler.keywords.chosen_rubric import Choice, why_no_completion
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.listing import keyword_sets
from cluecraft.compiler.request import Request
from cluecraft.compiler.scoring.tact import Tact
from cluecraft.compiler.surface.drafts import Draft
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from cluecraft.render.listings import Clues

NO_DEFINITION = "the lexicon has no definition of {answer}; give one with --definition"
_GRAVE = (
    "{answer} is a grave subject, on which a generated surface would seem flippant; "
    "to have one anyway, give your own definition with --definition"
)
_TACTLESS = "every surface found for {answer} might offend; a blander --definition may help"


def unclued(
    request: Request,
    expansions: list[Expansion],
    choice: Choice | None,
    limit: int,
    drafts: Sequence[Draft] = (),
) -> Clues:
    """The reason for having no clue. Where only the surface is at fault, the wordplay is listed."""
    head = request.answer.text, request.answer.enumeration
    why = _why_no_surface(request, expansions, drafts) if expansions else None
    if why is None:
        return Clues(*head, (), why_nothing(request, expansions, choice))
    wordplay = keyword_sets(replace(request, strict=False), expansions, limit)
    return Clues(*head, (), why.format(answer=head[0]), tuple(wordplay))


def _why_no_surface(
    request: Request, expansions: list[Expansion], drafts: Sequence[Draft]
) -> str | None:
    if request.is_withheld:
        return _GRAVE
    if not expansions[0].definitions.wordings:
        return NO_DEFINITION
    tact = Tact(request, lenient=True)
    if drafts and all(request.forbids(each.text) or tact.cost(each) is None for each in drafts):
        return _TACTLESS
    return None


def why_nothing(request: Request, expansions: list[Expansion], choice: Choice | None) -> str:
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
