import pytest

import cluecraft
from cluecraft.api.door import gathered


def texts(word, style=None):
    return [cue.text for cue in cluecraft.cues(word, style=style)]


def test_barred_abbreviations_need_a_style_that_allows_them(desk):
    desk.settings('[styles.Listener]\nabbreviations = ["standard", "barred"]')
    assert "adjective" not in texts("a")
    assert "adjective" in texts("a", "listener") and "adjective" in texts("a", "libertarian")


def test_a_house_may_allow_only_its_own_list(desk):
    desk.write("house.tsv", "T\ttime\n")
    desk.settings(
        'style = "house"\n[abbreviations]\nT = "tsunami"\n'
        '[styles.house]\nabbreviations = ["house.tsv"]'
    )
    assert texts("t") == ["time"] and "tsunami" in texts("t", "ximenean")
    assert texts("a") == ["a"]


def test_a_style_changes_only_the_rules_that_it_names(desk):
    desk.user_settings('[styles.paper]\nbased_on = "libertarian"\nbanned_cues = "vase"')
    desk.settings('[styles.paper.rules]\nweak_anagram = "Error"')
    expected = {
        **gathered(style="libertarian").vocabulary.style.severities,
        "weak-anagram": "error",
    }
    assert gathered(style="paper").vocabulary.style.severities == expected
    assert "vase" not in texts("urn", "paper") and "vase" in texts("urn")


def test_check_follows_the_style(desk):
    desk.settings(
        '[styles.barred]\nabbreviations = ["standard", "barred"]\n'
        '[styles.lax.rules]\nhidden-edge = "off"'
    )

    def codes(clue, answer, style=None):
        return {found.code for found in cluecraft.check(clue, answer, style=style).findings}

    assert "barred-abbreviation" in codes("Adjective and plank for on ship", "aboard")
    assert "barred-abbreviation" not in codes("Adjective and plank for on ship", "aboard", "barred")
    assert "hidden-edge" in codes("Planet in dearth", "earth")
    assert "hidden-edge" not in codes("Planet in dearth", "earth", "lax")


def test_an_unknown_style_lists_the_setters_own(desk):
    desk.settings("[styles.paper]")
    with pytest.raises(cluecraft.InputError, match="ximenean, libertarian, paper"):
        cluecraft.cues("urn", style="times")
