"""`puzzle check` proves the annotations and definitions that a file already has."""

import json

import pytest

import cluecraft


def checked(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return cluecraft.puzzle_check(tmp_path / name)


def as_list(*rows):
    return "number\tanswer\tclue\tdefinition\tannotation\n" + "".join(f"{row}\n" for row in rows)


@pytest.mark.parametrize(
    ("definition", "annotation", "verdict"),
    [
        ("Flat", "(PANEL)*", "sound"),
        ("Flat", "(PANELS)*", "faulty"),
        ("Level", "(PANEL)*", "faulty"),
        ("", "Thanks to my sister, who thought of this one on the train", "sound"),
        ("", "cryptic definition", "sound"),
    ],
)
def test_an_annotation_is_proved_or_else_the_clue_is_searched(
    definition, annotation, verdict, tmp_path
):
    row = f"1\tPLANE\tFlat panel damaged\t{definition}\t{annotation}"
    assert checked(tmp_path, "list.tsv", as_list(row))[0].verdict == verdict


@pytest.mark.parametrize(("marked", "verdict"), [(0, "sound"), (2, "unparsed")])
@pytest.mark.parametrize("kind", ["exolve", "ipuz"])
def test_a_marked_definition_is_the_only_one_tried(kind, marked, verdict, tmp_path):
    words = ["Flat", "panel", "damaged"]
    words[marked] = ("~{%s}~" if kind == "exolve" else "<u>%s</u>") % words[marked]
    clue = " ".join(words) + " (5)"
    files = {
        "exolve": "exolve-begin\nexolve-width: 5\nexolve-height: 1\nexolve-grid:\nPLANE\n"
        f"exolve-across:\n1 {clue}\nexolve-end\n",
        "ipuz": json.dumps(
            {
                "kind": ["http://ipuz.org/crossword#1"],
                "dimensions": {"width": 5, "height": 1},
                "puzzle": [[1, 0, 0, 0, 0]],
                "solution": [list("PLANE")],
                "clues": {"Across": [[1, clue]]},
            }
        ),
    }
    assert checked(tmp_path, f"puzzle.{kind}", files[kind])[0].verdict == verdict


def test_a_number_may_be_a_cue_in_an_annotation(tmp_path):
    rows = (
        "1\tVASE\tSave broken pot\t\t",
        "2\tDIURNAL\tDaily 1 in mug\tDaily\tURN (1) in DIAL (mug)",
    )
    entry = checked(tmp_path, "list.tsv", as_list(*rows))[1]
    assert (entry.verdict, entry.readings[0].text) == ("sound", "Daily 1 in mug")


def test_a_puzzle_with_a_clue_that_was_not_read_is_not_said_to_pass(tmp_path):
    rows = "1\tPLANE\tFlat panel damaged\t\t", "2\tSALMON\tFish and chips\t\t"
    result = checked(tmp_path, "list.tsv", as_list(*rows))
    assert [entry.verdict for entry in result] == ["sound", "unparsed"]
    assert not result.complete
    assert "Passed" not in result.report().summary
