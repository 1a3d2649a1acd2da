"""What Wiktionary, Chambers and Moby add to the cues that the models score."""

import re
from functools import cache

from cluecraft.build.lexicon.candidates import Candidates, Evidence
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.reference.dictionaries import Reference
from cluecraft.build.lexicon.reference.shortening import Shortener
from cluecraft.build.lexicon.sources import Sources

_LEAST_ZIPF = 2.6  # of a cue from Moby
_LEAST_SHARE = 0.15  # of its uses, and of the word's, in this part of speech
_LEAST_COSINE = 0.3
_MOST_RELATED = 12


def offer_glosses(sources: Sources, reference: Reference, candidates: Candidates) -> None:
    """The words and set phrases that are a whole gloss, or one of a list that is."""
    shortener = Shortener(sources.forms)
    for word in sorted(sources.words - reference.unfit):
        for gloss in reference.glosses.get(word, ()):
            entry = word, gloss.pos
            if not gloss.current or entry not in sources.entries:
                continue
            for text, how, _ in shortener.shorten(gloss.text, gloss.pos):
                if how == "whole" and (text, gloss.pos) in sources.entries:
                    candidates.offer(entry, text, "synonym", {gloss.source: gloss.place + 1})
                    if zipf(word) >= _LEAST_ZIPF and gloss.source != "labels":
                        back: Evidence = {"glosses_cue": gloss.place + 1}
                        candidates.offer((text, gloss.pos), word, "similar", back)


def offer_related(sources: Sources, reference: Reference, candidates: Candidates) -> None:
    """Moby is loose, so a pair must be listed both ways and have other cues in common."""
    related, share = reference.related, Shortener(sources.forms).share
    close = {
        entry: {key for key, each in found.items() if each.relation in ("synonym", "similar")}
        for entry, found in candidates.of.items()
    }
    for (word, pos), mine in close.items():
        if share(word, pos) < _LEAST_SHARE:
            continue
        ranked = sorted(
            (-common * cosine, text)
            for text in related.get(word, frozenset()).difference(candidates.of[word, pos])
            if word in related.get(text, ())
            and zipf(text) >= _LEAST_ZIPF
            and share(text, pos) >= _LEAST_SHARE
            and (common := len(mine.intersection(close.get((text, pos), ())))) > 1
            and (cosine := sources.vectors.similarity(word, text)) >= _LEAST_COSINE
        )
        for place, (_, text) in enumerate(ranked[:_MOST_RELATED], 1):
            candidates.offer((word, pos), text, "similar", {"moby_only": place})


def add_witnesses(sources: Sources, reference: Reference, candidates: Candidates) -> None:
    """Note on each cue whether a gloss of either word mentions the other, or Moby pairs them."""

    @cache
    def mentions(word: str) -> frozenset[str]:
        text = " ".join(gloss.text for gloss in reference.glosses.get(word, ()) if gloss.current)
        words = re.findall("[a-z]+", text.lower())
        return frozenset((*words, *filter(None, map(sources.lemmas.get, words))))

    related = reference.related
    for each in candidates:
        word, text, evidence = each.word, each.text, each.evidence
        if mine := mentions(word):
            evidence["mentioned"] = mine.issuperset(text.lower().split())
        evidence["mentioned_back"] = word in mentions(text)
        if word in related or text in related:
            evidence["moby"] = (text in related.get(word, ())) + (word in related.get(text, ()))
