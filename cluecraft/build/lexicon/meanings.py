"""Which senses of a word are different enough for a double definition."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cluecraft.build.lexicon.candidates import Candidate, Candidates
from cluecraft.build.lexicon.morphology import Morphology
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.vectors import Vector, unit
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.morphology.roots import words_of

_USABLE = 0.5
_SOLID = 0.8  # a sense counts only if its best cue scores this much
_PROFILE_CUES = 6
_NEIGHBOURS = 8
# Senses are distinct if their relatedness is below this.
_APART = 0.33


class _Profile(NamedTuple):
    centre: Vector
    roots: frozenset[str]  # of its cues
    reach: frozenset[str]  # those, and the roots of its cues' own cues
    rows: frozenset[int]  # in the thesaurus
    field: str  # WordNet's, where WordNet itself gave the sense one of its cues
    kin: frozenset[int]  # the senses that WordNet derives from it
    derivative: bool  # its definition leans on another sense: "to operate a dial"


class Meanings:
    def __init__(self, sources: Sources, morphology: Morphology, candidates: Candidates) -> None:
        self._sources, self._morphology, self._candidates = sources, morphology, candidates
        # All words' vectors lean one way, and a mean of many leans further; so that is taken out.
        self._lean = sources.vectors.of(sorted({each.text for each in candidates})).mean(axis=0)
        self._profiles = cache(self._entry_profiles)
        self._best = cache(self._usable_cues)

    def _usable_cues(self, entry: Entry) -> list[Candidate]:
        found = self._candidates.of.get(entry, {}).values()
        return sorted((each for each in found if each.score >= _USABLE), key=lambda c: -c.score)

    def _entry_profiles(self, entry: Entry) -> dict[int, _Profile]:
        cues_of: dict[int, list[Candidate]] = defaultdict(list)
        for each in self._best(entry):
            if each.sense is not None:
                cues_of[each.sense].append(each)
        return {
            sense: self._profile(sense, cues[:_PROFILE_CUES])
            for sense, cues in cues_of.items()
            if cues[0].score >= _SOLID
        }

    def _profile(self, sense: int, cues: list[Candidate]) -> _Profile:
        vectors, morphology = self._sources.vectors, self._morphology
        word, texts = cues[0].word, [each.text for each in cues]
        further = [
            other.text
            for each in cues
            for other in self._best((each.text, each.pos))[:_NEIGHBOURS]
            if other.text != word
        ]
        parts = [texts, further]
        derivative, field, kin = False, "", frozenset[int]()
        if sense < len(self._sources.wordnet.senses):
            listed = self._sources.wordnet.senses[sense]
            opening, kin = listed.opening, frozenset(listed.links.get("derived", ()))
            field = listed.field if any("paths" in each.evidence for each in cues) else ""
            derivative = any(word in morphology.word_roots(each) for each in words_of(opening))
            parts.append([opening])
        means = (unit((vectors.of(part) - self._lean).sum(axis=0)) for part in parts[1:])
        centre = unit(sum(means, 1.5 * unit((vectors.of(texts) - self._lean).sum(axis=0))))
        roots = frozenset().union(*map(morphology.roots, texts))
        reach = roots.union(*(morphology.roots(text) for text in further if " " not in text))
        rows = frozenset(each.row for each in cues if each.row is not None)
        return _Profile(centre, roots, reach, rows, field, kin, derivative)

    def relatedness(self, entries: Iterable[Entry]) -> Iterator[tuple[int, int, float]]:
        """Each pair of the senses of `entries`, with how closely they are related."""
        profiles = {k: v for entry in entries for k, v in self._profiles(entry).items()}
        for (first, a), (second, b) in combinations(sorted(profiles.items()), 2):
            signs = (
                0.3 * bool(a.roots & b.reach or b.roots & a.reach)
                + 0.3 * (first in b.kin or second in a.kin)
                + 0.1 * bool(a.rows & b.rows)
                + 0.1 * (a.derivative or b.derivative)
            )
            # Vectors alone cannot be trusted: a source must have told the two apart.
            by_rows = a.rows and b.rows and a.rows.isdisjoint(b.rows)
            by_field = a.field and b.field and a.field != b.field
            yield first, second, float(a.centre @ b.centre) + signs if by_rows or by_field else 1.0

    def distinct_pairs(self, groups: Iterable[Collection[Entry]]) -> list[int]:
        """The pairs of senses that share their letters and nothing else, each as one number.

        Each of `groups` is the entries that can be spelt with one string of letters.
        """
        verdicts: dict[int, bool] = {}
        for entries in groups:
            senses = {
                (each.sense, each.relation == "literal-reading")
                for entry in entries
                for each in self._best(entry)
                if each.score >= _SOLID
            }
            if len(senses) < 2:
                continue
            literal = {sense for sense, is_literal in senses if is_literal}
            for first, second, relatedness in self.relatedness(entries):
                pair = first << 32 | second
                # An idiom and its literal reading are apart, however their cues may look.
                apart = relatedness < _APART or (first in literal) != (second in literal)
                verdicts[pair] = verdicts.get(pair, True) and apart
        return sorted(pair for pair, distinct in verdicts.items() if distinct)
