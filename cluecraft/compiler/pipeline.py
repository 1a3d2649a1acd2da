"""From an answer to its clues, stage by stage."""

from collections.abc import Iterator, Sequence
from itertools import islice

from association.progress import Progress, silent
from cluecraft.compiler.effort import Effort
from cluecraft.compiler.keywords.chosen_rubric import Choice, chosen_expansions
from cluecraft.compiler.keywords.expansions import Expander, Expansion
from cluecraft.compiler.keywords.sets import Ranking
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.search import RubricSearch
from cluecraft.compiler.scoring.finishing import checked_and_varied
from cluecraft.compiler.scoring.marks import Marker, marked, polished
from cluecraft.compiler.scoring.tact import Tact
from cluecraft.compiler.surface.drafts import Draft, drafted
from cluecraft.core.values import Clue, SetCounts

_FEWEST = 3


def expanded(request: Request, choice: Choice | None, effort: Effort) -> list[Expansion]:
    """The answer's rubrics, or the setter's choice of one, each with its fair wordings."""
    if choice:
        return chosen_expansions(request, choice, effort.fodder)
    search = RubricSearch(request, effort.fodder)
    return Expander(request, search).expansions(search.ranked(), effort.rubrics)


def searched(
    request: Request,
    expansions: Sequence[Expansion],
    marker: Marker,
    effort: Effort,
    progress: Progress = silent,
) -> tuple[list[Draft], SetCounts]:
    """Expanded rubrics -> keyword sets -> drafts -> marked and polished."""
    progress("Ranking keyword sets", 0.15)
    keyword_sets = Ranking(request, expansions, effort.sets)
    progress("Writing drafts", 0.25)
    proposed = drafted(request, keyword_sets.promising(effort), effort)
    drafts = marked(request, proposed, marker, effort.marked)
    for done in range(effort.rounds):
        progress("Polishing", 0.65 + 0.35 * done / effort.rounds)
        drafts = polished(request, drafts, marker, effort)
    return drafts, keyword_sets.counts


def finished(request: Request, drafts: Sequence[Draft]) -> Iterator[Clue]:
    """Checked and varied. `strict` only filters, so nothing that passes is lost."""
    return (clue for clue in _tactful(request, drafts) if clue.passed or not request.strict)


def _tactful(request: Request, drafts: Sequence[Draft]) -> Iterator[Clue]:
    """Risks add up down a list, so only a very short one is made up with riskier clues."""
    shown = set()
    for _, clue in checked_and_varied(request, drafts, Tact(request)):
        shown.add(clue.text)
        yield clue
    lenient, risked = Tact(request, lenient=True), 0.0
    others = (
        each for each in checked_and_varied(request, drafts, lenient) if each[1].text not in shown
    )
    for draft, clue in islice(others, max(_FEWEST - len(shown), 0)):
        risked += lenient.risk(draft)
        if risked <= lenient.limit:
            yield clue
