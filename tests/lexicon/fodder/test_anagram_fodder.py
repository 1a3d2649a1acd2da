import pytest

from lexicon.fodder.anagrams import phrases, single
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of


def texts(found):
    return [phrase.text for phrase in found]


def test_a_familiar_single_word_leads():
    assert phrases("CARTHORSE")[0].text == "orchestra"
    assert phrases("CARTHORSE")[0] == single("CARTHORSE")[0]


def test_single_words_leave_out_the_word_itself():
    found = texts(single("LEAST"))
    assert {"steal", "slate", "stale", "tales"} <= set(found)
    assert "least" not in found
    assert single("QQZX") == single("") == ()


def test_names_keep_their_capitals():
    assert "Spain" in texts(single("PAINS"))


def test_a_favoured_word_lifts_even_a_derived_form():
    assert "moon starer" in texts(phrases("ASTRONOMER", 20, {"moon": 2.0, "star": 2.0}))


def test_favouring_a_word_favours_its_inflections():
    plain, lifted = (dict(phrases("NOISELESS", 5, bonus)) for bonus in ({}, {"lioness": 1.5}))
    assert lifted["lionesses"] == pytest.approx(plain["lionesses"] + 1.5, abs=0.02)


def test_words_come_in_their_natural_order():
    assert "dirty room" in texts(phrases("DORMITORY", 3))


def test_the_answers_own_words_rank_low():
    assert not {"horse cart", "cart horse"} & set(texts(phrases("CARTHORSE", 10)))


def test_the_setters_own_words_are_used():
    assert not any("Zorblat" in text for text in texts(phrases("BLAZORTKING", 20)))
    assert any("Zorblat" in text for text in texts(phrases("BLAZORTKING", 5, extra=["Zorblat"])))


@pytest.mark.parametrize(
    "answer",
    [
        "TEN",
        "THIS",
        "DIURNAL",
        "piece of cake",
        "Hobson’s choice",
        "INTERNATIONALLY",
        "too many cooks spoil the broth",
        "a bird in the hand is worth two in the bush and all that glitters is not gold",
    ],
)
def test_fodder_is_true_clean_and_best_first(answer):
    found = phrases(answer, 30)
    assert 0 < len(found) <= 30
    assert found == sorted(found, key=lambda phrase: -phrase.naturalness)
    for text, _ in found:
        assert sorted(letters_of(text)) == sorted(letters_of(answer))
        assert letters_of(text) != letters_of(answer)
        assert not is_offensive(text)


@pytest.mark.parametrize("letters", ["", "A", "Z" * 60, "QXZJ", "E" * 500])
def test_hopeless_letters_give_nothing(letters):
    assert phrases(letters) == []


def test_one_repeated_letter_that_is_a_word_ends():
    assert phrases("A" * 60) == phrases("I" * 3) == []
