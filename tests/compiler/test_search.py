"""The search by meaning: keyword sets, the scoring seam, polishing and variety."""

import numpy as np
import pytest

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.compiler import features
from cluecraft.compiler.commands import make_request
from cluecraft.compiler.effort import QUICK
from cluecraft.compiler.pipeline import expanded, finished, searched
from cluecraft.critic.marking import Judgements


def search(answer, marker, effort=QUICK):
    request = make_request(gathered(), answer, {})
    drafts, _ = searched(request, expanded(request, None, effort), marker, effort)
    return list(finished(request, drafts[:]))


def test_any_batch_scorer_can_be_put_in():
    def likes_possessives(texts):
        marks = np.array([5.0 * ("'s " in text) for text in texts], np.float32)
        return Judgements(marks, marks)

    first = search("garden", likes_possessives, QUICK._replace(marked=60, rewrites=40))[0]
    assert "'s " in first.text
    assert first.mark == 5


def test_polishing_finds_clues_that_the_critic_prefers():
    marks, rough = gathered().critic.judge, QUICK._replace(beam=300, marked=20)
    gains = [
        search(answer, marks, rough)[0].score
        - search(answer, marks, rough._replace(rounds=0))[0].score
        for answer in ("lantern", "meadow", "parcel")
    ]
    assert min(gains) >= 0
    assert max(gains) > 0


def test_a_misspelt_feature_is_an_error(monkeypatch):
    monkeypatch.setattr(features, "rows", lambda name: [["misspelt", "flunecy", "1"]])
    with pytest.raises(LookupError, match="flunecy"):
        features.weights("misspelt")


@pytest.mark.parametrize("answer", ["lantern", "meadow", "parcel"])
def test_strict_keeps_just_what_passes(answer):
    every = cluecraft.generate(answer, 40)
    passing = [clue for clue in every if clue.passed]
    assert passing
    assert list(cluecraft.generate(answer, len(passing), strict=True)) == passing


def test_each_idea_is_shown_once_and_an_indicator_never_makes_a_pair():
    clues = cluecraft.generate("pirate", 20)
    keywords = [[clue.definition, *(leaf.cue for leaf in clue.rubric.leaves())] for clue in clues]
    assert len(set(map(frozenset, keywords))) == len(clues) == 20
    assert any(clue.pairs for clue in clues)
    for clue, texts in zip(clues, keywords, strict=True):
        printed = " ".join(texts).lower()
        assert all(pair.word1 in printed and pair.word2 in printed for pair in clue.pairs)


def test_explain_counts_the_sets_and_gives_each_pair_by_the_papers_measures():
    found = cluecraft.generate("diurnal", 30, explain=True)
    assert found.sets.rubrics > 50
    assert found.sets.considered > found.sets.passed > 0
    pair = next(pair for clue in found for pair in clue.pairs)
    for name in ("russian-doll", "csr", "dice"):
        score = cluecraft.score(pair.word1, pair.word2, measure=name).score
        assert pair.measures[name] == pytest.approx(score or 0, abs=1e-3)


def test_deep_reports_progress_and_does_no_worse():
    done = []
    [deep] = cluecraft.generate("otter", 1, deep=True, progress=lambda _, share: done.append(share))
    assert deep.score >= cluecraft.generate("otter", 1)[0].score - 0.5
    assert done == sorted(done) != []


def test_words_can_be_asked_for_and_ruled_out():
    clues = cluecraft.generate("diurnal", with_words="coffee", without_words=["daily", "consume"])
    assert clues
    for clue in clues:
        assert "coffee" in clue.text.lower()
        assert not any(word in clue.text.lower() for word in ("daily", "consum"))
    assert "zymurgy" in cluecraft.generate("cat", with_words="zymurgy xylophone").note


def test_rewording_changes_one_slot_alone():
    [clue] = cluecraft.generate("diurnal", 1, rubric="URN in DIAL", cues={"DIAL": "mug"})
    for number, span in enumerate(clue.spans):
        others = cluecraft.rewordings("diurnal", clue, number, 5)
        assert others or span.role != "definition"
        for other in others:
            assert other.text != clue.text
            assert other.text.startswith(clue.text[: span.start].rstrip())
            assert other.text.endswith(clue.text[span.end :])


@pytest.mark.parametrize("answer", ["enraged", "vile"])
def test_fodder_that_means_the_answer_makes_an_and_lit(answer):
    clues = cluecraft.generate(answer, 200, devices="anagram")
    whole = [clue for clue in clues if clue.definition == clue.text]
    assert whole
    assert all(clue.rubric.indicator and clue.link is None for clue in whole)


def test_a_clue_is_not_reworded_for_another_answer():
    [clue] = cluecraft.generate("diurnal", 1, rubric="URN in DIAL")
    with pytest.raises(cluecraft.InputError, match="not for PLANE"):
        cluecraft.rewordings("plane", clue, 0)


@pytest.mark.parametrize("option", ["with_words", "without_words"])
def test_a_long_list_of_words_is_refused(option):
    with pytest.raises(cluecraft.InputError, match="limit of 200 words"):
        cluecraft.generate("plane", **{option: ["tea"] * 201})
