"""Collects candidate cues from every source, the most trusted first."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations

from cluecraft.build.lexicon.candidates import Candidates, Evidence
from cluecraft.build.lexicon.frequency import british
from cluecraft.build.lexicon.glosses import gloss_phrases
from cluecraft.build.lexicon.morphology import Morphology
from cluecraft.build.lexicon.reference.dictionaries import Reference
from cluecraft.build.lexicon.reference.witnesses import offer_glosses, offer_related
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.wordnet import Entry
from cluecraft.build.lexicon.wordnet_cues import WordNetCues
from lexicon.morphology.words import Analysis

_REVERSES = {"synonym": "synonym", "broader": "example", "example": "broader"}
_LEAST_SHARED_ROWS = 2
# How a word is derived, and what may be made of each synonym of its stem:
# (word pattern, stem's part of speech, word's part of speech, endings to try, phrase)
_DERIVATIONS = (
    ("(.+)ly", "adj", "adv", ("ly",), ""),
    ("(.+)ness", "adj", "n", ("ness", "ity"), ""),
    ("(.+)[eo]r", "v", "n", ("er", "or"), ""),
    ("un(.+)", "adj", "adj", (), "not {}"),
    ("re(.{4,})", "v", "v", (), "{} again"),
)


def gather(sources: Sources, reference: Reference, morphology: Morphology) -> Candidates:
    candidates = Candidates(morphology)
    _offer_thesaurus(sources, candidates)
    WordNetCues(sources).offer(candidates)
    _offer_reversed(sources, candidates)
    _offer_webster(sources, candidates)
    _offer_row_mates(sources, candidates)
    _offer_derived(sources, morphology, candidates)
    offer_glosses(sources, reference, candidates)
    offer_related(sources, reference, candidates)
    return candidates


def readings_of(sources: Sources, text: str) -> dict[Analysis, float]:
    return sources.forms.readings.get(text, {})


def agreeing_bases(sources: Sources, word: str, text: str) -> Iterator[tuple[float, Entry, str]]:
    """Each way in which `word` and `text` are the same form of two bases, with its chance."""
    for (base, pos, inflection), chance in readings_of(sources, word).items():
        for (other, *form), other_chance in readings_of(sources, text).items():
            if form == [pos, inflection] or (pos == "name" and form == ["n", ""]):
                yield chance * other_chance, (base, pos), other


def _pairs(sources: Sources) -> Iterator[tuple[int, Entry, str, str, Evidence]]:
    """Each thesaurus cue; one given for an inflected word ("eased") is given for its base too."""
    for number, row in enumerate(sources.thesaurus):
        for place, (text, relation) in enumerate(row.cues):
            evidence: Evidence = {"place": place, "row": row.place, "row_length": len(row.cues)}
            yield number, (row.word, row.pos), text, relation, evidence
            if row.pos == "x":
                found = agreeing_bases(sources, row.word, text)
                for _, entry, base in sorted(each for each in found if each[1][0] != row.word)[-1:]:
                    if base != text:
                        yield number, entry, base, relation, evidence | {"row": row.place + 1}


def _offer_thesaurus(sources: Sources, candidates: Candidates) -> None:
    for number, entry, text, relation, evidence in _pairs(sources):
        evidence |= {"listed": 1, f"listed_{relation}": 1}
        candidate = candidates.offer(entry, text, relation, evidence, vouched=True)
        if candidate and candidate.row is None:
            candidate.row = number


def _offer_reversed(sources: Sources, candidates: Candidates) -> None:
    for _, (word, pos), text, relation, evidence in _pairs(sources):
        entry = (text, "n" if pos == "name" and relation == "broader" else pos)
        if relation in _REVERSES and entry in sources.entries and (pos != "x" or len(word) > 2):
            reverse = {f"reverse_{name}": value for name, value in evidence.items()}
            reverse |= {"reverse": 1, f"reverse_{relation}": 1}
            # A name does not inflect, and most words are too loose an example of their class.
            if relation != "broader" or pos == "n" or candidates.get(*entry, word):
                candidates.offer(entry, word, _REVERSES[relation], reverse)


def _offer_webster(sources: Sources, candidates: Candidates) -> None:
    lemmas = sources.lemmas
    for article in sources.webster:
        entry = article.word, article.pos
        if entry not in sources.entries:
            continue
        for number, definition in enumerate(article.definitions):
            definition = re.sub(r"^(hence|also|esp\w*|specif\w*),? ", "", definition)
            for text, how, _ in gloss_phrases(definition, article.pos, sources.entries, lemmas):
                if how == "whole":
                    evidence: Evidence = {
                        "webster": number + 1,
                        "webster_senses": len(article.definitions),
                    }
                    candidates.offer(entry, text, "gloss" if " " in text else "synonym", evidence)
        for text in article.synonyms:
            if (text, article.pos) in sources.entries:
                candidates.offer(entry, text, "synonym", {"webster_list": 1})
    for candidate in list(candidates):
        back = candidates.get(candidate.text, candidate.pos, candidate.word)
        if back and ("webster" in back.evidence or "webster_list" in back.evidence):
            candidate.evidence["webster_back"] = 1


def _offer_row_mates(sources: Sources, candidates: Candidates) -> None:
    """Words that the thesaurus lists side by side for several headwords."""
    together: dict[tuple[Entry, str], set[str]] = defaultdict(set)
    listings: Counter[Entry] = Counter()
    for row in sources.thesaurus:
        synonyms = [text for text, relation in row.cues if relation == "synonym"]
        listings.update((text, row.pos) for text in synonyms)
        for word, text in permutations(synonyms, 2):
            together[(word, row.pos), text].add(row.word)
    for (entry, text), heads in together.items():
        several = len(heads) >= _LEAST_SHARED_ROWS and entry in sources.entries and entry[1] != "x"
        if several or candidates.get(*entry, text):
            evidence = {"mates": len(heads), "mate_share": len(heads) / listings[entry]}
            candidates.offer(entry, text, "similar", evidence)


def _offer_derived(sources: Sources, morphology: Morphology, candidates: Candidates) -> None:
    """ "Calmly" for SEDATELY, because "calm" is a cue for SEDATE."""
    for word, pos in sorted(sources.entries):
        for pattern, stem_pos, word_pos, endings, phrase in _DERIVATIONS:
            if pos != word_pos or not word.isalpha() or not (match := re.fullmatch(pattern, word)):
                continue
            stems = (
                parts[0] for parts, at in morphology.splits(word) if parts and at in match.span(1)
            )
            for stem in filter(sources.words.__contains__, stems):
                fit = sources.vectors.similarity(word, stem)
                for source in list(candidates.of.get((stem, stem_pos), {}).values()):
                    strength = _strength(source.evidence) * (source.relation == "synonym")
                    if strength and source.text.isalpha():
                        closeness = (
                            sources.vectors.similarity(stem, source.text)
                            if source.text in sources.vectors
                            else 0
                        )
                        texts = [form for end in endings for form in _with_ending(source.text, end)]
                        texts = [t for t in texts if (t, pos) in sources.entries and t in british()]
                        texts = [t for t in texts if source.text in morphology.word_roots(t)]
                        for text in texts or filter(None, [phrase.format(source.text)]):
                            evidence = {
                                "derived": strength,
                                "derived_fit": fit,
                                "derived_closeness": closeness,
                            }
                            candidates.offer((word, pos), text, "derived", evidence)


def _strength(evidence: Evidence) -> float:
    if "listed" in evidence:
        return 1 / (1 + 0.15 * evidence["place"] + 0.5 * evidence["row"])
    shares = evidence.get("word_share", 0) * evidence.get("cue_share", 0)
    return 0.7 * shares if shares > 0.15 else 0


def _with_ending(stem: str, ending: str) -> set[str]:
    starts = {stem, stem.removesuffix("e"), stem.removesuffix("le"), stem + stem[-1], stem + "al"}
    return {start + ending for start in starts | {re.sub("y$", "i", stem)}}
