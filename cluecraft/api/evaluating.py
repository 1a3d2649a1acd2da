"""The command `evaluate`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from association.evaluation import GRID, Agreement, Evaluator
from association.gold import read_gold
from association.measures import Measure
from association.parameters import Grid
from association.progress import Progress, silent
from cluecraft.api.door import in_force
from cluecraft.core.errors import InputError
from cluecraft.core.textfiles import read_text
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import for_each, parameters_of
from cluecraft.corpus.opened import corpus_named
from cluecraft.settings.values import Settings


@dataclass(frozen=True)
class GoldResult:
    """One column of Tables 4 and 5 in Chaudhari, Damani and Laxman."""

    file: str
    pairs: int
    filtered: int
    """Rows left out for a phrase or, in a large file, a function word."""
    measures: Mapping[str, Agreement]
    deviations: Mapping[str, float]
    """How far each measure's cross-validated correlation is below the best."""
    ranks: Mapping[str, int]


@dataclass(frozen=True)
class Standing:
    """One measure over all the files."""

    worst_rank: int
    mean_deviation: float
    worst_deviation: float


@dataclass(frozen=True)
class Evaluation:
    corpus: str
    gold: tuple[GoldResult, ...]
    standings: Mapping[str, Standing]


@as_cluecraft_errors()
def evaluate(
    *gold: str | Path,
    corpus: str | None = None,
    measure: str | Iterable[str] | None = None,
    span: int | None = None,
    epsilon: float | None = None,
    delta: float | None = None,
    progress: Progress = silent,
    settings: Settings | None = None,
) -> Evaluation:
    """Spearman correlation with the ratings in each file of `word1`, `word2` and `score`.

    On an index, the parameters that are not given are chosen by five-fold cross-validation.
    """
    if not gold:
        raise InputError("evaluate needs a file of rated pairs")
    opened, parameters = (
        corpus_named(in_force(settings), corpus),
        parameters_of(span, epsilon, delta),
    )
    measures = opened.measures(measure, parameters)
    grid = Grid(
        GRID.spans if span is None else (span,),
        GRID.epsilons if epsilon is None else (epsilon,),
        GRID.deltas if delta is None else (delta,),
    )
    files = [(Path(path).name, read_gold(read_text(path), str(path))) for path in gold]
    results = []
    for name, rated in files:
        evaluator = Evaluator(opened.scorer, rated, grid, parameters)

        def agreement(one: Measure, name: str = name, by: Evaluator = evaluator) -> Agreement:
            progress(f"Evaluating {name}", measures.index(one) / len(measures))
            return by.agreement(one)

        agreements = for_each(measures, agreement)
        results.append(
            GoldResult(name, len(rated.pairs), rated.filtered, agreements, *_compared(agreements))
        )
    return Evaluation(opened.name, tuple(results), _standings(results))


def _compared(agreements: Mapping[str, Agreement]) -> tuple[dict[str, float], dict[str, int]]:
    """Deviations and ranks. As in the paper, measures that agree to two places share a rank."""
    scores = {
        name: one.cross_validated
        for name, one in agreements.items()
        if one.cross_validated is not None
    }
    rounded = [round(score, 2) for score in scores.values()]
    return (
        {name: max(scores.values()) - score for name, score in scores.items()},
        {name: 1 + sum(r > round(score, 2) for r in rounded) for name, score in scores.items()},
    )


def _standings(results: list[GoldResult]) -> dict[str, Standing]:
    standings = {}
    for name in dict.fromkeys(name for result in results for name in result.ranks):
        ranked = [result for result in results if name in result.ranks]
        deviations = [result.deviations[name] for result in ranked]
        worst_rank = max(result.ranks[name] for result in ranked)
        standings[name] = Standing(worst_rank, fmean(deviations), max(deviations))
    return standings
