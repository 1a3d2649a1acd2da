"""`--rubric` with a gap."""

import pytest

import cluecraft
from cluecraft.compiler.rubrics import gaps


def completed(answer, rubric, **options):
    return [str(node) for node in cluecraft.rubrics(answer, 1000, rubric=rubric, **options)]


@pytest.mark.parametrize(
    ("answer", "rubric", "completion"),
    [
        ("steam", "TEA in ?", "TEA in SM"),
        ("diurnal", "? IN dial", "URN in DIAL"),
        ("diurnal", "??? in ????", "URN in DIAL"),
        ("carpet", "CAR+?", "CAR + PET"),
        ("carpet", "? + ET", "CAR + P + ET"),
        ("reign", "RE + (? in IN)", "RE + (G in IN)"),
        ("neat", "(? in TEN)<", "(A in TEN)<"),
        ("desserts", "?<", "STRESSED<"),
        ("crow", "? - D", "CROWD - D"),
        ("cart", "CARPET - ?", "CARPET - PE"),
        ("orchestra", "(HORSE ?)*", "(HORSE CART)*"),
        ("orchestra", "?*", "(CARTHORSE)*"),
        ("teenager", "E[lephant] in ?", "E[lephant] in (REAGENT)*"),
        ("teenager", "? in (REAGENT)*", "E in (REAGENT)*"),
        ("reign", '"?"', '"RAIN"'),
    ],
)
def test_a_gap_is_completed(answer, rubric, completion):
    assert completion in completed(answer, rubric)


@pytest.mark.parametrize("answer", ["steamer", "diurnal", "strainer"])
def test_every_container_that_the_search_lists_completes_its_own_outline(answer):
    listed = [r for r in cluecraft.rubrics(answer, 200) if r.device == "container"]
    for inner in {r.parts[1] for r in listed if not r.parts[1].parts}:
        found = cluecraft.rubrics(answer, 1000, rubric=f"{inner} in ?")
        assert {str(r) for r in listed if r.parts[1] == inner} <= {*map(str, found)}
        assert {(r.device, r.parts[1]) for r in found} == {("container", inner)}
    assert listed


def test_completions_spell_the_answer():
    for rubric in cluecraft.rubrics("strainer", 300, rubric="? + (? in ?)"):
        *before, last = rubric.parts
        outer, inner = (part.letters for part in last.parts)
        held = [outer[:cut] + inner + outer[cut:] for cut in range(1, len(outer))]
        assert "STRAINER" in ["".join(p.letters for p in before) + each for each in held]
    assert rubric


@pytest.mark.parametrize("command", [cluecraft.generate, cluecraft.keywords])
def test_several_completions_are_worked_out_and_keep_their_cue(command):
    found = command("steamer", 20, rubric="TEA (meal) in ?")
    assert all(each.annotation.startswith("TEA (meal) in ") for each in found)
    assert len({tuple(n.letters for n in each.rubric.leaves()) for each in found}) > 1


@pytest.mark.parametrize(
    ("rubric", "cause"), [("TEA in ?", "nothing fair completes"), ("? + RPET", "--cue RPET=")]
)
def test_no_completion_is_no_error_and_says_why(command, rubric, cause):
    ran = command("generate", "carpet", "--rubric", rubric, "--json")
    assert ran.status == 0 and cause in ran.json[0]["note"]


def test_a_piece_of_the_setters_own_is_completed():
    assert "CA + RPET" in completed("carpet", "? + RPET (odd thing)")


@pytest.mark.parametrize(
    ("rubric", "cause"),
    [
        ("? + ? + ? + ?", "3 gaps"),
        ("?" + "<" * 900, "12 operators"),
        ("C?R + PET", "alone"),
        ("CAR + ? (dog)", "alone"),
        ("(CAR + ?", "brackets"),
        ("? around PET", "cannot read"),
        ("? +", "cannot read"),
        ("(? RAP ?)*", "one gap"),
    ],
)
def test_a_bad_gap_is_named(rubric, cause):
    with pytest.raises(cluecraft.InputError, match=cause):
        cluecraft.rubrics("carpet", rubric=rubric)


def test_fodder_in_a_gap_varies_and_the_setters_stays():
    free = cluecraft.keywords("orchestra", 10, rubric="?*")
    assert len({each.rubric.parts[0].cue for each in free}) > 3
    kept = cluecraft.generate("orchestra", 5, rubric="(HORSE ?)*")
    assert kept and all("horse" in clue.text.lower() for clue in kept)


def test_a_rubric_that_leaves_too_much_open_is_refused(monkeypatch):
    monkeypatch.setattr(gaps, "_MOST_STEPS", 20_000)
    with pytest.raises(cluecraft.InputError, match="too much open"):
        cluecraft.rubrics("procrastination", rubric="(?)* in (?)* in (?)*")
    assert completed("procrastination", "???? in (?)*")
