"""The frozen values that the puzzle commands return. Their field names are the JSON's."""

from dataclasses import dataclass

from cluecraft.core.values import Clue, Finding
from cluecraft.render.listings import Listing

DRAFTED, KEPT, UNDRAFTED = "drafted", "kept", "undrafted"
FAULTY, UNCHECKED = "faulty", "unchecked"


@dataclass(frozen=True, slots=True)
class PuzzleFinding:
    """A broken whole-puzzle rule, with the labels of the clues that break it."""

    code: str
    severity: str
    message: str
    labels: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OtherRow:
    """A row of a list that is no answer. `kind` is title, header, heading or comment."""

    line: int
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class DraftedEntry:
    """`status` is drafted, kept or undrafted. `text` is the clue as it now stands."""

    label: str
    direction: str | None
    answer: str
    enumeration: str
    status: str
    text: str
    draft: Clue | None
    note: str | None


@dataclass(frozen=True)
class PuzzleDraft(Listing[DraftedEntry]):
    """`findings` are the whole-puzzle rules that no choice of drafts could keep."""

    title: str
    format: str
    output: str | None
    entries: tuple[DraftedEntry, ...]
    findings: tuple[PuzzleFinding, ...]
    other_rows: tuple[OtherRow, ...] = ()

    def _items(self) -> tuple[DraftedEntry, ...]:
        return self.entries

    def _repr_html_(self) -> str:
        from cluecraft.puzzles.presentation import as_html

        return as_html(self)


@dataclass(frozen=True, slots=True)
class CheckedEntry:
    """`verdict` is the clue checker's, or unchecked where there is no clue or no answer."""

    label: str
    direction: str | None
    answer: str
    enumeration: str
    clue: str
    verdict: str
    readings: tuple[Clue, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class PuzzleCheck(Listing[CheckedEntry]):
    """`passed` is false if a clue is faulty or a whole-puzzle finding is an error."""

    title: str
    format: str
    passed: bool
    entries: tuple[CheckedEntry, ...]
    findings: tuple[PuzzleFinding, ...]
    other_rows: tuple[OtherRow, ...] = ()
    complete: bool = True  # Whether every entry was checked.

    def _items(self) -> tuple[CheckedEntry, ...]:
        return self.entries

    def _repr_html_(self) -> str:
        from cluecraft.puzzles.presentation import as_html

        return as_html(self)
