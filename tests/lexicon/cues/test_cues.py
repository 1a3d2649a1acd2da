import random

import pytest

from lexicon.cues.lookup import RELATIONS, cued_by, cues, distinct_senses, gloss
from lexicon.morphology.roots import share_root
from lexicon.morphology.words import familiarity, piece_costs, spellings
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of

SAMPLE = random.Random(0).sample(sorted(piece_costs()), 1500)


def usable(letters):
    return {cue.text: cue for cue in cues(letters) if cue.score > 0.5}


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("DIAL", "mug"),
        ("TAR", "sailor"),
        ("EXE", "river"),
        ("URN", "source of coffee"),
        ("URNS", "vases"),
        ("QUIT", "gave up"),
        ("GAVEUP", "surrendered"),
        ("HUE", "colour"),
        ("SEDATELY", "calmly"),
    ],
)
def test_the_stock_cues_are_known(letters, text):
    assert text in usable(letters)


def test_british_spellings_are_printed():
    assert {"color", "colour"} & {cue.text for cue in cues("HUE")} == {"colour"}


def test_an_example_is_marked_and_a_broader_term_is_not():
    assert usable("DOG")["setter"].example
    assert not usable("SETTER")["dog"].example


def test_an_inflected_cue_keeps_its_grammar():
    cue = usable("URNS")["vases"]
    assert (cue.word, cue.pos, cue.inflection) == ("urns", "n", "s")
    assert "vase" in gloss(cue.sense)


def test_unknown_letters_have_no_cues():
    assert cues("QZXQ") == cues("") == cued_by("qzxq") == cued_by("") == ()


def test_cues_are_ranked_distinct_and_well_formed():
    for letters in SAMPLE:
        found = cues(letters)
        scores = [cue.score for cue in found]
        assert scores == sorted(scores, reverse=True)
        assert 0 < scores[-1] <= scores[0] <= 1
        assert len({cue.text.lower() for cue in found}) == len(found)
        assert cues(letters, 3) == found[:3]
        for cue in found:
            assert letters_of(cue.word) == letters
            assert cue.relation in RELATIONS
            assert cue.head in ("", *cue.text.split())


def test_no_cue_leaks_its_word_or_offends():
    for letters in SAMPLE:
        for cue in cues(letters):
            assert not share_root(cue.word, cue.text), cue
            assert not is_offensive(cue.text), cue


@pytest.mark.parametrize(
    ("letters", "text"), [("SEAPORTS", "ports"), ("PORTS", "port wines"), ("TSAR", "czar")]
)
def test_the_answer_does_not_leak(letters, text):
    assert cues(letters) and text not in usable(letters)


@pytest.mark.parametrize(
    ("letters", "text"), [("DOWN", "MD"), ("DOWN", "physician"), ("ROUTES", "shells")]
)
def test_remote_senses_are_not_usable(letters, text):
    assert cues(letters) and text not in usable(letters)


@pytest.mark.parametrize(
    ("letters", "text"),
    [("EVENT", "psychological feature"), ("EARTH", "physical object"), ("TANSY", "organism")],
)
def test_taxonomy_labels_are_not_cues(letters, text):
    assert cues(letters) and text not in {cue.text for cue in cues(letters)}


@pytest.mark.parametrize(
    ("letters", "text"), [("EGG", "nut"), ("COW", "woman"), ("FROG", "Frenchman")]
)
def test_offensive_senses_stay_out(letters, text):
    assert cues(letters) and text not in {cue.text for cue in cues(letters)}


def test_the_reverse_look_up_finds_every_cue():
    chance = random.Random(2)
    for letters in SAMPLE[:500]:
        cue = chance.choice(cues(letters))
        assert letters in cued_by(cue.text.upper()), cue


@pytest.mark.parametrize(
    ("letters", "first", "second", "distinct"),
    [
        ("CHANGE", "coins", "alter", True),
        ("DOWN", "feathers", "sad", True),
        ("MUG", "face", "rob", True),
        ("DOWN", "sad", "glum", False),
        ("MOAN", "groan", "wail", False),
        ("LEWD", "ribald", "lascivious", False),
    ],
)
def test_a_double_definition_needs_unrelated_senses(letters, first, second, distinct):
    a, b = usable(letters)[first], usable(letters)[second]
    assert distinct_senses(a, b) is distinct_senses(b, a) is distinct


def test_a_phrase_is_represented_by_the_word_that_carries_its_meaning():
    assert usable("URN")["source of coffee"].head == "coffee"
    assert usable("QUIT")["give up"].head == ""


def test_pieces_that_setters_use_are_cheap():
    costs = piece_costs()
    assert costs["TAR"] < costs["TARS"]
    assert costs["URN"] < costs["SAMOVAR"]


def test_codes_and_symbols_are_not_pieces():
    assert {"MD", "ZR", "EE", "RO", "T", "CUFT"}.isdisjoint(piece_costs())
    assert {"OX", "A", "PI"} <= piece_costs().keys()


def test_spellings_restore_breaks_and_capitals():
    assert spellings("HOBSONSCHOICE")[0] == "Hobson's choice"
    assert spellings("WELL")[:2] == ("well", "we'll")
    assert spellings("LONDON") == ("London",)


def test_familiarity_follows_frequency():
    assert familiarity("the") > familiarity("Coffee") > familiarity("samovar") > 0
    assert familiarity("qzxq") == familiarity("cof fee") == 0


@pytest.mark.parametrize("text", ["Germans", "US highways", "remortgaging"])
def test_an_inflected_cue_leads_back_whatever_its_case_or_rarity(text):
    assert any(text in [cue.text for cue in cues(letters)] for letters in cued_by(text))


@pytest.mark.parametrize(
    ("letters", "right", "wrong"),
    [
        ("RESTED", "lay", "lied"),
        ("FIBBED", "lied", "lay"),
        ("SURROUNDED", "ringed", "rang"),
        ("ENDURED", "borne", "born"),
        ("LIED", "fibbed", "rested"),
        ("HANGED", "executed", "dangled"),
    ],
)
def test_a_past_tense_follows_the_sense(letters, right, wrong):
    texts = [cue.text for cue in cues(letters)]
    assert right in texts
    assert wrong not in texts
    assert letters in cued_by(right)
