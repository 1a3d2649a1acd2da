import pytest

from lexicon.offensive import is_offensive
from lexicon.storage.files import rows


@pytest.mark.parametrize(
    "text", ["shit", "SHIT", "Utter shit!", "bastards", "whoring", "crapped", "rapist’s", "sissies"]
)
def test_a_blocked_word_is_caught_in_any_case_or_inflection(text):
    assert is_offensive(text)


@pytest.mark.parametrize("text", ["half-caste", "half caste", "HALFCASTE", "jerking off"])
def test_a_blocked_phrase_is_caught_however_it_is_joined(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    ["battered wives", "Wife, beaten", "beats his wife", "Starving children sing", "greedy Jews"],
)
def test_cruel_combinations_are_caught(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    ["", "Scunthorpe", "Arsenal", "therapist", "grapes", "spices", "japes", "cumin", "canapé"],
)
def test_only_whole_words_count(text):
    assert not is_offensive(text)


@pytest.mark.parametrize("text", ["battered cod", "merry wives", "Wife cooked battered cod"])
def test_words_that_are_cruel_only_together_pass_apart(text):
    assert not is_offensive(text)


def test_a_word_is_blocked_unless_only_one_sense_offends():
    for text, scope, note in rows("offensive.tsv"):
        assert scope in {"word", "sense", "phrase"} and note
        if " + " not in text:
            assert is_offensive(text) == (scope != "sense"), text


@pytest.mark.parametrize("table", ["abbreviations.tsv", "indicators.tsv"])
def test_the_setters_tables_are_clean(table):
    assert [text for text, *_ in rows(table) if is_offensive(text)] == []
