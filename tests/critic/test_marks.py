import random

import pytest

import cluecraft
from cluecraft.critic.marking import critic

SENSIBLE = [
    "Farmer left gate open for the sheep",
    "Doctor has a cure for broken heart",
    "Tired student missed the last train",
    "Cook spoiled dinner with too much salt",
    "Old sailor lost at sea",
    "Police arrest drunk driver",
]


@pytest.mark.parametrize("text", SENSIBLE)
def test_a_sentence_outscores_its_own_words_shuffled(text):
    chance, words = random.Random(0), text.split()
    shuffles = [" ".join(chance.sample(words, len(words))) for _ in range(12)]
    own, *others = critic().marks([text, *shuffles])
    assert own > sum(others) / len(others) + 0.5


def test_a_mark_hardly_depends_on_the_rest_of_its_batch():
    alone = [critic().marks([text])[0] for text in SENSIBLE]
    assert critic().marks(SENSIBLE * 20)[: len(alone)] == pytest.approx(alone, abs=0.2)


@pytest.mark.parametrize("text", ["", "?", "é" * 3000, "word " * 2000, "☃ ’ \u202e"])
def test_any_text_gets_a_mark_on_the_scale(text):
    assert 0 <= critic().marks([text])[0] <= 5


def test_check_and_generate_agree_and_an_unparsed_text_is_marked_too():
    [clue] = cluecraft.generate("lantern", 1)
    assert cluecraft.check(f"{clue.text} (7)", "lantern").mark == pytest.approx(clue.mark, abs=0.2)
    unread = cluecraft.check(SENSIBLE[0], "quiz")
    assert unread.verdict == "unparsed"
    assert unread.mark > 2
