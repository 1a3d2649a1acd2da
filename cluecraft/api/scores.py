"""The commands `score` and `related`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack, overload

from association.evidence import Evidence, evidence_for, tabled_evidence
from association.measures import BLEND, Measure
from association.parameters import Grid, Parameters
from association.scoring import Batch, WordPair
from association.vocabulary import normalised
from cluecraft.api.door import in_force
from cluecraft.core.errors import InputError
from cluecraft.core.limits import checked_limit
from cluecraft.corpus import thresholds
from cluecraft.corpus.associator import default_measure
from cluecraft.corpus.faults import as_cluecraft_errors
from cluecraft.corpus.measures import RUSSIAN_DOLL, measure_named, parameters_of
from cluecraft.corpus.opened import INDEX, TABLES, Corpus, corpus_named
from cluecraft.settings.values import Settings

MAX_WORD = 100


@dataclass(frozen=True)
class Score:
    word1: str
    word2: str
    measure: str
    score: float | None
    """None where the corpus lacks a word."""
    threshold: float | None
    """None, like `passed`, until the measure is calibrated."""
    passed: bool | None
    missing: tuple[str, ...] = ()
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Associate:
    word: str
    score: float
    passed: bool | None


@dataclass(frozen=True)
class Related:
    """A word's associates, strongest first. `known` is false where the corpus lacks the word."""

    word: str
    measure: str
    threshold: float | None
    known: bool
    related: tuple[Associate, ...]

    def __iter__(self) -> Iterator[Associate]:
        return iter(self.related)

    def __len__(self) -> int:
        return len(self.related)

    def __getitem__(self, place: int) -> Associate:
        return self.related[place]


class Options(TypedDict, total=False):
    settings: Settings | None
    corpus: str | None
    measure: str | None
    threshold: float | str | None
    span: int | None
    epsilon: float | None
    delta: float | None


@dataclass(frozen=True)
class _Query:
    corpus: Corpus
    measure: Measure
    parameters: Parameters
    given: float | None

    def threshold(self, source: str) -> float | None:
        if self.given is not None:
            return self.given
        return self.corpus.threshold(self.measure, self.parameters, source)


def _query(
    settings: Settings | None = None,
    corpus: str | None = None,
    measure: str | None = None,
    threshold: float | str | None = None,
    span: int | None = None,
    epsilon: float | None = None,
    delta: float | None = None,
) -> _Query:
    settings = in_force(settings)
    opened = corpus_named(settings, corpus)
    usual = RUSSIAN_DOLL if opened.index_folder else BLEND
    chosen = measure_named(
        default_measure(settings, threshold, usual) if measure is None else measure
    )
    parameters = parameters_of(span, epsilon, delta)
    opened.require(chosen, parameters)
    given = None if threshold is None else thresholds.given(threshold, chosen.name)
    return _Query(opened, chosen, parameters, given)


def _fault_in(word: str) -> InputError | None:
    if len(word) > MAX_WORD:
        return InputError(f"a word has at most {MAX_WORD} characters")
    if not any(map(str.isalnum, word)):
        return InputError(f"{word!r} is not a word")
    return None


@overload
def score(
    word: str, other: str, /, *, explain: bool = ..., **options: Unpack[Options]
) -> Score: ...
@overload
def score(
    word: str,
    other: str,
    third: str,
    /,
    *more: str,
    explain: bool = ...,
    **options: Unpack[Options],
) -> tuple[Score, ...]: ...
def score(
    word: str, /, *others: str, explain: bool = False, **options: Unpack[Options]
) -> Score | tuple[Score, ...]:
    """The association of a word with another; or with each of several, as a tuple.

    >>> score("coffee", "mug", measure="russian-doll").passed
    True
    """
    if not others:
        raise InputError("score needs two words or more")
    scores = []
    for result in score_pairs([(word, other) for other in others], explain=explain, **options):
        if isinstance(result, InputError):
            raise result
        scores.append(result)
    return scores[0] if len(scores) == 1 else tuple(scores)


@as_cluecraft_errors()
def score_pairs(
    pairs: Sequence[WordPair], *, explain: bool = False, **options: Unpack[Options]
) -> list[Score | InputError]:
    """Score many pairs in one pass. A pair that is refused has its error in its place."""
    query = _query(**options)
    scorer, name = query.corpus.scorer, query.measure.name
    threshold = query.threshold(INDEX if scorer.counts_exactly(query.measure) else TABLES)
    batch = Batch(scorer, pairs, Grid.of(query.parameters))
    scores = batch.scores(query.measure, query.parameters).tolist()
    results: list[Score | InputError] = []
    for pair, x, y, value in zip(pairs, batch.x.tolist(), batch.y.tolist(), scores, strict=True):
        missing = tuple(scorer.lacking(pair, query.measure)) if math.isnan(value) else ()
        if fault := _fault_in(pair[0]) or _fault_in(pair[1]):
            results.append(fault)
        elif math.isnan(value) and (not missing or x == y >= 0 or len(set(normalised(pair))) == 1):
            results.append(InputError(f"{pair[0]!r} and {pair[1]!r} are the same word"))
        else:
            passed = None if threshold is None else value > threshold
            evidence = _evidence(query, x, y) if explain and min(x, y) >= 0 else None
            known = None if math.isnan(value) else value
            results.append(Score(*pair, name, known, threshold, passed, missing, evidence))
    return results


def _evidence(query: _Query, x: int, y: int) -> Evidence:
    scorer = query.corpus.scorer
    if scorer.tallies:
        return evidence_for(scorer.tallies, x, y, query.parameters)
    assert scorer.tables is not None
    return tabled_evidence(scorer.tables, x, y)


@as_cluecraft_errors()
def related(word: str, limit: int = 20, **options: Unpack[Options]) -> Related:
    """A word's strongest associates, leaving out those that it met too seldom to tell."""
    if fault := _fault_in(word):
        raise fault
    checked_limit(limit)
    query = _query(**options)
    scorer = query.corpus.scorer
    found = scorer.related(word, query.measure, query.parameters, limit)
    tabled = scorer.table_holding(word, query.measure, query.parameters)
    counted = scorer.counts_exactly(query.measure) and not tabled
    threshold = query.threshold(INDEX if counted else TABLES)
    associates = tuple(
        Associate(other, value, None if threshold is None else value > threshold)
        for other, value in found or ()
        if value > query.measure.floor
    )
    return Related(word, query.measure.name, threshold, found is not None, associates)
