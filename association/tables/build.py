"""Building the tables of an index: choose the words, choose the pairs, then score them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from association.counting.batches import Visits
from association.counting.tallies import Tallies
from association.counts import Counts
from association.function_words import content_lemmas
from association.indexing.index import Index
from association.measures import BLEND, MEASURES, Measure
from association.parameters import DEFAULTS, Grid
from association.progress import Progress, silent
from association.store import Array, StoreWriter
from association.tables import blend
from association.tables.stream import Company, Stream
from association.tables.tables import MIN_MEETINGS, Tables
from association.vocabulary import LemmaMap

TABLED = ("russian-doll", "csr", "dice")
MAX_WORDS = 60_000
MAX_PAIRS = 3_200_000

_GLOSSED_BONUS = 10
_SELECTION_PRIOR = 3
_LEVELS = 254
_SCORING_ROUNDS = 16
_WORD_ROUNDS = 64


def build_tables(
    index: Index,
    folder: Path,
    glosses: Iterable[str] = (),
    extra: Sequence[Measure] = (),
    progress: Progress = silent,
) -> Tables:
    """Write the tables of blend, the TABLED measures and any extra symmetric ones."""
    tallies, texts = Tallies(index), list(glosses)
    progress("Choosing words", 0)
    ids = _chosen_words(index.vocabulary, texts)
    vocabulary = index.vocabulary.subset(ids)
    rare, common, counted, views = _surveyed(Stream(tallies, ids, blend.DAMPING), progress)
    writer = StoreWriter(folder)
    bounds = rare.searchsorted(np.arange(len(ids) + 1)).astype(np.int32)
    writer.add({**vocabulary.arrays(), "row_bounds": bounds, "partners": common.astype(np.uint16)})
    writer.add({"documents": _document_counts(tallies, ids)})

    glossed = blend.Glosses(texts, vocabulary)
    writer.add(blend.vector_arrays(views, glossed, vocabulary.frequencies))
    codes = blend.coded(counted + glossed.scores(rare, common))
    writer.add({"scores-0": codes, "levels-0": blend.LEVELS})

    measures = list({m.name: m for m in [*(MEASURES[name] for name in TABLED), *extra]}.values())
    columns = _scores(tallies, measures, ids[rare], ids[common], progress)
    for column, (measure, scores) in enumerate(zip(measures, columns, strict=True), 1):
        codes, levels = _quantised(scores, measure.floor)
        writer.add({f"scores-{column}": codes, f"levels-{column}": levels})
    facts = {
        "corpus": index.facts,
        "glosses": len(texts),
        "measures": [BLEND, *(measure.name for measure in measures)],
        "parameters": asdict(DEFAULTS),
        "min_meetings": MIN_MEETINGS,
    }
    writer.finish("tables", facts)
    return Tables(folder)


def _chosen_words(vocabulary: LemmaMap, glosses: list[str]) -> Array:
    """Content lemmas, commonest first. Dictionary words win a place before rare names."""
    ids = content_lemmas(vocabulary, MIN_MEETINGS)
    frequencies = vocabulary.frequencies_of(ids)
    if len(ids) > MAX_WORDS:
        glossed = blend.Glosses(glosses, vocabulary.subset(ids)).counts > 0
        claims = frequencies * np.where(glossed, _GLOSSED_BONUS, 1)
        ids = ids[np.sort(np.argsort(-claims, kind="stable")[:MAX_WORDS])]
    return ids


def _document_counts(tallies: Tallies, ids: Array) -> Array:
    """How many documents hold each word."""
    counts = np.zeros(len(ids), np.uint32)
    for start in range(_WORD_ROUNDS):
        postings = tallies.index.postings(ids[start::_WORD_ROUNDS])
        visits = Visits.of(postings, tallies.units("documents"))
        counts[start::_WORD_ROUNDS] = np.diff(visits.bounds)
    return counts


def _surveyed(stream: Stream, progress: Progress) -> tuple[Array, Array, Array, list[Array]]:
    """The best-attested pairs in row order, blend's count for each, and each window's vectors."""
    pairs = [np.zeros((4, 0), np.float32)]
    views = []
    for stage, window in (("Finding pairs", blend.NEAR), ("Finding topics", blend.WIDE)):
        rows: list[Any] = []
        for company in stream.company(window.weights):
            progress(stage, company.done)
            rows.append(window.rows(company, len(stream.masses)))
            if window is blend.NEAR:
                pairs.append(_attested(company))
            if sum(block.shape[1] for block in pairs) > 2 * MAX_PAIRS:
                pairs = [_best(pairs)]
        views.append(blend.view_of(rows))
    rare, common, counted, _ = _best(pairs)
    return rare.astype(np.int32), common.astype(np.int32), counted, views


def _attested(company: Company) -> Array:
    """Four rows: the rarer word, the commoner, blend's count, and the pair's claim to be kept."""
    rows = company.rows
    kept = np.flatnonzero((company.meetings >= MIN_MEETINGS) & (company.others < rows))
    counts = company.observed[kept], company.expected[kept]
    counted = blend.COUNT_WEIGHT * blend.shrunk(*counts, blend.COUNT_PRIOR)
    claims = blend.shrunk(*counts, _SELECTION_PRIOR)
    return np.array([rows[kept], company.others[kept], counted, claims], np.float32)


def _best(blocks: list[Array]) -> Array:
    pairs = np.hstack(blocks)
    if pairs.shape[1] <= MAX_PAIRS:
        return pairs
    return pairs[:, pairs[-1] >= np.partition(pairs[-1], -MAX_PAIRS)[-MAX_PAIRS]]


def _scores(
    tallies: Tallies, measures: list[Measure], x: Array, y: Array, progress: Progress
) -> Array:
    scores = np.zeros((len(measures), len(x)), np.float32)
    work = np.cumsum(tallies.index.vocabulary.frequencies_of(x))
    rounds = min(_SCORING_ROUNDS, len(x) // 10_000 + 1)
    cuts = work.searchsorted(np.arange(1, rounds) * work.max(initial=0) // rounds)
    for number, pairs in enumerate(np.split(np.arange(len(x)), cuts)):
        progress("Scoring pairs", number / rounds)
        if len(pairs):
            counts = Counts(tallies, x[pairs], y[pairs], DEFAULTS, Grid.of(DEFAULTS))
            scores[:, pairs] = [measure.score(counts) for measure in measures]
    return scores


def _quantised(scores: Array, floor: float) -> tuple[Array, Array]:
    """A byte for each score, and the bytes' values, in even ratios unless some are negative."""
    levels = np.unique(scores)
    if len(levels) > _LEVELS:
        low = levels[int(levels[0] == floor)]
        spaced = np.geomspace if low > 0 else np.linspace
        levels = np.unique([levels[0], *spaced(low, levels[-1], _LEVELS)])
    codes = np.searchsorted((levels[1:] + levels[:-1]) / 2, scores) + 1
    return codes.astype(np.uint8), np.array([floor, *levels], np.float32)
