import pytest

import cluecraft

SLIPS = [
    ("Side's drink with first letter of accounts", "team", "gives A where M"),
    ("Side's drink with head of accounts", "team", "gives A where M"),
    ("Side's drink with account's head", "team", "gives A where M"),
    ("Side's drink with middle of lager", "team", "gives G where M"),
    ("Rip drink with end of meal", "tear", "gives L where R"),
    ("Celebrity sailor after leader of band", "star", "gives B where S"),
    ("Pet initially can ask dad", "cat", "gives CAD where CAT"),
    ("Bird hidden in large mausoleum", "emu", "EMU is not in 'large mausoleum'"),
    ("Bird hidden in large cathedral", "emu", "EMU is not in 'large cathedral'"),
    ("Bird, part of large mausoleum", "emu", "EMU is not in 'large mausoleum'"),
    ("Large mausoleum hides bird", "emu", "EMU is not in 'Large mausoleum'"),
    ("Flower found in metro station", "rose", "the nearest run is ROST"),
    ("Some crab bates animal", "rabbit", "the nearest run is RABBAT"),
    ("Odd bits of crate for pet", "cat", "gives CAE where CAT"),
    ("Pet's even letters of scrape", "cat", "gives CAE where CAT"),
    ("Drink alternate letters of threat", "tea", "gives TRA where TEA"),
    ("Cooked meats for side", "team", "has a spare S"),
    ("Pots reversed for blemish", "spot", "gives STOP where SPOT"),
    ("Celebrity rots going back", "star", "gives STOR where STAR"),
    ("Prize drawers returned", "reward", "gives SREWARD where REWARD"),
    ("Fruit is endless peach", "pear", "gives PEAC where PEAR"),
    ("Animal is beheaded scar", "cat", "gives CAR where CAT"),
]


@pytest.mark.parametrize(("clue", "answer", "said"), SLIPS)
def test_a_slip_is_faulty_and_its_letters_are_named(clue, answer, said):
    checked = cluecraft.check(clue, answer)
    assert (checked.verdict, checked.findings[0].code) == ("faulty", "letters-out")
    assert said in checked.findings[0].message


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Eleven chaps drink with first letter of accounts", "team"),
        ("Side's drink with the first letter of the accounts", "team"),
        ("Aussie sprinter hidden in large mausoleum", "emu"),
    ],
)
def test_an_unmistakable_indicator_is_never_trusted_as_a_cue(clue, answer):
    assert cluecraft.check(clue, answer).verdict in ("faulty", "unparsed")


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Side's drink with first letter of money", "team"),
        ("Bird hidden in the museum", "emu"),
        ("Name is part of speech", "noun"),
        ("Residue found in tree", "ash"),
    ],
)
def test_right_letters_and_cues_that_look_like_wordplay_pass(clue, answer):
    assert cluecraft.check(clue, answer).verdict in ("sound", "plausible")


def test_the_reading_shows_the_letters_that_the_clue_really_gives():
    checked = cluecraft.check("Side's drink with head of accounts", "team")
    assert checked.readings[0].annotation == "TEA (drink) + A[ccounts]"
