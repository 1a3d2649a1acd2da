import pytest

from lexicon.cues.lookup import cues


def texts(letters):
    return {cue.text for cue in cues(letters)}


@pytest.mark.parametrize(
    ("word", "one", "several"),
    [
        ("LIMERICK", "Irish city", "Irish cities"),
        ("WATT", "Scottish inventor", "Scottish inventors"),
        ("FROST", "US poet", "US poets"),
    ],
)
def test_a_description_of_a_nouns_namesake_is_not_made_plural(word, one, several):
    assert one in texts(word)
    assert texts(word + "S")
    assert several not in texts(word + "S")


def test_a_description_of_the_noun_itself_is_made_plural():
    assert "Swiss regions" in texts("CANTONS")
