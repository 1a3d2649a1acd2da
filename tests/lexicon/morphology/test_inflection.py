import random

import pytest

from lexicon.morphology.inflection import accepted_forms, inflect
from lexicon.morphology.lemmas import glosses, lemma
from lexicon.morphology.words import analyses, piece_costs, spellings


@pytest.mark.parametrize(
    ("form", "base"),
    [("Cups", "cup"), ("ran", "run"), ("children", "child"), ("was", "be"), ("words", "word")],
)
def test_an_inflected_form_has_its_base_as_lemma(form, base):
    assert lemma(form) == base


@pytest.mark.parametrize("word", ["news", "building", "ground", "number", "his", "xyzzy", ""])
def test_a_word_in_its_own_right_is_its_own_lemma(word):
    assert lemma(word) == word


def test_glosses_name_their_words():
    texts = list(glosses())
    assert len(texts) > 100_000
    assert any(text.startswith("urn: ") and "coffee" in text for text in texts)


@pytest.mark.parametrize(
    ("base", "pos", "inflection", "form"),
    [
        ("give up", "v", "ed", "gave up"),
        ("give up", "v", "en", "given up"),
        ("get", "v", "en", "got"),
        ("travel", "v", "ing", "travelling"),
        ("appal", "v", "ed", "appalled"),
        ("chop and change", "v", "s", "chops and changes"),
        ("cross-examine", "v", "ed", "cross-examined"),
        ("source of coffee", "n", "s", "sources of coffee"),
        ("field mouse", "n", "s", "field mice"),
        ("mother-in-law", "n", "s", "mothers-in-law"),
        ("sheep", "n", "s", "sheep"),
        ("happy", "adj", "est", "happiest"),
        ("beautiful", "adj", "er", "more beautiful"),
        ("glorp", "v", "ed", "glorped"),
        ("zib", "v", "ing", "zibbing"),
    ],
)
def test_a_phrase_inflects_at_its_head_in_british_spelling(base, pos, inflection, form):
    assert inflect(base, pos, inflection) == form


@pytest.mark.parametrize(
    ("base", "pos", "inflection"),
    [
        ("furniture", "n", "s"),
        ("equipment", "n", "s"),
        ("one who waits", "n", "s"),
        ("cat", "n", "ed"),
        ("Paris", "name", "s"),
        ("", "n", "s"),
    ],
)
def test_some_forms_do_not_exist(base, pos, inflection):
    assert inflect(base, pos, inflection) is None


def test_every_reading_of_a_form_is_found():
    assert {("see", "v", "ed"), ("saw", "n", ""), ("saw", "v", "")} <= set(analyses("Saw"))
    assert ("give up", "v", "ed") in analyses("gave up")
    assert ("large cat", "n", "s") in analyses("large cats")
    assert ("eager", "adj", "er") in analyses("more eager")
    assert analyses("xyzzy") == analyses("") == ()


def test_analysis_and_inflection_are_inverses():
    for letters in random.Random(1).sample(sorted(piece_costs()), 2000):
        word = spellings(letters)[0]
        for reading in analyses(word):
            if reading[2] and word.isalpha() and word.islower():
                assert word in {form.lower() for form in accepted_forms(*reading)}, reading


@pytest.mark.parametrize(
    ("base", "pos"),
    [
        ("earphones", "n"),
        ("knick-knacks", "n"),
        ("served with rice", "n"),
        ("departing hastily", "n"),
        ("St Paul's", "n"),
        ("can't stand", "v"),
        ("must have", "v"),
    ],
)
def test_a_head_that_is_no_plain_noun_or_verb_takes_no_ending(base, pos):
    assert inflect(base, pos, "s") is None


def test_more_goes_only_with_adjectives_that_people_compare():
    assert inflect("eager", "adj", "er") == "more eager"
    assert [inflect(word, "adj", "est") for word in ("former", "stolen", "giant")] == [None] * 3
