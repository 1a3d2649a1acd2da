"""Open English WordNet, read through nltk into plain values."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from cluecraft.build.lexicon.british import in_british

Entry = tuple[str, str]  # a word or phrase as spelt, and its part of speech

_POS = {"n": "n", "v": "v", "a": "adj", "s": "adj", "r": "adv"}
_LINKS = {
    "broader": ("hypernyms", "instance_hypernyms"),
    "narrower": ("hyponyms", "instance_hyponyms"),
    "similar": ("similar_tos",),
    "see": ("also_sees", "verb_groups"),
}


@dataclass
class Sense:
    id: int
    pos: str
    field: str  # the lexicographer's file, such as "noun.animal"
    words: list[str]
    definition: str
    examples: list[str]
    labels: frozenset[str]  # usage and region: "slang", "ethnic slur", "Scotland"
    technical: bool  # belongs to a topic domain
    satellite: bool
    links: dict[str, list[int]]
    counts: dict[str, int]  # how often each word has this sense in SemCor
    ranks: dict[str, int]  # this sense's place, from 1, among each word's senses

    @property
    def opening(self) -> str:
        """As much of the definition as is worth a vector."""
        return " ".join(self.definition.split()[:14])


@dataclass
class WordNet:
    senses: list[Sense]
    exceptions: dict[Entry, list[str]] = field(default_factory=dict)  # irregular forms of a base
    derivations: set[tuple[str, str]] = field(default_factory=set)
    antonyms: set[tuple[str, str]] = field(default_factory=set)

    @cached_property
    def senses_of(self) -> dict[Entry, list[Sense]]:
        """Each entry's senses, the commonest first."""
        found = defaultdict(list)
        for sense in self.senses:
            for word in sense.words:
                found[word, sense.pos].append(sense)
        for (word, _), senses in found.items():
            senses.sort(key=lambda sense: sense.ranks[word])
        return dict(found)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for word, _ in self.senses_of)

    def short_texts(self) -> Iterator[str]:
        """The definitions, examples and phrases, which are short as clues are."""
        for sense in self.senses:
            for text in (*sense.definition.split(";"), *sense.examples):
                yield re.sub(r'\([^)]*\)|["`]', "", text)
            yield from (word for word in sense.words if " " in word and word.islower())


def _spelt(name: str) -> str:
    return name.replace("_", " ")


def _word_pairs(words: Iterable[str], targets: list[Any]) -> Iterator[tuple[str, str]]:
    """Every pair that a link between words may mean.

    In this edition such a link reaches the right sense but often the wrong word of it.
    """
    others = {_spelt(name) for target in targets for name in target.synset().lemma_names()}
    return product(words, others)


def _akin(a: str, b: str) -> bool:
    """Whether two words begin alike, vowels aside: "decide" and "decision", "hot" and "heat"."""
    shorter, longer = sorted((a.lower(), b.lower()), key=len)
    skeletons = [word[0] + re.sub("[aeiouy]", "", word[1:]) for word in (shorter, longer)]
    return shorter[:4] == longer[:4] or skeletons[1].startswith(skeletons[0]) or shorter in longer


def _by_sense_key(reader: Any, file: str, column: int) -> dict[str, int]:
    with reader.open(file) as stream:
        rows = (line.split() for line in stream.read().splitlines())
        return {re.sub(r"\(\w+\)", "", row[0]): int(row[column]) for row in rows}


def read_wordnet() -> WordNet:
    """The `wordnet2021` corpus, from wherever nltk finds its data (the NLTK_DATA variable)."""
    from nltk.corpus import wordnet2021 as reader

    synsets = list(reader.all_synsets())
    ids = {(_POS[synset.pos()], synset.offset()): at for at, synset in enumerate(synsets)}
    counts = _by_sense_key(reader, "cntlist.rev", 2)
    ranks = _by_sense_key(reader, "index.sense", 2)
    wordnet = WordNet([])
    for at, synset in enumerate(synsets):
        lemmas = {_spelt(lemma.name()): lemma for lemma in synset.lemmas()}
        domains = synset.usage_domains() + synset.region_domains()
        for lemma in lemmas.values():
            related = lemma.derivationally_related_forms() + lemma.pertainyms()
            wordnet.derivations.update(p for p in _word_pairs(lemmas, related) if _akin(*p))
            opposites = _word_pairs(lemmas, lemma.antonyms())
            wordnet.antonyms.update((a, b) for a, b in opposites if a.endswith(b))
        links = {
            link: sorted(
                ids[_POS[other.pos()], other.offset()]
                for method in methods
                for other in getattr(synset, method)()
            )
            for link, methods in _LINKS.items()
        }
        derived = (
            o.synset() for each in lemmas.values() for o in each.derivationally_related_forms()
        )
        links["derived"] = sorted({ids[_POS[other.pos()], other.offset()] for other in derived})
        opposite = (o.synset() for each in lemmas.values() for o in each.antonyms())
        links["opposite"] = sorted({ids[_POS[other.pos()], other.offset()] for other in opposite})
        named = synset.instance_hypernyms() and not any(map(str.islower, lemmas))
        wordnet.senses.append(
            Sense(
                id=at,
                pos="name" if named else _POS[synset.pos()],
                field=synset.lexname(),
                words=list(lemmas),
                definition=" ".join(synset.definition().split()).strip("; "),
                examples=synset.examples(),
                labels=frozenset(_spelt(name) for d in domains for name in d.lemma_names()),
                technical=bool(synset.topic_domains()),
                satellite=synset.pos() == "s",
                links={link: found for link, found in links.items() if found},
                counts={word: counts.get(lemma.key(), 0) for word, lemma in lemmas.items()},
                ranks={word: ranks.get(lemma.key(), 1) for word, lemma in lemmas.items()},
            )
        )
    for file, pos in (("noun.exc", "n"), ("verb.exc", "v"), ("adj.exc", "adj")):
        with reader.open(file) as stream:
            for form, *bases in map(str.split, stream.read().splitlines()):
                for base in bases:
                    wordnet.exceptions.setdefault((_spelt(base), pos), []).append(_spelt(form))
    for sense in wordnet.senses:
        _add_british_spellings(sense)
    return wordnet


def _add_british_spellings(sense: Sense) -> None:
    for word in list(sense.words):
        british = in_british(word)
        if british not in sense.words:
            sense.words.insert(sense.words.index(word), british)
        # SemCor is American, so the counts are on the American spelling.
        sense.counts[british] = max(sense.counts.get(british, 0), sense.counts[word])
        sense.ranks.setdefault(british, sense.ranks[word])
