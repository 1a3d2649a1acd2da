"""`check`: how a clue works, and what is unfair in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.checker.analyses import Analyser, Analysis
from cluecraft.checker.cue_rules import cue_flaws
from cluecraft.checker.enumeration import enumeration_fault
from cluecraft.checker.idle import idle_flaw
from cluecraft.checker.parses import IDLE, MENDED, ON_TRUST, Flaw
from cluecraft.checker.readings import as_clue
from cluecraft.checker.report import Checked
from cluecraft.checker.target import Target
from cluecraft.checker.words import Words, parse_clue
from cluecraft.context import Context
from cluecraft.core.answers import Answer, chosen_direction, enumeration_of, parse_answer
from cluecraft.core.enumerations import Enumeration
from cluecraft.core.values import Clue, Finding
from cluecraft.grammar import rules

_VERDICTS = ("sound", "faulty", "plausible", "unparsed")
_SEVERITIES = ("error", "warning", "note")
_MOST_JUDGED = 12
_MOST_READINGS = 3
_WARNING_COST = 0.5
# A reading is shown beside the best only while it is this close, in nats.
_RIVAL_MARGIN = 1.0
# Calling a clue faulty takes more evidence than calling it plausible.
_EVIDENCE_OF_FAULT = 5.0
# A mended fault is chance if a reading on trust is this far ahead of it.
_FAULT_MARGIN = 1.5
# A reading this far behind the best is chance, whatever it would say of the clue.
_OUTCLASSED = 3.0


class _Judged(NamedTuple):
    verdict: str
    clue: Clue
    findings: list[Finding]
    analysis: Analysis

    @property
    def merit(self) -> float:
        return self.analysis.evidence - _WARNING_COST * len(self.findings)


def check(context: Context, clue: str, answer: str, direction: str | None = None) -> Checked:
    words, enumeration = parse_clue(clue)
    target = Target(parse_answer(answer), context.vocabulary, context.model)
    judged = _best_readings(words, target, chosen_direction(direction))
    certain = _rated(_surface_flaws(words, enumeration, target), target)
    verdict, found = (judged[0].verdict, judged[0].findings) if judged else ("unparsed", [])
    if any(finding.severity == "error" for finding in certain):
        verdict = "faulty"
    said = {(finding.code, finding.message) for finding in certain}
    found = certain + [finding for finding in found if (finding.code, finding.message) not in said]
    return Checked(
        words.text + (f" ({enumeration})" if enumeration else ""),
        target.answer.text,
        verdict,
        tuple(each.clue for each in judged),
        tuple(sorted(found, key=lambda finding: _SEVERITIES.index(finding.severity))),
    )


def _surface_flaws(words: Words, enumeration: Enumeration | None, target: Target) -> Iterator[Flaw]:
    """The faults that are plain however the clue is read."""
    if enumeration and (reason := enumeration_fault(enumeration, target.answer, target.vocabulary)):
        yield Flaw("wrong-enumeration", reason)
    for answer in _ways_of_writing(target):
        for reason in rules.giveaways(words.text, answer):
            yield Flaw("answer-in-clue", reason)


def _ways_of_writing(target: Target) -> list[Answer]:
    """HASBEEN is also "has-been", but ATONE is a word, and so is not "at one"."""
    known = (
        target.vocabulary.spellings(target.letters) if target.answer.enumeration.isdigit() else ()
    )
    if any(enumeration_of(spelling).isdigit() for spelling in known):
        return [target.answer]
    return [target.answer, *(Answer(text, target.letters, enumeration_of(text)) for text in known)]


def _best_readings(words: Words, target: Target, direction: str | None) -> list[_Judged]:
    analyser = Analyser(words, target, direction)
    judged = _judged(analyser.strict(), target)
    if all(each.verdict != "sound" for each in judged):
        judged = _without_accidents(judged + _judged(analyser.liberal(), target))
    judged.sort(key=lambda each: (_VERDICTS.index(each.verdict), -each.merit))
    distinct: dict[str, _Judged] = {}
    for each in judged:
        if each.verdict == judged[0].verdict and each.merit >= judged[0].merit - _RIVAL_MARGIN:
            distinct.setdefault(each.clue.annotation, each)
    return list(distinct.values())[:_MOST_READINGS]


def _without_accidents(judged: Sequence[_Judged]) -> list[_Judged]:
    """Drop chance readings, above all faults that only seem so because a cue is unknown."""
    fair = [each.analysis for each in judged if each.verdict == "plausible"]
    best = max((each.analysis.evidence for each in judged), default=0.0)
    to_beat = max((analysis.evidence - _FAULT_MARGIN for analysis in fair), default=0.0)
    and_lit = any(analysis.is_and_lit and not analysis.wordplay.doubtful for analysis in fair)

    def is_real(each: _Judged) -> bool:
        analysis = each.analysis
        if MENDED in analysis.liberties:
            errors = sum(finding.severity == "error" for finding in each.findings)
            far_fetched = and_lit or (errors > 1 and bool(fair))
            return analysis.evidence >= max(to_beat, _EVIDENCE_OF_FAULT) and not far_fetched
        return each.verdict == "sound" or analysis.evidence >= best - _OUTCLASSED

    return list(filter(is_real, judged))


def _judged(analyses: Iterable[Analysis], target: Target) -> list[_Judged]:
    """Verdicts on the likeliest analyses: so many with every cue known, and so many without."""
    ranked = sorted(analyses, key=lambda analysis: -analysis.evidence)
    known = [analysis for analysis in ranked if not analysis.doubtful][:_MOST_JUDGED]
    doubtful = [analysis for analysis in ranked if analysis.doubtful][:_MOST_JUDGED]
    return list(filter(None, (_judge(each, target) for each in known + doubtful)))


def _judge(analysis: Analysis, target: Target) -> _Judged | None:
    flaws = [flaw for flaw in analysis.flaws if flaw is not IDLE]
    if IDLE in analysis.flaws:
        if not (idle := idle_flaw(analysis, target.vocabulary, target.model)):
            return None
        flaws.append(idle)
    clue = as_clue(analysis)
    found = _rated([*flaws, *cue_flaws(analysis, target)], target)
    if not analysis.wordplay.meant:  # Letters that are not the answer's are not worth judging.
        found += rules.findings(rules.Reading(target.answer, clue, target.vocabulary))
    broken = any(finding.severity == "error" for finding in found)
    if not analysis.doubtful:
        return _Judged("faulty" if broken else "sound", clue, found, analysis)
    # A fault is only as sure as the reading that has it.
    found = [replace(f, severity="warning") if f.severity == "error" else f for f in found]
    verdict = "unparsed" if MENDED in analysis.liberties else "plausible"
    return _Judged(verdict, clue, found, analysis)


def _rated(flaws: Iterable[Flaw], target: Target) -> list[Finding]:
    severities = {**target.vocabulary.style.severities, ON_TRUST: "note"}
    return [
        Finding(code, severities[code], message)
        for code, message in dict.fromkeys(flaws)
        if severities[code] != "off"
    ]
