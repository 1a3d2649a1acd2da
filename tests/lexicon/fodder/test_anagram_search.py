import random
from itertools import combinations_with_replacement
from string import ascii_lowercase

import pytest

from lexicon.fodder.anagrams import AnagramIndex


def normal(sets):
    return sorted(tuple(sorted(words)) for words in sets)


def by_brute_force(words, letters, most):
    return normal(
        chosen
        for size in range(1, most + 1)
        for chosen in combinations_with_replacement(sorted(set(words)), size)
        if sorted("".join(chosen)) == sorted(letters)
    )


@pytest.mark.parametrize("seed", range(40))
def test_finds_what_brute_force_finds(seed):
    chance = random.Random(seed)
    alphabet = ascii_lowercase[: chance.randint(1, 5)]
    words = ["".join(chance.choices(alphabet, k=chance.randint(1, 4))) for _ in range(18)]
    letters = "".join(chance.choices(words, k=chance.randint(1, 4)))
    for most in (1, 2, 3, 4):
        found = AnagramIndex(words).find(letters, most)
        assert normal(found) == by_brute_force(words, letters, most)


@pytest.mark.parametrize("seed", range(5))
def test_is_exact_for_long_texts_that_use_the_whole_alphabet(seed):
    chance = random.Random(seed)
    letters, words = list(ascii_lowercase * 3), []
    for _ in range(6):
        chance.shuffle(letters)
        words += ["".join(letters[start : start + 26]) for start in (0, 26, 52)]
    text = "".join(letters)
    found = normal(AnagramIndex(words).find(text, 3))
    assert len(found) >= 6
    assert found == by_brute_force(words, text, 3)


def test_a_word_may_repeat():
    assert AnagramIndex(["rum", "mum"]).find("murmur", 3) == [("rum", "rum")]


def test_case_accents_and_punctuation_do_not_count():
    index = AnagramIndex(["Café", "face", "it's", "", "42", "cafés", "Æ"])
    assert normal(index.find("IS a-FACET", 3)) == []
    assert normal(index.find("facet is", 2)) == [("Café", "it's"), ("face", "it's")]


@pytest.mark.parametrize(
    ("words", "letters", "most"), [([], "a", 3), (["a"], "", 3), (["a"], "a", 0)]
)
def test_nothing_to_search_finds_nothing(words, letters, most):
    assert AnagramIndex(words).find(letters, most) == []


def test_too_many_letters_are_refused():
    with pytest.raises(ValueError, match="at most 100 letters"):
        AnagramIndex(["a"]).find("a" * 101, 3)
