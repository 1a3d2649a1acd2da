"""The association commands' results in the terminal."""

from collections.abc import Iterable, Sequence
from functools import singledispatch

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from association.calibration import PRECISIONS, Interval
from association.evidence import Evidence
from association.published import BNC
from cluecraft.api.calibrating import Calibration
from cluecraft.api.evaluating import Evaluation
from cluecraft.api.indexing import CorpusInfo
from cluecraft.api.scores import Related, Score
from cluecraft.cli.terminal import as_text, say

_VERDICTS = {True: "passes", False: "does not pass", None: ""}
_PAPER = "  paper, BNC"
_COLUMN_GAP = 2
_MISSING_SHOWN = 6

Column = tuple[str, ...]
"""A heading, then the cells below it."""


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    console = Console(highlight=False)
    if title:
        console.print(Text(as_text(f"\n{title}"), style="bold"))
    cells = [tuple(map(as_text, column)) for column in zip(headings, *rows, strict=True)]
    for number, columns in enumerate(_panels(cells, console.width)):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for place, column in enumerate(columns):
            table.add_column(Text(column[0]), justify="right" if place else "left", overflow="fold")
        for row in zip(*(column[1:] for column in columns), strict=True):
            table.add_row(*map(Text, row))
        console.line(1 if number else 0)
        console.print(table)


def _panels(columns: list[Column], width: int) -> list[list[Column]]:
    """The columns in groups that fit the width, each led by the first, so no figure is folded."""
    names, *others = columns
    panels = [[names]]
    for column in others:
        needed = sum(max(map(cell_len, one)) + _COLUMN_GAP for one in [*panels[-1], column])
        if needed - _COLUMN_GAP > width and len(panels[-1]) > 1:
            panels.append([names])
        panels[-1].append(column)
    return panels


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _figure(value: float | None) -> str:
    """Two decimals, or more for the measures whose scores are small."""
    if value is None:
        return "-"
    return f"{value:.2g}" if 0 < abs(value) < 0.1 else f"{value:.2f}"


def _correlation(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _percent_range(interval: Interval) -> str:
    return f"{100 * interval[0]:.0f}-{_percent(interval[1])}"


@singledispatch
def show(result: object) -> None:
    raise TypeError(f"cannot show {type(result)}")


@show.register
def _score(result: Score) -> None:
    start = f"{result.word1} + {result.word2}:"
    if result.score is None:
        missing = " and ".join(map(repr, result.missing))
        say(start, f"no score, since the corpus or its tables lack {missing}")
    elif result.threshold is None:
        say(start, f"{result.measure} {_figure(result.score)} (no threshold is saved)")
    else:
        verdict = f"{_VERDICTS[result.passed]} {_figure(result.threshold)}"
        say(start, f"{result.measure} {_figure(result.score)}, {verdict}")
    if result.evidence:
        _evidence(result.evidence)


def _evidence(evidence: Evidence) -> None:
    for word in evidence.words:
        say(f"  {word.lemma}: frequency {word.frequency:,}, IDF {word.idf:.2f}")
    windows, significance = evidence.windows, evidence.significance
    if windows is None or significance is None:
        say("  Tables keep only scores. The counts behind them need --corpus NAME.")
        return
    x, y = (word.lemma for word in evidence.words)
    say(f"  Russian Doll: sum {windows.total:.1f}; kind: {windows.kind or 'near chance'}")
    for edge, count in windows.counts.items():
        say(f"    window {edge:>4}: {windows.shares[edge]:4.0%} of the sum, count {count:,}")
    say(f'    order: "{x} {y}" {windows.in_order:,}, "{y} {x}" {windows.reversed:,}')
    verdict = "significant" if significance.significant else "not significant"
    counts = f"K {significance.k:,}, Z {significance.z:,}, E(Z) {significance.expected_z:.2f}"
    say(f"  CSR: {counts}; {verdict}")
    say("    (epsilon, delta) classes:", ", ".join(map(str, significance.classes)) or "none")


@show.register
def _related(result: Related) -> None:
    if not result.known:
        say(f"The corpus or its tables lack {result.word!r}.")
    elif not result.related:
        say(f"No word meets {result.word} often enough to tell.")
    else:
        rows = ((one.word, _figure(one.score), _VERDICTS[one.passed]) for one in result)
        _table("", [f"with {result.word}", result.measure, ""], rows)
        if result.threshold is None:
            say("No threshold is saved.")


@show.register
def _corpus(corpus: CorpusInfo) -> None:
    if corpus.problem:
        say(f"{corpus.name}: {corpus.problem}")
        return
    counts = f"{_counted(corpus.tokens, 'word')}, {_counted(corpus.documents, 'document')}"
    size = f"{counts}, {corpus.bytes / 1e6:.1f} MB"
    say(f"{corpus.name}: {size}; tables: {', '.join(corpus.tables) or 'none'}")
    for one in corpus.thresholds:
        settings = "".join(f", {name} {value}" for name, value in one.parameters.items())
        basis = f"{one.source}, {one.precision}%, sets {one.sets}{settings}"
        say(f"  {one.measure} threshold {_figure(one.threshold)} ({basis})")


@show.register
def _calibration(result: Calibration) -> None:
    say(
        f"Corpus {result.corpus}, from its {result.source}. Sets {result.sets}: "
        f"{result.matches:,} matches, {result.mismatches:,} mismatches."
    )
    say("The paper's figures are Hardcastle's, on the BNC and his own sets.")
    recalls, thresholds, picked, overlaps = [], [], [], []
    for name, ours in result.measures.items():
        paper, test = BNC.get(name), ours.test2
        recalls.append([name, *(_percent(ours.recall_at[str(level)]) for level in PRECISIONS)])
        thresholds.append(
            [
                name,
                _figure(ours.threshold),
                " to ".join(map(_figure, ours.threshold_interval or ())) or "-",
                str(paper.threshold) if paper else "",
                f"{_percent(ours.recall)} ({_percent_range(ours.recall_interval)})",
                _percent_range(ours.recall_intervals["95.0"]),
            ]
        )
        picked.append([name, *map(_percent, [test.precision, *test.recall.values()])])
        overlaps.append([name, _percent(test.overlap), ""])
        if paper and paper.recall:
            recalls.append([_PAPER, *(f"{share}%" for share in paper.recall)])
            picked.append([_PAPER, *(f"{share}%" for share in paper.second_test[:-1])])
            overlaps[-1][-1] = f"{paper.second_test[-1]}%"
    _table("Table 1: recall at each precision", ["", *(f"{p:g}" for p in PRECISIONS)], recalls)
    _table(
        f"Table 2: thresholds at {result.precision:g}%, with 95% bootstrap intervals",
        ["", "threshold", "interval", "paper", "recall", "at 95%"],
        thresholds,
    )
    kinds = next((list(one.test2.recall) for one in result.measures.values()), [])
    _table(
        "Table 3: precision, and recall by kind, on his own pairs",
        ["", "precision", *kinds],
        picked,
    )
    _table("Table 4: overlap with the nonsense pairs", ["", "overlap", "paper"], overlaps)
    if result.missing:
        shown, rest = result.missing[:_MISSING_SHOWN], result.missing[_MISSING_SHOWN:]
        more = f" and {len(rest)} more (see --json)" if rest else ""
        say(f"\nMissing, so never passing: {', '.join(shown)}{more}.")
    if result.saved:
        say("\nThe thresholds are saved.")


@show.register
def _evaluation(result: Evaluation) -> None:
    say(f"Corpus {result.corpus}. Spearman correlation over all pairs, and on held-out folds.")
    for gold in result.gold:
        rows = (
            [
                name,
                f"{one.pairs:,}",
                *map(_correlation, (one.spearman, one.cross_validated, one.spread)),
                " ".join(f"{value:g}" for value in one.parameters.values()),
            ]
            for name, one in gold.measures.items()
        )
        title = f"Table 4, {gold.file}: {gold.pairs:,} pairs, {gold.filtered:,} filtered out"
        _table(title, ["", "scored", "all", "held out", "sd", "span, epsilon, delta"], rows)
    rows = (
        [
            name,
            *(
                f"{gold.deviations[name]:.2f} ({gold.ranks[name]})" if name in gold.ranks else "-"
                for gold in result.gold
            ),
            str(standing.worst_rank),
            *map(_correlation, (standing.mean_deviation, standing.worst_deviation)),
        ]
        for name, standing in result.standings.items()
    )
    if result.standings:
        files = [gold.file.rsplit(".", 1)[0] for gold in result.gold]
        headings = ["", *files, "worst rank", "mean", "worst"]
        _table("Table 5: deviation from the best measure (rank)", headings, rows)
