"""Words and phrases by their letters, from the lexicon and the setter's lists."""

from collections.abc import Iterator
from heapq import merge
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cluecraft.core.answers import enumeration_of
from cluecraft.core.letters import difference
from cluecraft.core.values import Match
from cluecraft.lookups.query import Query
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.finding.entries import entries
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Floats, Ints, best
from lexicon.storage.entries import look_up

if TYPE_CHECKING:
    from cluecraft.vocabulary.fodder import ListedFodder
    from cluecraft.vocabulary.word_lists import WordList

_FIRST_SORTED = 500


class _Entry(NamedTuple):
    text: str
    familiarity: float
    source: str


def matches(vocabulary: Vocabulary, query: Query, limit: int) -> list[Match]:
    """Most familiar first, and one spelling for each string of letters."""
    streams = [_in_lexicon(query)]
    if own := vocabulary.listed:
        streams += [_in_list(query, own, each) for each in own.lists]
    found: dict[str, Match] = {}
    for text, familiarity, source in merge(*streams, key=lambda entry: -entry.familiarity):
        letters = letters_of(text)
        if letters in found or letters == query.anagram or vocabulary.bans(text):
            continue
        spare, extra = difference(query.anagram_letters, letters) if query.anagram else ("", "")
        score = round(familiarity, 2)
        found[letters] = Match(text, score, letters, enumeration_of(text), source, spare, extra)
        if len(found) == limit:
            break
    return sorted(found.values(), key=lambda match: -match.score)


def _in_lexicon(query: Query) -> Iterator[_Entry]:
    lines, familiarity, may_have_breaks = entries()
    rows = query.rows(lines)
    if query.wants_phrase:
        rows = rows[may_have_breaks[rows]]
    for row in _best_first(rows, familiarity[rows]):
        for spelling in look_up(lines[row]):
            if query.allows_breaks(spelling.text):
                yield _Entry(spelling.text, spelling.zipf, "lexicon")


def _in_list(query: Query, own: "ListedFodder", words: "WordList") -> Iterator[_Entry]:
    rows = query.rows(words.lines)
    if query.wants_phrase:
        rows = rows[words.may_have_breaks[rows]]
    familiarity = own.familiarity(words)
    rows = rows[~np.isnan(familiarity[rows])]
    for row in _best_first(rows, familiarity[rows]):
        text = own.printed(words, row)
        if query.allows_breaks(text):
            yield _Entry(text, familiarity.item(row), "own")


def _best_first(rows: Ints, scores: Floats) -> Iterator[int]:
    """Most searches stop early, so the rest are sorted only when they are reached."""
    yield from rows[best(scores, _FIRST_SORTED)].tolist()
    yield from rows[best(scores, len(rows))[_FIRST_SORTED:]].tolist()
