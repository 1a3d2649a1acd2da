"""`cluecraft settings` names the file and the cause of each mistake."""

import pytest

from cluecraft.api.door import home_of


@pytest.fixture
def tried(command, tmp_path, monkeypatch):
    def tried(settings, listed=""):
        (tmp_path / "cluecraft.toml").write_text(settings, "utf-8")
        (tmp_path / "own.txt").write_text(listed, "utf-8")
        return command("settings")

    monkeypatch.chdir(tmp_path)
    return tried


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("accent = “american”", "straight quotes"),
        ("accent = american", "put text in quotes"),
        ('word_lists = "C:\\Users\\me.txt"', "single quotes"),
        ("min_word_score = nan", "expected a number"),
        ("min_word_score = 1" + "0" * 400, "expected a number"),
        ('corpus = "nowhere"', "corpus: there is no corpus"),
        ('measure = "vibes"', "measure: unknown measure"),
    ],
    ids=lambda text: text[:24],
)
def test_in_the_settings(tried, settings, cause):
    ran = tried(settings)
    assert ran.status == 2
    assert "cluecraft.toml" in ran.err and cause in ran.err


@pytest.mark.parametrize(
    ("key", "listed", "cause"),
    [
        ("word_lists", "plane " * 2000, "10,000 characters"),
        ("cues", "urn,vase\n" * 500_001, "500,000 lines"),
        ("cues", "urn," + "a" * 200_000, "too long"),
    ],
    ids=["line", "rows", "field"],
)
def test_in_a_file_that_they_name(tried, key, listed, cause):
    ran = tried(f'{key} = "own.txt"', listed)
    assert ran.status == 2
    assert "own.txt" in ran.err and cause in ran.err


def test_a_pattern_that_matches_nothing_is_shown(tried):
    assert "*.dict (no files)" in tried('word_lists = "*.dict"').out


def test_a_header_may_put_the_clue_before_the_answer(tried, command):
    tried('cues = "own.txt"', "Clue,Answer\ntea maker,urn\n")
    assert command("cues", "urn", "--json").json[0]["cues"][0]["text"] == "tea maker"


def test_a_home_under_an_unknown_user_is_just_a_name(monkeypatch):
    monkeypatch.setenv("CLUECRAFT_HOME", "~no-such-user/cluecraft")
    assert home_of().name == "cluecraft"
