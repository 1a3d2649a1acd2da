import pytest

from lexicon.sounds import homophones, spoonerisms


@pytest.mark.parametrize(
    ("a", "b", "british", "american"),
    [
        ("COURT", "CAUGHT", True, False),
        ("SAUCE", "SOURCE", True, False),
        ("LADDER", "LATTER", False, True),
        ("FLOUR", "FLOWER", True, True),
        ("READ", "RED", True, True),
        ("READ", "REED", True, True),
        ("TYRE", "TIRE", True, True),
        ("SHIP", "SHEEP", False, False),
    ],
)
def test_homophones_depend_on_the_accent(a, b, british, american):
    assert (b in homophones(a)) is (a in homophones(b)) is british
    assert (b in homophones(a, "american")) is american


@pytest.mark.parametrize(("a", "b"), [("GREY", "GRAY"), ("INSTAL", "INSTALL"), ("RAIN", "RAIN")])
def test_a_spelling_variant_is_no_homophone(a, b):
    assert b not in homophones(a)


def test_a_spoonerism_swaps_first_sounds():
    assert ("FLUTTER", "BY") in spoonerisms("BUTTERFLY")
    assert ("DOT", "HOG") in spoonerisms("HOTDOG")
    assert spoonerisms("QZXQ") == spoonerisms("") == ()


def test_an_unknown_accent_is_refused():
    with pytest.raises(ValueError, match="unknown accent"):
        homophones("RAIN", "martian")
