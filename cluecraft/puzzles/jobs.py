"""The slow work on each answer, in a form that a pool of processes can share out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from cluecraft.compiler.commands import Steering
from cluecraft.core.values import WriterReport
from cluecraft.puzzles.entries import Entry
from cluecraft.render.listings import Clues

T = TypeVar("T")

# The stage that a deep search tells `progress` of.
DRAFTING = "Drafting"

# Like `map`, and given only what pickles.
Mapper = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]


class Writer(Protocol):
    """A language model that adds its clues to an answer's drafts."""

    report: WriterReport
    interrupted: bool

    def improved(self, drafts: Clues, limit: int, steering: Steering) -> Clues: ...


def for_each(
    command: Callable[..., T],
    entries: Sequence[Entry],
    limit: int,
    steering: Steering,
    mapper: Mapper,
) -> dict[Entry, T]:
    """The result of `generate` or `keywords` for each entry, in its own direction."""
    jobs = list(dict.fromkeys((entry.answer, entry.direction) for entry in entries))
    results = dict(zip(jobs, mapper(partial(_run, command, limit, steering), jobs), strict=True))
    return {entry: results[entry.answer, entry.direction] for entry in entries}


def _run(
    command: Callable[..., T], limit: int, steering: Steering, job: tuple[str, str | None]
) -> T:
    answer, direction = job
    return command(answer, limit, direction=direction, **steering)
