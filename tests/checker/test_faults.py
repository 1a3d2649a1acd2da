from pathlib import Path

import pytest
from checker.faulty_clues import FAULTY

import cluecraft
from lexicon.storage.files import rows


def is_for_puzzles(rule):
    return rule.startswith(("In a puzzle", "In a grid"))


def codes(checked, severity):
    return [finding.code for finding in checked.findings if finding.severity == severity]


@pytest.mark.parametrize("case", FAULTY, ids=lambda case: f"{case[0]}: {case[1]}")
def test_each_fault_gets_its_code(case):
    code, clue, answer, *direction = case
    checked = cluecraft.check(clue, answer, direction=direction[0] if direction else None)
    assert checked.verdict == "faulty"
    assert code in codes(checked, "error")


@pytest.mark.parametrize(
    ("clue", "said"),
    [
        ("Flat panels damaged", "has a spare S"),
        ("Flat pane damaged", "lacks L"),
        ("Flat paned, damaged", "has a spare D, and lacks L"),
    ],
)
def test_the_letters_that_are_out_are_named(clue, said):
    assert said in cluecraft.check(clue, "plane").findings[0].message


@pytest.mark.parametrize(
    ("code", "clue", "answer"),
    [
        ("two-answers", "Rodents returning celebrity", "star"),
        ("weak-anagram", "Twisted heart for planet", "earth"),
        ("noun-indicator", "Silent lionesses mixture", "noiseless"),
        ("past-indicator", "Daily mug ate vase", "diurnal"),
        ("plural-verb", "Daily mug hold vase", "diurnal"),
        ("two-main-verbs", "Mug holds vase, makes daily", "diurnal"),
        ("own-joints", "Wagon, stallion perhaps, draught animal", "carthorse"),
        ("bare-answer", "Car pet rug", "carpet"),
        ("same-sense", "Large, enormous", "big"),
        ("hidden-one-word", "Skill in party", "art"),
    ],
)
def test_a_weakness_is_a_warning_on_a_sound_clue(code, clue, answer):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict == "sound"
    assert code in codes(checked, "warning")


@pytest.mark.parametrize(
    ("code", "clue", "answer"),
    [
        ("unlisted-abbreviation", "Job: tomato demand", "task"),
        ("letters-out", "Like a sleeping mouse, wild lioness", "noiseless"),
        ("backward-link", "Like a sleeping mouse makes wild lionesses", "noiseless"),
    ],
)
def test_a_fault_beside_an_unknown_cue_is_only_a_warning(code, clue, answer):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict in ("plausible", "unparsed")
    assert code in codes(checked, "warning")


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("Planet: hear time, confused", "earth"), ("Planet for twisted heart", "earth")],
)
def test_the_libertarian_style_forgives_what_the_ximenean_faults(clue, answer):
    assert cluecraft.check(clue, answer).verdict == "faulty"
    assert cluecraft.check(clue, answer, style="libertarian").verdict == "sound"


def test_every_error_rule_has_a_faulty_clue():
    errors = {
        row[0] for row in rows("rules.tsv") if row[1] == "error" and not is_for_puzzles(row[3])
    }
    assert errors - {case[0] for case in FAULTY} == {"unlisted-abbreviation", "false-parse"}


def test_the_manual_lists_every_rule_for_a_single_clue():
    manual = (Path(__file__).parents[2] / "docs" / "checking.md").read_text(encoding="utf-8")
    for code, ximenean, libertarian, rule in rows("rules.tsv"):
        assert is_for_puzzles(rule) or f"| `{code}` | {ximenean} | {libertarian} |" in manual


@pytest.mark.parametrize(
    ("clue", "answer", "said"),
    [
        ("Endless sentry for admission", "entry", "the last letter, where the answer needs it to"),
        ("Job: last cat demand", "task", "does not mean the last letter of X"),
        ("Faded star (4,3)", "hasbeen", "is (3-4), not (4,3)"),
    ],
)
def test_a_message_says_what_would_be_right(clue, answer, said):
    assert said in cluecraft.check(clue, answer).findings[0].message


@pytest.mark.parametrize(
    ("device", "action", "letters", "annotation"),
    [
        ("hidden", None, "ART", "[e]ART[h] (orb)"),
        ("selection", "outer", "EH", "E[art]H (orb)"),
        ("alternation", "odd", "ERH", "E[a]R[t]H (orb)"),
    ],
)
def test_indirect_fodder_is_annotated_with_what_its_cue_stands_for(
    device, action, letters, annotation
):
    fodder = cluecraft.Node("synonym", "EARTH", cue="orb")
    assert str(cluecraft.Node(device, letters, (fodder,), action)) == annotation


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Flat panel it damaged", "plane"),
        ("Flat panel been damaged", "plane"),
        ("Flat panel is is damaged", "plane"),
        ("Rug: to vehicle, favourite", "carpet"),
    ],
)
def test_small_words_are_not_waved_through(clue, answer):
    assert cluecraft.check(clue, answer).verdict != "sound"


def test_an_indicator_is_not_trusted_to_say_the_opposite_of_its_listing():
    checked = cluecraft.check("Celebrity without tail is a sailor", "tar")
    assert checked.verdict not in ("sound", "plausible")
    assert "indicator" not in {claim.role for claim in checked.trusted}
