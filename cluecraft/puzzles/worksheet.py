"""A worksheet: one page with the grid and, for each answer, drafts and keyword sets.

It has no script and loads nothing, so it can be mailed, printed or opened offline.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from html import escape
from importlib.resources import files
from typing import NamedTuple

from cluecraft.compiler.commands import Steering, generate, keywords
from cluecraft.context import Context
from cluecraft.core.values import Clue, KeywordSet
from cluecraft.puzzles.entries import Entry, Puzzle
from cluecraft.puzzles.grid import Grid, Square
from cluecraft.puzzles.jobs import Mapper, for_each
from cluecraft.puzzles.results import DraftedEntry, PuzzleDraft
from cluecraft.render.listings import Clues
from cluecraft.render.notebook import underlined

_DRAFTS, _KEYWORD_SETS = 5, 4
_SIDE = 32  # Of a square, in the drawing's units.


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
) -> str:
    answered = [entry for entry in puzzle.entries if entry.answer]
    others = [entry for entry in answered if entry not in generated]
    drafts = {
        **generated,
        **for_each(partial(generate, context), others, _DRAFTS, steering, mapper),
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
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{files(__package__).joinpath("worksheet.css").read_text("utf-8")}</style>
</head>
<body>
<header>
<h1>{title}</h1>
<p>Definitions are <u>underlined</u>. The <mark>marked</mark> drafts were chosen to go together.</p>
{_drawing(grid, puzzle.entries) if grid else ""}
<nav aria-label="Answers">{index}</nav>
{f'<ul class="note">{findings}</ul>' if findings else ""}
</header>
<main>
{cards}
</main>
</body>
</html>
"""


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
    return f"<li>{text}<small>{escape(clue.annotation)}</small></li>"


def _keyword_set(found: KeywordSet) -> str:
    definition = f"<u>{escape(found.definition)}</u>: " if found.definition else ""
    pairs = ", ".join(f"{pair.word1}–{pair.word2} {pair.score:.2f}" for pair in found.pairs[:2])
    return f"<li>{definition}{escape(found.annotation)}<small>{escape(pairs)}</small></li>"


def _drawing(grid: Grid, entries: Sequence[Entry]) -> str:
    """Each square links to an answer: one that starts there, or else one that passes."""
    targets = {
        square: at
        for reach in (None, 1)
        for at, entry in reversed(list(enumerate(entries)))
        for square in entry.placing.squares[:reach]
    }
    width, height = grid.width * _SIDE, grid.height * _SIDE
    squares = "".join(_square(grid, square, targets.get(square)) for square in grid.letters)
    return (
        f'<svg viewBox="-1 -1 {width + 2} {height + 2}" width="{width * 1.5:g}"'
        ' aria-label="The grid">'
        f'<rect class="blocks" width="{width}" height="{height}"/>{squares}'
        f'<path class="bars" d="{"".join(_bars(grid))}"/></svg>'
    )


def _square(grid: Grid, square: Square, target: int | None) -> str:
    letters = grid.letters[square].upper()
    size = min(17, 42 // max(len(letters), 1))
    drawn = (
        f'<g transform="translate({square[1] * _SIDE} {square[0] * _SIDE})">'
        f'<rect width="{_SIDE}" height="{_SIDE}"/>'
        f'<text class="number" x="2.5" y="9.5">{escape(grid.numbers.get(square, ""))}</text>'
        f'<text class="letter" x="17" y="25" font-size="{size}">{escape(letters)}</text></g>'
    )
    return drawn if target is None else f'<a href="#answer-{target}" tabindex="-1">{drawn}</a>'


def _bars(grid: Grid) -> Iterator[str]:
    for before, (row, column) in sorted(grid.bars):
        yield f"M{column * _SIDE} {row * _SIDE}{'v' if before[0] == row else 'h'}{_SIDE}"
