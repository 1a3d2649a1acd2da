import pytest

from lexicon.decency.screen import is_decent
from lexicon.decency.touchy import is_listed_as_touchy


@pytest.mark.parametrize(
    "answer", ["RECUSANT", "Geishas", "LIMBLESS", "dotard", "Anne Frank", "ANNEFRANK", "HANGED"]
)
def test_touchy_answers_are_known_in_any_case_spacing_or_inflection(answer):
    assert is_listed_as_touchy(answer)


@pytest.mark.parametrize("answer", ["LANTERN", "meadows", "HANG", "piece of cake", "ZORBLAT", ""])
def test_ordinary_answers_are_not_touchy(answer):
    assert not is_listed_as_touchy(answer)


@pytest.mark.parametrize(("answer", "meaning"), [("GARBO", "actress"), ("TWERP", "idiot")])
def test_the_wordplay_of_a_touchy_answer_has_nothing_unkind(answer, meaning):
    assert is_decent(f"Note in garden for {meaning}", answer, [meaning])
    assert not is_decent(f"Baboon in garden for {meaning}", answer, [meaning])
    assert is_decent("Baboon in garden for lamp", "LANTERN", ["lamp"])
