"""Sets of words that give calibration its matches and mismatches."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from association.errors import SourceError
from association.reading.rows import read_rows
from association.scoring import WordPair

MAX_PAIRS = 2_000_000

_COLUMNS = ("topic", "members", "associates", "against")


@dataclass(frozen=True)
class Sets:
    matches: tuple[WordPair, ...]
    mismatches: tuple[WordPair, ...]

    def __add__(self, other: "Sets") -> "Sets":
        return Sets(self.matches + other.matches, self.mismatches + other.mismatches)


def _words(cell: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\s,;]+", cell.lower())))


def read_sets(text: str, name: str) -> Sets:
    """A topic's members match its associates, and mismatch those of the topics it is `against`.

    A topic that names none is against all the others.
    """
    topics = {}
    for row in read_rows(text, name, _COLUMNS, required=3):
        topic, against = row.cells[0], row.cells[3]
        members, associates = _words(row.cells[1]), _words(row.cells[2])
        if not row.headed and topic.lower() in _COLUMNS:
            raise SourceError(f"{row.place}: a header must name topic, members and associates")
        if not (topic and members and associates):
            raise SourceError(
                f"{row.place}: expected a topic, its members and its associates, not {row}"
            )
        if topic.lower() in topics:
            raise SourceError(f"{row.place}: the topic {topic!r} is repeated")
        topics[topic.lower()] = row.place, members, associates, against
    if len(topics) < 2:
        raise SourceError(f"{name} needs two topics or more, to make mismatches")
    matches: list[WordPair] = []
    mismatches: list[WordPair] = []
    size = 0
    for topic, (place, members, associates, against) in topics.items():
        named = [against.lower()] if against.lower() in topics else _words(against)
        crossings = [(matches, associates)]
        for other in named or [other for other in topics if other != topic]:
            if other not in topics or other == topic:
                raise SourceError(f"{place}: there is no other topic called {other!r}")
            crossings.append((mismatches, topics[other][2]))
        for pairs, others in crossings:
            size += len(members) * len(others)
            if size > MAX_PAIRS:
                raise SourceError(f"{name} makes more than the limit of {MAX_PAIRS:,} pairs")
            pairs.extend(_crossed(members, others))
    if not (matches and mismatches):
        raise SourceError(f"{name} makes no matches or no mismatches")
    return Sets(tuple(matches), tuple(mismatches))


def _crossed(members: Sequence[str], others: Sequence[str]) -> list[WordPair]:
    return [(member, other) for member, other in product(members, others) if member != other]


def read_picked_pairs(text: str, name: str) -> dict[str, list[WordPair]]:
    """The pairs of Hardcastle's second test, by kind. The last kind is nonsense."""
    rows = (row.cells for row in read_rows(text, name, ("kind", "pairs"), required=2))
    return {kind: re.findall(r"(\w+)-(\w+)", pairs) for kind, pairs in rows}
