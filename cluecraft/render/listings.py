"""The clue commands' results. Each is the sequence of its items, and can be laid out as a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar, overload

from cluecraft.core.values import (
    OPTIONAL,
    Clue,
    KeywordSet,
    Match,
    Node,
    SetCounts,
    WordCue,
    WordIndicator,
    WriterReport,
)
from cluecraft.render import tabular
from cluecraft.render.tabular import Sheet

T = TypeVar("T")


class Listing(Sequence[T]):
    """A command's result, which is also the sequence of its items."""

    def _items(self) -> tuple[T, ...]:
        raise NotImplementedError

    def sheet(self) -> Sheet:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        return self._items()[index]

    def __len__(self) -> int:
        return len(self._items())

    def _repr_html_(self) -> str:
        from cluecraft.render.notebook import as_html

        return as_html(self.sheet())


@dataclass(frozen=True)
class Cues(Listing[WordCue]):
    word: str
    cues: tuple[WordCue, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)
    reverse: bool = field(default=False, metadata=OPTIONAL)  # `cues` are what `word` stands for.

    def _items(self) -> tuple[WordCue, ...]:
        return self.cues

    def sheet(self) -> Sheet:
        return Sheet(self.word, self.note, *tabular.of_cues(self.cues, self.reverse))


@dataclass(frozen=True)
class Indicators(Listing[WordIndicator]):
    device: str
    indicators: tuple[WordIndicator, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[WordIndicator, ...]:
        return self.indicators

    def sheet(self) -> Sheet:
        return Sheet(self.device, self.note, *tabular.of_indicators(self.indicators))


@dataclass(frozen=True)
class Matches(Listing[Match]):
    query: str
    matches: tuple[Match, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[Match, ...]:
        return self.matches

    def sheet(self) -> Sheet:
        return Sheet(self.query, self.note, *tabular.of_matches(self.matches))


@dataclass(frozen=True)
class Rubrics(Listing[Node]):
    answer: str
    enumeration: str
    rubrics: tuple[Node, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[Node, ...]:
        return self.rubrics

    def sheet(self) -> Sheet:
        return Sheet(_title(self), self.note, *tabular.of_rubrics(self.rubrics))


@dataclass(frozen=True)
class KeywordSets(Listing[KeywordSet]):
    answer: str
    enumeration: str
    keyword_sets: tuple[KeywordSet, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[KeywordSet, ...]:
        return self.keyword_sets

    def sheet(self) -> Sheet:
        return Sheet(_title(self), self.note, *tabular.of_keyword_sets(self.keyword_sets))


@dataclass(frozen=True)
class Clues(Listing[Clue]):
    """`note` says why there are no clues; `wordplay` then holds what could still be found."""

    answer: str
    enumeration: str
    clues: tuple[Clue, ...]
    note: str | None = field(default=None, metadata=OPTIONAL)
    wordplay: tuple[KeywordSet, ...] = field(default=(), metadata=OPTIONAL)
    sets: SetCounts | None = field(default=None, metadata=OPTIONAL)
    writer: WriterReport | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[Clue, ...]:
        return self.clues

    def sheet(self) -> Sheet:
        note = "; ".join(map(str, filter(None, (self.note or _counted(self.sets), self.writer))))
        if self.wordplay:
            return Sheet(_title(self), note or None, *tabular.of_keyword_sets(self.wordplay))
        return Sheet(_title(self), note or None, *tabular.of_clues(self.clues, self.enumeration))


def _title(result: Rubrics | KeywordSets | Clues) -> str:
    return f"{result.answer} ({result.enumeration})"


def _counted(sets: SetCounts | None) -> str | None:
    if sets is None:
        return None
    return (
        f"{sets.considered:,} keyword sets from {sets.rubrics:,} rubrics were considered, "
        f"and {sets.passed:,} passed the threshold"
    )
