import pytest

from lexicon.morphology.roots import joints, roots, share_root


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("teacher", "teach"),
        ("TEACHER", "teaching aid"),
        ("seaports", "port"),
        ("adaptable", "adapt"),
        ("adaptable", "able"),
        ("smuggler", "smuggle"),
        ("decision", "decide"),
        ("ran", "running"),
        ("unhappiness", "happy"),
        ("port wines", "ports"),
        ("colour", "color"),
        ("cart-horse", "carthorse"),
    ],
)
def test_derived_words_share_a_root(a, b):
    assert share_root(a, b)
    assert share_root(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("carpet", "car"),
        ("carpet", "pet"),
        ("diurnal", "urn"),
        ("mother", "moth"),
        ("legend", "leg"),
        ("hopeless", "useless"),
        ("piece of cake", "man of straw"),
        ("", ""),
    ],
)
def test_shared_letters_are_not_a_shared_root(a, b):
    assert not share_root(a, b)


def test_an_unknown_word_is_its_own_root():
    assert roots("Qzxq") == {"qzxq"}


@pytest.mark.parametrize(
    ("letters", "offsets"),
    [("CARTHORSE", {4}), ("UNKINDLY", {2, 6}), ("PIECEOFCAKE", {5, 7}), ("DIURNAL", set())],
)
def test_joints_are_the_breaks_between_words_and_affixes(letters, offsets):
    assert joints(letters) == offsets
