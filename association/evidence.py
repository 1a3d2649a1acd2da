"""What lies behind the score of one pair."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from association.counts import Counts
from association.measures import csr, doll_terms
from association.parameters import WINDOWS, Grid, Parameters
from association.tables.tables import Tables
from association.vocabulary import LemmaMap

if TYPE_CHECKING:
    from association.counting.tallies import Tallies

# Hardcastle's Table 6: the mean shares of S from distance 1, 2-5, 6-20 and 21-1000.
_PROFILES = {
    "word boundary": (0.71, 0.06, 0.10, 0.14),
    "phrase": (0.02, 0.54, 0.24, 0.21),
    "context": (0.05, 0.27, 0.33, 0.35),
}
_PROFILE_STARTS = (0, 1, 2, 4)
# Twice the sum that chance gives, which is about 11.
_LEAST_SUM = 22
# The (ε, δ) classes of Table 1 in Chaudhari, Damani and Laxman.
_STRONGEST, _WEAKER = (0.1, 0.1), ((0.1, 0.4), (0.4, 0.1))


@dataclass(frozen=True)
class WordEvidence:
    lemma: str
    frequency: int
    idf: float
    """-log2 of the share of documents that hold the word."""


@dataclass(frozen=True)
class WindowEvidence:
    """Russian Doll's evidence. Counts and shares are keyed by each band's outer edge."""

    total: float
    counts: Mapping[str, int]
    shares: Mapping[str, float]
    kind: str | None
    """word boundary, phrase or context; None where the pair is hardly above chance."""
    in_order: int
    """How often the first word comes just before the second."""
    reversed: int


@dataclass(frozen=True)
class SignificanceEvidence:
    """CSR's evidence."""

    k: int
    z: int
    expected_z: float
    significant: bool
    classes: tuple[tuple[float, float], ...]
    """The (ε, δ) columns of the paper's Table 1 under which the pair would be listed."""


@dataclass(frozen=True)
class Evidence:
    words: tuple[WordEvidence, ...]
    windows: WindowEvidence | None = None
    significance: SignificanceEvidence | None = None


def evidence_for(tallies: "Tallies", x: int, y: int, parameters: Parameters) -> Evidence:
    """The evidence for two different lemmas of an index."""
    grid = Grid((parameters.span,), tuple({parameters.epsilon, 0.1, 0.4}), (parameters.delta,))
    counts = Counts(tallies, np.array([x]), np.array([y]), parameters, grid)
    _, [with_x], [with_y] = counts.holding("documents")
    vocabulary, documents = tallies.index.vocabulary, tallies.index.facts["documents"]
    words = _word(vocabulary, x, documents / with_x), _word(vocabulary, y, documents / with_y)
    return Evidence(words, _windows(counts), _significance(counts))


def tabled_evidence(tables: Tables, x: int, y: int) -> Evidence:
    """Tables keep each word's counts, but only the scores of pairs."""
    documents, holding = tables.store.facts["corpus"]["documents"], tables.store["documents"]
    return Evidence(tuple(_word(tables.vocabulary, w, documents / holding[w]) for w in (x, y)))


def _word(vocabulary: LemmaMap, word: int, rarity: float) -> WordEvidence:
    frequency = int(vocabulary.frequencies[word])
    return WordEvidence(vocabulary.lemma(word), frequency, math.log2(rarity))


def _windows(counts: Counts) -> WindowEvidence:
    [terms], [bands], [in_order] = doll_terms(counts), counts.bands, counts.x_first
    total = float(terms.sum())
    shares = terms / (total or 1)
    profile = np.add.reduceat(shares, _PROFILE_STARTS)
    nearest = min(_PROFILES, key=lambda kind: math.dist(_PROFILES[kind], profile))
    edges = list(map(str, WINDOWS))
    return WindowEvidence(
        total,
        dict(zip(edges, map(int, bands), strict=True)),
        dict(zip(edges, shares.tolist(), strict=True)),
        nearest if total >= _LEAST_SUM else None,
        int(in_order),
        int(bands[0] - in_order),
    )


def _significance(counts: Counts) -> SignificanceEvidence:
    def significant(epsilon: float, delta: float) -> bool:
        point = replace(counts.parameters, epsilon=epsilon, delta=delta)
        return bool(csr(counts.at(point))[0] >= 1)

    weaker = tuple(point for point in _WEAKER if significant(*point))
    return SignificanceEvidence(
        int(counts.parts[0]),
        int(counts.support[0]),
        float(counts.expected_support[0]),
        significant(counts.parameters.epsilon, counts.parameters.delta),
        (_STRONGEST,) if significant(*_STRONGEST) else weaker,
    )
