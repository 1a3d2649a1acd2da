"""What the search does with risks, which are made up here so that the right result is known."""

import re
from types import SimpleNamespace

import pytest

import cluecraft
from cluecraft.compiler.scoring import tact


@pytest.fixture
def vetted_by(monkeypatch):
    def vetted_by(risk):
        made_up = SimpleNamespace(risk=lambda _, clue: risk(clue))
        monkeypatch.setattr(tact, "vetter", lambda: made_up)

    return vetted_by


def has(word, text):
    return bool(re.search(rf"\b{word}\b", text, re.I))


def test_a_risky_surface_is_left_out_and_the_list_is_filled(vetted_by):
    vetted_by(lambda clue: 0.0)
    word = max(re.findall(r"\w+", cluecraft.generate("lantern")[0].text), key=len)
    vetted_by(lambda clue: 0.9 * has(word, clue))
    clues = cluecraft.generate("lantern")
    assert len(clues) == 10
    assert not any(has(word, clue.text) for clue in clues)


def test_a_slight_risk_costs_points_and_is_explained(vetted_by):
    vetted_by(lambda clue: 0.0)
    [free] = cluecraft.generate("lantern", 1, explain=True)
    vetted_by(lambda clue: 0.02)
    [costly] = cluecraft.generate("lantern", 1, explain=True)
    [loss] = [reason.contribution for reason in costly.reasons if reason.feature == "risk"]
    assert loss < 0 and costly.score == pytest.approx(free.score + loss, abs=0.02)


@pytest.mark.parametrize(
    ("answer", "risk", "count"),
    [("lantern", 0.02, 10), ("toddler", 0.02, 3), ("gandhi", 0.02, 3), ("toddler", 0.1, 1)],
)
def test_a_touchy_answer_with_no_bland_clue_gets_only_a_few(vetted_by, answer, risk, count):
    vetted_by(lambda clue: risk)
    assert len({clue.text for clue in cluecraft.generate(answer)}) == count


def test_wordplay_is_listed_if_every_surface_might_offend(vetted_by):
    vetted_by(lambda clue: 0.9)
    found = cluecraft.generate("lantern")
    assert len(found) == 0 and found.wordplay
    assert "might offend" in found.note


@pytest.mark.parametrize(
    "steering",
    [{"definition": "ship's glim"}, {"cues": {"TERN": "glim bird"}}, {"with_words": "light"}],
)
def test_the_setters_own_words_are_not_held_against_a_clue(vetted_by, steering):
    vetted_by(lambda clue: 0.9 * has("glim|light", clue))
    clues = cluecraft.generate("lantern", **steering)
    assert clues and all(has("glim|light", clue.text) for clue in clues)
