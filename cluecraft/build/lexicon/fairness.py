"""Scores each candidate by models fitted to `data/cue-judgements.tsv`."""

import math
from collections.abc import Callable

import numpy as np

from cluecraft.build.lexicon.candidates import Candidate, Candidates, Evidence
from cluecraft.build.lexicon.learning import (
    Matrix,
    evidence_matrix,
    fit_logistic,
    fit_trees,
    sigmoid,
)
from lexicon.grammar import PARTICLES
from lexicon.storage.files import rows

FIRM_SOURCES = (
    "listed",
    "reverse",
    "paths",
    "webster",
    "webster_list",
    "mates",
    "derived",
    "mined",
)
_PENALTY = 1.0
_FAMILIAR_ZIPF = 3.2
_SET_PHRASE_ZIPF = 1.8
_FAMOUS_ZIPF = 2.0


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _terms(candidate: Candidate) -> dict[str, float]:
    """The model's terms, each of about unit size."""
    evidence: Evidence = candidate.evidence
    get: Callable[[str, float], float] = evidence.get
    listed, mined = "listed" in evidence, "mined" in evidence
    phrase = evidence["cue_words"] > 1
    inferred = not listed and not mined
    uses, likelihood = get("uses", 0), get("likelihood", 0.1)
    odds = (_log_odds(likelihood) + 3) / 2
    cosine = (evidence["cosine"] - 0.45) * 4
    sources = (
        "wordnet_synonym",
        "wordnet_broader",
        "wordnet_similar",
        "wordnet_gloss",
        "reverse_synonym",
    )
    return {
        "constant": 1,
        "listed": listed,
        "listed row": min(get("row", 0), 4) / 2,
        "listed broader": "listed_broader" in evidence,
        "playful": candidate.relation == "playful",
        "example": candidate.relation == "example",
        "example of a verb": candidate.relation == "example" and candidate.pos == "v",
        "likelihood": odds,
        "likelihood, unlisted": odds * inferred,
        "likelihood, phrase": odds * phrase,
        "used": min(uses, 1) * (not mined),
        "uses": math.log1p(uses),
        "unused": math.log1p(evidence["exposure"] * likelihood / 12) * (uses < 0.3),
        "mined": mined,
        "mined chance": (get("mined", 0) - 0.7) * 3 * mined,
        "mined from notes": "explained" in evidence,
        "mined agreement": (get("agreement", 0) - 0.5) * 2 * mined,
        "mined cosine": cosine * mined,
        "cosine": cosine,
        "cosine, unlisted": cosine * inferred,
        "cosine, phrase": cosine * phrase,
        "phrase": phrase,
        "phrase, unlisted": phrase * inferred,
        "long phrase": evidence["cue_words"] > 2,
        "phrase frequency": (evidence["cue_zipf"] - 2) * phrase * inferred,
        "cue in another part of speech": 0 <= evidence["cue_pos"] < 0.08 and inferred,
        "word in another part of speech": evidence["word_pos"] < 0.05 and inferred,
        "capital": evidence["cue_capital"] * inferred,
        "name": (candidate.pos == "name") * inferred,
        "verb": (candidate.pos == "v") * inferred,
        "adjective": (candidate.pos == "adj") * inferred,
        "word is listed": (evidence["word_all_rows"] > 0) * inferred,
        "remote for the word": -math.log(get("word_share", 1)) / 2 * inferred,
        "remote for the cue": -math.log(get("cue_share", 1)) / 2 * inferred,
        "homograph": -math.log(max(get("word_reading", 1), 0.01)) / 2 * inferred,
        "steps": (get("steps", 1) - 1) / 2 * inferred,
        "class support": get("support", 0) * 4,
        "overlap": min(evidence["overlap"], 0.35) * 3 * (not phrase),
        "webster": "webster" in evidence or "webster_list" in evidence,
        "loose sources only": evidence.keys().isdisjoint(FIRM_SOURCES),
        "wiktionary": "wiktionary" in evidence or "labels" in evidence,
        "chambers": "chambers" in evidence,
        "mentioned": (get("mentioned", 0.5) - 0.5) * (not listed and not phrase),
        "mentioned back": get("mentioned_back", 0) * (not listed),
        "moby": get("moby", 0) / 2 * (not listed),
        "moby only": "moby_only" in evidence,
        "glosses the cue": "glosses_cue" in evidence and "paths" not in evidence and inferred,
        "whole gloss": "gloss_whole" in evidence,
        "gloss compound": "gloss_compound" in evidence,
        "gloss genus": "gloss_genus" in evidence,
        "row mates": math.log1p(get("mates", 0)),
        "derived": "derived" in evidence,
        "derived fit": (get("derived_fit", 0.6) - 0.6) * 5,
        **{name: name in evidence and not listed for name in sources},
    }


def _naturalness(candidate: Candidate) -> float:
    """A discount for what may be fair but reads badly: a rare word, or a dictionary's wording."""
    evidence = candidate.evidence
    vouched = "listed" in evidence or evidence.get("uses", 0) >= 1
    rarity = max(0, _FAMILIAR_ZIPF - evidence["cue_rarest"])
    factor = 1 - min(rarity * (0.08 if vouched else 0.14), 0.3)
    if evidence["cue_words"] > 1 and not vouched:
        factor *= 0.95 if evidence["cue_zipf"] >= _SET_PHRASE_ZIPF else 0.84
        factor *= 0.85 if "webster" in evidence and "paths" not in evidence else 1
    if candidate.pos == "name" and not vouched and 0 < evidence["fame"] < _FAMOUS_ZIPF:
        # Nobody thinks of Down the physician, least of all when "down" is a word.
        factor *= 0.5 if evidence.get("word_reading", 1) <= 0.1 else 0.8
    if candidate.relation == "broader" and not vouched:
        factor *= 0.92  # true, but seldom enough of a pointer for a solver
    # "Shut down" gives half of CLOSE DOWN away.
    shared = set(candidate.word.split()) & set(candidate.text.split()) & (PARTICLES | {"be"})
    return factor * (0.6 if shared else 1)


def score(candidates: Candidates) -> dict[str, float]:
    """Score every candidate. Returns the fitted weights."""
    judged = [
        (candidate, float(fair))
        for word, pos, cue, fair in rows("cue-judgements.tsv")
        if (candidate := candidates.get(word, pos, cue))
    ]
    examples = [candidate for candidate, _ in judged]
    fair = np.array([fair for _, fair in judged])
    names = sorted(set().union(*(each.evidence for each in examples)))
    weights = fit_logistic(_term_matrix(examples), fair, _PENALTY)
    trees = fit_trees(evidence_matrix(examples, names), fair, 5, 30, "cross_entropy")
    everything = list(candidates)
    # The mean of the two models did better in cross-validation than either alone.
    linear = sigmoid(_term_matrix(everything) @ weights)
    chances = (linear + trees(evidence_matrix(everything, names))) / 2
    for each, chance in zip(everything, chances.tolist(), strict=True):
        each.score = chance * _naturalness(each)
    return dict(zip(_terms(examples[0]), weights.round(2).tolist(), strict=True))


def _term_matrix(candidates: list[Candidate]) -> Matrix:
    row = np.dtype((np.float32, len(_terms(candidates[0]))))
    return np.fromiter((tuple(_terms(each).values()) for each in candidates), row, len(candidates))
