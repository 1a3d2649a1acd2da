"""What a user stored with release 0.1.0 (commit 9936eca) opens whole, and scores as it did.

That release wrote `0.1.0/home` and `0.1.0/scores.json`, from `0.1.0/sources`. Never write them
again: a later format needs a migration, and a folder of its own.
"""

import json
import math
import shutil
from pathlib import Path

import pytest

import cluecraft

RELEASED = Path(__file__).parent / "0.1.0"
RECORD = json.loads((RELEASED / "scores.json").read_bytes())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUECRAFT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(RELEASED / "home", tmp_path / "home")


@pytest.mark.parametrize(
    "query", RECORD["queries"], ids=lambda query: "-".join(map(str, query["options"].values()))
)
def test_scores_and_thresholds_are_as_they_were(query):
    scored = cluecraft.score_pairs(list(map(tuple, RECORD["pairs"])), **query["options"])
    related = cluecraft.related("otter", 4, **query["options"])
    assert [one.score for one in scored] == pytest.approx(query["scores"], abs=1e-6)
    assert {one.word: one.score for one in related} == pytest.approx(query["related"], abs=1e-6)
    # A negative threshold passed pairs below chance, and is read as 0.
    least = -math.inf if query["options"]["measure"] == "inverse-distance" else 0
    assert scored[0].threshold == max(query["threshold"], least)
    assert related.threshold == max(query["related_threshold"], least)


def test_a_threshold_saved_for_the_bundled_blend_keeps_its_precision():
    calibrated = cluecraft.calibrate("bundled", measure="blend", precision=99).measures["blend"]
    carried_over = cluecraft.score("coffee", "mug", corpus="bundled").threshold
    assert carried_over == pytest.approx(calibrated.threshold, abs=0.003)


def test_saving_for_the_bundled_tables_replaces_only_the_measure_named():
    def saved():
        return {one.measure: one.precision for one in cluecraft.corpora()[0].thresholds}

    cluecraft.calibrate("bundled", measure="blend", precision=95, save=True)
    assert saved() == {"blend": 95, "russian-doll": 99, "csr": 99, "dice": 99}


def test_saving_one_threshold_keeps_the_rest():
    def others():
        return [one for one in cluecraft.corpora()[1].thresholds if one.measure != "dice"]

    before = others()
    sets = RELEASED / "sources" / "village-sets.tsv"
    assert cluecraft.calibrate(measure="dice", sets=sets, save=True).saved
    assert others() == before and len(before) == 20


def test_the_settings_still_choose_the_corpus():
    assert cluecraft.score("otter", "violin").missing == ("violin",)
    assert [one.problem for one in cluecraft.corpora()] == [None, None]


def test_own_cues_and_bans_still_count(command):
    def cues(word):
        return {cue["text"] for cue in command("cues", word, "-n", 200, "--json").json[0]["cues"]}

    assert "tea maker" in cues("urn")
    assert "vessel" not in cues("urn")
    assert "electric car" in cues("ev")
    assert "chap" not in cues("fellow")


def test_own_word_lists_still_give_fodder(command):
    assert "ZORBLAX" in command("rubrics", "taxzolbarc", "--device", "anagram", "-n", 3).out


def test_every_setting_is_still_read(command):
    listed = command("settings").out
    for value in ("american", "parish", "doolally", "moist", "flower", "hidden-one-word"):
        assert value in listed
