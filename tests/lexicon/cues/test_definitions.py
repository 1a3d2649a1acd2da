import random

import pytest

from lexicon.cues.lookup import DEFINITIONS_ONLY, cued_by, cues, distinct_senses, gloss
from lexicon.morphology.roots import share_root
from lexicon.morphology.words import analyses, spellings, with_capitals
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of
from lexicon.storage.files import data_path
from lexicon.storage.tables import keyed

ANSWERS = [key.upper() for key, _ in random.Random(0).sample(list(keyed("entries").items()), 3000)]
OBLIQUE = [key.upper() for key, _ in random.Random(0).sample(list(keyed("oblique").items()), 400)]


def scores(answer):
    return {cue.text: cue.score for cue in cues(letters_of(answer))}


@pytest.mark.parametrize(
    "answer",
    [
        *("year-round", "game theory", "thirtieth", "testis"),
        *("urban myth", "Doctor Who", "The Merchant of Venice", "Mangalore"),
        *("re-enters", "dickier", "ad-libber", "pull one's leg"),
    ],
)
def test_each_kind_of_answer_has_a_definition(answer):
    assert max(scores(answer).values()) > 0.5


def test_no_definition_leaks_or_offends_and_each_leads_back():
    for letters in ANSWERS:
        found = cues(letters)
        for cue in found:
            assert not share_root(cue.word, cue.text), cue
            assert not is_offensive(cue.text), cue
            assert gloss(cue.sense), cue
        assert not found or letters in cued_by(found[0].text), found[0]


@pytest.mark.parametrize(
    ("answer", "loose"), [("ard", "tool"), ("nested", "cuddled"), ("redness", "rarity")]
)
def test_a_loose_cue_is_not_relied_on(answer, loose):
    found = scores(answer)
    assert found.get(loose, 0) < min(0.65, max(found.values()))


def test_a_broader_term_does_not_take_a_sense_from_its_own_class():
    solvent = next(cue for cue in cues("ETHER") if cue.text == "solvent")
    assert "space" not in gloss(solvent.sense)


def test_oblique_cues_come_early_and_lead_back():
    for letters in OBLIQUE:
        found = cues(letters)
        assert [cue.score for cue in found] == sorted((cue.score for cue in found), reverse=True)
        assert len({cue.text.lower() for cue in found}) == len(found)
        for place, cue in enumerate(found):
            if cue.relation in ("oblique", "whimsical"):
                assert place < 30, cue
                assert "?" not in cue.text
                assert cue.head in ("", *cue.text.split())
                assert letters in cued_by(cue.text)


def test_an_oblique_cue_belongs_to_the_form_that_it_was_written_for():
    written = {}
    for path in data_path("oblique").glob("*.tsv"):
        for line in path.read_text(encoding="utf-8").splitlines():
            word, _, texts = line.partition("\t")
            written[letters_of(word)] = written.get(letters_of(word), 0) + texts.count("|") + 1
    for letters in OBLIQUE:
        for form in (letters, letters + "S", letters + "ED"):
            found = [cue for cue in cues(form) if cue.relation in ("oblique", "whimsical")]
            assert len(found) <= written.get(form, 0)


def test_a_literal_reading_can_be_half_of_a_double_definition():
    pairs = [
        (cue, found[0])
        for found in map(cues, ANSWERS)
        for cue in found
        if cue.relation == "literal-reading" and found[0].relation not in DEFINITIONS_ONLY
    ]
    assert pairs
    assert all(distinct_senses(*pair) for pair in pairs if pair[1].score >= 0.8)


def test_a_phrase_has_its_word_breaks_and_is_still_read_at_its_head():
    assert "Mediterranean fruit fly" in spellings("MEDITERRANEANFRUITFLY")
    assert ("nut roast", "n", "s") in analyses("nut roasts")


@pytest.mark.parametrize(
    "text",
    ["New Guinea", "old New Guinea map", "English tea", "dead calm", "the birds", "a guinea"],
)
def test_names_alone_get_their_capitals_back(text):
    assert with_capitals(text.lower()) == text
