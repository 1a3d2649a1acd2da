"""The commands for word association: score, related, index, corpora, calibrate and evaluate."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from cluecraft.cli import options
from cluecraft.cli.batch import Columns, Line, print_json, read_lines, run_batch, show_batch
from cluecraft.cli.progress import progress_bar, say_when_compiling
from cluecraft.cli.wildcards import expanded
from cluecraft.core.errors import InputError

if TYPE_CHECKING:
    from cluecraft.api.scores import Options

_PAIR = Columns((("word1",), ("word2",)), "expected two words and a tab between", "")
_LINES_AT_ONCE = 100_000

Span = Annotated[
    int | None, Option(metavar="N", help="Greatest distance that counts as close (default 20).")
]
Epsilon = Annotated[
    float | None, Option(metavar="X", help="CSR's evidence within a document (default 0.1).")
]
Delta = Annotated[
    float | None, Option(metavar="X", help="CSR's evidence across the corpus (default 0.4).")
]
Measures = Annotated[
    list[str] | None, Option(metavar="NAME", help="Only this measure, not all; repeatable.")
]


def _printer(as_json: bool) -> Callable[[Any], None]:
    if as_json:
        return print_json
    from cluecraft.cli.corpus_tables import show

    return show


def _query(
    corpus: str | None,
    measure: str | None,
    threshold: str | None,
    span: int | None,
    epsilon: float | None,
    delta: float | None,
) -> "Options":
    say_when_compiling()
    return {
        "corpus": corpus,
        "measure": measure,
        "threshold": threshold,
        "span": span,
        "epsilon": epsilon,
        "delta": delta,
    }


def score(
    words: Annotated[list[str] | None, Argument(metavar="WORD WORD...", show_default=False)] = None,
    source: options.From = None,
    corpus: options.Corpus = None,
    measure: options.Measure = None,
    threshold: options.Threshold = None,
    span: Span = None,
    epsilon: Epsilon = None,
    delta: Delta = None,
    explain: options.Explain = False,
    as_json: options.Json = False,
) -> None:
    """Score the association of the first word with each other one."""
    from cluecraft.api import scores

    query = _query(corpus, measure, threshold, span, epsilon, delta)
    if source is not None and not words:
        lines = read_lines(source, _PAIR)
        for start in range(0, len(lines) or 1, _LINES_AT_ONCE):
            _score_lines(lines[start : start + _LINES_AT_ONCE], query, explain, as_json)
        return
    if source is not None or not words or len(words) < 2:
        raise InputError("give two words or more, or --from FILE")
    scored = scores.score(*words, explain=explain, **query)
    for result in scored if isinstance(scored, tuple) else [scored]:
        _printer(as_json)(result)


def _score_lines(lines: list[Line], query: "Options", explain: bool, as_json: bool) -> None:
    """Unlike other batches, these lines are scored together, which decodes each word once."""
    from cluecraft.api.scores import score_pairs

    cells = [line.cells for line in lines]
    pairs = [(words[0], words[1]) for words in cells if len(words) == 2]
    scored = iter(score_pairs(pairs, explain=explain, **query))
    unpaired = InputError(_PAIR.expected)
    results = (next(scored) if len(words) == 2 else unpaired for words in cells)
    show_batch(lines, results, _printer(as_json), as_json)


def related(
    word: Annotated[str | None, Argument(metavar="WORD", show_default=False)] = None,
    limit: options.Limit = 20,
    source: options.From = None,
    corpus: options.Corpus = None,
    measure: options.Measure = None,
    threshold: options.Threshold = None,
    span: Span = None,
    epsilon: Epsilon = None,
    delta: Delta = None,
    as_json: options.Json = False,
) -> None:
    """List a word's strongest associates."""
    from cluecraft.api import scores

    query = _query(corpus, measure, threshold, span, epsilon, delta)
    if word is not None and source is None:
        _printer(as_json)(scores.related(word, limit, **query))
    elif source is not None and word is None:
        scores.score_pairs([], **query)  # A bad option ends the command, not each line.
        show = _printer(as_json)
        run_batch(source, lambda word: scores.related(word, limit, **query), show, as_json)
    else:
        raise InputError("give one word, or --from FILE")


def index(
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE...",
            help="Text, JSON Lines or BNC XML, as files, folders or zips; or nltk:NAME.",
        ),
    ],
    name: Annotated[str, Option("--name", metavar="NAME", help="What to call the corpus.")],
    tables: Annotated[bool, Option(help="Build the tables that clues and blend need.")] = True,
    measure: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Build a table for this measure too; repeatable."),
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Index a corpus and build its tables."""
    from cluecraft.api import indexing

    with progress_bar() as progress:
        built = indexing.index(
            *expanded(sources),
            name=name,
            tables=tables,
            measure=measure,
            force=force,
            progress=progress,
        )
    _printer(as_json)(built)


def corpora(
    remove: Annotated[str | None, Option(metavar="NAME", help="Delete this corpus.")] = None,
    as_json: options.Json = False,
) -> None:
    """List the corpora with their thresholds, or remove one."""
    from cluecraft.api import indexing

    listed = indexing.corpora(remove)
    if as_json:
        print_json({"corpora": listed})
        return
    for corpus in listed:
        _printer(as_json)(corpus)


def calibrate(
    corpus: options.Corpus = None,
    measure: Measures = None,
    precision: Annotated[
        float, Option(metavar="PERCENT", help="How many of the mismatches to reject.")
    ] = 99.5,
    sets: Annotated[
        str,
        Option(metavar="FILE", help="Your own topic sets, or 'hardcastle', 'topics' or 'all'."),
    ] = "all",
    span: Span = None,
    epsilon: Epsilon = None,
    delta: Delta = None,
    plot: Annotated[
        str | None, Option(metavar="FILE", help="Draw the figures, as PNG, SVG or PDF.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Let --plot replace a file.")] = False,
    save: Annotated[bool, Option("--save", help="Use these thresholds from now on.")] = False,
    as_json: options.Json = False,
) -> None:
    """Find each measure's threshold from matched and mismatched words."""
    from cluecraft.api import calibrating

    with progress_bar() as progress:
        calibration = calibrating.calibrate(
            corpus,
            measure=measure,
            precision=precision,
            sets=sets,
            span=span,
            epsilon=epsilon,
            delta=delta,
            plot=plot,
            force=force,
            save=save,
            progress=progress,
        )
    _printer(as_json)(calibration)


def evaluate(
    gold: Annotated[
        list[str], Argument(metavar="GOLD...", help="Files with word1, word2 and score.")
    ],
    corpus: options.Corpus = None,
    measure: Measures = None,
    span: Span = None,
    epsilon: Epsilon = None,
    delta: Delta = None,
    as_json: options.Json = False,
) -> None:
    """Correlate the measures with human ratings."""
    from cluecraft.api import evaluating

    with progress_bar() as progress:
        evaluation = evaluating.evaluate(
            *expanded(gold),
            corpus=corpus,
            measure=measure,
            span=span,
            epsilon=epsilon,
            delta=delta,
            progress=progress,
        )
    _printer(as_json)(evaluation)


def register(app: typer.Typer) -> None:
    for command in (score, related, index, corpora, calibrate, evaluate):
        app.command()(command)
