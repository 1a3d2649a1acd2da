"""How hard each stage of a search tries."""

from typing import NamedTuple


class Effort(NamedTuple):
    fodder: int  # Phrases asked of each search for fodder.
    rubrics: int  # Expanded into keyword sets.
    expansions: int  # Written out, from the best sets of each.
    sets: int  # Kept for each of them.
    beam: int  # Paths alive at once.
    marked: int  # Drafts shown to the critic.
    polished: int  # Of those, how many have each slot tried again.
    rewrites: int  # Results of that shown to the critic.
    rounds: int  # Of polishing.


QUICK = Effort(50, 200, 24, 100, 1100, 220, 8, 150, 1)
DEEP = Effort(200, 600, 80, 400, 10000, 2400, 30, 600, 3)


def effort_for(limit: int, deep: bool) -> Effort:
    """Any list of up to a few dozen is the start of a longer one."""
    usual = DEEP if deep else QUICK
    return usual._replace(beam=max(usual.beam, 8 * limit), marked=max(usual.marked, 4 * limit))
