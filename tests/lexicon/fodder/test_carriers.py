import random

import pytest

from lexicon.fodder.carriers import acrostic, alternating, hiding, selecting
from lexicon.spelling import letters_of

ANSWERS = ["AT", "EAR", "TENT", "SEAT", "EARTH", "ADAGE", "TRAIN", "ORANGE", "SONATA", "DIURNAL"]
RANDOM = ["".join(random.Random(n).choices("AEIOSTRNLDQ", k=2 + n % 5)) for n in range(25)]


def texts(found):
    return [phrase.text for phrase in found]


def best_first(found):
    return list(found) == sorted(found, key=lambda phrase: -phrase.naturalness)


def hides(text, answer):
    words = [letters_of(word) for word in text.split()]
    whole = "".join(words)
    return any(
        whole.startswith(answer, start)
        and len(whole) - len(words[-1]) < start + len(answer) < len(whole)
        for start in range(1, len(words[0]))
    )


@pytest.mark.parametrize("answer", ANSWERS + RANDOM)
def test_a_hidden_run_is_strictly_inside_and_touches_every_word(answer):
    found = hiding(answer, 20)
    assert best_first(found)
    assert all(hides(text, answer) and len(text.split()) <= 4 for text in texts(found))


@pytest.mark.parametrize("answer", ["EAR", "TENT", "EARTH", "ORANGE"])
def test_the_best_hiding_place_crosses_a_word_break(answer):
    assert " " in hiding(answer, 5)[0].text


def test_a_favoured_word_steers_the_hiding_place():
    assert "nuclear" in hiding("EARTH", 5, {"nuclear": 4.0})[0].text


def test_the_setters_own_words_carry_letters():
    assert hiding("QZXAT", 5) == []
    assert hiding("QZXAT", 5, extra=["Baqzx"])[0].text.startswith("Baqzx at")


@pytest.mark.parametrize("answer", ANSWERS + RANDOM)
def test_alternate_letters_spell_the_answer(answer):
    found = alternating(answer, 20)
    assert best_first(found)
    for text, _, which in found:
        assert letters_of(text)[which == "even" :: 2] == answer


def test_alternation_finds_single_words_both_ways():
    assert {("pearl", "odd"), ("sprawl", "even")} <= {
        (a.text, a.which) for a in alternating("PAL", 20)
    }


@pytest.mark.parametrize("answer", ANSWERS + RANDOM[:8])
@pytest.mark.parametrize("last", [False, True])
def test_acrostics_spell_the_answer(answer, last):
    found = acrostic(answer, 5, last=last)
    assert best_first(found)
    assert found or answer in RANDOM
    for text in texts(found):
        assert "".join(letters_of(word)[-last] for word in text.split()) == answer


def test_an_acrostic_takes_up_a_favoured_word():
    assert "crew" in acrostic("CAT", 5, {"crew": 4.0})[0].text


@pytest.mark.parametrize(
    ("letters", "kind", "select"),
    [
        ("T", "first", lambda word: word[0]),
        ("E", "last", lambda word: word[-1]),
        ("TE", "outer", lambda word: word[0] + word[-1]),
        ("N", "middle", lambda word: word[(len(word) - 1) // 2 : len(word) // 2 + 1]),
        ("AR", "middle", lambda word: word[(len(word) - 1) // 2 : len(word) // 2 + 1]),
    ],
)
def test_selected_letters_come_from_common_words(letters, kind, select):
    found = selecting(letters, kind, 10)
    assert len(found) == 10
    assert best_first(found)
    assert all(select(letters_of(text)) == letters and score > -2 for text, score in found)


@pytest.mark.parametrize(("letters", "kind"), [("TE", "first"), ("T", "outer"), ("ARE", "middle")])
def test_a_selection_of_the_wrong_size_gives_nothing(letters, kind):
    assert selecting(letters, kind, 5) == ()


@pytest.mark.parametrize("search", [hiding, alternating, acrostic])
@pytest.mark.parametrize("letters", ["", "A", "E" * 60, "Q" * 500])
def test_hopeless_letters_give_nothing(search, letters):
    assert search(letters, 5) == []
