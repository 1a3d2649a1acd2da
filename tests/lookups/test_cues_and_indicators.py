"""`indicators`, and `cues` with a theme or in reverse."""

import pytest

import cluecraft


def texts(found):
    return [each.text for each in found]


def test_a_theme_reorders_cues_and_loses_none():
    themed = cluecraft.cues("R", theme="chess")
    assert {"rook", "king"} <= {*texts(themed[:4])}
    assert sorted(texts(themed)) == sorted(texts(cluecraft.cues("R")))
    assert texts(cluecraft.cues("R", 2, theme="chess")) == texts(themed[:2])
    assert all((cue.score > 0.5) == (cue.theme >= 0.5) for cue in themed)


def test_the_nearest_come_first_where_none_suits_closely():
    themed = cluecraft.cues("lad", theme="football")
    assert texts(themed) != texts(cluecraft.cues("lad"))
    assert themed[0].theme > themed[-1].theme


@pytest.mark.parametrize("style", ["ximenean", "libertarian"])
def test_the_reverse_look_up_agrees_with_the_forward(style):
    found = texts(cluecraft.cues("Sailor", reverse=True, style=style))
    assert {"AB", "TAR", "SALT"} <= {*found}
    for word in found:
        assert "sailor" in map(str.lower, texts(cluecraft.cues(word, style=style)))


def test_the_reverse_look_up_inflects_and_says_when_it_has_nothing(command):
    assert "TARS" in texts(cluecraft.cues("sailors", 20, reverse=True))
    [result] = command("cues", "zzxqy", "--reverse", "--json").json
    assert result["cues"] == [] and "zzxqy" in result["note"]


def test_a_theme_brings_its_indicators_to_the_top():
    themed = cluecraft.indicators("anagram", 15, theme="kitchen")
    assert "cooked" in texts(themed) and all(each.theme >= 0.5 for each in themed)
    assert sum("cook" in text for text in texts(themed)) <= 8
    assert [each.score for each in themed] == sorted((e.score for e in themed), reverse=True)


def test_direction():
    assert "up" in texts(cluecraft.indicators("reversal"))
    assert "up" in texts(cluecraft.indicators("reversal", direction="down"))
    assert "up" not in texts(cluecraft.indicators("reversal", direction="across"))


def test_action_and_side():
    heads = cluecraft.indicators("Deletion", action="head")
    assert heads == cluecraft.indicators("deletion head") == cluecraft.indicators("head")
    assert "beheaded" in texts(heads) and "endless" not in texts(heads)
    assert "regularly" in texts(cluecraft.indicators("alternation odd"))
    before = texts(cluecraft.indicators("selection first", side="before"))
    assert "head of" in before and not any(text.startswith("'s") for text in before)


def test_loose_indicators_come_only_when_asked_for():
    assert not any(each.loose for each in cluecraft.indicators("hidden"))
    assert any(each.loose for each in cluecraft.indicators("hidden", loose=True))


def test_own_indicators_are_listed_and_banned_ones_are_not(tmp_path):
    (tmp_path / "own.csv").write_text("device,indicator\nanagram,zorbled\n")
    (tmp_path / "banned.txt").write_text("broken\n")
    (tmp_path / "s.toml").write_text('indicators = ["own.csv"]\nbanned_words = ["banned.txt"]')
    settings = cluecraft.load_settings(tmp_path / "s.toml", home=tmp_path)
    found = texts(cluecraft.indicators("anagram", settings=settings))
    assert found[0] == "zorbled" and "broken" not in found


def test_a_batch_of_devices(command, tmp_path):
    (tmp_path / "devices").write_text("hidden\nsausage\ndeletion tail\n")
    ran = command("indicators", "--from", tmp_path / "devices", "--json", "-n", 2)
    assert [line.get("device") for line in ran.json] == ["hidden", None, "deletion"]
    assert {"text", "score", "side", "direction"} <= ran.json[0]["indicators"][1].keys()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "anagram"),
        (["sausage"], "choose from"),
        (["deletion", "middle"], "heart"),
        (["anagram", "--action", "head"], "it has none"),
        (["anagram", "--side", "left"], "before"),
        (["anagram", "--theme", "zzxqy"], "zzxqy"),
    ],
)
def test_bad_input_is_named(command, arguments, cause):
    ran = command("indicators", *arguments)
    assert ran.status == 2 and cause in ran.err
