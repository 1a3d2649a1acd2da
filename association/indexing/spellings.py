"""Tokens to lemmas. Python sees each distinct spelling once; a hash table does the rest."""

from itertools import compress
from operator import ne

import numpy as np

from association.indexing.tokeniser import Tokens
from association.intrinsics import HASH_MULTIPLIER
from association.jit import inlined, kernel, lean_kernel
from association.reading.marks import HEADWORD
from association.store import Array
from association.vocabulary import LemmaMap, Lemmatiser, keys_of, normalised, normalised_lines

# A tagged form leads to its commonest headword, but to itself if it is its own headword this
# often, so that "saw" can be asked for although it is mostly a form of "see".
_OWN_HEADWORD_SHARE = 0.02
_NEWLINE = ord("\n")


@inlined
def _slot(table: Array, key: int) -> int:
    """Where the key lies, or the empty slot where it belongs. No key is 0."""
    mask = len(table) - 1
    slot = ((key ^ key >> 29) * HASH_MULTIPLIER >> 32) & mask
    while table[np.uint64(slot), 0] != key and table[np.uint64(slot), 0] != 0:
        slot = (slot + 1) & mask
    return slot


@kernel
def _rehash(old: Array, table: Array) -> None:
    for row in range(len(old)):
        if old[row, 0]:
            slot = _slot(table, old[row, 0])
            table[slot, 0], table[slot, 1] = old[row, 0], old[row, 1]


@lean_kernel
def _number(table: Array, known: int, keys: Array, numbers: Array, new: Array) -> tuple[int, int]:
    """Number each key until the table is half full. Returns how many were done, and were new."""
    added = 0
    for at in range(len(keys)):
        slot = np.uint64(_slot(table, keys[at]))
        if table[slot, 0] == 0:
            if 2 * (known + added) >= len(table):
                return at, added
            table[slot, 0], table[slot, 1] = keys[at], known + added
            new[added] = at
            added += 1
        numbers[at] = table[slot, 1]
    return len(keys), added


@lean_kernel
def _replace(numbers: Array, lemma_of: Array) -> None:
    """In place, where numpy would first widen every number."""
    for at in range(len(numbers)):
        numbers[at] = lemma_of[numbers[at]]


@kernel
def _lines(text: Array, starts: Array, sizes: Array, lines: Array) -> None:
    """Copy some tokens, one to a line."""
    end = 0
    for token in range(len(starts)):
        for at in range(starts[token], starts[token] + sizes[token]):
            lines[end] = text[at]
            end += 1
        lines[end] = _NEWLINE
        end += 1


class Spellings:
    """Numbers the lemmas of a corpus in the order in which they first appear."""

    def __init__(self, lemmatise: Lemmatiser) -> None:
        self._lemmatise = lemmatise
        self._table = np.zeros((1 << 16, 2), np.int64)  # a spelling's key, and its number
        self._lemma_ids: dict[str, int] = {}
        self._lemma_of = np.zeros(0, np.uint32)  # by the spelling's number
        self._form_keys: list[Array] = []
        self._reached: set[str] = set()  # the lemmas of forms other than themselves
        self._tagged = False
        self._uses = np.zeros(0, np.int64)

    def lemmas_of(self, tokens: Tokens) -> Array:
        numbers = np.empty(len(tokens.keys), np.uint32)
        new = np.empty(len(tokens.keys), np.int64)
        at = 0
        while at < len(numbers):
            known = len(self._lemma_of)
            done, added = _number(self._table, known, tokens.keys[at:], numbers[at:], new)
            self._learn(tokens, new[:added] + at)
            at += done
            if at < len(numbers):
                old, self._table = self._table, np.zeros((2 * len(self._table), 2), np.int64)
                _rehash(old, self._table)
        if self._tagged:
            uses = np.bincount(numbers, minlength=len(self._lemma_of))
            uses[: len(self._uses)] += self._uses
            self._uses = uses
        _replace(numbers, self._lemma_of)
        return numbers

    def _learn(self, tokens: Tokens, new: Array) -> None:
        sizes = tokens.sizes[new]
        spelt = np.empty(int(sizes.sum()) + len(new), np.uint8)
        _lines(tokens.text, tokens.starts[new], sizes, spelt)
        lines = spelt.tobytes().decode(errors="ignore")
        if HEADWORD in lines:
            self._tagged = True
            parts = [line.partition(HEADWORD) for line in lines.split("\n")[:-1]]
            forms = normalised([spelling for spelling, _, _ in parts])
            lemmas = [
                headword.lower() if tag else self._lemmatise(form)
                for form, (_, tag, headword) in zip(forms, parts, strict=True)
            ]
        else:
            forms = normalised_lines(lines)
            lemmas = list(map(self._lemmatise, forms))
        ids = self._lemma_ids
        numbers = np.array([ids.setdefault(lemma, len(ids)) for lemma in lemmas], np.uint32)
        self._lemma_of = np.concatenate([self._lemma_of, numbers])
        self._form_keys.append(keys_of(forms))
        self._reached.update(compress(lemmas, map(ne, lemmas, forms)))

    def vocabulary(self, frequencies: Array) -> LemmaMap:
        lemmas = list(self._lemma_ids)
        keys, ids = np.concatenate(self._form_keys), self._lemma_of
        if self._tagged:
            own = keys == keys_of(lemmas)[ids]
            order = np.argsort(-self._uses / np.where(own, _OWN_HEADWORD_SHARE, 1), kind="stable")
            keys, ids = keys[order], ids[order]
        # A lemma that never occurs as a form still leads to itself.
        reached = sorted(map(self._lemma_ids.__getitem__, self._reached))
        keys = np.concatenate([keys, keys_of([lemmas[number] for number in reached])])
        ids = np.concatenate([ids, np.array(reached, np.uint32)])
        return LemmaMap.of(lemmas, frequencies, keys, ids)
