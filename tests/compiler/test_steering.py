import dataclasses

import pytest

import cluecraft
from lexicon.cues.indicators import indicators
from lexicon.offensive import is_offensive
from lexicon.storage.files import rows


def test_a_fixed_definition_is_used_in_every_clue():
    clues = cluecraft.generate("diurnal", definition="by day")
    assert {clue.definition for clue in clues} == {"by day"}


@pytest.mark.parametrize("choice", ["URN in DIAL", "urn IN dial", "number", "value"])
def test_a_rubric_is_fixed_by_notation_number_or_value(choice):
    listed = cluecraft.rubrics("diurnal")
    number = [str(rubric) for rubric in listed].index("URN in DIAL")
    rubric = {"number": number + 1, "value": listed[number]}.get(choice, choice)
    clues = cluecraft.generate("diurnal", rubric=rubric)
    assert len(clues) == 10
    assert {tuple(leaf.letters for leaf in c.rubric.leaves()) for c in clues} == {("DIAL", "URN")}


def test_a_fixed_cue_is_used_in_every_clue():
    clues = cluecraft.generate("diurnal", cues={"urn": "trophy for cricketers"})
    assert clues
    assert all("trophy for cricketers" in clue.text.lower() for clue in clues)


def test_a_theme_moves_the_results():
    def near(clues, theme):
        words = [word.strip(",:?") for clue in clues for word in clue.text.lower().split()]
        others = (word for word in words if word.isalpha() and word.removesuffix("s") != theme)
        scores = (cluecraft.score(word, theme) for word in others)
        return sum(bool(score.passed) for score in scores)

    plain = [clue for answer in ("strain", "tender") for clue in cluecraft.generate(answer)]
    themed = [
        c for answer in ("strain", "tender") for c in cluecraft.generate(answer, theme="ship")
    ]
    assert near(themed, "ship") >= 2 * near(plain, "ship") + 3


@pytest.mark.parametrize("direction", [None, "across", "down"])
def test_indicators_suit_the_direction(direction):
    suited = {row.text for row in indicators() if row.direction in ("any", direction)}
    clues = cluecraft.generate("desserts", 30, devices="reversal", direction=direction)
    leads = ["", *(f"{text} " for text, *_ in rows("lead-ins.tsv"))]
    assert clues
    for clue in clues:
        assert not suited.isdisjoint(clue.rubric.indicator.removeprefix(lead) for lead in leads)


def test_strict_clues_all_pass():
    clues = cluecraft.generate("ornate", strict=True)
    assert clues
    assert all(clue.passed for clue in clues)


def test_the_reasons_add_up_to_the_score():
    clues = cluecraft.generate("sewer", explain=True)
    assert clues
    for clue in clues:
        total = sum(reason.contribution for reason in clue.reasons)
        assert total == pytest.approx(clue.score, abs=0.01)


def test_with_no_definition_the_wordplay_is_shown():
    found = cluecraft.generate("stranterpin")
    assert not found
    assert "--definition" in found.note
    assert found.wordplay
    assert cluecraft.generate("stranterpin", definition="made-up word")


def test_the_setters_answer_is_never_refused_but_clues_stay_clean():
    for answer in ("bastard", "scunthorpe", "this"):
        assert cluecraft.rubrics(answer)
        assert not any(is_offensive(clue.text) for clue in cluecraft.generate(answer, 30))


def test_results_are_frozen_and_escape_text_for_notebooks():
    clues = cluecraft.generate("diurnal", 2, definition="<b>by day</b>")
    with pytest.raises(dataclasses.FrozenInstanceError):
        clues[0].text = ""
    assert "&lt;b&gt;" in clues._repr_html_()
    assert "<b>" not in clues._repr_html_()


def test_a_keyword_set_leads_on_to_clues():
    [chosen] = cluecraft.keywords("diurnal", 1, devices="container")
    clues = cluecraft.generate("diurnal", rubric=chosen.rubric)
    pieces = [leaf.letters for leaf in chosen.rubric.leaves()]
    assert clues
    assert all([leaf.letters for leaf in clue.rubric.leaves()] == pieces for clue in clues)


@pytest.mark.parametrize(
    "steering",
    [
        {"rubric": "URN in DIAL", "cues": {"ZZ": "sleep"}},
        {"cues": {"DIURNAL": "daily"}},
        {"cues": {"URN": "urns"}},
    ],
)
def test_a_cue_that_cannot_be_used_is_refused_and_not_ignored(steering):
    with pytest.raises(cluecraft.InputError):
        cluecraft.generate("diurnal", **steering)


def test_names_in_fodder_keep_their_capitals():
    texts = [clue.text for answer in ("earth", "gen") for clue in cluecraft.generate(answer, 60)]
    words = {word for text in texts for word in text.split()}
    assert words & {"English", "German", "Henry"}
    assert not words & {"english", "german", "henry"}


def test_a_lone_letter_defines_nothing():
    assert "a" not in {cue.text for cue in cluecraft.cues("afternoon")}


def test_a_pair_that_scores_nothing_never_associates():
    steering = {"measure": "russian-doll", "threshold": -1}
    found = [*cluecraft.generate("otter", **steering), *cluecraft.keywords("otter", **steering)]
    assert min(pair.score for each in found for pair in each.pairs) > 0
    assert all(each.passed == (each.association > 0) for each in found)


def test_every_term_that_is_explained_has_a_meaning_below(command):
    out = command("generate", "sewer", "-n", 1, "--explain").out
    keyed = {line.split()[0] for line in out.splitlines() if line[:1].isalpha()}
    [clue] = cluecraft.generate("sewer", 1, explain=True)
    assert keyed >= {reason.feature for reason in clue.reasons if abs(reason.contribution) > 0.1}


@pytest.mark.parametrize(
    "steering",
    [{"cues": {"CAR": "dog", "PET": "dog"}}, {"rubric": "CAR (rug) + PET", "definition": "rug"}],
)
def test_choices_that_leave_no_keyword_set_give_a_note(steering):
    clues = cluecraft.generate("carpet", **steering)
    assert not clues and "no fair clue" in clues.note
