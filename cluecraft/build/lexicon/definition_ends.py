"""Guesses which end of a published clue is its definition, learning from the annotated ones."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.gather import agreeing_bases
from cluecraft.build.lexicon.learning import fit_trees
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.published import Row
from lexicon.grammar import FUNCTION_WORDS
from lexicon.spelling import letters_of, plain_apostrophes

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_FLAGS = frozenset({"say", "perhaps", "maybe", "possibly", "eg", "example", "instance"})
_LONGEST = 3  # words
_LEAST_CHANCE = 0.1


def words_in(text: str) -> list[str]:
    return _WORD.findall(plain_apostrophes(text))


class Clue(NamedTuple):
    answer: str
    text: str
    words: list[str]
    definitions: frozenset[str]  # empty unless the clue is annotated

    @classmethod
    def of(cls, row: Row) -> "Clue":
        text = row["clue"].lower().strip()
        marked = (" ".join(words_in(each.lower())) for each in row.get("definition", "").split("|"))
        definitions = frozenset(map(_bare, filter(None, marked)))
        return cls(letters_of(row["answer"]), text, words_in(text), definitions)


class _End(NamedTuple):
    text: str
    last: bool
    beside: str  # the next word inwards
    length: int


def _bare(text: str) -> str:
    return re.sub("^(an?|the|to) |'s$", "", text)


def _ends(clue: Clue) -> Iterator[_End]:
    words = clue.words
    for length in range(1, min(_LONGEST + 1, len(words))):
        if length > 1 or words[0] not in FUNCTION_WORDS:
            yield _End(_bare(" ".join(words[:length])), False, words[length], length)
        if words[-length] not in ("a", "an", "the", "to"):
            yield _End(" ".join(words[-length:]), True, words[-length - 1], length)


class _Finder:
    def __init__(
        self, clues: Sequence[Clue], sources: Sources, known: Callable[[str], Collection[str]]
    ) -> None:
        self.sources, self.known = sources, known
        self.clues_of = Counter(clue.answer for clue in clues)
        self.pairs: Counter[tuple[str, str]] = Counter()
        # How often a text, or a word beside one, is at an end; and how often that end is known.
        self.seen: Counter[object] = Counter()
        self.hits: Counter[object] = Counter()
        for clue in clues:
            for end in _ends(clue):
                self.pairs[clue.answer, end.text] += 1
                keys = (end.text, (end.last, end.beside))
                self.seen.update(keys)
                if end.text in known(clue.answer):
                    self.hits.update(keys)
        self.words = {form.lower() for form in sources.forms.readings}

    def worth_trying(self, clue: Clue) -> list[_End]:
        return [
            end
            for end in _ends(clue)
            if (end.text in self.words and end.text not in _FLAGS)
            or end.text in self.known(clue.answer)
            or (" " in end.text and (self.pairs[clue.answer, end.text] > 1 or self.hits[end.text]))
        ]

    def _rate(self, key: object, own: int) -> float:
        return (self.hits[key] - own + 0.2) / (self.seen[key] + 2)

    def features(self, clue: Clue, ends: list[_End]) -> Iterator[list[float]]:
        form = self.sources.spellings[clue.answer][0]
        known = self.known(clue.answer)
        cosines = self.sources.vectors.of([end.text for end in ends]) @ self.sources.vectors[form]
        facts = [
            (end, end.text in known, float(cosine), self.pairs[clue.answer, end.text])
            for end, cosine in zip(ends, cosines, strict=True)
        ]
        for end, is_known, cosine, repeats in facts:
            opposite = [fact[1:] for fact in facts if fact[0].last != end.last]
            longer = [f[1:] for f in facts if f[0].last == end.last and f[0].length > end.length]
            shorter = [f[1:] for f in facts if f[0].last == end.last and f[0].length < end.length]
            order = (end.beside, end.text) if end.last else (end.text, end.beside)
            yield [
                is_known, cosine, repeats, repeats / self.clues_of[clue.answer],
                *(max((each[at] for each in rivals), default=0)
                  for rivals in (opposite, longer, shorter) for at in range(3)),
                self._rate(end.text, is_known), self.seen[end.text],
                self._rate((end.last, end.beside), is_known), end.beside in FUNCTION_WORDS,
                end.beside == "of", " ".join(order) in clue.text,
                sum(found[0] for found in agreeing_bases(self.sources, form, end.text)),
                Counter(letters_of(end.text)) <= Counter(clue.answer),
                end.last, end.length, len(clue.words), len(clue.answer), zipf(end.text),
                clue.text.endswith("?"), end.text in self.words,
            ]  # fmt: skip


def likely_definitions(
    clues: Sequence[Clue], sources: Sources, known: Callable[[str], Collection[str]]
) -> Iterator[tuple[Clue, str, float, bool]]:
    """Each clue's possible definitions, their chances, and whether they are flagged by "say"."""
    clues = [clue for clue in clues if clue.answer in sources.spellings]
    finder = _Finder(clues, sources, known)
    tried = [(clue, ends) for clue in clues if (ends := finder.worth_trying(clue))]
    forms = (sources.spellings[clue.answer][0] for clue, _ in tried)
    sources.vectors.add([*forms, *(end.text for _, ends in tried for end in ends)])
    matrix = np.array([row for each in tried for row in finder.features(*each)], np.float32)
    cases = [(clue, end) for clue, ends in tried for end in ends]
    annotated = np.array([bool(clue.definitions) for clue, _ in cases])
    truth = np.array([end.text in clue.definitions for clue, end in cases])
    chances = fit_trees(matrix[annotated], truth[annotated], leaves=12, least=30)(matrix)
    for (clue, end), chance in zip(cases, chances.tolist(), strict=True):
        if chance >= _LEAST_CHANCE and not clue.definitions:
            yield (
                clue,
                end.text,
                chance,
                end.beside in _FLAGS or (end.last and clue.text[-1] == "?"),
            )
    for clue in clues:
        for text in sorted(clue.definitions):
            if _FLAGS.isdisjoint(text.split()):
                yield clue, text, 1.0, clue.text.endswith(f"{text}?")
