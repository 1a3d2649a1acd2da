"""Answers beside which a chance phrase can easily seem cruel or flippant."""

from functools import cache

from lexicon.decency.unfit_cues import dictionary_form
from lexicon.grammar import word_set
from lexicon.spelling import letters_of
from lexicon.storage.files import rows


@cache
def _touchy() -> frozenset[str]:
    return word_set(" ".join(line for (line,) in rows("decency/touchy.txt")))


def is_listed_as_touchy(answer: str) -> bool:
    """An inflection is touchy if its base is, but HANGED says nothing of HANG."""
    return any(letters_of(form).lower() in _touchy() for form in (answer, dictionary_form(answer)))
