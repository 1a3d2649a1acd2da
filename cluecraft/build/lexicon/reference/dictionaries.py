"""Wiktionary and Chambers, as current and decent senses, and pointers to other headwords."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from cluecraft.build.lexicon.decency import is_offensive_gloss
from cluecraft.build.lexicon.frequency import british, zipf
from cluecraft.build.lexicon.reference.lists import (
    as_headword,
    read_grid_entries,
    read_related,
    table,
)

Line = tuple[str, str, str]  # headword, part of speech as the source has it, one sense

_POS = {
    **dict.fromkeys(("n", "noun", "n."), "n"),
    **dict.fromkeys(("v", "verb", "v.t.", "v.i.", "vs.t."), "v"),
    **dict.fromkeys(("adj", "adjective", "adj.", "p.adj."), "adj"),
    **dict.fromkeys(("adv", "adverb", "adv."), "adv"),
    **dict.fromkeys(("pn", "prop", "proper noun"), "name"),
    **dict.fromkeys(("interj", "interjection", "interj.", "proverb", "preposition", "prep"), "x"),
    **dict.fromkeys(("", "idiom", "phrase", "phraseologicalUnit", "proverb or simile"), ""),
    "n.pl.": "plural",
}
_LABELS = re.compile(r"(?:\([^)]*\)\s*)+")
_OUT_OF_USE = re.compile(
    r"obs|archaic|rare|dialect|nonstandard|uncommon|spens|shak|milt|prov\b|scot|india|africa"
    r"|philippine|singapore|internet|fandom|rhyming|dated|\bus\b|austral|canada|north america"
)
_POINTER = re.compile(
    r"(?i)(?:(?P<same>same as|synonym of|ellipsis of|short for|"
    r"(?:alternative|archaic|dated|standard|british|uk|us|american)[\w -]* (?:form|spelling) of)"
    r"|(?P<s>plural of)|(?P<er>comparative (?:form )?of)|(?P<est>superlative (?:form )?of)"
    r"|[\w -]*(?:participle|tense|indicative form|spelling|obsolete form|abbreviation|initialism"
    r"|acronym|clipping|contraction) of|see) (?P<target>[^(;:.,“]+)"
)
_LEAST_ZIPF = 1.5  # of a single word that no list has


class Gloss(NamedTuple):
    source: str
    pos: str  # "plural" for a noun that has no singular
    text: str
    place: int  # among the headword's senses in this source, from 0
    current: bool  # not marked as old, rare or foreign


class Pointer(NamedTuple):
    target: str
    inflection: str  # "" for another spelling or name


def _wiktionary(name: str) -> Callable[[Path], Iterator[Line]]:
    return lambda folder: ((row[0], row[1], row[2]) for row in table(folder, f"wiktionary-{name}"))


def _labels(folder: Path) -> Iterator[Line]:
    for word, pos, label, see in table(folder, "wiktionary-labels"):
        subject, _, rest = label.rpartition(": ")
        # A lone word may be only a subject ("botany") or a class ("act").
        if " " in rest:
            yield word, pos, f"({subject}) {rest}" if subject else rest
        if see:
            yield word, pos, f"synonym of {see}"


def _idioms(folder: Path) -> Iterator[Line]:
    for word, pos, text in _wiktionary("idioms")(folder):
        # A capital or a full stop begins the example that ran on.
        text = re.split(r"(?<=[a-z]) (?=[A-Z])|\. ", re.sub(r" (?=[,;)])|(?<=\() ", "", text))[0]
        yield word, pos, text


def _chambers(folder: Path) -> Iterator[Line]:
    for word, pos, text, _ in table(folder, "chambers-1908"):
        yield from ((word, pos, sense) for sense in text.split("--")[0].split(": ") if sense)


# Each dictionary, the most trusted first. Those of one name count as one witness.
DICTIONARIES: tuple[tuple[str, Callable[[Path], Iterator[Line]]], ...] = (
    ("wiktionary", _wiktionary("words")),
    ("wiktionary", _wiktionary("phrases")),
    ("wiktionary", _idioms),
    ("labels", _labels),
    ("chambers", _chambers),
)


def _guessed_pos(text: str) -> str:
    return "v" if re.match("[Tt]o ", text) else "n" if re.match("(?i)(an?|the) ", text) else "x"


class Reference:
    """What the reference works say of each word that could be an answer."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.grid_entries = read_grid_entries(folder)
        self.related = read_related(folder)
        self.glosses: dict[str, list[Gloss]] = defaultdict(list)
        self.pointers: dict[str, list[Pointer]] = defaultdict(list)
        # Slurs, and words whose first sense offends. Chambers gives them with no warning.
        self.unfit: set[str] = set()
        self.phrases = {each for each in self.grid_entries if not each.isalpha()}
        for source, read in DICTIONARIES:
            places: Counter[str] = Counter()
            for text, pos, sense in read(folder):
                if pos in _POS and (word := as_headword(text)) and self._is_wanted(word, source):
                    self._take(source, word, _POS[pos], sense, places[word])
                    places[word] += 1

    def _is_wanted(self, word: str, source: str) -> bool:
        if word in self.grid_entries or word in british():
            return True
        return source != "chambers" and (not word.isalpha() or zipf(word) >= _LEAST_ZIPF)

    def _take(self, source: str, word: str, pos: str, sense: str, place: int) -> None:
        opening = _LABELS.match(sense)
        labels = opening[0].lower() if opening else ""
        text = sense[opening.end() if opening else 0 :].split(" [")[0].strip(" .")
        if is_offensive_gloss(word, labels, text):
            if place == 0 or "slur" in labels:
                self.unfit.add(word)
            return
        if not word.isalpha() and source != "chambers":
            self.phrases.add(word)
        current = not _OUT_OF_USE.search(labels) or bool(re.search(r"\buk\b(?! dia)|brit", labels))
        if pointer := _POINTER.match(text):
            target = pointer["target"].strip()
            target = target.lower() if source == "chambers" else target
            for kind in filter(pointer.__getitem__, ("same", "s", "er", "est")):
                self.pointers[word].append(Pointer(target, "" if kind == "same" else kind))
        elif text and not any(text == each.text for each in self.glosses[word]):
            self.glosses[word].append(
                Gloss(source, pos or _guessed_pos(text), text, place, current)
            )
