"""A corpus that is ready for queries: the bundled tables, or one that the user indexed."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path

from association.measures import BLEND, Measure
from association.parameters import Parameters
from association.scoring import Scorer
from association.tables.tables import Tables
from cluecraft.core.errors import CorpusError
from cluecraft.corpus import storage, thresholds
from cluecraft.corpus.measures import all_measures, measures_named
from cluecraft.corpus.thresholds import Threshold
from cluecraft.settings.values import Settings
from lexicon.morphology.lemmas import lemma
from lexicon.storage.files import data_path

INDEX, TABLES = "index", "tables"


class Corpus:
    def __init__(
        self, home: Path, name: str, index_folder: Path | None, tables_folder: Path | None
    ) -> None:
        self.home = home
        self.name, self.index_folder, self.tables_folder = name, index_folder, tables_folder

    @classmethod
    def in_build(cls, home: Path, name: str, build: Path) -> "Corpus":
        return cls(home, name, build / INDEX, build / TABLES if (build / TABLES).exists() else None)

    @cached_property
    def tables(self) -> Tables | None:
        # Checksums would slow every command's start, and the installer has checked ours.
        verify = self.name != storage.BUNDLED
        return Tables(self.tables_folder, verify=verify) if self.tables_folder else None

    @cached_property
    def table_scorer(self) -> Scorer:
        return Scorer(None, self.tables, lemma)

    @cached_property
    def scorer(self) -> Scorer:
        """Counts from the index if there is one, which costs an import of numba."""
        if self.index_folder is None:
            return self.table_scorer
        from association.counting.tallies import Tallies
        from association.indexing.index import Index

        return Scorer(Tallies(Index(self.index_folder)), self.tables, lemma)

    def require(self, measure: Measure, parameters: Parameters) -> None:
        """Say what to do if this corpus cannot give the measure."""
        if self.scorer.offers(measure, parameters):
            return
        if self.tables is None:
            raise CorpusError(
                f"{measure.name} needs tables; index {self.name!r} again without --no-tables"
            )
        changed = " with other parameters" if measure.name in self.tables.measures else ""
        raise CorpusError(
            f"{measure.name}{changed} has no bundled table, so it needs --corpus NAME: "
            "see cluecraft index --help"
        )

    def measures(self, names: str | Iterable[str] | None, parameters: Parameters) -> list[Measure]:
        """The measures named, or else all that this corpus can give."""
        named = measures_named(names)
        for measure in named:
            self.require(measure, parameters)
        return named or [one for one in all_measures() if self.scorer.offers(one, parameters)]

    def thresholds_file(self, source: str) -> Path | None:
        """Where `calibrate --save` keeps the thresholds of the index or of the tables."""
        if self.name == storage.BUNDLED and source == TABLES:
            return self.home / storage.BUNDLED / thresholds.FILE
        folder = self.index_folder if source == INDEX else self.tables_folder
        return folder / thresholds.FILE if folder else None

    def thresholds(self, source: str) -> list[Threshold]:
        path = self.thresholds_file(source)
        saved = thresholds.read(path) if path else []
        if self.name == storage.BUNDLED and source == TABLES and self.tables_folder:
            shipped = thresholds.read(self.tables_folder / thresholds.FILE)
            earlier = thresholds.of_first_release(self.home / storage.BUNDLED)
            return thresholds.updated(thresholds.updated(shipped, earlier), saved)
        # Release 0.1.0 saved blend's with the index too, though only the tables give blend.
        return [one for one in saved if source == TABLES or one.measure != BLEND]

    def threshold(self, measure: Measure, parameters: Parameters, source: str) -> float | None:
        wanted = measure.name, measure.settings(parameters)
        return next((one.threshold for one in self.thresholds(source) if one.is_for(*wanted)), None)


@lru_cache(maxsize=8)
def _opened(home: Path, name: str, build: Path | None) -> Corpus:
    storage.tidy(home)
    if build is None:
        return Corpus(home, name, None, data_path("association"))
    storage.check_seal(build)
    return Corpus.in_build(home, name, build)


def corpus_named(settings: Settings, name: str | None) -> Corpus:
    """The corpus named, or the user's default, or the bundled tables."""
    if name is None:
        name = settings.corpus or storage.BUNDLED
    home = settings.home
    return _opened(
        home, name, None if name == storage.BUNDLED else storage.current_build(home, name)
    )
