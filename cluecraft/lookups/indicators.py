"""The indicators of a device, narrowed by action, side and direction."""

from collections.abc import Collection

from cluecraft.core.choices import plain
from cluecraft.core.errors import InputError
from cluecraft.core.values import WordIndicator
from cluecraft.grammar.indicators import suits_direction
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Indicator

SIDES = ("before", "after", "between")
_NO_ACTION, _EITHER = "-", "either"
_LEAST_FAIR_WEIGHT, _TOP_WEIGHT = 19, 100  # The bands of indicators.tsv.

Job = tuple[str, str]  # A device and an action.


def chosen_jobs(typed: str, action: str | None, known: Collection[Job]) -> list[Job]:
    """The jobs meant by "deletion", "deletion head", or an action alone, such as "initials"."""
    name = plain(typed)
    jobs = [job for job in known if name in (plain(job[0]), plain(" ".join(job)))]
    jobs = jobs or [job for job in known if name == job[1] != _NO_ACTION]
    if not jobs:
        device, _, rest = name.partition(" ")
        if rest and any(device == job[0] for job in known):
            return chosen_jobs(device, rest, known)
        devices = ", ".join(sorted({device for device, _ in known}))
        raise InputError(f"there are no indicators of {typed[:40]!r}; choose from {devices}")
    if action is not None:
        actions = sorted(job[1] for job in jobs if job[1] != _NO_ACTION)
        if plain(action) not in actions:
            advice = f"choose from {', '.join(actions)}" if actions else "it has none"
            raise InputError(f"{jobs[0][0]} has no action {action[:40]!r}; {advice}")
        jobs = [job for job in jobs if job[1] == plain(action)]
    # "Regularly" serves for the odd letters and for the even.
    either = (jobs[0][0], _EITHER)
    return [*jobs, either] if either in known and either not in jobs else jobs


def chosen_side(side: str | None) -> str | None:
    if side is not None and plain(side) not in SIDES:
        raise InputError(f"unknown side {side[:40]!r}; choose from {', '.join(SIDES)}")
    return side and plain(side)


def indicators_for(
    vocabulary: Vocabulary, jobs: list[Job], side: str | None, direction: str | None, loose: bool
) -> list[WordIndicator]:
    """The most used first."""
    rows = [
        row
        for job in jobs
        for row in vocabulary.indicators[job]
        if (loose or row.weight >= _LEAST_FAIR_WEIGHT)
        and (side is None or row.fits_side(side))
        and (direction is None or suits_direction(row, direction))
        and not vocabulary.bans(row.text)
    ]
    best: dict[tuple[str, str], Indicator] = {}
    for row in sorted(rows, key=lambda row: -row.weight):
        best.setdefault((row.text, row.action), row)
    return [*map(_described, best.values())]


def _described(row: Indicator) -> WordIndicator:
    return WordIndicator(
        row.text,
        min(row.weight / _TOP_WEIGHT, 1),
        None if row.action == _NO_ACTION else row.action,
        row.side,
        row.direction,
        row.form,
        row.weight < _LEAST_FAIR_WEIGHT,
    )
