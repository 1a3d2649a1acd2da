"""Weights for the abbreviation and indicator tables, counted from published clues."""

import math
import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from pathlib import Path

from cluecraft.build.published import Row, plain, with_wordplay
from cluecraft.devices.base import FAIR_WEIGHT, UNPRINTED_WEIGHT
from lexicon.spelling import letters_of, plain_apostrophes
from lexicon.storage.files import data_path, rows

Words = tuple[str, ...]
Band = tuple[int, int]

# The weight of an entry never seen, and of the commonest. Counting never moves a row between
# bands: whether an indicator is fair is a judgement, and popularity does not change it.
ABBREVIATION_BANDS = {"standard": (10, 100), "barred": (3, 60)}
UNPRINTED_ABBREVIATION_BAND = (1, 1)
INDICATOR_BANDS = (
    (FAIR_WEIGHT, 100),
    (UNPRINTED_WEIGHT, UNPRINTED_WEIGHT),
    (1, UNPRINTED_WEIGHT - 1),
)
LONGEST_INDICATOR = 7

_WORD = re.compile(r"'s\b|[^\W_]+")
# "AB (sailor)", but not the tail of a cut word, as in "[lov]E (finally)".
_GLOSSED_PIECE = re.compile(r"(?<![\w)\]'’])([A-Z]+)[)<]* ?[(\[]([^()\[\],;:=–]+)")
_CUT_WORD = re.compile(r"\b([A-Z]+)[(\[]([a-z]+)[)\]]")  # O[ld]
_EDGE_MARKED = r"[A-Z][(\[][a-z]|[a-z][)\]][A-Z]"
# How bloggers show each device. Charades and containers are told by the order of the pieces.
_SIGNS = {
    "reversal": re.compile(r"<|[Rr]evers|\brev\b"),
    "homophone": re.compile(r"[Ss]ounds? like|[Hh]omophone|[\"“][A-Z ]+[\"”]"),
    "spoonerism": re.compile("[Ss]pooner"),
    "cycle": re.compile("[Cc]ycl|moved|moving"),
    "substitution": re.compile(r"replac|substitut|instead of|becom|[A-Z)] for [A-Z]"),
    "alternation": re.compile(r"\][A-Z]\[[a-z]\][A-Z]|[Aa]lternate|([Oo]dd|[Ee]ven) letters"),
    "selection": re.compile(_EDGE_MARKED + "|(first|last|initial|middle|outer) letter"),
    "deletion": re.compile(_EDGE_MARKED + "|minus|without|remov|delet"),
}


def build(shared: Path) -> None:
    """Rewrite the weight column of both tables from the tuning part of `shared`/clues."""
    _weigh_abbreviations(shared / "clues")
    _weigh_indicators(shared / "clues")


def words_of(text: str) -> Words:
    """Lower-case words, with a possessive ending as a word of its own."""
    return tuple(_WORD.findall(plain_apostrophes(text.lower()).replace("‘", "'")))


def glossed_pieces(row: Row) -> set[tuple[Words, str]]:
    """The (cue, letters) pairs written like "AB (sailor)" whose cue is in the clue."""
    clue = set(_runs(words_of(row["clue"])))
    found = ((words_of(cue), letters) for letters, cue in _GLOSSED_PIECE.findall(row["wordplay"]))
    return {(cue, letters) for cue, letters in found if cue in clue}


def beside_fodder(row: Row) -> tuple[str, Words, Words] | None:
    """For a plain anagram or hidden word: the device, and the words before and after its fodder."""
    answer, words = letters_of(row["answer"]), words_of(row["clue"])
    spelt = [letters_of(word) for word in words]
    for end in range(1, len(words) + 1):
        fodder = ""
        for start in reversed(range(end)):
            fodder = spelt[start] + fodder
            if answer in fodder:
                return ("hidden", words[:start], words[end:]) if fodder != answer else None
            if len(fodder) == len(answer) and sorted(fodder) == sorted(answer):
                return ("anagram", words[:start], words[end:]) if fodder != answer[::-1] else None
    return None


def _weigh_abbreviations(clues: Path) -> None:
    uses: Counter[tuple[Words, str]] = Counter()
    for row in with_wordplay(clues, "tuning"):
        clue = words_of(row["clue"])
        cut = ((words_of(kept + rest), kept) for kept, rest in _CUT_WORD.findall(row["wordplay"]))
        uses.update(glossed_pieces(row) | {pair for pair in cut if pair[0][0] in clue})
    most = max(uses[words_of(cue), letters] for cue, letters, *_ in rows("abbreviations.tsv"))

    def weight(row: list[str]) -> int:
        cue, letters, old, kind = row
        unprinted = int(old) in UNPRINTED_ABBREVIATION_BAND
        band = UNPRINTED_ABBREVIATION_BAND if unprinted else ABBREVIATION_BANDS[kind]
        return _scaled(uses[words_of(cue), letters], most, band)

    _rewrite("abbreviations.tsv", weight)


def _weigh_indicators(clues: Path) -> None:
    known: dict[str, set[Words]] = {}
    for text, device, *_ in rows("indicators.tsv"):
        known.setdefault(device, set()).add(words_of(text))
    uses = _uses_beside_fodder(plain(clues, "tuning"), known)
    annotated = [(words_of(row["clue"]), _devices(row)) for row in with_wordplay(clues, "tuning")]
    for device in known.keys() - uses.keys():
        uses[device] = _excess_uses(annotated, device, known[device])
    most = {device: max(counts.values(), default=0) for device, counts in uses.items()}

    def weight(row: list[str]) -> int:
        text, device, *_, old = row
        band = next(band for band in INDICATOR_BANDS if int(old) >= band[0])
        return _scaled(uses[device][words_of(text)], most[device], band)

    _rewrite("indicators.tsv", weight)


def _uses_beside_fodder(
    clues: list[Row], known: dict[str, set[Words]]
) -> dict[str, Counter[Words]]:
    """How often each indicator is the longest one touching printed fodder."""
    uses: dict[str, Counter[Words]] = {"anagram": Counter(), "hidden": Counter()}
    for device, before, after in filter(None, map(beside_fodder, clues)):
        lengths = range(LONGEST_INDICATOR, 0, -1)
        for runs in (before[-n:] for n in lengths), (after[:n] for n in lengths):
            if longest := next((run for run in runs if run in known[device]), None):
                uses[device][longest] += 1
    return uses


def _excess_uses(
    clues: list[tuple[Words, set[str]]], device: str, known: set[Words]
) -> Counter[Words]:
    """Occurrences in clues with `device`, less those that the other clues lead one to expect."""
    seen: dict[bool, Counter[Words]] = {True: Counter(), False: Counter()}
    for words, devices in clues:
        seen[device in devices].update(set(_longest_matches(words, known)))
    having = sum(device in devices for _, devices in clues)
    ratio = having / max(len(clues) - having, 1)
    return seen[True] - Counter({text: round(n * ratio) for text, n in seen[False].items()})


def _devices(row: Row) -> set[str]:
    wordplay, answer = row["wordplay"], letters_of(row["answer"])
    devices = {device for device, sign in _SIGNS.items() if sign.search(wordplay)}
    pieces = re.findall(r"\b[A-Z]+\b", wordplay)
    spelt = "".join(pieces)
    if len(pieces) > 1 and sorted(spelt) == sorted(answer):
        if all(piece in answer for piece in pieces):
            devices.add("charade")
        elif "*" not in wordplay and "reversal" not in devices:
            devices.add("container")
    return devices


def _runs(words: Words) -> Iterator[Words]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            yield words[start:end]


def _longest_matches(words: Words, known: Container[Words]) -> Iterator[Words]:
    while words:
        runs = (words[:length] for length in range(LONGEST_INDICATOR, 0, -1))
        match = next((run for run in runs if run in known), ())
        if match:
            yield match
        words = words[len(match) or 1 :]


def _scaled(uses: int, most: int, band: Band) -> int:
    low, high = band
    return low + round((high - low) * math.log1p(uses) / math.log1p(max(most, 1)))


def _rewrite(name: str, weight: Callable[[list[str]], int]) -> None:
    """Replace one table's weights, keeping its comments and the order of its rows."""
    path = data_path(name)
    lines = path.read_text(encoding="utf-8").splitlines()
    header, *body = (i for i, line in enumerate(lines) if line and not line.startswith("#"))
    column = lines[header].split("\t").index("weight")
    for index in body:
        row = lines[index].split("\t")
        row[column] = str(weight(row))
        lines[index] = "\t".join(row)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
