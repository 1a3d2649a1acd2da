import numpy as np
import pytest

from lexicon.language_model.fluency import model, tokens


def gain(text):
    return model().gains([text])[0].sum()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cook’s half-cut, perhaps?", ["Cook", "'s", "half", "cut", ",", "perhaps", "?"]),
        ("Don't go — stay; eat!", ["Don't", "go", "–", "stay", ":", "eat"]),
        ("sailors' café", ["sailors", "'s", "cafe"]),
        ("", []),
    ],
)
def test_tokens(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("Hide broken heart", "Heart hide broken"),
        ("Soldiers are leaving the city", "Soldiers is leaving the city"),
        ("Girl eats an apple", "Girl eats a apple"),
        ("Wanting to catch a train", "Wanting to caught a train"),
        ("Cook boiled potatoes", "Cook boiled pianos"),
        ("Doctor treats wounded soldier", "Doctor treats wounded teapot"),
        ("Source of coffee in mug", "Source coffee in mug of"),
    ],
)
def test_english_gains_more(better, worse):
    assert gain(better) > gain(worse)


def test_stepping_through_a_text_gives_its_gains():
    reader, text = model(), "Old sailor's drunk, perhaps"
    state, stepped = reader.start(1), []
    for word in [*reader.ids(tokens(text)), reader.end]:
        ids = np.array([word])
        stepped.append((reader.outputs(state) @ reader.targets(ids).T).item())
        state = reader.advance(state, np.array([0]), ids)
    batch = reader.gains(["Tea", text, "", "A much longer text that goes on after the others end"])
    assert batch[1] == pytest.approx(stepped, abs=1e-3)
    assert [len(gains) for gains in batch] == [2, 7, 1, 12]
    assert reader.gains([]) == []


def test_a_large_batch_advances_each_state_by_its_own_word():
    reader, ids = model(), np.arange(20, 620) % 400
    before = reader.advance(reader.start(1), np.zeros(9, int), np.arange(30, 39))
    rows, copy = np.arange(len(ids)) % 7 + 2, before.copy()
    after = reader.advance(before, rows, ids)
    for at in (0, 300, 599):
        alone = reader.advance(before[rows[at], None], np.array([0]), ids[at, None])
        assert after[at] == pytest.approx(alone[0], abs=1e-4)
    assert (before == copy).all()


def test_texts_that_start_alike_gain_what_each_gains_alone():
    texts = [
        "Old man in the bar",
        "Old man out",
        "Old woman in the bar",
        "Old man in the bar",
        "Old",
    ]
    for text, gains in zip(texts, model().gains(texts), strict=True):
        assert gains == pytest.approx(model().gains([text])[0], abs=1e-3)


@pytest.mark.parametrize("opening", ["", "Old", "Man in the", "Drink with ice ,"])
def test_probabilities_sum_to_about_one_without_a_softmax(opening):
    reader = model()
    state, every = reader.start(1), np.arange(len(reader.vocabulary))
    for word in reader.ids(tokens(opening)):
        state = reader.advance(state, np.array([0]), np.array([word]))
    gains = reader.targets(every) @ reader.outputs(state)[0]
    assert 0.5 < np.exp(gains + reader.log_unigram(every)).sum() < 2


@pytest.mark.parametrize("word", ["zorbles", "Zorblat", "zorbling", "zorbled", "zorbly", "zorb"])
def test_unknown_words_do_not_attract(word):
    contexts = ["", "The", "Old man", "Sailor is", "Letter from", "Very", "Several"]
    assert all(gains[-2] < 0.25 for gains in model().gains([f"{c} {word}" for c in contexts]))
