"""The verdict on one analysis."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cluecraft.checker.basics.agreement import misfit
from cluecraft.checker.basics.parses import IDLE, MENDED, NOTES, ON_TRUST, Flaw
from cluecraft.checker.basics.target import Target
from cluecraft.checker.judging.idle import (
    idle_flaw,
    may_be_the_indicator,
    may_have_a_job,
    swallowed_words,
)
from cluecraft.checker.judging.readings import as_clue
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.trust.claims import are_supported
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.core.values import Clue, Finding
from cluecraft.grammar import rules

ACCEPTED = ("sound", "plausible")
_WARNING_COST = 0.5
_NO_JOB = ("idle-word", "hidden-idle-word", "missing-indicator")


class Judged(NamedTuple):
    verdict: str
    clue: Clue
    findings: list[Finding]
    analysis: Analysis

    @property
    def merit(self) -> float:
        warnings = sum(finding.code != ON_TRUST for finding in self.findings)
        return self.analysis.evidence - _WARNING_COST * warnings


def judge(analysis: Analysis, scene: Scene, vouched: bool) -> Judged | None:
    """A fault is only as sure as its reading, unless the setter has `vouched` for that."""
    target = scene.target
    flaws = [flaw for flaw in analysis.flaws if flaw is not IDLE]
    if IDLE in analysis.flaws:
        excused = may_have_a_job(analysis, scene, vouched)
        if excused and not vouched:
            return None
        if vouched and may_be_the_indicator(analysis, target.vocabulary):
            excused = True
            flaws = [f._replace(sure=False) if f.code == "missing-indicator" else f for f in flaws]
        flaws.append(idle_flaw(analysis)._replace(sure=not excused))
    flaws += swallowed_words(analysis, scene) if vouched else _misfits(analysis, scene)
    clue = as_clue(analysis)
    found = rated(flaws, target)
    if not analysis.wordplay.meant:  # Letters that are not the answer's are not worth judging.
        found += rules.findings(rules.Reading(target.answer, clue, target.vocabulary))
    found = list(dict.fromkeys(found))
    broken = any(finding.severity == "error" for finding in found)
    # Words that only may have a job are no sure fault, but nothing is proved of them.
    if not broken and any(f.code in _NO_JOB and not f.sure for f in flaws if _is_error(f, target)):
        return Judged("unparsed", clue, found, analysis)
    if not analysis.doubtful or (broken and vouched):
        return Judged("faulty" if broken else "sound", clue, found, analysis)
    found = [Finding(f.code, _unsure(f.severity), f.message) for f in found]
    mended = MENDED in analysis.liberties and not vouched
    trusted = not (broken or mended) and are_supported(analysis.claims)
    return Judged("plausible" if trusted else "unparsed", clue, found, analysis)


def _is_error(flaw: Flaw, target: Target) -> bool:
    return target.vocabulary.style.severities.get(flaw.code) == "error"


def _misfits(analysis: Analysis, scene: Scene) -> Iterator[Flaw]:
    """Guessed cues that are right in meaning, but wrong in form."""
    cues = (claim for claim in analysis.claims if claim.role == "cue")
    return filter(None, (misfit(cue.text, cue.meaning, scene.target.vocabulary) for cue in cues))


def rated(flaws: Iterable[Flaw], target: Target) -> list[Finding]:
    """The flaws at the severities of the house style."""
    severities = {**target.vocabulary.style.severities, **dict.fromkeys(NOTES, "note")}
    return [
        Finding(code, severities[code] if sure else _unsure(severities[code]), message)
        for code, message, _, sure in dict.fromkeys(flaws)
        if severities[code] != "off"
    ]


def _unsure(severity: str) -> str:
    return "warning" if severity == "error" else severity
