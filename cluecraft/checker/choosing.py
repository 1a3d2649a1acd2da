"""Which of a clue's readings to believe."""

from collections.abc import Iterable, Sequence

from cluecraft.checker.basics.parses import MENDED
from cluecraft.checker.judging.judge import ACCEPTED, Judged, judge
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.searching.search import Search
from cluecraft.checker.trust.claims import are_supported
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.grammar.words import Stretch

_VERDICTS = ("sound", "faulty", "plausible", "unparsed")
_MOST_JUDGED = 8
_MOST_READINGS = 3
# A reading is shown beside the best only while it is this close, in nats.
_RIVAL_MARGIN = 1.0
# A reading that rests on trust, and has less evidence than this, is shown but not accepted.
_EVIDENCE_OF_TRUST = 4.0
# Calling a clue faulty takes more evidence than calling it plausible.
_EVIDENCE_OF_FAULT = 5.0
# A mended fault is chance if a reading on trust is this far ahead of it.
_FAULT_MARGIN = 1.5
# A reading this far behind the best is chance, whatever it would say of the clue.
_OUTCLASSED = 3.0


def searched(scene: Scene, given: Sequence[Stretch]) -> list[Judged]:
    """The likeliest readings of a clue that comes with no parse."""
    search = Search(scene, given)
    judged = _judged(search.strict(), scene, vouched=False)
    if all(each.verdict != "sound" for each in judged):
        judged = _without_accidents(judged + _judged(search.liberal(), scene, vouched=False))
    judged = [each for each in judged if not _is_mere_phrase(each)]
    return _rivals(sorted(judged, key=_standing))


def plainly_read(scene: Scene, given: Sequence[Stretch]) -> list[Judged]:
    """The best fair reading whose wordplay needs no guess."""
    judged = _judged(Search(scene, given).plain(), scene, vouched=False)
    evident = (each for each in judged if each.analysis.evidence >= _EVIDENCE_OF_FAULT)
    return sorted((each for each in evident if each.verdict in ACCEPTED), key=_standing)[:1]


def proved(analyses: Iterable[Analysis], scene: Scene) -> list[Judged]:
    """The best layout of a setter's parse: one that is fair, or else the likeliest."""
    judged = _judged(analyses, scene, vouched=True)
    return sorted(judged, key=lambda each: (each.verdict not in ACCEPTED, -each.merit))[:1]


def _standing(judged: Judged) -> tuple[int, float]:
    return _VERDICTS.index(judged.verdict), -judged.merit


def _rivals(ranked: Sequence[Judged]) -> list[Judged]:
    distinct: dict[str, Judged] = {}
    for each in ranked:
        if each.verdict == ranked[0].verdict and each.merit >= ranked[0].merit - _RIVAL_MARGIN:
            distinct.setdefault(each.clue.annotation, each)
    return list(distinct.values())[:_MOST_READINGS]


def _without_accidents(judged: Sequence[Judged]) -> list[Judged]:
    """Drop chance readings, above all faults that only seem so because a cue is unknown."""
    fair = [each.analysis for each in judged if each.verdict == "plausible"]
    best = max((each.analysis.evidence for each in judged), default=0.0)
    to_beat = max((analysis.evidence - _FAULT_MARGIN for analysis in fair), default=0.0)

    def is_real(each: Judged) -> bool:
        analysis = each.analysis
        if MENDED in analysis.liberties:
            errors = sum(
                f.severity == "error" or f.code == "loose-indicator" for f in each.findings
            )
            far_fetched = errors > 1 and bool(fair)
            return analysis.evidence >= max(to_beat, _EVIDENCE_OF_FAULT) and not far_fetched
        return each.verdict == "sound" or analysis.evidence >= best - _OUTCLASSED

    return [
        each._replace(verdict="unparsed") if _is_thin(each) else each
        for each in filter(is_real, judged)
    ]


def _is_mere_phrase(judged: Judged) -> bool:
    """Any words beside a definition could be called a second one."""
    return judged.verdict == "unparsed" and judged.analysis.is_double_definition


def _is_thin(judged: Judged) -> bool:
    return judged.verdict == "plausible" and judged.analysis.evidence < _EVIDENCE_OF_TRUST


def _judged(analyses: Iterable[Analysis], scene: Scene, vouched: bool) -> list[Judged]:
    """Verdicts on the likeliest few analyses of each kind."""
    kinds: dict[object, list[Analysis]] = {}
    for analysis in sorted(analyses, key=lambda analysis: -analysis.evidence):
        supported = are_supported(analysis.claims)
        kind = analysis.doubtful, supported, MENDED in analysis.liberties
        kinds.setdefault(kind, []).append(analysis)
    likeliest = (analysis for kind in kinds.values() for analysis in kind[:_MOST_JUDGED])
    return list(filter(None, (judge(analysis, scene, vouched) for analysis in likeliest)))
