"""The puzzle commands' results as lines of plain text, for the terminal and for notebooks."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from cluecraft.core.values import Clue, Finding
from cluecraft.puzzles.results import (
    DRAFTED,
    KEPT,
    UNCHECKED,
    UNDRAFTED,
    CheckedEntry,
    DraftedEntry,
    PuzzleCheck,
    PuzzleDraft,
    PuzzleFinding,
)
from cluecraft.render.notebook import underlined


class Item(NamedTuple):
    """A clue, with the stretch to underline and remarks, each under a word that says what it is."""

    label: str
    answer: str
    clue: str
    definition: tuple[int, int]
    remarks: Sequence[tuple[str, str]]


class Report(NamedTuple):
    title: str
    items: Sequence[Item]
    findings: Sequence[tuple[str, str]]
    summary: str
    other_rows: Sequence[tuple[str, str]]


def report(result: PuzzleDraft | PuzzleCheck) -> Report:
    findings = [*map(_remark, result.findings)]
    others = [(row.kind, f"line {row.line}: {row.text}") for row in result.other_rows]
    if isinstance(result, PuzzleDraft):
        items = [_drafted(entry) for entry in result if entry.status != KEPT or entry.note]
        return Report(result.title, items, findings, _draft_summary(result), others)
    return Report(result.title, [*map(_checked, result)], findings, _check_summary(result), others)


def as_html(result: PuzzleDraft | PuzzleCheck) -> str:
    title, items, findings, summary, others = report(result)
    rows = [
        (
            escape(item.label),
            escape(item.answer),
            underlined(item.clue, item.definition),
            item.remarks,
        )
        for item in items
    ]
    rows += [("", "", "", remarks) for remarks in (others, findings) if remarks]
    body = "".join(
        f'<tr><td>{label}</td><td>{answer}</td><td style="text-align:left">{clue}'
        + "".join(
            f"<div><small><b>{kind}</b> {escape(text)}</small></div>" for kind, text in remarks
        )
        + "</td></tr>"
        for label, answer, clue, remarks in rows
    )
    caption = escape(f"{title}: {summary}" if title else summary)
    return f"<table><caption>{caption}</caption>{body}</table>"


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
    return f"{summary} Wrote {result.output}." if result.output else summary


def _check_summary(result: PuzzleCheck) -> str:
    verdicts = Counter(entry.verdict for entry in result)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    severities = Counter(finding.severity for finding in result.findings)
    whole = ", ".join(f"{count} {kind}{'s' * (count > 1)}" for kind, count in severities.items())
    outcome = "Passed" if result.passed else "Failed"
    if result.passed and not result.complete:
        outcome = "Nothing checked" if verdicts[UNCHECKED] == len(result) else "Partly checked"
    return f"{outcome}: {tally}. Whole puzzle: {whole or 'no findings'}."
