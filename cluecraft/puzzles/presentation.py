"""A report on a puzzle as lines of plain text, for the terminal and for notebooks."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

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


def as_html(report: Report) -> str:
    title, items, findings, summary, others = report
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
