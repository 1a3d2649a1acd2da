import numpy as np

from lexicon.language_model.fluency import model
from lexicon.language_model.phrases import is_published, joins, pair_joins


def ids(text):
    return model().ids(text.split())


def test_stock_phrases_join_in_their_own_order():
    matrix = joins(ids("broken red coffee"), ids("heart wine table"))
    assert (matrix.diagonal() > 1.5).all()
    assert matrix[0, 1] == joins(ids("wine"), ids("broken"))[0, 0] == 0


def test_unknown_words_join_nothing():
    assert not joins(ids("zorbles the Zorblat"), ids("zorbling Zorblat")).any()


def test_the_matrix_agrees_with_pair_by_pair_look_up():
    left, right = np.random.default_rng(0).integers(0, 600, (2, 300))
    matrix = joins(left, right)
    assert matrix.dtype == np.float32
    assert matrix.any()
    assert (matrix == pair_joins(left[:, None], right)).all()
    assert joins(left[:0], right).shape == (0, 300)


def test_a_published_clue_is_known_by_its_letters(monkeypatch):
    from lexicon.language_model import phrases

    known = np.sort(np.array([0, phrases.fingerprint("Teapot in orbit")], np.uint32))
    monkeypatch.setattr(phrases, "phrase_table", lambda name: known)
    assert is_published("TEA-POT, in orbit?")
    assert not is_published("Teapot in orbits")


def test_a_fresh_text_is_not_published():
    assert not is_published("Everyday source of coffee in a zorbled mug")
