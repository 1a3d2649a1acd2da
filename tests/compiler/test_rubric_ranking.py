import oracle
import pytest

import cluecraft


def notations(answer, limit, **steering):
    return [str(rubric) for rubric in cluecraft.rubrics(answer, limit, **steering)]


@pytest.mark.parametrize(
    ("answer", "rubric"),
    [
        ("diurnal", "URN in DIAL"),
        ("carthorse", "(ORCHESTRA)*"),
        ("desserts", "STRESSED<"),
        ("task", "T + ASK"),
        ("courtship", "COURTS + HIP"),
    ],
)
def test_the_classic_wordplay_comes_early(answer, rubric):
    assert rubric in notations(answer, 3 if answer != "courtship" else 20)


def test_fodder_is_found_through_the_answers_associates():
    assert "(MOON STARER)*" in notations("astronomer", 20, devices="anagram")


def test_a_compound_split_at_its_joint_is_listed_low_and_never_clued():
    listed = notations("carthorse", 200, devices="charade")
    assert "CART + HORSE" in listed
    assert "CART + HORSE" not in notations("carthorse", 3)
    assert all("HORSE (" not in clue.annotation for clue in cluecraft.generate("carthorse", 30))


def test_homophones_follow_the_accent():
    assert '"CAUGHT"' in notations("court", 20, devices="homophone")
    assert '"SOURCE"' in notations("sauce", 20, devices="homophone")
    assert '"LATTER"' not in notations("ladder", 20, devices="homophone")
    assert '"LATTER"' in notations("ladder", 20, devices="homophone", accent="american")


@pytest.mark.parametrize(
    ("answer", "outer", "inner"),
    [
        ("lethal", "container", "anagram"),
        ("heist", "anagram", "deletion"),
        ("corgi", "reversal", "hidden"),
        ("rather", "charade", "anagram"),
    ],
)
def test_devices_nest(answer, outer, inner):
    nestings = {
        (rubric.device, part.device)
        for rubric in cluecraft.rubrics(answer, 200)
        for part in rubric.parts
    }
    assert (outer, inner) in nestings


def test_a_bare_rubric_has_cues_only_for_fodder(command):
    [result] = command("rubrics", "diurnal", "-n", 50, "--json").json
    assert result["rubrics"]
    for rubric in result["rubrics"]:
        for node in oracle.nodes(rubric):
            assert "indicator" not in node
            assert ("cue" in node) == (node["device"] == "literal")


@pytest.mark.parametrize("answer", ["a" * 60, "the quick brown fox jumps over the lazy dog " * 1])
def test_long_answers_are_searched_whole(command, answer):
    [result] = command("rubrics", answer, "--json").json
    assert result["rubrics"]
    assert all(oracle.rubric_is_true(rubric, answer) for rubric in result["rubrics"])
