"""Cues from the setter and from plugins, inflected along with the words that they cue."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from cluecraft.core.choices import chosen
from cluecraft.settings.rows import Row
from cluecraft.vocabulary.short_pieces import NO_SENSE
from lexicon.cues.lookup import Cue
from lexicon.grammar import FUNCTION_WORDS, head_position
from lexicon.morphology import words
from lexicon.morphology.endings import ENDINGS, possible_bases
from lexicon.morphology.inflection import INFLECTIONS, accepted_forms, inflect
from lexicon.spelling import letters_of

COLUMNS = ("word", "cue", "part of speech")
OWN_SCORE = 1.0
_PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adjective": "adj", "adverb": "adv", "none": "x"}
_PARTS_OF_SPEECH |= {code: code for code in ("n", "v", "adj", "adv", "name", "x")}
_LONGEST_INFLECTED_PIECE = 8
_PLAIN_WORDS = re.compile(r"\w[\w'’-]*(?: \w[\w'’-]*)*")
# An example has no plural: Mickey is a mouse, but "Mickeys, say" are not mice.
_EXAMPLE = re.compile(
    r"^(?:perhaps|maybe|possibly|eg) "
    r"| (?:say|perhaps|maybe|possibly|eg|for (?:one|example|instance))$",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    letters: str
    word: str
    cue: str
    pos: str  # "" where it is to be worked out.
    relation: str
    score: float


def entry(row: Row, relation: str, score: float) -> Entry:
    letters, word, cue = row.letters(), row.text("word"), row.text("cue")
    if letters_of(cue) == letters:
        raise row.error(f"{cue!r} cannot be a cue for itself")
    pos = row.fields.get("part of speech", "").rstrip(".")
    pos = pos and _PARTS_OF_SPEECH[chosen(pos, _PARTS_OF_SPEECH, "part of speech", row.place)]
    relation = relation if len(letters) > 1 else "abbreviation"
    return Entry(letters, word.lower(), cue, pos, relation, score)


class Table(Protocol):
    def with_letters(self, letters: str) -> Sequence[Entry]: ...

    def with_cue(self, cue: str) -> Sequence[Entry]:
        """`cue` is in lower case."""


class AddedCues:
    """An entry is inflected only when it is asked for, so a long table costs little."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables

    def cues(self, letters: str) -> list[Cue]:
        if not self._tables:
            return []
        entries = (
            each
            for base in _bases(letters)
            for table in self._tables
            for each in table.with_letters(base)
        )
        return [cue for each in entries for spelt, cue in _forms(each) if spelt == letters]

    def cued_by(self, text: str) -> list[str]:
        """The letters that `text`, in lower case, stands for."""
        if not self._tables:
            return []
        bases = [text, *(base.lower() for base, _, _ in words.analyses(text))]
        bases += [text.removeprefix("more ").removeprefix("most "), *_less_an_ending(text)]
        entries = (
            each
            for base in dict.fromkeys(bases)
            for table in self._tables
            for each in table.with_cue(base)
        )
        return [spelt for e in entries for spelt, cue in _forms(e) if cue.text.lower() == text]


class HeldTable:
    """Entries in memory."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_letters: dict[str, list[Entry]] = defaultdict(list)
        self._by_cue: dict[str, list[Entry]] = defaultdict(list)
        for each in entries:
            self._by_letters[each.letters].append(each)
            self._by_cue[each.cue.lower()].append(each)

    def with_letters(self, letters: str) -> Sequence[Entry]:
        return self._by_letters.get(letters, ())

    def with_cue(self, cue: str) -> Sequence[Entry]:
        return self._by_cue.get(cue, ())

    @cached_property
    def pieces(self) -> Mapping[str, float]:
        """The letters that have a cue, with the best score among their cues."""
        known, scores = words.piece_costs(), dict[str, float]()
        for letters, entries in self._by_letters.items():
            # The forms of a piece that the lexicon has are pieces already.
            inflected = letters not in known and len(letters) <= _LONGEST_INFLECTED_PIECE
            for each in entries:
                for spelt in [spelt for spelt, _ in _forms(each)] if inflected else [letters]:
                    scores[spelt] = max(each.score, scores.get(spelt, 0.0))
        return scores


def _bases(letters: str) -> Iterable[str]:
    """Letters of which these may be a form. Too many does no harm: each is inflected to see."""
    known = (base for text in words.spellings(letters) for base, _, _ in words.analyses(text))
    return dict.fromkeys(map(letters_of, (letters, *known, *_less_an_ending(letters.lower()))))


def _less_an_ending(text: str) -> Iterator[str]:
    """What is left without a regular ending, which in a phrase may come at any place."""
    for ending in (*ENDINGS, *INFLECTIONS["adj"]):
        for at in range(1, len(text)):
            if text.startswith(ending, at):
                stem, rest = text[:at], text[at + len(ending) :]
                yield from (base + rest for base in possible_bases(stem))


@lru_cache(maxsize=1 << 14)
def _forms(each: Entry) -> tuple[tuple[str, Cue], ...]:
    """The entry as written and in each inflection, with the letters that it then stands for."""
    parts = [each.pos] if each.pos else _shared_parts_of_speech(each)
    forms = [(each.letters, _cue(each, each.word, each.cue, parts[0] if parts else "x", ""))]
    is_plain = _PLAIN_WORDS.fullmatch(each.cue) and not _EXAMPLE.search(each.cue)
    for pos in parts if is_plain and len(each.letters) > 1 else ():
        for inflection in INFLECTIONS.get(pos, ()):
            if text := inflect(each.cue, pos, inflection):
                forms += [
                    (letters_of(word), _cue(each, word, text, pos, inflection))
                    for word in sorted(accepted_forms(each.word, pos, inflection))
                    if not (pos == "adj" and " " in word)
                ]
    return tuple(forms)


def _shared_parts_of_speech(each: Entry) -> list[str]:
    """Those in which word and cue are both base forms. One that the lexicon lacks may be any."""
    known = [
        [pos for _, pos, inflection in readings if not inflection]
        for text in (each.word, each.cue)
        if (readings := [found for found in words.analyses(text) if found[1] != "x"])
    ]
    if len(known) < 2:
        return known[0][:1] if known else []
    return list(dict.fromkeys(pos for pos in known[0] if pos in known[1]))


def _cue(each: Entry, word: str, text: str, pos: str, inflection: str) -> Cue:
    split = text.split()
    head = split[head_position(split, pos)].strip(',.:;?!"“”()')
    head = "" if head.lower() in FUNCTION_WORDS else head
    return Cue(text, each.relation, each.score, pos, inflection, False, word, NO_SENSE, head)
