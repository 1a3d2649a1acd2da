"""The command `calibrate`."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from association.calibration import PRECISION, Calibrator, MeasureCalibration
from association.measures import Measure
from association.parameters import DEFAULTS, Parameters
from association.progress import Progress, silent
from association.scoring import Scorer
from association.topics import Sets, read_picked_pairs, read_sets
from cluecraft.api.door import in_force
from cluecraft.core.errors import InputError
from cluecraft.core.textfiles import read_text, write_atomically
from cluecraft.corpus import thresholds
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import for_each, parameters_of
from cluecraft.corpus.opened import INDEX, TABLES, Corpus, corpus_named
from cluecraft.corpus.thresholds import Threshold
from cluecraft.settings.values import Settings
from lexicon.storage.files import data_path

logger = logging.getLogger("cluecraft")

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

    def save(
        self, home: Path, path: Path, results: Mapping[str, MeasureCalibration], source: str
    ) -> None:
        found = [
            Threshold(name, result.parameters, result.threshold, self.precision, self.label, source)
            for name, result in results.items()
        ]
        thresholds.save(home, path, found)

    def save_for_tables(self, corpus: Corpus, measures: Iterable[Measure], path: Path) -> float:
        """Calibrate the tables as they are stored, and return their coverage of the sets."""
        scorer = corpus.table_scorer
        calibrator = self.calibrator(scorer)
        tabled = [measure for measure in measures if scorer.offers(measure, self.parameters)]
        results = for_each(tabled, lambda measure: calibrator.calibrate(measure, self.precision))
        self.save(corpus.home, path, results, TABLES)
        return calibrator.coverage


def _warn_if_low(coverage: float) -> None:
    if coverage < _LOW_COVERAGE:
        logger.warning(
            "the corpus covers %.0f%% of the calibration pairs, so its thresholds are "
            "lenient; calibrate --sets FILE --save takes topics that suit it",
            100 * coverage,
        )


def calibrate_new_tables(corpus: Corpus) -> None:
    """Give new tables their first thresholds."""
    assert corpus.tables is not None and corpus.tables_folder is not None
    measures = corpus.measures(corpus.tables.measures, DEFAULTS)
    procedure = Procedure(sets_named(ALL_SETS), ALL_SETS)
    path = corpus.tables_folder / thresholds.FILE
    _warn_if_low(procedure.save_for_tables(corpus, measures, path))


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
    save: bool = False,
    progress: Progress = silent,
    settings: Settings | None = None,
) -> Calibration:
    """Run Hardcastle's two tests for the measures named, or for all that the corpus can give.

    `save` keeps the thresholds, for the index and, calibrated apart, for its tables.
    """
    image_format = None if plot is None else _image_format(Path(plot))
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
    _warn_if_low(calibrator.coverage)
    source = INDEX if opened.index_folder else TABLES
    if plot and image_format:
        from association.plots import figures

        title = f"Corpus: {opened.name}. Sets: {procedure.label}. Precision: {precision}%"
        write_atomically(Path(plot), figures(results, title, image_format))
    if save and (path := opened.thresholds_file(INDEX)):
        procedure.save(opened.home, path, results, INDEX)
    if save and (path := opened.thresholds_file(TABLES)):
        procedure.save_for_tables(opened, measures, path)
    return Calibration(
        opened.name,
        float(precision),
        results,
        source,
        procedure.label,
        len(procedure.sets.matches),
        len(procedure.sets.mismatches),
        tuple(calibrator.missing),
        calibrator.coverage,
        save,
    )


def _image_format(path: Path) -> str:
    try:
        from association.plots import FORMATS
    except ImportError:
        raise InputError("--plot needs matplotlib: install the extra cluecraft[plot]") from None
    if (suffix := path.suffix.lower().lstrip(".")) not in FORMATS:
        raise InputError(f"the plot's name must end in one of {', '.join(FORMATS)}")
    return suffix
