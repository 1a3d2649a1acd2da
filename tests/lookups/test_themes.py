"""A theme as weighted words."""

import re

import pytest

import cluecraft
from cluecraft.api.door import gathered


def words(theme):
    return gathered().theme(theme).words


def test_a_name_brings_in_its_world():
    found = words("Shakespeare")
    assert {"hamlet", "play", "bard", "romeo", "sonnet"} <= found.keys()
    assert not {"oven", "goal", "engine"} & found.keys()
    assert found["shakespeare"] == 1 > found["bard"] >= 0.5
    assert [*found.values()] == sorted(found.values(), reverse=True)


@pytest.mark.parametrize(
    ("phrase", "wanted", "unwanted"),
    [("ice cream", "vanilla", "glacier"), ("Harry Potter", "wizard", "clay")],
)
def test_a_phrase_is_more_than_its_words(phrase, wanted, unwanted):
    assert wanted in words(phrase) and unwanted not in words(phrase)


@pytest.mark.parametrize("theme", ["chess, oven", ["chess", "oven"], "chess oven", " CHESS;oven,"])
def test_each_word_of_a_list_brings_its_own(theme):
    assert {"pawn", "bake"} <= words(theme).keys()


def test_an_unknown_word_of_a_list_is_named(caplog):
    assert "sail" in words("ship, zzxqyw")
    assert "zzxqyw" in caplog.text


@pytest.mark.parametrize(
    ("theme", "cause"), [("zzxqy", "zzxqy"), ("ship " * 201, "200 words"), ("a" * 201, "limit")]
)
def test_a_bad_theme_is_named(theme, cause):
    with pytest.raises(cluecraft.InputError, match=cause):
        cluecraft.cues("lad", theme=theme)


@pytest.mark.parametrize("command", [cluecraft.generate, cluecraft.keywords])
def test_clues_and_keywords_draw_on_a_names_words(command):
    theme = words("William Shakespeare").keys()

    def count(**steering):
        found = (each for answer in ("tender", "marriage") for each in command(answer, **steering))
        texts = (f"{each.definition} {each.annotation}".lower() for each in found)
        return sum(word in theme for text in texts for word in re.findall("[a-z]+", text))

    assert count(theme="William Shakespeare") >= count() + 5
