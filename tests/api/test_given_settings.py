"""Settings that a program hands in, in place of the user's."""

import pickle

import cluecraft


def test_two_sets_are_in_force_side_by_side(desk):
    desk.settings('banned_words = ["pot"]')
    house = cluecraft.load_settings(desk.write("house.toml", 'banned_words = ["vase"]'))

    def texts(**given):
        return {cue.text for cue in cluecraft.cues("urn", **given)} & {"pot", "vase"}

    assert (texts(), texts(settings=house), texts()) == ({"vase"}, {"pot"}, {"vase"})
    assert texts(settings=cluecraft.load_settings()) == {"pot", "vase"}
    assert pickle.loads(pickle.dumps(house)) == house
    clues = cluecraft.generate("diurnal", 30, rubric="URN in DIAL", settings=house)
    assert clues
    assert not any("vase" in clue.text.lower() for clue in clues)


def test_corpora_are_kept_in_the_given_home(desk, tmp_path):
    apart = cluecraft.load_settings(home=tmp_path / "apart")
    text = desk.write("text.txt", "The otter swam up the river.")
    cluecraft.index(text, name="otters", tables=False, settings=apart)
    assert "otters" in [corpus.name for corpus in cluecraft.corpora(settings=apart)]
    assert "otters" not in [corpus.name for corpus in cluecraft.corpora()]
    assert cluecraft.score("otter", "river", corpus="otters", settings=apart).score is not None
