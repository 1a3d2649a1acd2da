"""The oblique and whimsical definitions in `data/oblique`, each for one form of a word."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cluecraft.build.lexicon.additions.stock import USABLE, Stock
from cluecraft.build.lexicon.british import in_british
from cluecraft.build.lexicon.decency import is_offensive_pair
from cluecraft.build.lexicon.heads import telling_word
from cluecraft.build.lexicon.senses import Senses
from cluecraft.build.lexicon.thesaurus import PRINTABLE, read_tables, tidy
from cluecraft.build.lexicon.vectors import unit
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.cues.lookup import Cue, oblique_field
from lexicon.spelling import letters_of

_SCORE = 0.8
_STEP = 0.01  # for each later cue of a row
_PROFILE_CUES = 6
# A cue that misleads may seem near to any sense, so it joins one only on clear evidence.
_LEAST_FIT = 0.3
_LEAST_LEAD = 0.08

Reading = tuple[str, Entry, str]  # a form, its entry and its inflection


def _cues(table: str) -> Iterator[tuple[str, str, str]]:
    for line in csv.reader(table.splitlines(), delimiter="\t"):
        fields = [field.strip() for field in line if field.strip()]
        if [field.lower() for field in fields] == ["cues", "word"]:
            return  # read as it stands, every row would be the wrong way round
        if len(fields) != 2 or fields[1].lower() == "cues":
            continue
        word = tidy(fields[0])
        for cue in fields[1].split("|") if PRINTABLE.fullmatch(word) else ():
            if PRINTABLE.fullmatch(text := tidy(cue).strip()):
                yield word, text, "whimsical" if cue.rstrip().endswith("?") else "oblique"


def read_oblique(folder: Path) -> list[tuple[str, str, str]]:
    """Each word, cue and relation."""
    return read_tables(folder, _cues, "word, then cues,")


class _Placer:
    def __init__(self, stock: Stock, senses: Senses) -> None:
        self._stock, self._senses = stock, senses

    def profiles(self, readings: list[Reading]) -> dict[int, tuple[Reading, list[str]]]:
        """The senses of some letters, each with its reading and its best cues."""
        found: dict[int, tuple[Reading, list[str]]] = {}
        for reading in readings:
            for cue in self._stock.cues(reading[1]):
                if cue.sense is not None and cue.score > USABLE + 0.1:
                    texts = found.setdefault(cue.sense, (reading, []))[1]
                    texts += [cue.text][: _PROFILE_CUES - len(texts)]
        return found

    def place(
        self, text: str, likeliest: Reading, profiles: dict[int, tuple[Reading, list[str]]]
    ) -> tuple[Reading, int]:
        """A cue's reading and sense. A sense of its own is distinct from none."""
        vectors, numbers = self._stock.sources.vectors, list(profiles)
        if len(numbers) == 1:
            return profiles[numbers[0]][0], numbers[0]
        if numbers:
            centres = np.array(
                [unit(vectors.of(texts).sum(axis=0)) for _, texts in profiles.values()]
            )
            fits = centres @ vectors[text]
            second, best = np.argsort(fits)[-2:]
            if fits[best] >= _LEAST_FIT:
                likeliest = profiles[numbers[best]][0]
                if fits[best] - fits[second] >= _LEAST_LEAD:
                    return likeliest, numbers[best]
        return likeliest, self._senses.new(text)


def oblique_tables(stock: Stock, senses: Senses, folder: Path) -> dict[str, dict[str, str]]:
    """From letters to their oblique cues, and from each cue back."""
    written: dict[str, dict[str, tuple[str, str, str]]] = defaultdict(dict)
    for word, text, relation in read_oblique(folder):
        written[letters_of(word)].setdefault(text.lower(), (word, in_british(text), relation))
    readings: dict[str, list[Reading]] = defaultdict(list)
    for reading in stock.readings():
        if (letters := letters_of(reading[0])) in written:
            readings[letters].append(reading)
    for letters, found in readings.items():
        typed = next(iter(written[letters].values()))[0]
        found.sort(key=lambda each: (each[0] != typed, each[0] != typed.lower()))
    placer, candidates = _Placer(stock, senses), stock.candidates
    profiles = {letters: placer.profiles(readings[letters]) for letters in written}
    stock.sources.vectors.add(
        text
        for letters, found in profiles.items()
        if len(found) > 1
        for texts in (
            [each[1] for each in written[letters].values()],
            *(p[1] for p in found.values()),
        )
        for text in texts
    )
    fields, backwards = defaultdict(list), defaultdict(list)
    for letters, cues in sorted(written.items()):
        for place, (word, text, relation) in enumerate(cues.values()):
            likeliest = next(iter(readings[letters]), (word, (word, "x"), ""))
            word = likeliest[0]
            refused = any(
                candidates.is_refused((each, pos), text)
                for form, (base, pos), _ in [likeliest, *readings[letters]]
                for each in (form, base)
            )
            if refused or candidates.leaks(word, text) or is_offensive_pair(word, text):
                continue
            (word, (_, pos), inflection), sense = placer.place(text, likeliest, profiles[letters])
            score, head = round(_SCORE - _STEP * min(place, 4), 2), telling_word(text)
            cue = Cue(text, relation, score, pos, inflection, False, word, sense, head)
            fields[letters.lower()].append(oblique_field(cue))
            backwards[text.lower()].append(letters)
    return {
        "oblique": {key: "\t".join(found) for key, found in fields.items()},
        "oblique-answers": {text: " ".join(found) for text, found in backwards.items()},
    }
