"""The frozen values that the puzzle commands return. Their field names are the JSON's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from cluecraft.checker.report import Claim
from cluecraft.core.values import OPTIONAL, Clue, Finding, WriterReport
from cluecraft.puzzles.presentation import Item, Report, as_html
from cluecraft.render.listings import Listing

DRAFTED, KEPT, UNDRAFTED = "drafted", "kept", "undrafted"
FAULTY, UNCHECKED, UNPARSED = "faulty", "unchecked", "unparsed"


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
    writer: WriterReport | None = field(default=None, metadata=OPTIONAL)

    def _items(self) -> tuple[DraftedEntry, ...]:
        return self.entries

    def report(self) -> Report:
        items = [_drafted(entry) for entry in self if entry.status != KEPT or entry.note]
        return _report(self, items, _draft_summary(self))

    def _repr_html_(self) -> str:
        return as_html(self.report())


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
    trusted: tuple[Claim, ...] = ()


@dataclass(frozen=True)
class PuzzleCheck(Listing[CheckedEntry]):
    """`passed` is false if a clue is faulty or a whole-puzzle finding is an error."""

    title: str
    format: str
    passed: bool
    entries: tuple[CheckedEntry, ...]
    findings: tuple[PuzzleFinding, ...]
    other_rows: tuple[OtherRow, ...] = ()
    complete: bool = True  # Whether every entry was checked, and its clue read.

    def _items(self) -> tuple[CheckedEntry, ...]:
        return self.entries

    def report(self) -> Report:
        return _report(self, [*map(_checked, self)], _check_summary(self))

    def _repr_html_(self) -> str:
        return as_html(self.report())


def _report(result: PuzzleDraft | PuzzleCheck, items: Sequence[Item], summary: str) -> Report:
    others = [(row.kind, f"line {row.line}: {row.text}") for row in result.other_rows]
    return Report(result.title, items, [*map(_remark, result.findings)], summary, others)


def _item(
    entry: DraftedEntry | CheckedEntry,
    text: str,
    reading: Clue | None,
    remarks: Sequence[tuple[str, str]],
) -> Item:
    clue = f"{text} ({entry.enumeration})".strip() if entry.enumeration else text
    label = "" if entry.label == entry.answer else entry.label
    return Item(label, entry.answer, clue, reading.definition_span if reading else (0, 0), remarks)


def _drafted(entry: DraftedEntry) -> Item:
    remarks = [("wordplay", entry.draft.annotation)] if entry.draft else []
    if entry.draft and entry.draft.credit:
        remarks.append(("model", entry.draft.credit))
    if entry.note:
        remarks.append(("note" if entry.draft else entry.status, entry.note))
    return _item(entry, entry.text, entry.draft, remarks)


def _checked(entry: CheckedEntry) -> Item:
    reading = entry.readings[0] if entry.readings else None
    verdict = entry.verdict, reading.annotation if reading else ""
    return _item(entry, entry.clue, reading, [verdict, *map(_remark, entry.findings)])


def _remark(finding: Finding | PuzzleFinding) -> tuple[str, str]:
    return finding.severity, f"{finding.message} [{finding.code}]"


def _draft_summary(result: PuzzleDraft) -> str:
    count = Counter(entry.status for entry in result)
    summary = f"{count[DRAFTED]} drafted, {count[KEPT]} kept, {count[UNDRAFTED]} without a clue."
    if count[KEPT] == len(result) and not any(entry.note for entry in result):
        summary += " Every answer has a clue already; --redraft replaces them."
    if result.writer:
        summary += f" With {result.writer}."
    return f"{summary} Wrote {result.output}." if result.output else summary


def _check_summary(result: PuzzleCheck) -> str:
    verdicts = Counter(entry.verdict for entry in result)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    severities = Counter(finding.severity for finding in result.findings)
    whole = ", ".join(f"{count} {kind}{'s' * (count > 1)}" for kind, count in severities.items())
    outcome = "Passed" if result.passed else "Failed"
    if result.passed and not result.complete:
        outcome = (
            "Nothing checked"
            if verdicts[UNCHECKED] + verdicts[UNPARSED] == len(result)
            else "Partly checked"
        )
    return f"{outcome}: {tally}. Whole puzzle: {whole or 'no findings'}."
