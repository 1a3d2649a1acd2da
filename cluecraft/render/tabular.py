"""The clue commands' results as rows and columns, for the terminal and for notebooks."""

from collections.abc import Sequence
from typing import NamedTuple

from cluecraft.core.values import (
    Clue,
    KeywordSet,
    Match,
    Node,
    Pair,
    Reason,
    WordCue,
    WordIndicator,
)

WEAK = "weak"


class Cell(NamedTuple):
    """Plain text, with the stretch to underline and a quieter line to go below."""

    text: str
    underline: tuple[int, int] = (0, 0)
    aside: str = ""


class Sheet(NamedTuple):
    title: str
    note: str | None
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


Table = tuple[Sequence[str], Sequence[Sequence[Cell]]]


def of_cues(cues: Sequence[WordCue], reverse: bool) -> Table:
    rows = [(c.text, c.relation, f"{c.score:.2f}", _share(c.theme), c.sense) for c in cues]
    return _filled(
        ("Stands for" if reverse else "Cue", "Relation", "Score", "Theme", "Sense"), rows
    )


def of_indicators(indicators: Sequence[WordIndicator]) -> Table:
    rows = [
        (
            *(each.text + " (loose)" * each.loose, each.action or "", each.side, each.direction),
            *(each.form, f"{each.score:.2f}", _share(each.theme)),
        )
        for each in indicators
    ]
    return _filled(("Indicator", "Action", "Side", "Direction", "Form", "Score", "Theme"), rows)


def of_matches(matches: Sequence[Match]) -> Table:
    rows = [
        (
            *(f"{each.text} ({each.enumeration})", each.spare, each.take_away),
            *(f"{each.score:.1f}", "yours" * (each.source == "own")),
        )
        for each in matches
    ]
    return _filled(("Match", "Spare", "Take away", "Familiarity", "List"), rows)


def _share(value: float) -> str:
    return f"{value:.2f}" if value else ""


def _filled(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """The table without its empty columns."""
    kept = [at for at in range(len(columns)) if any(row[at] for row in rows)]
    return [columns[at] for at in kept], [[Cell(row[at]) for at in kept] for row in rows]


def of_rubrics(rubrics: Sequence[Node]) -> Table:
    return ("Rubric", "Device"), [[Cell(str(rubric)), Cell(rubric.device)] for rubric in rubrics]


def of_keyword_sets(sets: Sequence[KeywordSet]) -> Table:
    rows = [[Cell(each.definition or "-"), Cell(each.annotation), _pairs(each)] for each in sets]
    return ("Definition", "Wordplay", "Associates"), rows


def of_clues(clues: Sequence[Clue], enumeration: str) -> Table:
    return ("Clue", "Mark", "Wordplay", "Associates"), [
        _clue_row(clue, enumeration) for clue in clues
    ]


def _clue_row(clue: Clue, enumeration: str) -> list[Cell]:
    why = f"score {clue.score:.1f}: {_explained(clue.reasons)}" if clue.reasons else ""
    text = Cell(f"{clue.text} ({enumeration})", clue.definition_span, clue.credit or why)
    return [text, Cell(f"{clue.mark:.1f}"), Cell(clue.annotation), _pairs(clue)]


def _explained(reasons: Sequence[Reason]) -> str:
    ranked = sorted(reasons, key=lambda reason: -reason.contribution)
    return ", ".join(
        f"{r.feature} {r.contribution:+.1f}" for r in ranked if round(r.contribution, 1)
    )


def _pairs(found: Clue | KeywordSet) -> Cell:
    listed = "\n".join(map(_pair, found.pairs[:3]))
    return Cell(listed, aside="" if found.passed else WEAK)


def _pair(pair: Pair) -> str:
    others = "".join(f"\n  {name} {score:.2f}" for name, score in pair.measures.items())
    return f"{pair.word1}-{pair.word2} {pair.score:.2f}{others}"
