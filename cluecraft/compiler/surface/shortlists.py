"""Cutting a long pool down to what suits one expansion's keyword sets."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluecraft.compiler.features import Columns, Feature, Floats, weighed, weights
from cluecraft.compiler.keywords.expansions import Expansion
from cluecraft.compiler.keywords.wordings import KEYWORD_ROLES, Pool, carrying_words
from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.diction import diction
from cluecraft.corpus.associator import Associator
from cluecraft.devices.base import FAIR_WEIGHT
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.language_model import phrases
from lexicon.language_model.fluency import Model
from lexicon.storage.arrays import best

# The share of a shortlist that is chosen on its own merit, whatever the subject.
_STOCK_SHARE = 0.4
# In points, for an indicator that goes with a keyword, and for each nat of a phrase with one.
_FULL_STRENGTH, _PHRASE = 7.0, 0.9
_THEME_SHARE = 2.0
_WANTED = 100.0
_EXTRA_WORD = 1.0


class _Indicators(NamedTuple):
    """Every indicator that may be printed, as columns."""

    rows: dict[str, int]
    words: NDArray[np.int32]  # The associator's number for the word that carries its meaning.
    firsts: NDArray[np.int32]  # The model's numbers for its first and last tokens.
    lasts: NDArray[np.int32]
    merits: Floats


@lru_cache(maxsize=4)
def _indicators(vocabulary: Vocabulary, associator: Associator, model: Model) -> _Indicators:
    entries = (entry for listed in vocabulary.indicators.values() for entry in listed)
    texts = list(dict.fromkeys(entry.text for entry in entries if entry.weight >= FAIR_WEIGHT))
    spelt = [model.ids_of(text) for text in texts]
    sizes = np.array([len(ids) for ids in spelt])
    tokens, ends = np.array([each for ids in spelt for each in ids], np.int32), sizes.cumsum()
    merits = np.add.reduceat(diction(tokens), ends - sizes) - _EXTRA_WORD * sizes
    words = associator.ids(["".join(carrying_words(text)[-1:]) for text in texts])
    rows = {text: row for row, text in enumerate(texts)}
    return _Indicators(rows, words, tokens[ends - sizes], tokens[ends - 1], merits)


@lru_cache(maxsize=1024)
def _columns(
    pool: Pool, vocabulary: Vocabulary, associator: Associator, model: Model
) -> tuple[NDArray[np.intp], Floats]:
    """A pool's rows among the indicators, and its wordings' merits."""
    table = _indicators(vocabulary, associator, model)
    rows = np.array([table.rows[wording.text] for wording in pool.wordings])
    costs = np.array([wording.cost for wording in pool.wordings])
    columns: Columns = {Feature.INDICATOR: costs.clip(0), Feature.OWN: (-costs).clip(0)}
    return rows, table.merits[rows] + weighed(columns, weights("drafts"))


class Shortlists:
    """A subject chooses the indicators that go with a keyword, or make a phrase with one."""

    def __init__(self, request: Request, expansions: Sequence[Expansion]) -> None:
        self._request = request
        associator, model = request.associator, request.model
        table = _indicators(request.vocabulary, associator, model)
        keywords = {w.text: w for each in expansions for w in each.keywords}
        self._numbers = {text: number for number, text in enumerate(keywords)}
        heads = ["".join(wording.words[-1:]) for wording in keywords.values()]
        scores = associator.matrix(associator.ids(heads), table.words)
        suits = _FULL_STRENGTH * associator.strength(scores)
        themed = request.theme.weights(table.words) if request.theme else 0.0
        self._suits_theme = _THEME_SHARE * _FULL_STRENGTH * themed
        ends = [(ids[0], ids[-1]) for ids in map(model.ids_of, keywords)]
        firsts, lasts = np.array(ends, np.intp).reshape(-1, 2).T  # There may be no keyword set.
        joins = np.maximum(phrases.joins(lasts, table.firsts), phrases.joins(table.lasts, firsts).T)
        self._suits = suits + _PHRASE * joins
        self._subjects: dict[Expansion, Floats] = {}
        self._cut: dict[tuple[Pool, Expansion, int], Pool] = {}

    def of(self, pool: Pool, expansion: Expansion, size: int) -> Pool:
        """Keywords are cut to those of the best sets, and indicators to `size`."""
        if (pool, expansion, size) not in self._cut:
            self._cut[pool, expansion, size] = self._shortened(pool, expansion, size)
        return self._cut[pool, expansion, size]

    def _shortened(self, pool: Pool, expansion: Expansion, size: int) -> Pool:
        if pool.role in KEYWORD_ROLES:
            chosen = set(map(id, expansion.keywords))
            return Pool(pool.role, tuple(w for w in pool.wordings if id(w) in chosen))
        # Only the table's indicators have a form.
        if pool.role != "indicator" or len(pool.wordings) <= size or not pool.wordings[0].form:
            return pool
        request = self._request
        rows, merits = _columns(pool, request.vocabulary, request.associator, request.model)
        if request.wanted:
            merits = merits + _WANTED * np.array([request.wanted_in(w.text) for w in pool.wordings])
        promise = merits + self._subject(expansion)[rows]
        promise[best(merits, round(_STOCK_SHARE * size))] = np.inf
        return Pool(pool.role, tuple(pool.wordings[at] for at in best(promise, size).tolist()))

    def _subject(self, expansion: Expansion) -> Floats:
        """How well each indicator suits the keywords. The earlier are in the better sets."""
        if expansion not in self._subjects:
            numbers = [self._numbers[wording.text] for wording in expansion.keywords]
            shares = (1 + np.arange(len(numbers), dtype=np.float32) / 8) ** -0.25
            suits = (self._suits[numbers] * shares[:, None]).max(axis=0)
            self._subjects[expansion] = suits + self._suits_theme
        return self._subjects[expansion]
