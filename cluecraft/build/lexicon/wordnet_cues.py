"""Cues from WordNet: synonyms, broader terms, similar adjectives, examples and gloss phrases."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from cluecraft.build.lexicon.candidates import Candidates, Evidence
from cluecraft.build.lexicon.decency import is_offensive_sense, is_offensive_use
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.glosses import gloss_phrases
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.wordnet import Entry, Sense

# A class with more members than this is a taxonomy label ("psychological feature"), unless the
# thesaurus shows that setters use it for this many of its members ("bird", "plant").
BROADEST = 250
LEAST_SUPPORT = 4
_LEAST_RATE = 0.07  # of its members in the thesaurus
_MOST_STEPS = 6
_MOST_EXAMPLES = 6
# A sense this unlikely, for the word or for the cue, is too remote to be offered.
REMOTEST = 0.01
_PATH_WEIGHTS = {"synonym": 1.0, "broader": 0.5, "similar": 0.4, "gloss": 0.3, "example": 0.1}
_REGIONS = {"UK": "british", "Scotland": "regional", "Australia": "regional", "US": "regional"}

Path = tuple[str, str, Sense | None, Evidence]  # text, relation, the cue's own sense, evidence


class WordNetCues:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._senses = sources.wordnet.senses
        self._lemmas = sources.lemmas
        self.senses_of = {
            entry: senses
            for entry, senses in sources.wordnet.senses_of.items()
            if entry in sources.entries
        }
        used = {sense.id: sense for senses in self.senses_of.values() for sense in senses}
        self._offensive = {sense.id for sense in self._senses if is_offensive_sense(sense)}
        sources.vectors.add([*sources.words, *(sense.opening for sense in used.values())])
        self._listed: dict[Entry, set[str]] = defaultdict(set)
        for row in sources.thesaurus:
            self._listed[row.word, row.pos].update(text for text, _ in row.cues)
        self.ancestors = cache(self._ancestors)
        self.standing = cache(self._standing)
        self._paths_from = cache(self._sense_paths)
        self._members = Counter(each for sense in self._senses for each in self.ancestors(sense.id))
        self._support, self._listed_members = self._class_support()

    def _ancestors(self, sense: int) -> dict[int, int]:
        """Every broader sense, with the fewest steps to it."""
        found = dict.fromkeys(self._senses[sense].links.get("broader", ()), 1)
        for parent in list(found) if self._senses[sense].pos != "v" else ():
            for ancestor, steps in self.ancestors(parent).items():
                found[ancestor] = min(found.get(ancestor, steps + 1), steps + 1)
        return found

    def _class_support(self) -> tuple[Counter[tuple[int, str]], Counter[int]]:
        """How many thesaurus words each class's name cues, and how many such words it has."""
        support: Counter[tuple[int, str]] = Counter()
        members: Counter[int] = Counter()
        for entry, listed in self._listed.items():
            classes = {
                each for s in self.senses_of.get(entry, [])[:2] for each in self.ancestors(s.id)
            }
            members.update(classes)
            support.update(
                (each, word)
                for each in classes
                for word in self._senses[each].words
                if word in listed
            )
        return support, members

    def _standing(self, entry: Entry) -> dict[int, Evidence]:
        """For each sense of an entry, the evidence of how readily it comes to mind."""
        word, vectors = entry[0], self._sources.vectors
        senses = self.senses_of[entry]
        cosines = vectors.of([sense.opening for sense in senses]) @ vectors[word]
        listed = self._listed.get(entry, set())
        echoes = [len(listed.intersection(self._near_words(sense))) for sense in senses]
        weights = np.array(
            [
                (sense.counts[word] + 1 / sense.ranks[word]) ** 0.7 * (1 + 1.5 * min(echo, 3))
                for sense, echo in zip(senses, echoes, strict=True)
            ]
        ) * np.exp(3 * cosines)
        readings = self._sources.forms.readings.get(word, {})
        reading = readings.get((*entry, ""), 1.0)
        if word != word.lower() and word.lower() in self._sources.forms.readings:
            reading *= 0.1  # "Down", the physician, against "down"
        return {
            sense.id: {
                "share": float(weight / weights.sum()),
                "reading": reading,
                "rank": sense.ranks[word],
                "count": sense.counts[word],
                "senses": len(senses),
                "fit": float(cosine),
                "lag": float(cosines.max() - cosine),
                "echo": echo if listed else -1,
            }
            for sense, weight, cosine, echo in zip(senses, weights, cosines, echoes, strict=True)
        }

    def _near_words(self, sense: Sense) -> Iterator[str]:
        yield from sense.words
        for link in ("broader", "similar"):
            for other in sense.links.get(link, ()):
                yield from self._senses[other].words

    def _broader(self, sense: Sense) -> Iterator[Path]:
        for ancestor, steps in self.ancestors(sense.id).items():
            members = self._members[ancestor]
            for text in self._senses[ancestor].words:
                support = self._support[ancestor, text]
                near = steps == 1 or (steps == 2 and members < BROADEST / 8 and sense.pos == "n")
                rate = support / (self._listed_members[ancestor] + 3)
                usual = support >= LEAST_SUPPORT and rate >= _LEAST_RATE and steps <= _MOST_STEPS
                # WordNet's far ancestors in another field surprise: champagne is a "drug".
                usual &= steps <= 2 or self._senses[ancestor].field in (sense.field, "noun.Tops")
                if usual or (near and (members <= BROADEST or sense.pos == "name")):
                    yield text, "broader", self._senses[ancestor], {
                        "steps": steps,
                        "breadth": math.log(members),
                        "support": rate,
                    }  # fmt: skip

    def _sense_paths(self, number: int) -> list[Path]:
        sense = self._senses[number]
        paths: list[Path] = [(text, "synonym", sense, {}) for text in sense.words]
        paths += self._broader(sense)
        for link in ("similar", "see"):
            others = [self._senses[other] for other in sense.links.get(link, ())]
            evidence: Evidence = {link: len(others), "satellite": sense.satellite}
            paths += [
                (text, "similar", other, evidence) for other in others for text in other.words
            ]
        narrower = [self._senses[other] for other in sense.links.get("narrower", ())]
        examples = [(text, other) for other in narrower for text in other.words if " " not in text]
        examples = [
            each for each in examples if each[1].ranks[each[0]] == 1 and zipf(each[0]) > 2.8
        ]
        examples.sort(key=lambda each: -zipf(each[0]))
        limit = _MOST_EXAMPLES * (sense.pos == "n") + 2 * _MOST_EXAMPLES * (sense.pos == "v")
        paths += [
            (text, "example", other, {"narrower": len(narrower)})
            for text, other in examples[:limit]
        ]
        # After its first part, the definition of a living thing goes on to habits and habitat.
        living = sense.field in ("noun.animal", "noun.plant") or sense.pos == "name"
        definition = sense.definition.split(";")[0] if living else sense.definition
        phrases = gloss_phrases(definition, sense.pos, self._sources.entries, self._lemmas)
        paths += [
            (text, "gloss", None, {f"gloss_{how}": place + 1}) for text, how, place in phrases
        ]
        return paths

    def _is_usable(self, word: str, sense: Sense) -> bool:
        return sense.id not in self._offensive and not is_offensive_use(word, sense)

    def _paths(self, entry: Entry) -> Iterator[tuple[float, Sense, Path]]:
        for sense in self.senses_of[entry]:
            mine = self.standing(entry)[sense.id]
            if mine["share"] < REMOTEST or not self._is_usable(entry[0], sense):
                continue
            about = {f"word_{name}": value for name, value in mine.items()} | _marks(sense)
            for text, relation, other, evidence in self._paths_from(sense.id):
                strength = mine["share"] * _PATH_WEIGHTS[relation] / evidence.get("steps", 1)
                evidence = evidence | about | {f"wordnet_{relation}": 1}
                if other is not None:
                    if (text, other.pos) not in self.senses_of or not self._is_usable(text, other):
                        continue
                    theirs = self.standing((text, other.pos))[other.id]
                    if theirs["share"] < REMOTEST:
                        continue
                    strength *= theirs["share"] ** 0.5
                    evidence |= {f"cue_{name}": value for name, value in theirs.items()}
                yield strength, sense, (text, relation, other, evidence)

    def offer(self, candidates: Candidates) -> None:
        for entry in self.senses_of:
            for _, sense, path in sorted(self._paths(entry), key=lambda each: -each[0]):
                text, relation, _, evidence = path
                if candidate := candidates.offer(entry, text, relation, evidence):
                    paths = candidate.evidence.get("paths", 0)
                    candidate.evidence["paths"] = paths + 1
                    if candidate.sense is None:
                        candidate.sense = sense.id


def _marks(sense: Sense) -> Evidence:
    marks: Evidence = {"technical": sense.technical, "synset": len(sense.words)}
    marks["archaic"] = "archaism" in sense.labels or "(archaic" in sense.definition
    marks["plural_sense"] = "plural" in sense.labels or "plural)" in sense.definition
    marks["person"] = sense.field == "noun.person"
    marks["living"] = sense.field in ("noun.animal", "noun.plant", "noun.food")
    marks["abstract"] = sense.field in (
        "noun.act",
        "noun.attribute",
        "noun.state",
        "noun.cognition",
    )
    return marks | {mark: 1 for label, mark in _REGIONS.items() if label in sense.labels}
