"""Answers defined by another's number, and definitions that are not used twice."""

import pytest

import cluecraft


@pytest.fixture
def listed(tmp_path):
    def save(*rows):
        path = tmp_path / "puzzle.tsv"
        path.write_text("\n".join(["number\tanswer\tclue", *map("\t".join, rows)]))
        return path

    return save


TREES = [("12a", "TREE", ""), ("3d", "LARCH", ""), ("5a", "CEDAR", ""), ("7d", "PIRATE", "")]


@pytest.mark.parametrize("gateway", ["12", "Tree"])
def test_a_gateway_defines_its_kind_and_the_drafts_check(listed, tmp_path, gateway):
    drafted = cluecraft.puzzle_draft(listed(*TREES), tmp_path / "out.tsv", gateway=gateway)
    drafts = {entry.answer: entry.draft for entry in drafted}
    assert {answer for answer, clue in drafts.items() if "12" in clue.text} == {"LARCH", "CEDAR"}
    for clue in drafts["LARCH"], drafts["CEDAR"]:
        assert clue.text[slice(*clue.definition_span)] == clue.definition == "12"
        assert "tree" not in clue.text.lower()
    checked = cluecraft.puzzle_check(tmp_path / "out.tsv")
    assert {entry.verdict for entry in checked if "12" in entry.clue} == {"sound"}
    assert not [f for f in checked.findings if "reference" in f.code or "definition" in f.code]


def test_named_answers_are_taken_on_trust_and_a_shared_number_gets_its_direction(listed):
    path = listed(("1a", "TREE", "Oak, say"), ("1d", "LARCH", "Conifer"), ("7d", "PIRATE", ""))
    drafted = cluecraft.puzzle_draft(path, gateway="1a=pirate")
    assert [entry.draft.definition for entry in drafted if entry.draft] == ["1 across"]


@pytest.mark.parametrize(
    ("gateway", "cause"),
    [
        ("9", "no such answer"),
        ("tree=oak", "no such answer"),
        ("3", "say which"),
        ("pirate", "name those that are"),
        ("tree=tree", "share a root"),
    ],
)
def test_a_bad_gateway_is_named(listed, command, gateway, cause):
    ran = command("puzzle", "draft", listed(*TREES, ("3a", "OVEN", "")), "--gateway", gateway)
    assert ran.status == 2 and cause in ran.err


def test_a_gateway_needs_a_number(tmp_path):
    (tmp_path / "answers.txt").write_text("tree\nlarch\n")
    with pytest.raises(cluecraft.InputError, match="no number"):
        cluecraft.puzzle_draft(tmp_path / "answers.txt", gateway="tree")


def test_the_setters_own_reference_is_read_as_its_answer(listed):
    path = listed(("14a", "PLANE", "Flat 23 down damaged"), ("23d", "PANEL", ""))
    checked = cluecraft.puzzle_check(path)[0]
    reading = checked.readings[0]
    assert checked.verdict == "sound" and reading.rubric.parts[0].cue == "23 down"
    assert [reading.text[s.start : s.end] for s in reading.spans] == ["Flat", "23 down", "damaged"]


def test_a_definition_used_twice_is_reported(listed):
    path = listed(("1a", "CEDAR", "Tree raced madly"), ("2a", "PLANE", "Flat panel damaged"))
    assert not [f for f in cluecraft.puzzle_check(path).findings if "definition" in f.code]
    path = listed(("1a", "CEDAR", "Tree raced madly"), ("2a", "ELDERS", "Trees resled, broken"))
    [finding] = [f for f in cluecraft.puzzle_check(path).findings if "definition" in f.code]
    assert (finding.code, finding.labels) == ("repeated-definition", ("1a", "2a"))


def test_drafts_do_not_share_a_definition(listed):
    trees = ("LARCH", "CEDAR", "ALDER", "MAPLE", "ASPEN")
    drafted = cluecraft.puzzle_draft(listed(*((f"{n}a", t, "") for n, t in enumerate(trees, 1))))
    assert len({entry.draft.definition.lower() for entry in drafted}) == len(trees)
