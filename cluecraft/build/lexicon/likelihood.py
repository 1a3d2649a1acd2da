"""How likely a setter is to use each candidate, learnt from which of them published clues use."""

from collections import Counter, defaultdict

import numpy as np

from cluecraft.build.lexicon.candidates import Candidate, Candidates, Evidence
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.learning import evidence_matrix, fit_trees
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.usage import Usage
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.spelling import letters_of
from lexicon.storage.entries import PARTS_OF_SPEECH

# Every candidate is judged as if its word had been clued this many times.
_STANDARD_EXPOSURE = 12
_LEAST_EXPOSURE = 2  # for a word to be learnt from
_LEAST_PHRASE_ZIPF = 1.6  # twice in the corpus sample
_FROM_USE = frozenset({"uses", "mined", "explained", "defined", "flagged", "agreement"})


def _is_close(candidate: Candidate) -> bool:
    return candidate.relation in ("synonym", "similar") and "mined" not in candidate.evidence


def _is_said(candidate: Candidate, phrases: PhraseCounts) -> bool:
    """Whether a phrase that was pieced together, or seen in one clue only, is ordinary English."""
    evidence = candidate.evidence
    pieced = candidate.relation == "gloss" and "gloss_compound" in evidence
    if " " in candidate.text and "gloss_whole" not in evidence and (pieced or "mined" in evidence):
        return phrases.zipf(candidate.text) >= _LEAST_PHRASE_ZIPF or evidence.get("uses", 0) > 1.2
    return True


def describe(sources: Sources, candidates: Candidates, phrases: PhraseCounts, usage: Usage) -> None:
    """Drop the phrases that nobody says, and add the evidence that does not depend on a source."""
    vectors, readings = sources.vectors, sources.forms.readings
    for entry, found in candidates.of.items():
        candidates.of[entry] = {key: each for key, each in found.items() if _is_said(each, phrases)}
    candidates.of = {entry: found for entry, found in candidates.of.items() if found}
    vectors.add(text for each in candidates for text in (each.word, each.text))
    listings = Counter(text.lower() for row in sources.thesaurus for text, _ in row.cues)
    headwords = Counter((row.word, row.pos) for row in sources.thesaurus)
    rows = Counter(row.word.lower() for row in sources.thesaurus)
    close: dict[Entry, set[str]] = defaultdict(set)
    for each in filter(_is_close, candidates):
        close[each.word.lower(), each.pos].add(each.text.lower())
        close[each.text.lower(), each.pos].add(each.word.lower())
    for (word, pos), found in candidates.of.items():
        matrix = vectors.of(list(found))
        cosines = matrix @ vectors[word]
        listed = np.array(["listed" in each.evidence for each in found.values()])
        among = matrix @ matrix[listed].T
        company = np.where(among < 0.999, among, 0).max(axis=1, initial=0)
        mine = close.get((word.lower(), pos), set())
        shared: Evidence = {
            "pos": PARTS_OF_SPEECH.index(pos),
            "word_zipf": phrases.zipf(word),
            "word_length": len(word),
            "word_words": word.count(" ") + 1,
            "word_capital": not word.islower(),
            "word_pos": readings.get(word, {}).get((word, pos, ""), 0),
            "word_rows": headwords[word, pos],
            "word_all_rows": rows[word.lower()],
            "rivals": sum("mined" not in each.evidence for each in found.values()),
            "exposure": _exposure(sources, usage, word, pos),
        }
        for (key, each), cosine, near in zip(
            found.items(), cosines.tolist(), company.tolist(), strict=True
        ):
            theirs = close.get((key, pos), set())
            common = len(mine & theirs)
            back = candidates.get(each.text, pos, word)
            cue_pos = "n" if pos == "name" and each.text.islower() else pos
            each.evidence |= shared | {
                "cosine": cosine,
                "fame": _fame(sources, phrases, each) if pos == "name" else -1,
                "company": near,
                "common": common,
                "overlap": common / (min(len(mine), len(theirs)) + 2),
                "mutual": back is not None and "mined" not in back.evidence,
                "cue_zipf": phrases.zipf(key),
                "cue_rarest": zipf(key),
                "cue_length": len(key),
                "cue_words": key.count(" ") + 1,
                "cue_capital": not each.text.islower(),
                "cue_pos": readings.get(each.text, {}).get((each.text, cue_pos, ""), -1),
                "cue_listings": listings[key],
                "cue_in_clues": min(usage.words[part] for part in key.split()),
            }


def _fame(sources: Sources, phrases: PhraseCounts, candidate: Candidate) -> float:
    """How often the corpus has a person's full name, or -1 if there is none."""
    if candidate.sense is None or sources.wordnet.senses[candidate.sense].field != "noun.person":
        return -1
    names = sources.wordnet.senses[candidate.sense].words
    return max((phrases.zipf(name) for name in names if " " in name), default=-1)


def _exposure(sources: Sources, usage: Usage, word: str, pos: str) -> int:
    """How many published clues had to cue a form of `word`."""
    forms = {letters_of(form) for form, _ in sources.forms.of(word, pos)}
    counts = usage.answers, usage.explained_pieces, usage.inferred_pieces
    return sum(count[letters] for count in counts for letters in forms)


def add_likelihoods(candidates: Candidates) -> None:
    """Give each dictionary candidate the chance, as "likelihood", that setters have used it."""
    known = [each for each in candidates if "mined" not in each.evidence]
    names = sorted(set().union(*(each.evidence for each in known)) - _FROM_USE)
    matrix = evidence_matrix(known, names)
    used = np.array([each.evidence.get("uses", 0) >= 0.5 for each in known])
    exposure = matrix[:, names.index("exposure")]
    seen = exposure >= _LEAST_EXPOSURE
    model = fit_trees(matrix[seen], used[seen], leaves=40, least=150)
    exposure[:] = _STANDARD_EXPOSURE
    for each, chance in zip(known, model(matrix).tolist(), strict=True):
        each.evidence["likelihood"] = chance
