"""A worksheet: one page with the grid and, for each answer, drafts and keyword sets.

It has no script and loads nothing, so it can be mailed, printed or opened offline.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from cluecraft.compiler.commands import Steering, generate, keywords
from cluecraft.context import Context
from cluecraft.core.values import Clue, KeywordSet
from cluecraft.puzzles.drawing import drawing, page_of
from cluecraft.puzzles.entries import Entry, Puzzle
from cluecraft.puzzles.grid import Square
from cluecraft.puzzles.jobs import Mapper, for_each
from cluecraft.puzzles.results import DraftedEntry, PuzzleDraft
from cluecraft.render.listings import Clues
from cluecraft.render.notebook import underlined

_DRAFTS, _KEYWORD_SETS = 5, 4


class _Ideas(NamedTuple):
    drafts: Sequence[Clue] = ()
    keyword_sets: Sequence[KeywordSet] = ()


def page(
    context: Context,
    puzzle: Puzzle,
    result: PuzzleDraft,
    generated: Mapping[Entry, Clues],
    steering: Steering,
    mapper: Mapper,
    deep: bool,
) -> str:
    answered = [entry for entry in puzzle.entries if entry.answer]
    others = [entry for entry in answered if entry not in generated]
    drafts = {
        **generated,
        **for_each(partial(generate, context, deep=deep), others, _DRAFTS, steering, mapper),
    }
    sets = for_each(partial(keywords, context), answered, _KEYWORD_SETS, steering, mapper)
    ideas = {entry: _Ideas(drafts[entry], sets[entry]) for entry in answered}
    rows = list(enumerate(zip(puzzle.entries, result, strict=True)))
    cards = "\n".join(
        _card(at, entry, row, ideas.get(entry, _Ideas())) for at, (entry, row) in rows
    )
    index = "".join(
        f'<a class="{row.status}" href="#answer-{at}">{escape(row.label)}</a> '
        for at, (_, row) in rows
    )
    findings = "".join(f"<li>{escape(finding.message)}</li>" for finding in result.findings)
    grid = puzzle.document.grid
    title = escape(result.title or "Worksheet")
    body = f"""<header>
<h1>{title}</h1>
<p>Definitions are <u>underlined</u>. The <mark>marked</mark> drafts were chosen to go together.</p>
{drawing(grid, _links(puzzle.entries)) if grid else ""}
<nav aria-label="Answers">{index}</nav>
{f'<ul class="note">{findings}</ul>' if findings else ""}
</header>
<main>
{cards}
</main>"""
    return page_of(title, "worksheet.css", body)


def _card(at: int, entry: Entry, row: DraftedEntry, ideas: _Ideas) -> str:
    label = f'<span class="label">{escape(row.label)}</span> ' if row.label != row.answer else ""
    count = f" ({escape(entry.shown_enumeration)})" if entry.shown_enumeration else ""
    parts = [f"<h2>{label}{escape(row.answer)}<small>{count}</small></h2>"]
    if not entry.is_placeholder:
        parts.append(f'<p class="own"><b>Your clue</b> {escape(entry.text)}</p>')
    if row.note:
        parts.append(f'<p class="note">{escape(row.note[0].upper() + row.note[1:])}.</p>')
    others = [clue for clue in ideas.drafts if not row.draft or clue.text != row.draft.text]
    if drafts := ([row.draft, *others] if row.draft else others)[:_DRAFTS]:
        items = "".join(_draft(clue, count, clue is row.draft) for clue in drafts)
        parts.append(f"<div><h3>Drafts</h3><ol>{items}</ol></div>")
    if ideas.keyword_sets:
        items = "".join(map(_keyword_set, ideas.keyword_sets))
        parts.append(f"<div><h3>Keyword sets</h3><ol>{items}</ol></div>")
    return f'<section id="answer-{at}">{"".join(parts)}</section>'


def _draft(clue: Clue, count: str, chosen: bool) -> str:
    text = underlined(clue.text, clue.definition_span) + count
    text = f"<mark>{text}</mark>" if chosen else text
    notes = "; ".join(filter(None, (clue.annotation, clue.credit)))
    return f"<li>{text}<small>{escape(notes)}</small></li>"


def _keyword_set(found: KeywordSet) -> str:
    definition = f"<u>{escape(found.definition)}</u>: " if found.definition else ""
    pairs = ", ".join(f"{pair.word1}–{pair.word2} {pair.score:.2f}" for pair in found.pairs[:2])
    return f"<li>{definition}{escape(found.annotation)}<small>{escape(pairs)}</small></li>"


def _links(entries: Sequence[Entry]) -> dict[Square, str]:
    """Each square links to an answer: one that starts there, or else one that passes."""
    return {
        square: f"#answer-{at}"
        for reach in (None, 1)
        for at, entry in reversed(list(enumerate(entries)))
        for square in entry.placing.squares[:reach]
    }
