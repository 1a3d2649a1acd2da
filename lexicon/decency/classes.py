"""The classes of words: whom they name, and what harm they can do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lexicon.grammar import FUNCTION_WORDS, word_set
from lexicon.morphology.endings import ENDINGS, possible_bases, regular_forms
from lexicon.morphology.lemmas import lemma
from lexicon.offensive import plain_words
from lexicon.storage.files import rows

Classes = frozenset[str]

AMBIGUOUS = "ambiguous"
NONE: Classes = frozenset()
# Classes that only a plural inherits: "early" is no part of the body.
_THINGS = word_set("beast body")
# What a phrase from WordNet keeps of its words: "congenital defect" is still unkind.
_UNKIND = word_set("slight flaw dated")
_LONGEST_PHRASE = 4
_SHORTEST_STEM = 3


class Rule(NamedTuple):
    """The columns of data/decency/rules.tsv."""

    anywhere: Classes
    beside: Classes
    wordplay: Classes
    definition: Classes


@cache
def rules() -> dict[str, Rule]:
    """The rule for each subject."""
    return {
        subject: Rule(*(word_set(column) - {"-"} for column in columns))
        for subject, *columns in rows("decency/rules.tsv")
    }


@cache
def _table() -> dict[str, Classes]:
    members: dict[str, list[str]] = defaultdict(list)
    for name, text in (*rows("decency/wordnet.tsv"), *rows("decency/classes.tsv")):
        members[name] += text.split()
    table: dict[str, Classes] = {}
    for name, words in members.items():
        only = frozenset({name})
        shared = {word: table[word] | only for word in table.keys() & words}
        table |= dict.fromkeys(words, only) | shared
    return table


@cache
def listed_words(table: str) -> frozenset[str]:
    return word_set(" ".join(line for (line,) in rows(table)))


def read_words() -> frozenset[str]:
    return listed_words("decency/read.txt")


def subjects_in(classes: Classes) -> Classes:
    return classes.intersection(rules()) - {AMBIGUOUS}


@lru_cache(maxsize=1 << 16)
def classes_of(word: str) -> Classes:
    """The classes of a lower-case word, or of a phrase whose words are joined by hyphens."""
    table = _table()
    opening, hyphen, last = word.rpartition("-")
    found = table.get(word, NONE)
    base = table.get(opening + hyphen + lemma(last), NONE)
    # "Mothers" are women and "stripping" is sexual, but "mothering" names nobody.
    found |= base.difference(rules()) if last.endswith(("ed", "ing")) else base
    for stem in {*_stems(word), *_stems(lemma(word))}:
        inherited = table.get(stem, NONE)
        is_plural = word in (stem + "s", stem + "es")
        found |= inherited if is_plural else inherited.difference(rules(), _THINGS)
    return found


def _stems(word: str) -> Iterator[str]:
    """What `word` may be a regular form of, even if its commonest reading is another."""
    for ending in (*ENDINGS, "ly", "ness"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            if ending in ("ly", "ness"):
                yield from {"i": [stem[:-1] + "y"], "b": [stem + "le"]}.get(stem[-1], [stem])
            else:
                yield from (base for base in possible_bases(stem) if word in regular_forms(base))


def is_known(word: str) -> bool:
    """Whether a word has been read or classed. Nothing else can be taken for neutral."""
    return bool(classes_of(word)) or not read_words().isdisjoint((word, lemma(word)))


@lru_cache(maxsize=1 << 14)
def labels(text: str) -> tuple[Classes, ...]:
    """The classes of each listed phrase and each other content word of `text`, in order."""
    words, found = plain_words(text), []
    while words:
        length, classes = _phrase_at(words)
        if classes:
            # A phrase still names whom its words name, but "mental illness" is no slight.
            parts = NONE.union(*map(classes_of, words[:length]))
            unkind = NONE if "-".join(words[:length]) in _labelled_phrases() else parts & _UNKIND
            found.append(classes | subjects_in(parts) | unkind)
        elif words[0] not in FUNCTION_WORDS:
            found.append(classes_of(words[0]))
        words = words[length:]
    return tuple(found)


def _phrase_at(words: Sequence[str]) -> tuple[int, Classes]:
    if len(words) > 1 and words[0] in _openings():
        for length in range(min(len(words), _LONGEST_PHRASE), 1, -1):
            if classes := classes_of("-".join(words[:length])):
                return length, classes
    return 1, NONE


@cache
def _labelled_phrases() -> frozenset[str]:
    entries = (entry for _, text in rows("decency/classes.tsv") for entry in text.split())
    return frozenset(entry for entry in entries if "-" in entry)


@cache
def _openings() -> frozenset[str]:
    return frozenset(entry.partition("-")[0] for entry in _table() if "-" in entry)


def classes_in(text: str) -> Classes:
    return NONE.union(*labels(text))
