"""The command `calibrate`."""

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from association.calibration import PRECISION, Calibrator, MeasureCalibration
from association.measures import BLEND, Measure
from association.parameters import DEFAULTS, Parameters
from association.progress import Progress, silent
from association.scoring import Scorer
from association.topics import Sets, read_picked_pairs, read_sets
from cluecraft.api.door import in_force
from cluecraft.core.errors import FileError, InputError
from cluecraft.core.textfiles import read_text, write_atomically
from cluecraft.corpus import thresholds
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import for_each, parameters_of
from cluecraft.corpus.opened import INDEX, TABLES, Corpus, corpus_named
from cluecraft.corpus.thresholds import Threshold
from cluecraft.settings.values import Settings
from lexicon.storage.files import data_path

logger = logging.getLogger("cluecraft")

Results = Mapping[str, MeasureCalibration]

ALL_SETS = "all"
_LOW_COVERAGE = 0.5
_BUNDLED_SETS = {
    "hardcastle": ["hardcastle-sets.tsv"],
    "topics": ["topics.tsv"],
    ALL_SETS: ["hardcastle-sets.tsv", "topics.tsv"],
}


@dataclass(frozen=True)
class Calibration:
    corpus: str
    precision: float
    measures: Mapping[str, MeasureCalibration]
    source: str
    """`index` where scores were counted exactly, `tables` where they were looked up."""
    sets: str
    matches: int
    mismatches: int
    missing: tuple[str, ...]
    """Words that the corpus lacks. Their pairs count as not passing."""
    coverage: float
    """The share of the matches and mismatches that could be scored."""
    saved: bool
    """Whether any threshold was saved."""


def _bundled_text(name: str) -> str:
    return data_path(name).read_text(encoding="utf-8")


def sets_named(sets: str | Path) -> Sets:
    """`all`, `hardcastle`, `topics`, or a file of the user's."""
    if isinstance(sets, str) and sets in _BUNDLED_SETS:
        bundled = (read_sets(_bundled_text(name), name) for name in _BUNDLED_SETS[sets])
        return sum(bundled, Sets((), ()))
    return read_sets(read_text(sets), str(sets))


@dataclass(frozen=True)
class Procedure:
    sets: Sets
    label: str
    precision: float = PRECISION
    parameters: Parameters = DEFAULTS

    def calibrator(self, scorer: Scorer) -> Calibrator:
        picked = read_picked_pairs(_bundled_text("hardcastle-pairs.tsv"), "hardcastle-pairs.tsv")
        return Calibrator(scorer, self.sets, picked, self.parameters)

    def save(self, home: Path, path: Path, results: Results, source: str) -> bool:
        """Whether there was any threshold to save."""
        found = [
            Threshold(name, result.parameters, result.threshold, self.precision, self.label, source)
            for name, result in results.items()
            if result.threshold is not None
        ]
        if found:
            thresholds.save(home, path, found)
        return bool(found)

    def for_tables(self, corpus: Corpus, measures: Iterable[Measure]) -> Results:
        """Calibrate the tables as they are stored."""
        scorer = corpus.table_scorer
        calibrator = self.calibrator(scorer)
        tabled = [measure for measure in measures if scorer.offers(measure, self.parameters)]
        return for_each(tabled, lambda measure: calibrator.calibrate(measure, self.precision))


def _warn_if_low(results: Results, source: str) -> None:
    """The tables lack the rarest words, so an index may be large enough where they are not."""
    without = [name for name, result in results.items() if result.threshold is None]
    coverage = min((result.coverage for result in results.values()), default=1)
    if without:
        which = "" if len(without) == len(results) else f" for {', '.join(without)}"
        outcome = f"is too small to calibrate and gets no threshold{which}"
    elif coverage < _LOW_COVERAGE:
        outcome = "gets lenient thresholds"
    else:
        return
    logger.warning(
        "the corpus covers %.0f%% of the calibration pairs in its %s, so it %s; "
        "calibrate --sets FILE --save takes topics that suit it",
        100 * coverage,
        TABLES if without == [BLEND] else source,
        outcome,
    )


def calibrate_new_tables(corpus: Corpus) -> None:
    """Give new tables their first thresholds."""
    assert corpus.tables is not None and corpus.tables_folder is not None
    measures = corpus.measures(corpus.tables.measures, DEFAULTS)
    procedure = Procedure(sets_named(ALL_SETS), ALL_SETS)
    results = procedure.for_tables(corpus, measures)
    _warn_if_low(results, TABLES)
    procedure.save(corpus.home, corpus.tables_folder / thresholds.FILE, results, TABLES)


@as_cluecraft_errors()
def calibrate(
    corpus: str | None = None,
    *,
    measure: str | Iterable[str] | None = None,
    precision: float = PRECISION,
    sets: str | Path = ALL_SETS,
    span: int | None = None,
    epsilon: float | None = None,
    delta: float | None = None,
    plot: str | Path | None = None,
    force: bool = False,
    save: bool = False,
    progress: Progress = silent,
    settings: Settings | None = None,
) -> Calibration:
    """Run Hardcastle's two tests for the measures named, or for all that the corpus can give.

    `save` keeps the thresholds, for the index and, calibrated apart, for its tables. `plot` names
    an image to write, which replaces a file only with `force`.
    """
    image_format = None if plot is None else _image_format(Path(plot))
    if plot is not None and not force and os.path.lexists(plot):
        raise FileError(f"{plot} already exists; use --force to replace it")
    opened, parameters = (
        corpus_named(in_force(settings), corpus),
        parameters_of(span, epsilon, delta),
    )
    measures = opened.measures(measure, parameters)
    procedure = Procedure(sets_named(sets), Path(sets).name, precision, parameters)
    calibrator = procedure.calibrator(opened.scorer)

    def calibrated(one: Measure) -> MeasureCalibration:
        progress("Calibrating", measures.index(one) / len(measures))
        return calibrator.calibrate(one, precision)

    results = for_each(measures, calibrated)
    source = INDEX if opened.index_folder else TABLES
    _warn_if_low(results, source)
    if plot and image_format:
        from association.plots import figures

        title = f"Corpus: {opened.name}. Sets: {procedure.label}. Precision: {precision}%"
        write_atomically(Path(plot), figures(results, title, image_format), replace=force)
    saved = save and _save(opened, procedure, measures, results)
    missing = {word for one in measures for word in opened.scorer.lacking(calibrator.missing, one)}
    return Calibration(
        opened.name,
        float(precision),
        results,
        source,
        procedure.label,
        len(procedure.sets.matches),
        len(procedure.sets.mismatches),
        tuple(sorted(missing)),
        calibrator.coverage,
        saved,
    )


def _save(corpus: Corpus, procedure: Procedure, measures: list[Measure], results: Results) -> bool:
    saved = False
    if path := corpus.thresholds_file(INDEX):
        exact = {name: result for name, result in results.items() if name != BLEND}
        saved |= procedure.save(corpus.home, path, exact, INDEX)
    if path := corpus.thresholds_file(TABLES):
        tabled = procedure.for_tables(corpus, measures) if corpus.index_folder else results
        saved |= procedure.save(corpus.home, path, tabled, TABLES)
        if corpus.index_folder and BLEND not in results:
            _warn_if_low(tabled, TABLES)
    return saved


def _image_format(path: Path) -> str:
    try:
        from association.plots import FORMATS
    except ImportError:
        raise InputError("--plot needs matplotlib: install the extra cluecraft[plot]") from None
    if (suffix := path.suffix.lower().lstrip(".")) not in FORMATS:
        raise InputError(f"the plot's name must end in one of {', '.join(FORMATS)}")
    return suffix
