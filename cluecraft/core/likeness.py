"""Telling an answer from a clue, in a table that has no header to say which is which."""

from cluecraft.core.answers import parse_answer
from cluecraft.core.enumerations import lengths_in, split_enumeration
from cluecraft.core.errors import InputError
from lexicon.morphology.words import spellings
from lexicon.spelling import letters_of


def is_known(text: str) -> bool:
    """Whether the lexicon has a word or phrase with these letters."""
    letters = letters_of(text)
    return bool(letters and spellings(letters))


def looks_like_answer(cell: str) -> bool:
    """One word, a known phrase, or capitals; with no enumeration but its own."""
    try:
        parse_answer(cell)
    except InputError:
        return False
    text, _ = split_enumeration(cell)
    return len(text.split()) == 1 or text.isupper() or is_known(text)


def ends_like_clue_for(cell: str, answer: str) -> bool:
    """Whether `cell` ends with an enumeration that counts the letters of `answer`."""
    _, stated = split_enumeration(cell)
    return stated is not None and sum(lengths_in(stated.lengths)) == len(letters_of(answer))


def is_clue_for(cell: str, answer: str) -> bool:
    """Whether the two could not be the other way round."""
    if not looks_like_answer(answer):
        return ends_like_clue_for(cell, answer)
    return not looks_like_answer(cell)
