"""From marked drafts to clues: checked against the rules, and varied."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from cluecraft.compiler.features import Feature, weights
from cluecraft.compiler.keywords.strengths import associated
from cluecraft.compiler.request import Request, content_words
from cluecraft.compiler.surface.drafts import Draft
from cluecraft.compiler.surface.text import written
from cluecraft.compiler.variety import Traits, varied
from cluecraft.core.values import Clue, Reason
from cluecraft.grammar.rules import Reading, findings
from lexicon.morphology.lemmas import lemma

# The generator holds itself to these even where the checker only warns.
_NEVER = ("same-root",)

_SAME_RUBRIC_COST = 2.0
_SAME_DEFINITION_COST = 1.2
_SAME_BOTH_COST = 8.0
_SAME_WORDING_COST = 0.8


def checked_and_varied(request: Request, drafts: Iterable[Draft]) -> Iterator[Clue]:
    """Fair clues, best first, with near repeats held back."""
    texts: set[str] = set()
    scored = ((draft.score, draft) for draft in drafts)
    for clue in varied(scored, _traits, partial(_checked, request)):
        if clue.text not in texts:
            texts.add(clue.text)
            yield clue


def _traits(draft: Draft) -> Traits:
    rubric = id(draft.expansion.rubric)
    traits: dict[object, float] = {rubric: _SAME_RUBRIC_COST}
    for role, _, wording in draft.slots:
        if role == "definition":
            traits[wording.text] = _SAME_DEFINITION_COST
            traits[rubric, wording.text] = _SAME_BOTH_COST
        elif wording.words:
            traits[wording.text] = _SAME_WORDING_COST
    return traits


def _checked(request: Request, draft: Draft) -> tuple[float, Clue] | None:
    slots, vocabulary = draft.slots, request.vocabulary
    if any(slot.role != "cue" and request.gives_away(slot.wording.text) for slot in slots):
        return None
    lemmas = [lemma(word.lower()) for s in slots for word in set(content_words(s.wording.text))]
    if len(set(lemmas)) < len(lemmas):
        return None
    clue = written(draft.expansion.rubric, slots)
    if request.forbids(clue.text) or vocabulary.is_taken(clue.text):
        return None
    broken = findings(Reading(request.answer, clue, vocabulary))
    if any(found.severity == "error" or found.code in _NEVER for found in broken):
        return None
    pairs, association, passed = associated(request, [slot.wording for slot in slots])
    if request.strict and not passed:
        return None
    reasons = tuple(
        Reason(str(feature), round(value, 3), round(value * weights("clues")[feature], 3))
        for feature, value in {**draft.features, Feature.WARNINGS: len(broken)}.items()
        if value
    )
    score = round(sum(reason.contribution for reason in reasons), 2)
    return score, replace(
        clue, pairs=pairs, association=association, passed=passed, score=score, reasons=reasons
    )
