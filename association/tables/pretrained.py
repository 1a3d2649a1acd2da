"""Adding pretrained vectors and a second dictionary to blend. No other measure changes.

The constants were chosen on the project's own topic sets and ratings.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from association.function_words import is_content
from association.measures import BLEND
from association.store import Array, StoreWriter
from association.tables import blend
from association.tables.tables import Tables
from association.tables.vectors import on_main_axes, unit
from association.vocabulary import LemmaMap, Lemmatiser, keys_of

SHARE = 0.5
"""How much of a cosine comes from the pretrained vectors."""
PAIR_WEIGHT = 0.35
"""Better vectors leave less for a pair's own counts and gloss links to add."""
DICTIONARY_WEIGHT = 0.5

# The strongest axes tell a word's frequency and register, not its subject.
_AXES_REMOVED = 3
_INFLECTION_WEIGHT = 0.5
# The words, commonest first, whose vectors are sound enough to predict others' from.
_TEACHERS = slice(16_000)
# Coarser than the tables' own, as it packs smaller and scored no worse.
_LENGTH = 50


@dataclass(frozen=True)
class Pretrained:
    """What is known of words apart from the corpus."""

    words: Sequence[str]
    vectors: Array
    """A row for each of the words, which may be inflected."""
    glosses: Sequence[str]
    """Senses, each written as "headword: definition"."""


def with_pretrained(
    tables: Tables, known: Pretrained, lemmatise: Lemmatiser, folder: Path
) -> Tables:
    """A copy of the tables in `folder`, with the same pairs, and more words for blend."""
    counted = len(tables.vocabulary)
    ids = _numbered(known.words, tables.vocabulary, lemmatise)
    extra = max(ids.max(initial=0) + 1 - counted, 0)
    weights = [1 if lemmatise(word) == word else _INFLECTION_WEIGHT for word in known.words]
    borrowed = _pooled(_centred(known.vectors), np.array(weights, np.float32), ids, counted + extra)
    own = _completed(tables.vectors(np.arange(counted)), borrowed)
    changed = {
        **_joint_vectors(own, borrowed),
        **_extra_forms(known.words, ids, tables.vocabulary),
        f"scores-{tables.measures.index(BLEND)}": _pair_codes(tables, known.glosses),
        "row_bounds": np.pad(tables.store["row_bounds"], (0, extra), "edge"),
    }
    writer = StoreWriter(folder)
    writer.add(tables.store.arrays | changed)
    writer.finish("tables", {**tables.store.facts, "pretrained": int(borrowed.any(axis=1).sum())})
    return Tables(folder)


def _numbered(words: Sequence[str], vocabulary: LemmaMap, lemmatise: Lemmatiser) -> Array:
    """Each word's lemma. Content lemmas that the corpus lacks are numbered after its own."""
    ids = vocabulary.ids(words, lemmatise)
    extra: dict[str, int] = {}
    for at in np.flatnonzero(ids < 0).tolist():
        if is_content(words[at]) and is_content(lemma := lemmatise(words[at])):
            ids[at] = len(vocabulary) + extra.setdefault(lemma, len(extra))
    return ids


def _extra_forms(words: Sequence[str], ids: Array, vocabulary: LemmaMap) -> dict[str, Array]:
    """The forms that the corpus lacks. They need no spellings, as no query lists them."""
    lacking = np.flatnonzero((vocabulary.ids(words) < 0) & (ids >= 0))
    keys, first = np.unique(keys_of([words[at] for at in lacking.tolist()]), return_index=True)
    return {"extra_keys": keys, "extra_numbers": ids[lacking][first]}


def _pair_codes(tables: Tables, glosses: Sequence[str]) -> Array:
    rare, common, counted = tables.stored(BLEND)
    linked = blend.Glosses(glosses, tables.vocabulary).scores(rare, common)
    return blend.coded(PAIR_WEIGHT * counted + DICTIONARY_WEIGHT * linked)


def _completed(own: Array, borrowed: Array) -> Array:
    """The corpus's vectors, then for each word that it lacks a prediction by least squares."""
    mapping = np.linalg.lstsq(borrowed[: len(own)][_TEACHERS], own[_TEACHERS], rcond=1e-3)[0]
    return np.vstack([own, unit(borrowed[len(own) :] @ mapping)])


def _joint_vectors(own: Array, borrowed: Array) -> dict[str, Array]:
    """One vector a word, whose products are the weighted mean of those of the two."""
    joint = on_main_axes(np.hstack([(1 - SHARE) ** 0.5 * own, SHARE**0.5 * borrowed]))
    codes = np.rint(unit(joint) * _LENGTH)
    # Lengths are kept, so a word with no pretrained vector says less.
    scales = np.linalg.norm(joint, axis=1) / np.maximum(np.linalg.norm(codes, axis=1), 1)
    return {
        "vectors": np.pad(codes, ((0, 1), (0, 0))).astype(np.int8),
        "vector_scales": np.append(scales, 0).astype(np.float32),
    }


def _centred(vectors: Array) -> Array:
    """Unit vectors without what all words share, so that unrelated words have a cosine near 0."""
    centred = np.asarray(vectors - vectors.mean(axis=0), np.float32)
    strongest = np.linalg.eigh(centred.T @ centred)[1][:, -_AXES_REMOVED:]
    return unit(centred - centred @ strongest @ strongest.T)


def _pooled(vectors: Array, weights: Array, ids: Array, lemmas: int) -> Array:
    """For each lemma, the mean direction of its forms, or zeros if none has a vector."""
    forms = np.flatnonzero(ids >= 0)
    pooling = sparse.csr_array((weights[forms], (ids[forms], forms)), shape=(lemmas, len(ids)))
    return unit(pooling @ vectors)
