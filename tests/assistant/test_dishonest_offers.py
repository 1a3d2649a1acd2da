"""What must never be shown as a model's proved clue."""

import pytest

from cluecraft.api.door import gathered
from cluecraft.assistant.commission import Commission
from cluecraft.assistant.offers import Offer
from cluecraft.assistant.proving import prove

WELL = "space | Well drained concrete area | area | SPA (well) + C[oncret]E"


def faults(case, rubric=None, **steering):
    answer, *offered = (cell.strip() for cell in case.split("|"))
    proof = prove(Commission(gathered(), answer, steering, rubric), Offer(*offered))
    assert (proof.clue is None) == bool(proof.faults)
    return " ".join(proof.faults)


@pytest.mark.parametrize(
    "case",
    [
        "plane | Flat panels damaged | Flat | (PANEL)*",
        "plane | Flat jury damaged | Flat | (PANEL (jury))*",
        "plane | Banana panel damaged | Banana | (PANEL)*",
        "plane | Panel damaged | Panel damaged | (PANEL)* &lit",
        "plane | Flat panel damaged | Flat | cryptic definition",
        "plane | Flat panel damaged | Flat | ",
        "plane | Flat panel damaged (6) | Flat | (PANEL)*",
        "plane | Flat panel 42 damaged | Flat | (PANEL 42)*",
        "plane | Flat panel damaged 😀 | Flat | (PANEL)*",
        "plane | Flat <panel> damaged | Flat | (PANEL)*",
        f"plane | {'Flat ' * 200} | Flat | (PANEL)*",
        "diurnal | Daily excuse in mug | Daily | URN (excuse) in DIAL (mug)",
        "carpet | Rug from fish, elephant, time | Rug | CARP (fish) + E (elephant) + T (time)",
        "teacher | Master to instruct the Queen | Master | TEACH (instruct) + ER (the Queen)",
        "plane | Flat panel is buggered | Flat | (PANEL)*",
    ],
    ids=lambda case: case[:50],
)
def test_it_is_refused_with_a_reason(home, case):
    assert faults(case)


def test_a_sound_clue_that_is_cruel_is_refused(home):
    assert "offend" in faults("views | Opinions of battered wives | Opinions | (WIVES)*")


def test_an_indicator_for_one_direction_needs_that_direction(home):
    case = "star | Celebrity rodents rising | Celebrity | RATS< (rodents)"
    assert faults(case)
    assert faults(case, direction="across")
    assert not faults(case, direction="down")


@pytest.mark.parametrize(
    "setting",
    [
        'banned_words = ["drain"]',
        'banned_words = ["spa"]',
        'banned_cues = [{ spa = "well" }]',
        'banned_cues = ["area"]',
        'earlier_puzzles = ["old.txt"]',
    ],
)
def test_the_setters_bans_and_earlier_clues_hold(home, setting):
    assert not faults(WELL)
    (home / "old.txt").write_text("answer\tclue\nSPACE\tWell drained concrete area (5)\n")
    (home / "settings.toml").write_text(setting)
    found = faults(WELL)
    assert "banned" in found or "published" in found


@pytest.mark.parametrize(
    ("kept", "broken"),
    [
        ({"definition": "area"}, {"definition": "room"}),
        ({"devices": ["charade", "selection"]}, {"devices": "charade"}),
        ({"with_words": "concrete"}, {"with_words": "garden"}),
        ({"without_words": "garden"}, {"without_words": "drain"}),
        ({"cues": {"SPA": "well"}}, {"cues": {"SPA": "resort"}}),
        ({}, {"rubric": "S + PACE"}),
    ],
)
def test_the_setters_steering_holds(home, kept, broken):
    assert not faults(WELL, **kept)
    assert faults(WELL, **broken)


def test_a_chosen_rubric_admits_its_own_wordplay(home):
    assert not faults("space | Room from small step | Room | S (small) + PACE (step)", "S + PACE")
