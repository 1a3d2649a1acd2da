"""A square that ends one linked light and starts the next may count once or twice."""

from collections.abc import Sequence

from cluecraft.puzzles.formats.base import Listed
from cluecraft.puzzles.grid import Grid, Squares
from cluecraft.puzzles.notation import counts, total
from lexicon.spelling import letters_of


def joined(runs: Sequence[Squares], clue: Listed, grid: Grid, always: bool) -> tuple[Squares, ...]:
    """The runs of an answer, with a shared square once if the clue's count or answer says so.

    With `always`, all that is in doubt is whether a ring repeats its first square at the end.
    """
    merged = [runs[0]]
    for run in runs[1:]:
        if merged[-1][-1] == run[0]:
            merged[-1] += run[1:]
        else:
            merged.append(run)
    choices = [tuple(merged)]
    if runs[1:] and merged[-1][1:] and merged[-1][-1] == merged[0][0]:
        choices.insert(0, (*merged[:-1], merged[-1][:-1]))
    if not always:
        choices.insert(0, tuple(runs))
    stated, given = counts(clue.enumeration), letters_of(clue.answer)

    def fit(choice: Sequence[Squares]) -> tuple[bool, bool]:
        held = [grid.letters[square] for run in choice for square in run]
        letters = letters_of("".join(held))
        is_counted = total(stated) in (len(held), len(letters)) if stated else False
        return bool(given) and given == letters, is_counted

    return max(choices, key=fit)
