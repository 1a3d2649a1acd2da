"""The commands `puzzle draft` and `puzzle check`."""

from collections.abc import Iterable
from pathlib import Path

from association.progress import Progress, silent
from cluecraft.api.door import gathered
from cluecraft.api.hiring import hired
from cluecraft.compiler.commands import Steering
from cluecraft.puzzles.checking import check_puzzle
from cluecraft.puzzles.cores import Cores
from cluecraft.puzzles.drafting import draft_puzzle
from cluecraft.puzzles.jobs import Mapper
from cluecraft.puzzles.results import PuzzleCheck, PuzzleDraft
from cluecraft.settings.values import Settings


def puzzle_draft(
    file: str | Path,
    output: str | Path | None = None,
    *,
    redraft: bool = False,
    force: bool = False,
    worksheet: bool = False,
    theme: str | Iterable[str] | None = None,
    gateway: str | Iterable[str] | None = None,
    strict: bool = False,
    deep: bool = False,
    style: str | None = None,
    accent: str | None = None,
    corpus: str | None = None,
    measure: str | None = None,
    threshold: float | str | None = None,
    writer: str | None = None,
    progress: Progress = silent,
    mapper: Mapper | None = None,
    settings: Settings | None = None,
) -> PuzzleDraft:
    """Draft a puzzle's missing clues as a set; with `redraft`, all of its clues.

    `output` gets the puzzle in its own format, or a worksheet if it is named .html. Without it,
    nothing is written. The work on each answer is shared among the cores, unless `mapper` is given
    to run it: `map` for this process alone, or a pool's `map`.
    A `gateway` answer, such as "12a" or "river", defines others by its number.
    `deep` searches about ten times as long, and `writer` names a language model that writes clues
    too; `progress` hears how far either has got.
    """
    steering = Steering(
        theme=theme if theme is None or isinstance(theme, str) else list(theme),
        strict=strict,
    )
    context = gathered(
        settings=settings,
        style=style,
        accent=accent,
        corpus=corpus,
        measure=measure,
        threshold=threshold,
    )
    with Cores(slow=deep) as cores:
        return draft_puzzle(
            context,
            file,
            output,
            steering,
            redraft=redraft,
            force=force,
            worksheet=worksheet,
            mapper=cores if mapper is None else mapper,
            deep=deep,
            gateways=[gateway] if isinstance(gateway, str) else gateway or (),
            writer=None if writer is None else hired(context, writer),
            progress=progress,
        )


def puzzle_check(
    file: str | Path,
    *,
    style: str | None = None,
    accent: str | None = None,
    settings: Settings | None = None,
) -> PuzzleCheck:
    """How each clue of a puzzle file works, and which rules the puzzle breaks as a whole."""
    return check_puzzle(gathered(settings=settings, style=style, accent=accent), file)
