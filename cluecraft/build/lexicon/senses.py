"""Gives every cue a sense: WordNet's where one fits, and otherwise a new one."""

import re
from collections import defaultdict
from functools import cache

from cluecraft.build.lexicon.british import in_british
from cluecraft.build.lexicon.candidates import Candidate, Candidates
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.vectors import Vector, unit
from cluecraft.build.lexicon.wordnet import Entry, Sense

# A cue joins the nearest sense if their cosine, with the bonuses, reaches this.
_JOINS = 0.4
_ROW_BONUS = 0.25  # for sharing a thesaurus row
_LINK_BONUS = 0.3  # for a cue that is itself a cue of one in the sense, or is in its definition
_LEAST_IN_ROW = 0.3
_CLOSE = ("synonym", "similar")


class Senses:
    def __init__(self, sources: Sources, candidates: Candidates) -> None:
        self._sources, self._candidates = sources, candidates
        self._wordnet = sources.wordnet.senses
        self._added: list[list[str]] = []  # the cues of each sense that WordNet lacks
        self._defining_words = cache(self._words_in_definition)
        self._given: dict[tuple[str, str], int] = {}
        for entry in sorted(candidates.of):
            self._align(entry)

    def new(self, text: str) -> int:
        """A new sense, whose first cue is `text`."""
        self._added.append([text])
        return len(self._wordnet) + len(self._added) - 1

    def give(self, cue: Candidate, label: str, known: int | None = None) -> None:
        """Give a later cue WordNet's sense `known`, or the one that `label` names for its word."""
        if cue.sense is not None:
            return
        if known is not None and not self._sources.words.isdisjoint(self._wordnet[known].words):
            cue.sense = known
        elif (cue.word, label) in self._given:
            cue.sense = self._given[cue.word, label]
            self._added[cue.sense - len(self._wordnet)].append(cue.text)
        else:
            cue.sense = self._given[cue.word, label] = self.new(cue.text)

    def _vector(self, sense: Sense, word: str) -> Vector:
        vectors, known = self._sources.vectors, self._sources.words
        broader = [self._wordnet[each].words[0] for each in sense.links.get("broader", ())]
        near = [each for each in (*sense.words, *broader) if each != word and each in known]
        return unit(vectors[sense.opening] + unit(vectors.of(near).sum(axis=0)))

    def _align(self, entry: Entry) -> None:
        found = sorted(self._candidates.of[entry].values(), key=lambda each: -each.score)
        if all(each.sense is not None for each in found):
            return
        senses = self._sources.wordnet.senses_of.get(entry, [])
        known = entry in self._sources.entries
        centres = {sense.id: self._vector(sense, entry[0]) for sense in senses if known}
        rows: dict[int | None, list[int]] = defaultdict(list)
        for each in found:
            if each.sense is not None:
                rows[each.row].append(each.sense)
        for each in sorted(found, key=lambda each: each.relation == "playful"):
            if each.relation == "literal-reading":
                self.give(each, each.relation)
            elif each.sense is None:
                mates = rows[each.row] if each.row is not None else []
                near = self._candidates.of.get((each.text, each.pos), {})
                # A solvent is a medium, and so is the ether; only synonyms show a shared sense.
                linked = {
                    other.sense
                    for other in found
                    if (link := near.get(other.text.lower())) and link.relation in _CLOSE
                }
                each.sense = self._nearest(each, centres, mates, linked)
                mates.append(each.sense)

    def _words_in_definition(self, sense: int) -> frozenset[str]:
        return frozenset(re.findall("[a-z]+", in_british(self._wordnet[sense].definition)))

    def _nearest(
        self, cue: Candidate, centres: dict[int, Vector], mates: list[int], linked: set[int | None]
    ) -> int:
        if cue.relation == "playful" and mates:
            # Its words mislead, so only a row that has one sense can place it.
            return mates[0] if len(set(mates)) == 1 else self.new(cue.text)
        vector = self._sources.vectors[cue.text]
        # A row's broader terms and examples describe the sense that its other cues have.
        bonus = _ROW_BONUS * (1 if cue.relation == "synonym" else 1.4)
        # But a row for a word of many senses may mix them, so there the cue must fit as well.
        mixed = len(self._sources.wordnet.senses_of.get((cue.word, cue.pos), ())) > 1
        fits = {}
        for sense, centre in centres.items():
            cosine = float(centre @ vector)
            by_row = sense in mates and (cosine >= _LEAST_IN_ROW or not mixed)
            named = sense < len(self._wordnet) and cue.text in self._defining_words(sense)
            fits[sense] = cosine + bonus * by_row + _LINK_BONUS * ((sense in linked) + named)
        sense = max(fits, key=fits.__getitem__, default=-1)
        if fits.get(sense, 0) < _JOINS:
            sense = self.new(cue.text)
            centres[sense] = vector
        elif sense >= len(self._wordnet):
            self._added[sense - len(self._wordnet)].append(cue.text)
        return sense

    def table(self) -> dict[str, str]:
        """Each sense's words and definition. WordNet's are kept only for words in the lexicon."""
        known = self._sources.words
        table = {
            f"{sense.id:06}": f"{', '.join(words[:4])}\t{sense.definition.split('; ; ')[0]}"
            for sense in self._wordnet
            if (words := [word for word in sense.words if word in known])
        }
        for number, texts in enumerate(self._added, len(self._wordnet)):
            table[f"{number:06}"] = f"{', '.join(texts[:2])}\t"
        return table
