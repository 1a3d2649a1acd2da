"""`--rubric`: the setter's own anagrams, annotations, keyword sets and slips."""

import re

import pytest

import cluecraft


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("(PEPSI COLA)*", "Pepsi [Cc]ola"),
        ("(Cola-Pepsi)*", "Cola-Pepsi"),
        ("(ice slop ap)*", "slop"),
    ],
)
def test_the_setters_anagram_keeps_its_fodder(typed, printed):
    clues = cluecraft.generate("episcopal", 3, rubric=typed)
    assert clues
    assert all(re.search(printed, clue.rubric.parts[0].cue) for clue in clues)


@pytest.mark.parametrize(
    ("answer", "rubric", "cause"),
    [
        ("episcopal", "(PEPSI COLT)*", "spare T, and lacks A"),
        ("carpet", "(CAR PET)*", "moves no letter"),
        ("teacher", "(RE TEACH)*", "shares a root"),
        ("carpet", "CAR+PIT", "cannot spell CARPET: it has a spare I, and lacks E"),
        ("carpet", "PET + CAR", "another order"),
        ("diurnal", "URN in DEAL (trade)", "spare E, and lacks I"),
        ("carpet", "CA + RPET", "offers no rubric.*--cue"),
        ("carpet", "A + " * 300, "limit"),
    ],
)
def test_a_refused_rubric_has_its_cause_named(answer, rubric, cause):
    with pytest.raises(cluecraft.InputError, match=cause):
        cluecraft.generate(answer, rubric=rubric)


@pytest.mark.parametrize("answer", ["pirate", "teenager"])
def test_what_generate_prints_is_taken_back(answer):
    clues = cluecraft.generate(answer, 5)
    printed = {clue.annotation for clue in clues if clue.rubric.device != "double-definition"}
    assert printed
    for annotation in printed:
        again = cluecraft.generate(answer, 2, rubric=annotation)
        assert {each.annotation for each in again} == {annotation}


@pytest.mark.parametrize(
    ("answer", "annotation"),
    [
        ("reign", "RE (concerning) + (G (government) in IN (home))"),
        ("neat", "(A (American) in TEN (card))<"),
        ("teenager", "E[lephant] in (REAGENT)*"),
    ],
)
def test_cues_groups_and_fodder_are_told_apart(answer, annotation):
    assert cluecraft.keywords(answer, 1, rubric=annotation)[0].annotation == annotation


def test_an_annotation_may_bring_new_pieces_and_gives_way_to_a_named_cue():
    rubric = "CA (about) + RPET (odd thing)"
    [clue] = cluecraft.generate("carpet", 1, rubric=rubric, cues={"CA": "roughly"})
    assert clue.annotation == "CA (roughly) + RPET (odd thing)"


@pytest.mark.parametrize("command", [cluecraft.keywords, cluecraft.generate])
def test_a_keyword_set_or_clue_keeps_its_definition_and_cues(command):
    [chosen] = command("pirate", 1)
    clues = cluecraft.generate("pirate", 3, rubric=chosen)
    assert {(c.definition, c.annotation) for c in clues} == {(chosen.definition, chosen.annotation)}
    [redefined] = cluecraft.generate("pirate", 1, rubric=chosen, definition="sea robber")
    assert redefined.definition == "sea robber"


def test_finding_nothing_names_the_device_filter():
    note = cluecraft.generate("pirate", devices="spoonerism").note
    assert "spoonerism" in note
    assert "--device" in note


def test_an_obscure_piece_is_used_only_on_request():
    def pieces(found):
        return {leaf.letters for clue in found for leaf in clue.rubric.leaves()}

    assert "ARD" not in pieces(cluecraft.generate("bard", 30, devices="charade"))
    assert "ARD" in pieces(cluecraft.generate("bard", 3, rubric="B + ARD"))
    assert "ARD" in pieces(cluecraft.generate("bard", 3, cues={"ARD": "old plough"}))
