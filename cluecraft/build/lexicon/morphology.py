"""Which words are made from which.

Spelling alone proposes a split, and evidence decides: a WordNet link, the stem in the word's own
definitions or etymology, or closeness of meaning. So "smuggler" is from "smuggle", and "carpet" is
not from "car".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from cluecraft.build.lexicon.british import in_british
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.sources import Sources
from lexicon.grammar import FUNCTION_WORDS, PARTICLES
from lexicon.morphology.affixes import (
    PREFIXES,
    SUFFIXES,
    SURE_PREFIXES,
    SURE_SUFFIXES,
    WORD_AFFIXES,
)
from lexicon.morphology.roots import phrase_roots
from lexicon.spelling import letters_of

_WORD_SUFFIXES = {affix: affix for affix in WORD_AFFIXES} | {"ful": "full"}
# Cosines above which a word and its apparent stem are taken to be akin, by the stem's length.
# Shared spelling alone lifts the cosine, so these are high.
_AKIN = {3: 0.74, 4: 0.66, 5: 0.6}
_ETYMOLOGY_BONUS = 0.25
_LIKELY_READING = 0.015

Split = tuple[tuple[str, ...], int | None]  # what a word is made from, and where the joint is


def _stems(start: str, suffix: str) -> Iterator[str]:
    """What `start` may have been before `suffix` was added: "happi" was "happy"."""
    before_vowel = suffix[0] in "aeiouy"
    if before_vowel:
        yield start + "e"
    yield start
    if start.endswith("i"):
        yield start[:-1] + "y"
    if before_vowel and start[-1] == start[-2]:
        yield start[:-1]
    if suffix[0] == "i":
        yield start + "y"
    if suffix == "cy":
        yield from (start + "t", start + "te")
    if suffix == "ly":
        yield from (start + "le", start + "l", start + "e")


class Morphology:
    def __init__(self, sources: Sources, sounds: Mapping[str, list[str]]) -> None:
        self._vectors = sources.vectors
        self._sounds = sounds
        self._bases = {word for word in sources.words if word.isalpha() and word.isascii()}
        self._inflected: dict[str, set[str]] = defaultdict(set)
        for form, readings in sources.forms.readings.items():
            for (base, _, inflection), chance in readings.items():
                if inflection and chance > _LIKELY_READING and form.isalpha() and len(base) > 1:
                    self._inflected[letters_of(form).lower()].add(letters_of(base).lower())
        self._linked: dict[str, set[str]] = defaultdict(set)
        for pair in sources.wordnet.derivations | sources.wordnet.antonyms:
            first, second = (word.lower() for word in pair)
            self._linked[first].add(second)
            self._linked[second].add(first)
        self._derived = {tuple(map(str.lower, pair)) for pair in sources.wordnet.derivations}
        self._mentions = _mentions(sources)
        self._webster: dict[str, set[str]] = defaultdict(set)
        for article in sources.webster:
            self._webster[article.word] |= article.mentions
        self._spaced = {
            letters_of(word).lower(): parts
            for word in sorted(sources.words)
            if len(parts := re.split("[ -]", word)) == 2 and word.islower()
        }
        self.words = sorted({word.lower() for word in self._bases} | self._inflected.keys())
        self._lower = {word.lower() for word in self._bases}
        self._vectors.add(self._lower)
        self.splits = cache(self._splits)
        self.word_roots = cache(self._word_roots)
        self.roots = cache(lambda text: phrase_roots(text, self.word_roots))

    def _is_mentioned(self, word: str, stem: str) -> bool:
        mentions = self._mentions.get(word, ())
        return stem in self._linked.get(word, ()) or (
            stem not in FUNCTION_WORDS
            and any(stem == each or stem in self._inflected.get(each, ()) for each in mentions)
        )

    def _is_akin(self, word: str, stem: str) -> bool:
        if self._is_mentioned(word, stem):
            return True
        traced = len(stem) > 3 and word.startswith(stem[:3]) and stem in self._webster.get(word, ())
        least = _AKIN[min(len(stem), 5)] - _ETYMOLOGY_BONUS * traced
        return self._vectors.similarity(word, stem) > least

    def is_variant(self, word: str, other: str) -> bool:
        """Whether two words are all but the same: "tsar" and "czar", "kitty" and "kitten"."""
        if word in self._sounds and self._sounds[word] == self._sounds.get(other):
            return True
        both = word[:3] == other[:3] and word in self._lower and other in self._lower
        return both and self._vectors.similarity(word, other) > _AKIN[4]

    def _is_stem(self, stem: str) -> bool:
        return len(stem) >= 3 and stem in self._bases and zipf(stem) >= 1.5

    def _suffixed(self, word: str) -> Iterator[Split]:
        for at in range(2, len(word)):
            start, suffix = word[:at], word[at:]
            if suffix in SUFFIXES:
                for stem in filter(self._is_stem, _stems(start, suffix)):
                    sure = suffix in SURE_SUFFIXES and len(stem) > 3 and zipf(stem) > zipf(word)
                    if len(stem) < len(word) and (sure or self._is_akin(word, stem)):
                        yield (stem, *filter(None, [_WORD_SUFFIXES.get(suffix)])), at
                        break

    def _prefixed(self, word: str) -> Iterator[Split]:
        for at in range(1, min(8, len(word) - 2)):
            prefix, stem = word[:at], word[at:]
            stems = self._inflected.get(stem, ()) if len(stem) > 4 else ()
            if prefix in PREFIXES and (self._is_stem(stem) or stems):
                sure = len(stem) > 3 and (prefix in SURE_PREFIXES or prefix in PARTICLES)
                akin = (self._is_akin(word, each) for each in (stem, *stems) if self._is_stem(each))
                if sure or any(akin):
                    yield (stem, *filter(None, [_WORD_SUFFIXES.get(prefix)])), at

    def _compounded(self, word: str) -> Iterator[Split]:
        for at in range(2, len(word) - 1):
            parts = word[:at], word[at:]
            if parts[1] in SUFFIXES or parts[0] in PREFIXES or not all(map(self._is_part, parts)):
                continue
            bases = [p if p in self._bases else min(self._inflected[p]) for p in parts]
            content = [base for base in bases if len(base) > 2 and base in self._bases]
            clear = min(map(len, parts)) > 3 or not PARTICLES.isdisjoint(parts)
            spaced = list(parts) == self._spaced.get(word)
            akin = [self._is_akin(word, base) for base in content]
            sounds = [self._sounds.get(each, [""]) for each in (word, *parts)]
            heard = any(a + b in sounds[0] for a in sounds[1] for b in sounds[2] if a and b)
            named = any(self._is_mentioned(word, base) for base in content)
            signs = named + any(akin) + clear + heard
            if spaced or (akin and all(akin)) or signs >= 3:
                yield parts, at
            elif clear and heard:
                yield (), at  # an opaque compound, such as "butterfly"

    def _is_part(self, part: str) -> bool:
        known = part in self._bases or (len(part) > 3 and part in self._inflected)
        return known and zipf(part) >= 2.8 and (len(part) > 2 or part in PARTICLES)

    def _splits(self, word: str) -> list[Split]:
        found: list[Split] = []
        for base in sorted(self._inflected.get(word, set()) - {word}):
            ending = re.search("(e?s|ed|ing|er|est)$", word)
            at = len(base) if word.startswith(base) else ending and ending.start()
            found.append(((base,), at))
        if word in self._lower:
            found += self._suffixed(word)
            if word in self._bases:
                found += self._prefixed(word)
                found += self._compounded(word)
            found += [((other,), None) for other in self._kin(word)]
        if in_british(word) != word:
            found.append(((in_british(word),), None))
        return found

    def _kin(self, word: str) -> list[str]:
        """Shorter words that WordNet derives `word` from irregularly: "strong" for "strength"."""
        return sorted(
            other
            for other in self._linked.get(word, ())
            if other in self._lower
            and (len(other), other) < (len(word), word)
            and ((word, other) in self._derived or (other, word) in self._derived)
            and self._vectors.similarity(word, other) > _AKIN[5] - _ETYMOLOGY_BONUS
        )

    def _word_roots(self, word: str) -> frozenset[str]:
        found, pending = {word}, [word]
        while pending:
            parents = {each for parts, _ in self.splits(pending.pop()) for each in parts} - found
            found |= parents
            pending += parents
        return frozenset(found)

    def joints(self, word: str) -> set[int]:
        found = set()
        for parts, at in self.splits(word):
            if at and at < len(word):
                found.add(at)
                for part in (part for part in parts if len(part) < len(word)):
                    if word.endswith(part) and len(word) - len(part) == at:
                        found.update(at + inner for inner in self.joints(part))
                    elif word[:2] == part[:2]:
                        found.update(inner for inner in self.joints(part) if inner < at)
        return found

    def table(self) -> dict[str, str]:
        rows = (
            (word, sorted(self.word_roots(word) - {word}), sorted(self.joints(word)))
            for word in self.words
        )
        return {
            word: f"{' '.join(roots)}\t{' '.join(map(str, joints))}"
            for word, roots, joints in rows
            if roots or joints
        }


def _mentions(sources: Sources) -> dict[str, set[str]]:
    """The words that WordNet uses in defining each word."""
    found: dict[str, set[str]] = defaultdict(set)
    senses = sources.wordnet.senses
    for sense in senses:
        broader = [word for each in sense.links.get("broader", ()) for word in senses[each].words]
        words = re.findall("[a-z]+", " ".join([sense.definition, *sense.words, *broader]).lower())
        for word in filter(str.isalpha, sense.words):
            found[word.lower()].update(words)
    return found
