"""From marked drafts to clues: checked against the rules, and varied."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from cluecraft.compiler.features import Feature, weights
from cluecraft.compiler.keywords.strengths import associated
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES
from cluecraft.compiler.request import Request, content_words
from cluecraft.compiler.scoring.tact import Tact
from cluecraft.compiler.surface.agreement import is_glue
from cluecraft.compiler.surface.drafts import Draft
from cluecraft.compiler.surface.text import written
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import Clue, Reason
from cluecraft.grammar.rules import Reading, findings
from lexicon.morphology.lemmas import lemma

# The generator holds itself to these even where the checker only warns.
_NEVER = ("same-root",)
_STUTTER = re.compile(r"\b(\w+) \1\b", re.IGNORECASE)

# In points, for each better clue that has the same.
_SAME_IDEA_COST = 100.0  # An idea is shown once, in its best wording, unless there are too few.
_SAME_WORDPLAY_COST = 1.5
_SAME_RUBRIC_AND_DEFINITION_COST = 1.5
_SAME_RUBRIC_COST = 0.3
_SAME_WORDING_COST = 0.4


def is_printable(request: Request, draft: Draft) -> bool:
    """The tests that are quick enough to make before the critic's time is spent."""
    lemmas = [each for slot in draft.slots for each in _lemmas(slot.wording.text)]
    return (
        len(set(lemmas)) == len(lemmas)
        and not _STUTTER.search(draft.text)
        and not _is_glued(draft)
        and request.wanted_in(draft.text) == len(request.wanted)
    )


@lru_cache(maxsize=1 << 14)
def _lemmas(text: str) -> tuple[str, ...]:
    return tuple(lemma(word.lower()) for word in set(content_words(text)))


def _is_glued(draft: Draft) -> bool:
    """A link "in" or "of" must not be open to a reading as part of the wordplay's own machinery."""
    glued = {slot.role for slot in draft.slots if is_glue(slot.wording.text)}
    return glued >= {"link", "indicator"}


def checked_and_varied(
    request: Request, drafts: Iterable[Draft], tact: Tact
) -> Iterator[tuple[Draft, Clue]]:
    """Fair and decent clues, best first, with near repeats held back."""
    scored = ((each.score, each) for each in drafts)
    return varied(scored, _traits, partial(_checked, request), partial(_vetted, request, tact))


def _traits(draft: Draft) -> Traits:
    rubric = id(draft.expansion.rubric)
    definition = "".join(slot.wording.text for slot in draft.slots if slot.role == "definition")
    cues = frozenset(slot.wording.text for slot in draft.slots if slot.role in KEYWORD_ROLES[1:])
    return {
        **{slot.wording.text: _SAME_WORDING_COST for slot in draft.slots if slot.wording.words},
        rubric: _SAME_RUBRIC_COST,
        (rubric, definition): _SAME_RUBRIC_AND_DEFINITION_COST,
        (rubric, cues): _SAME_WORDPLAY_COST,
        cues | {definition}: _SAME_IDEA_COST,
    }


def _vetted(request: Request, tact: Tact, draft: Draft) -> tuple[float, Draft] | None:
    if request.forbids(draft.text) or (risk := tact.cost(draft)) is None:
        return None
    score = draft.score + risk * weights("clues")[Feature.RISK]
    return score, draft._replace(score=score, features={**draft.features, Feature.RISK: risk})


def _checked(request: Request, draft: Draft) -> tuple[float, tuple[Draft, Clue]] | None:
    slots, vocabulary = draft.slots, request.vocabulary
    if any(slot.role != "cue" and request.gives_away(slot.wording.text) for slot in slots):
        return None
    if vocabulary.is_taken(draft.text):
        return None
    clue = written(draft.expansion.rubric, slots)
    broken = findings(Reading(request.answer, clue, vocabulary))
    if any(found.severity == "error" or found.code in _NEVER for found in broken):
        return None
    features = {**draft.features, Feature.WARNINGS: len(broken)}
    reasons = tuple(
        Reason(name, round(value, 3), round(value * weight, 3))
        for name, weight in weights("clues").items()
        if (value := features.get(name))
    )
    pairs, association, passed = associated(request, draft.keywords)
    clue = replace(
        clue,
        pairs=pairs,
        association=association,
        passed=passed,
        score=round(sum(reason.contribution for reason in reasons), 2),
        reasons=reasons,
        mark=round(draft.mark, 2),
    )
    return clue.score, (draft, clue)
