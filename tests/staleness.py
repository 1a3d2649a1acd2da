"""Whether the output that the manual shows is still what a command prints, on any processor.

The critic is quantised, and its marks differ by hundredths between processors. That moves a printed
mark, and reorders clues that are nearly level. Everything else must be the same, word for word.
"""

import re
from itertools import pairwise

_NUMBER = re.compile(r"(-?\d+\.\d+)")
_MARK_TOLERANCE = 0.2
_RANKED_BY_THE_CRITIC = re.compile(r"\bcluecraft generate\b[^|>]*$")


def is_current(example, output_of):
    """`output_of` runs a command."""
    output = output_of(example.command)
    if _agree(example.shown, output):
        return True
    if not _RANKED_BY_THE_CRITIC.search(example.command):
        return False
    frame, rows = _table(example.shown)
    frame_now, rows_now = _table(output)
    if not rows or frame != frame_now or len(rows) != len(rows_now):
        return False
    _, longer = _table(output_of(f"{example.command} -n {2 * len(rows) + 2}"))
    now = longer | rows_now
    kept = [clue for clue in rows if clue in now]
    return 2 * len(kept) >= len(rows) and all(_agree(rows[clue], now[clue]) for clue in kept)


def _agree(shown, output):
    """The same text, but that a number may be rounded the other way, and a mark may be near."""
    these, those = _NUMBER.split(shown), _NUMBER.split(output)
    return these[::2] == those[::2] and all(
        round(abs(float(this) - float(that)), 9) <= _tolerance(this, after)
        for this, that, after in zip(these[1::2], those[1::2], these[2::2], strict=True)
    )


def _tolerance(number, after):
    return _MARK_TOLERANCE if after.startswith(" of 5") else 10 ** -len(number.partition(".")[2])


def _table(text):
    """The words above the rule, and for each clue its other cells, however they are wrapped."""
    lines = text.splitlines()
    rule = next((at for at, line in enumerate(lines) if line.startswith("─")), 0)
    if not rule:
        return text.split(), {}
    starts = [heading.start() for heading in re.finditer(r"\S+(?: \S+)*", lines[rule - 1])]
    rows = []
    for line in lines[rule + 1 :]:
        number, *cells = ("".join(line[a:b].split()) for a, b in pairwise([*starts, None]))
        if number.isdigit():
            rows.append(cells)
        elif rows and not number:
            rows[-1] = [above + cell for above, cell in zip(rows[-1], cells, strict=True)]
    return " ".join(lines[:rule]).split(), {clue: "|".join(rest) for clue, *rest in rows}
