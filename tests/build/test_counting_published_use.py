import lzma

import pytest

from cluecraft.build import weights
from cluecraft.build.published import explained
from lexicon.storage import files

ABBREVIATIONS = """# A comment
cue\tletters\tweight\tkind
sailor\tAB\t10\tstandard
Alberta\tAB\t9\tbarred
river\tR\t99\tstandard
the French\tLE\t1\tstandard
"""
INDICATORS = """text\tdevice\taction\tform\tside\tdirection\tweight
broken\tanagram\t-\tadjective\teither\tany\t20
wild\tanagram\t-\tadjective\teither\tany\t90
salad\tanagram\t-\tnoun\teither\tany\t5
"""
ANNOTATED = """answer\tclue\twordplay
ABLE\tCompetent sailor, the French\tAB (sailor) + LE (the French)
"""
PLAIN = """clue\tanswer
Fruit from broken cheap\tPEACH
Cheap salad fruit\tPEACH
Wild fruit, not cheap\tPEACH
"""


def test_a_gloss_counts_only_for_a_whole_piece_and_words_of_the_clue():
    row = {
        "clue": "Sailor finally gave in",
        "wordplay": "AB (sailor, able seaman) + [gav]E (finally) + IN (at home)",
    }
    assert weights.glossed_pieces(row) == {(("sailor",), "AB")}


@pytest.mark.parametrize(
    ("clue", "answer", "expected"),
    [
        ("Odd cheap fruit", "PEACH", ("anagram", ("odd",), ("fruit",))),
        ("Some hope aches, fruit", "PEACH", ("hidden", ("some",), ("fruit",))),
        ("Rats return to shine", "STAR", None),
        ("Fine fruit", "PEACH", None),
    ],
)
def test_fodder_is_found_by_its_letters(clue, answer, expected):
    assert weights.beside_fodder({"clue": clue, "answer": answer}) == expected


def test_weights_follow_use_within_their_band(tmp_path, monkeypatch):
    clues = tmp_path / "clues"
    clues.mkdir()
    (clues / "annotated.tsv").write_text(ANNOTATED)
    (clues / "blogged.tsv.xz").write_bytes(lzma.compress(b"answer\tclue\twordplay\n"))
    (clues / "plain.tsv.xz").write_bytes(lzma.compress(PLAIN.encode()))
    (tmp_path / "abbreviations.tsv").write_text(ABBREVIATIONS)
    (tmp_path / "indicators.tsv").write_text(INDICATORS)
    for module in files, weights:
        monkeypatch.setattr(module, "data_path", tmp_path.joinpath)
    assert explained(clues, "annotated.tsv", "tuning")

    for _ in range(2):  # a second build changes nothing
        weights.build(tmp_path)
        assert [row[2] for row in files.rows("abbreviations.tsv")] == ["100", "3", "10", "1"]
        assert [row[6] for row in files.rows("indicators.tsv")] == ["100", "20", "18"]
    assert (tmp_path / "abbreviations.tsv").read_text().startswith("# A comment\n")
