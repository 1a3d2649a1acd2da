"""Cues that are unkind or wrong for one word, though no class of words tells so."""

from functools import cache

from lexicon.morphology.lemmas import lemma
from lexicon.offensive import plain_words
from lexicon.storage.files import rows


def dictionary_form(text: str) -> str:
    return " ".join(map(lemma, plain_words(text)))


@cache
def _table() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("decency/unfit-cues.tsv")}


def unfit_cues(word: str) -> frozenset[str]:
    """In their dictionary forms."""
    listed = _table().get(dictionary_form(word))
    return frozenset(map(dictionary_form, listed.split("; ")) if listed else ())
