"""The commands `index` and `corpora`."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from association.measures import Measure
from association.progress import Progress, silent
from association.store import Store
from association.vocabulary import Lemmatiser
from cluecraft.api.calibrating import calibrate_new_tables
from cluecraft.api.door import home_of
from cluecraft.core.errors import CluecraftError, InputError
from cluecraft.corpus import storage
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import measures_named
from cluecraft.corpus.opened import INDEX, TABLES, Corpus, corpus_named
from cluecraft.corpus.thresholds import Threshold
from cluecraft.settings.values import Settings
from lexicon.morphology.lemmas import glosses
from lexicon.storage.tables import keyed

if TYPE_CHECKING:
    from association.indexing.index import Index
    from association.reading.sources import Source

logger = logging.getLogger("cluecraft")


@dataclass(frozen=True)
class CorpusInfo:
    name: str
    tokens: int = 0
    documents: int = 0
    paragraphs: int = 0
    sentences: int = 0
    bytes: int = 0
    sources: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    """The measures that have tables."""
    thresholds: tuple[Threshold, ...] = ()
    problem: str | None = None
    """Why the corpus cannot be used, if it cannot."""


def bulk_lemmatiser() -> Lemmatiser:
    """`lemma` for lower-case forms, with its table in memory for a million calls."""
    table = dict(keyed("lemmas").items())
    return lambda form: table.get(form, form)


def build_index_of(sources: "Iterable[Source]", folder: Path, progress: Progress) -> "Index":
    from association.indexing.build import build_index
    from association.reading.sources import SourceText

    text = SourceText(list(sources), progress)
    built = build_index(text, folder, bulk_lemmatiser(), text.names)
    if text.skipped:
        logger.warning("files skipped as not corpus text: %d", text.skipped)
    return built


def _build_tables_of(
    corpus: Corpus, built: "Index", extra: list[Measure], progress: Progress
) -> None:
    """Write and calibrate the corpus's tables."""
    from association.tables.build import build_tables

    assert corpus.tables_folder is not None
    build_tables(built, corpus.tables_folder, glosses(), extra, progress)
    calibrate_new_tables(corpus)


@as_cluecraft_errors()
def index(
    *sources: "Source",
    name: str,
    tables: bool = True,
    measure: str | Iterable[str] | None = None,
    force: bool = False,
    progress: Progress = silent,
    settings: Settings | None = None,
) -> CorpusInfo:
    """Index files, folders, zips or nltk corpora, and build and calibrate their tables.

    `measure` names tables to build besides the usual ones. A corpus of the same name stays whole
    until the new one is finished, and is replaced only with `force`.
    """
    if not sources:
        raise InputError("index needs a file, a folder or an nltk corpus")
    for source in sources:
        if not (isinstance(source, str | PathLike) or hasattr(source, "fileids")):
            raise InputError(
                f"a source must be a path or an nltk corpus, not {type(source).__name__}"
            )
    extra = [one for one in measures_named(measure) if one.formula]
    if uneven := [one.name for one in extra if not one.symmetric]:
        raise InputError(f"{uneven[0]} depends on the order of the words, so it has no table")
    if extra and not tables:
        raise InputError("--measure adds a table, so it cannot go with --no-tables")
    home = home_of(settings)
    with storage.new_build(home, name, force) as build:
        built = build_index_of(sources, build / INDEX, progress)
        if tables:
            _build_tables_of(Corpus(home, name, None, build / TABLES), built, extra, progress)
        return _described(Corpus.in_build(home, name, build))


@as_cluecraft_errors()
def corpora(
    remove: str | None = None, *, settings: Settings | None = None
) -> tuple[CorpusInfo, ...]:
    """The bundled tables and the user's corpora, after removing the one named."""
    home = home_of(settings)
    if remove is not None:
        storage.remove(home, remove)
    storage.tidy(home)
    listed = []
    for name in [storage.BUNDLED, *storage.names(home)]:
        try:
            with as_cluecraft_errors():
                listed.append(_described(corpus_named(Settings(home), name)))
        except CluecraftError as error:
            listed.append(CorpusInfo(name, problem=str(error)))
    return tuple(listed)


def _described(corpus: Corpus) -> CorpusInfo:
    folders = {INDEX: corpus.index_folder, TABLES: corpus.tables_folder}
    stores = {kind: Store(folder, kind) for kind, folder in folders.items() if folder}
    facts = stores[INDEX].facts if INDEX in stores else stores[TABLES].facts["corpus"]
    return CorpusInfo(
        corpus.name,
        **{count: facts[count] for count in ("tokens", "documents", "paragraphs", "sentences")},
        bytes=sum(file.stat().st_size for one in stores.values() for file in one.folder.iterdir()),
        sources=tuple(facts["sources"]),
        tables=tuple(stores[TABLES].facts["measures"]) if TABLES in stores else (),
        thresholds=(*corpus.thresholds(INDEX), *corpus.thresholds(TABLES)),
    )
