"""The map from forms to lemmas that every index and table carries."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from association.store import Array, Store, compact

Lemmatiser = Callable[[str], str]

UNKNOWN = -1
WORD_BYTES = 64
"""Words are told apart by this many bytes of UTF-8."""

_POSSESSIVE = re.compile(r"'s?(?=\n)(?<!\n's)(?<!\n')")
_VARIANTS = (("’", "'"), ("\u2010", "-"), ("\u2011", "-"), ("\u00ad", ""))
_MIX = np.uint64(0x9E3779B97F4A7C15)


def normalised_lines(lines: str) -> list[str]:
    """The form of the word on each line: lower case, composed, and without a possessive.

    >>> normalised_lines("Hobson’s\\nA-level\\n")
    ['hobson', 'a-level']
    """
    for variant, plain in _VARIANTS:
        lines = lines.replace(variant, plain)
    lines = unicodedata.normalize("NFC", lines.lower())
    return _POSSESSIVE.sub("", "\n" + lines).split("\n")[1:-1]


def normalised(words: Sequence[str]) -> list[str]:
    """The form of each word."""
    return normalised_lines("".join([word.strip().replace("\n", " ") + "\n" for word in words]))


def keys_of(forms: Sequence[str]) -> Array:
    """A 64-bit hash of each form. Among five million forms, two collide once in a million."""
    encoded = "\n".join(forms).encode(errors="replace").split(b"\n")
    if len(encoded) != len(forms):
        encoded = [form.encode(errors="replace") for form in forms]
    spelt = np.array(encoded, dtype=f"S{WORD_BYTES}")
    keys = np.zeros(len(forms), np.uint64)
    for column in spelt.view("<u8").reshape(-1, WORD_BYTES // 8).T:
        keys ^= column
        keys *= _MIX
        keys ^= keys >> np.uint64(32)
    return keys


def line_starts(text: Array) -> Array:
    """The start of the text, and the offset after each line end."""
    return np.concatenate([[0], np.flatnonzero(text == ord("\n")) + 1])


@dataclass(frozen=True)
class LemmaMap:
    """Lemmas, numbered from 0, and the forms that lead to them."""

    form_keys: Array
    form_lemmas: Array
    lemma_text: Array
    lemma_starts: Array
    frequencies: Array

    @classmethod
    def of(cls, lemmas: Sequence[str], frequencies: Array, keys: Array, ids: Array) -> Self:
        """Form `keys[i]` leads to lemma `ids[i]`; where a key is repeated, the first wins."""
        return cls.of_lines("\n".join([*lemmas, ""]).encode(), frequencies, keys, ids)

    @classmethod
    def of_lines(cls, lemmas: bytes, frequencies: Array, keys: Array, ids: Array) -> Self:
        """The same, from lemmas in UTF-8, one to a line."""
        text = np.frombuffer(lemmas, np.uint8)
        distinct, first = np.unique(keys, return_index=True)
        lemma_ids = ids[first].astype(np.int32)
        return cls(distinct, lemma_ids, text, compact(line_starts(text)), compact(frequencies))

    @classmethod
    def read(cls, store: Store) -> Self:
        return cls(*(store[field.name] for field in fields(cls)))

    def arrays(self) -> dict[str, Array]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(self.frequencies)

    def lemma(self, number: int) -> str:
        start, end = self.lemma_starts[number : number + 2]
        return self.lemma_text[start : end - 1].tobytes().decode()

    def lemmas(self) -> list[str]:
        return self.lemma_text.tobytes().decode().split("\n")[:-1]

    def ids(self, words: Sequence[str], lemmatise: Lemmatiser | None = None) -> Array:
        """The lemma of each word, or UNKNOWN. `lemmatise` serves forms that the corpus lacks."""
        forms = normalised(words)
        ids = self._find(forms)
        missing = np.flatnonzero(ids == UNKNOWN)
        if lemmatise and len(missing):
            ids[missing] = self._find([lemmatise(forms[at]) for at in missing])
        return ids

    def frequencies_of(self, ids: Array) -> Array:
        """How often each lemma occurs; 0 for UNKNOWN."""
        counts = np.zeros(ids.shape, np.int64)
        counts[ids >= 0] = self.frequencies[ids[ids >= 0]]
        return counts

    def subset(self, ids: Array) -> Self:
        """The given lemmas alone, numbered in the order given."""
        renumbered = np.full(len(self), UNKNOWN, np.int32)
        renumbered[ids] = np.arange(len(ids))
        leads_to = renumbered[self.form_lemmas]
        kept = leads_to != UNKNOWN
        lemmas = [self.lemma(number) for number in ids]
        return self.of(lemmas, self.frequencies[ids], self.form_keys[kept], leads_to[kept])

    def _find(self, forms: Sequence[str]) -> Array:
        if not len(self.form_keys):
            return np.full(len(forms), UNKNOWN, np.int32)
        keys = keys_of(forms)
        at = np.minimum(np.searchsorted(self.form_keys, keys), len(self.form_keys) - 1)
        return np.where(self.form_keys[at] == keys, self.form_lemmas[at], np.int32(UNKNOWN))
