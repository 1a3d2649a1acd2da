"""A cached table of cues gives what the same rows give in memory."""

import random

import pytest

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.vocabulary import choosing, cue_tables

WORDS = ["urn", "mouse", "zorb", "bag of zorbs", "flee", "café", "q", "quit", "blorp", "ret"]
CUES = ["big ball", "Big Ball", "take wing", "small café", "thief", "Mickey, say", "roll"]


@pytest.fixture
def afresh(desk, monkeypatch):
    """The vocabulary of a new run, in which files of this size are cached."""

    def afresh(cached_from=100):
        monkeypatch.setattr(cue_tables, "CACHED_FROM_BYTES", cached_from)
        choosing._built.cache_clear()
        return gathered().vocabulary

    pick = random.Random(1)
    for name, count in ("a", 2), ("b", 30), ("c", 2), ("d", 30):
        rows = (
            f"{pick.choice(WORDS)}\t{pick.choice(CUES)}\t{pick.choice(['', 'noun', 'verb'])}\n"
            for _ in range(count)
        )
        desk.write(f"cues/{name}.tsv", "".join(rows))
    desk.settings('cues = "cues"')
    return afresh


def knowledge(vocabulary):
    pieces = [word.upper().replace(" ", "").replace("É", "E") for word in WORDS]
    pieces += ["MICE", "FLED", "ZORBS", "ZORBED", "ZOR", "XQZ", ""]
    costs = vocabulary.piece_costs
    return (
        [(vocabulary.cues(piece), piece in costs, costs.get(piece)) for piece in pieces],
        [vocabulary.cued_by(text) for text in (*CUES, "took wing", "big balls", "big", "a\tb")],
        sorted(costs),
        vocabulary.obscure_pieces,
    )


def test_a_first_and_a_later_run_know_just_what_is_known_without_a_cache(afresh, desk, monkeypatch):
    expected = knowledge(afresh(cached_from=10**6))
    assert not (desk.home / "cache").exists()
    assert knowledge(afresh()) == expected
    assert len([*(desk.home / "cache").iterdir()]) == 2
    monkeypatch.setattr(cue_tables, "_arrays", lambda *_: pytest.fail("it was read again"))
    assert knowledge(afresh()) == expected


def test_an_edit_counts_and_damage_is_mended(afresh, desk):
    afresh()
    for path in (desk.home / "cache").iterdir():
        path.write_bytes(path.read_bytes().replace(b"thief", b"chief"))
    assert "MOUSE" not in afresh().cued_by("chief") and afresh().cued_by("thief")
    desk.write("cues/b.tsv", "glorp\tnew thing\n" * 10)
    assert "GLORP" in afresh().cued_by("new thing")


def test_a_bad_row_is_the_same_error_in_every_run(afresh, desk):
    afresh()
    desk.write("cues/b.tsv", "urn\tpot\n" * 20 + "urn\turn\n")
    for cached_from in 100, 100, 10**6:
        with pytest.raises(cluecraft.FileError, match=r"b\.tsv, line 21: 'urn' cannot be a cue"):
            afresh(cached_from)


def test_a_long_file_of_comments_adds_nothing(afresh, desk):
    desk.write("none.tsv", "# To come\n" * 20)
    desk.settings('cues = "none.tsv"')
    assert "ZORB" not in afresh().piece_costs
