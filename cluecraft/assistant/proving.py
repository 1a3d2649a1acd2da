"""Whether a model's clue may be shown. A setter's parse is honest, but a model's may not be, so
this asks more than `check` does."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cluecraft.assistant.commission import Commission
from cluecraft.assistant.offers import Offer
from cluecraft.checker.report import Checked, Claim
from cluecraft.checker.verdicts import check
from cluecraft.compiler.keywords.strengths import associated
from cluecraft.compiler.keywords.wordings import own_words
from cluecraft.compiler.request import Request
from cluecraft.compiler.scoring.tact import Tact
from cluecraft.core.errors import InputError
from cluecraft.core.values import Clue
from cluecraft.grammar.indicators import an_indicator
from lexicon.decency.screen import Screen
from lexicon.spelling import letters_of

# `check` accepts a claim at a little less than even odds. Here the odds must be even.
_LEAST_LIKELIHOOD = 0.5
_MOST_CLAIMS = 2
# Anything else would be printed, but would count for no letter.
_STRAY = re.compile(r"[^A-Za-zÀ-ÖØ-öø-ÿŒœ ,.;:?!'‘’\"“”()&…–—-]")


class Proof(NamedTuple):
    """With no `faults`, `clue` may be shown. `warnings` are the lesser rules that it breaks."""

    clue: Clue | None
    faults: tuple[str, ...]
    warnings: tuple[str, ...] = ()


def prove(commission: Commission, offer: Offer) -> Proof:
    request = commission.request
    if not (offer.definition.strip() and offer.parse.strip()):
        return Proof(None, ("it needs both a definition and a parse",))
    try:
        checked = _checked(commission, offer, request.direction)
        faults = [*_unproved(checked, request)]
        if not faults and request.direction is None:
            # `check` would pass an indicator that suits either direction; ours must suit both.
            for direction in ("across", "down"):
                errors = _checked(commission, offer, direction).findings
                faults += [f.message for f in errors if f.code == "wrong-direction"]
    except InputError as error:
        return Proof(None, (str(error),))
    if faults:
        return Proof(None, tuple(dict.fromkeys(faults)))
    clue = _as_shown(checked, commission)
    faults = [*_unprintable(clue, request), *commission.breaches(clue)]
    warnings = tuple(f.message for f in checked.findings if f.severity == "warning")
    return Proof(None if faults else clue, tuple(dict.fromkeys(faults)), warnings)


def _checked(commission: Commission, offer: Offer, direction: str | None) -> Checked:
    answer = commission.request.answer
    typed = f"{answer.text} ({answer.enumeration})"
    return check(commission.context, offer.clue, typed, direction, offer.definition, offer.parse)


def _unproved(checked: Checked, request: Request) -> Iterator[str]:
    # Beside words on trust, `check` lowers an error to a warning.
    severities = request.vocabulary.style.severities
    broken = [
        finding.message
        for finding in checked.findings
        if severities.get(finding.code) == "error" or finding.code == "same-root"
    ]
    doubted = [claim for claim in checked.trusted if claim.likelihood < _LEAST_LIKELIHOOD]
    yield from broken
    yield from (f"there is too little evidence for {_described(claim)}" for claim in doubted)
    if checked.verdict not in ("sound", "plausible"):
        if not (broken or doubted):
            yield from [f.message for f in checked.findings] or ["the parse does not fit the clue"]
        return
    rubric = checked.readings[0].rubric
    if not rubric.parts:
        yield "it has no wordplay; for two meanings, the parse is 'double definition'"
    if len(checked.trusted) > _MOST_CLAIMS:
        yield f"too much is on trust: {', '.join(map(_described, checked.trusted))}"
    cued = [claim.meaning for claim in checked.trusted if claim.role in ("cue", "definition")]
    if cued.count(rubric.letters) > 1:
        yield "neither meaning is known, so nothing is proved"
    for letters in cued:
        if letters != rubric.letters and not request.vocabulary.spellings(letters):
            yield f"{letters} is no known word, so its cue cannot be trusted"


def _described(claim: Claim) -> str:
    job = {
        "definition": "as the definition",
        "cue": f"for {claim.meaning}",
        "link": "as a link",
    }.get(claim.role) or f"as {an_indicator(claim.meaning)}"
    return f"{claim.text!r} {job}"


def _as_shown(checked: Checked, commission: Commission) -> Clue:
    """The checker's own reading, so that no word of the model's parse is printed."""
    clue = checked.readings[0]
    keywords = [clue.definition, *(leaf.cue or "" for leaf in clue.rubric.leaves())]
    pairs, association, passed = associated(commission.request, [*map(own_words, keywords)])
    trusted = tuple(map(_described, checked.trusted))
    return replace(clue, pairs=pairs, association=association, passed=passed, trusted=trusted)


def _unprintable(clue: Clue, request: Request) -> Iterator[str]:
    vocabulary, whole = request.vocabulary, request.answer.letters
    if stray := _STRAY.search(clue.text):
        yield f"it may hold only words and plain punctuation, not {stray[0]!r}"
    if request.forbids(clue.text):
        # The setter's list of bans is not for sending, so the word goes unnamed.
        yield "a word of it is banned, or might offend beside this answer"
    elif Tact(request, lenient=True).refuses(clue.text):
        yield "its surface might offend, read beside this answer"
    if vocabulary.is_taken(clue.text):
        yield "it has been published before"
    cues = [
        (leaf.cue or "", leaf.letters) for leaf in clue.rubric.leaves() if leaf.device != "literal"
    ]
    for cue, letters in [(clue.definition, whole), *cues]:
        is_own = letters_of(cue) in map(
            letters_of, (request.definition or "", *request.fixed_cues.values())
        )
        if vocabulary.bans_cue(cue, letters) or (not is_own and _is_cruel(cue, letters, request)):
            yield f"{cue!r} for {letters} is banned, or might offend"


def _is_cruel(cue: str, letters: str, request: Request) -> bool:
    """The lexicon's cues and pieces have been screened, but the model's have not."""
    vocabulary = request.vocabulary
    words = vocabulary.spellings(letters)[:1] if len(letters) > 2 else ()
    if letters != request.answer.letters and any(map(request.forbids, words)):
        return True
    known = [each.text for each in vocabulary.cues(letters)]
    if cue.lower() in map(str.lower, known):
        return False
    return any(Screen(word, known).misdefines(cue) for word in words)
