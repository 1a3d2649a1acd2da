"""Answers beside which a chance phrase can easily seem cruel or flippant."""

from lexicon.decency.classes import listed_words
from lexicon.decency.unfit_cues import dictionary_form
from lexicon.spelling import letters_of


def is_listed_as_touchy(answer: str) -> bool:
    """An inflection is touchy if its base is, but HANGED says nothing of HANG."""
    touchy = listed_words("decency/touchy.txt")
    return any(letters_of(form).lower() in touchy for form in (answer, dictionary_form(answer)))
