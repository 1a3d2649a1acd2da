"""Rules against cues that the models overrate: loose classes, and what only one source says."""

from collections import defaultdict
from collections.abc import Mapping

from cluecraft.build.lexicon.candidates import Candidate, Candidates
from cluecraft.build.lexicon.fairness import FIRM_SOURCES
from cluecraft.build.lexicon.frequency import everyday
from lexicon.cues.lookup import FAIR_SCORE

_LOOSE = 0.7
_LONE = 0.78
_USED = 0.5  # published clues
_WITNESSES = ("listed", "reverse", "webster", "webster_list", "wiktionary", "chambers", "labels")
_STOCK_CUE = 3  # published clues; one or two may meet by chance
_STOCK_CLASS = 50  # words that setters have cued with a class, as they do with "bird"
_CLOSE = 0.5  # a cosine that speaks for itself
_MAIN_SENSE = 0.4  # of a word's uses


def _is_unconfirmed(cue: Candidate) -> bool:
    evidence = cue.evidence
    named = evidence.get("mentioned") or evidence.get("mentioned_back")
    return not named and not any(witness in evidence for witness in _WITNESSES)


def _skips_a_class(cue: Candidate, candidates: Candidates) -> bool:
    """An ard is a plough, and a plough is a tool: "tool" leaves the solver two steps to take."""
    return any(
        (between := candidates.get(other.text, cue.pos, cue.text)) and between.relation == "broader"
        for other in candidates.of[cue.word, cue.pos].values()
        if other.relation == "broader" and other.score > 0.8
    )


def _factor(cue: Candidate, candidates: Candidates, class_uses: Mapping[str, float]) -> float:
    evidence = cue.evidence
    uses = evidence.get("uses", 0)
    obscure = cue.relation == "broader" and cue.word.islower() and cue.word not in everyday()
    unusual = obscure and uses < _STOCK_CUE and class_uses[cue.text] < _STOCK_CLASS
    if unusual and _skips_a_class(cue, candidates):
        return _LOOSE
    if uses >= _USED:
        return 1
    # The checker trusts even a poor cue, and most of what the loosest sources alone give is wrong.
    if evidence.keys().isdisjoint(FIRM_SOURCES) and cue.score < FAIR_SCORE:
        return 0
    if not _is_unconfirmed(cue) or evidence["cosine"] >= _CLOSE or evidence.get("moby"):
        return 1
    # "Red" can be "rare", but REDNESS is no "rarity": a derivative keeps its stem's main sense.
    if cue.relation == "derived":
        return _LOOSE if evidence["derived_closeness"] < _CLOSE else 1
    # WordNet alone says that to nest is to cuddle, and only in a minor sense.
    minor = evidence.get("word_share", 1) < _MAIN_SENSE
    minor &= "gloss_whole" not in evidence and "gloss_compound" not in evidence
    return _LONE if minor else 1


def uses_of_classes(candidates: Candidates) -> dict[str, float]:
    """How many words setters have cued with each broader term."""
    uses: dict[str, float] = defaultdict(float)
    for cue in candidates:
        if cue.relation == "broader":
            uses[cue.text] += min(1, cue.evidence.get("uses", 0))
    return uses


def discount_loose(candidates: Candidates) -> None:
    uses = uses_of_classes(candidates)
    factors = [(cue, _factor(cue, candidates, uses)) for cue in candidates]
    for cue, factor in factors:
        cue.score *= factor
