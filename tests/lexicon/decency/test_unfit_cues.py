import random

import cluecraft
from lexicon.decency.screen import Screen
from lexicon.decency.unfit_cues import dictionary_form
from lexicon.storage.files import rows

TABLE = {word: cues.split("; ") for word, cues in rows("decency/unfit-cues.tsv")}


def test_every_row_can_be_reached():
    assert [word for word in TABLE if dictionary_form(word) != word] == []


def test_no_listed_cue_is_offered():
    for word in random.Random(0).sample(sorted(TABLE), 60):
        offered = {cue.text for cue in cluecraft.cues(word, 100)}
        assert offered.isdisjoint(TABLE[word]), word


def test_a_row_covers_inflections_and_only_its_own_word():
    assert Screen("widowers").misdefines("dead men")
    assert not Screen("corpses").misdefines("dead men")
