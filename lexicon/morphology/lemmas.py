"""What a corpus index needs from the lexicon: dictionary forms, and definitions as extra text."""

from collections.abc import Iterator
from functools import lru_cache

from lexicon.storage.tables import keyed


@lru_cache(maxsize=1 << 16)
def lemma(form: str) -> str:
    """The lower-case dictionary form of a word's commonest reading; unknown words stay as they are.

    "Cups" gives "cup" and "ran" gives "run", but "news" and "building" stand as they are.
    """
    form = form.lower()
    return keyed("lemmas").get(form) or form


def glosses() -> Iterator[str]:
    """One short text for each WordNet sense: its words, then its definition."""
    for _, value in keyed("senses").items():
        *_, words, definition = value.split("\t")
        if definition:
            yield f"{words}: {definition}"
