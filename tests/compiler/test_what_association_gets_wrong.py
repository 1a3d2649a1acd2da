"""Association alone promotes seven kinds of rubbish. Each has a rule, and a test here."""

import pytest

import cluecraft
from cluecraft.api.door import in_force
from cluecraft.compiler.request import Request
from cluecraft.corpus.associator import associator
from lexicon.cues.abbreviations import abbreviations
from lexicon.morphology.roots import share_root


def leaves(answer, limit=50):
    return [leaf for found in cluecraft.keywords(answer, limit) for leaf in found.rubric.leaves()]


def first_cues(word):
    return {cue.text for cue in cluecraft.cues(word, 10)}


def test_single_letters_come_only_from_the_standard_abbreviations():
    standard = {(entry.cue, entry.letters) for entry in abbreviations() if entry.kind == "standard"}
    short = [leaf for leaf in leaves("maestro", 100) if len(leaf.letters) == 1]
    assert short
    assert {(leaf.cue, leaf.letters) for leaf in short} <= standard


def test_two_abbreviations_do_not_associate():
    assert cluecraft.score("north", "south").passed
    [found] = cluecraft.keywords("snap", 1, cues={"S": "south", "N": "north"})
    assert {"north", "south"} not in [{pair.word1, pair.word2} for pair in found.pairs]


@pytest.mark.parametrize(
    ("answer", "root"),
    [("seaports", "PORTS"), ("smuggler", "SMUGGLE"), ("adaptable", "ADAPT"), ("teacher", "TEACH")],
)
def test_the_answer_does_not_leak(answer, root):
    sets = cluecraft.keywords(answer, 50)
    assert sets
    for found in sets:
        printed = [found.definition, *(leaf.cue for leaf in found.rubric.leaves())]
        assert not any(share_root(text, answer) for text in printed)
        assert root not in [leaf.letters for leaf in found.rubric.leaves()]


@pytest.mark.parametrize(("answer", "root"), [("smuggler", "SMUGGLE"), ("adaptable", "ADAPT")])
def test_a_derivative_is_never_split_at_its_suffix(answer, root):
    pieces = {leaf.letters for rubric in cluecraft.rubrics(answer, 300) for leaf in rubric.leaves()}
    assert pieces and root not in pieces


def test_remote_senses_stay_out():
    assert "MD" not in {found.definition for found in cluecraft.keywords("down", 100)}
    assert "shells" not in {found.definition for found in cluecraft.keywords("routes", 100)}


def test_taxonomy_labels_stay_out():
    assert not first_cues("event") & {"psychological feature", "abstraction", "entity"}
    assert not first_cues("earth") & {"physical object", "physical entity", "entity"}


def test_one_meeting_of_rare_words_does_not_pass():
    assert not cluecraft.score("vanquishes", "ouster").passed
    assert not cluecraft.score("vanquishes", "ouster", measure="russian-doll").passed


def test_a_phrase_is_scored_by_its_head_or_not_at_all():
    sets = cluecraft.keywords("dahlia", 100)
    assert sets
    for found in sets:
        assert "gram" not in {word for pair in found.pairs for word in (pair.word1, pair.word2)}
    [found] = cluecraft.keywords("diurnal", 1, cues={"URN": "source of coffee", "DIAL": "mug"})
    assert {"source", "coffee"} not in [{pair.word1, pair.word2} for pair in found.pairs]


@pytest.mark.parametrize(
    ("answer", "piece"), [("stream", "REAM"), ("pastime", "TIME"), ("start", "ART")]
)
def test_a_cue_that_restates_the_answer_earns_nothing(answer, piece, monkeypatch):
    def associating():
        found = cluecraft.keywords(answer, 300)
        words = {word for each in found for pair in each.pairs for word in (pair.word1, pair.word2)}
        cues = {
            leaf.cue for each in found for leaf in each.rubric.leaves() if leaf.letters == piece
        }
        return cues & words

    word = min(associating())
    monkeypatch.setattr(Request, "restates", lambda self, text: text == word)
    assert word not in associating()


def test_a_good_pair_rises_into_the_first_ten():
    pairs = [{p.word1, p.word2} for found in cluecraft.keywords("diurnal") for p in found.pairs]
    assert {"coffee", "mug"} in pairs


def test_weak_sets_come_last_and_never_when_strict():
    passes = [found.passed for found in cluecraft.keywords("hacksaw", 200)]
    assert passes == sorted(passes, reverse=True)
    assert all(found.passed for found in cluecraft.keywords("hacksaw", 200, strict=True))
    assert not any(found.passed for found in cluecraft.keywords("hacksaw", threshold=1000))
    assert not cluecraft.keywords("hacksaw", threshold=1000, strict=True)


def test_passing_means_a_pair_above_the_calibrated_threshold():
    threshold = associator(
        in_force(),
    ).threshold
    clues = cluecraft.generate("teapot", 30)
    assert {clue.passed for clue in clues} == {True, False}
    for clue in clues:
        assert clue.passed == bool(clue.pairs)
        assert all(pair.score >= round(threshold, 4) for pair in clue.pairs)


@pytest.mark.parametrize(
    ("answer", "own_form"),
    [("mother-in-law", "MOTHERSINLAW"), ("sons-in-law", "SONINLAW"), ("oxen", "OX")],
)
def test_the_answers_own_singular_or_plural_is_no_piece(answer, own_form):
    clues = cluecraft.generate(answer, 30)
    assert clues
    assert own_form not in {leaf.letters for clue in clues for leaf in clue.rubric.leaves()}
