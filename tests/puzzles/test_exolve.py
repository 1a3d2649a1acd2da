"""Exolve files, read as Exolve reads them, and written so that it still can."""

import pytest
from puzzles import samples
from puzzles.samples import answers, entries, filled

import cluecraft
from cluecraft.puzzles.formats.base import Change
from cluecraft.puzzles.reading import parse_document


def puzzle(across="", down="", more="", rows=samples.ROWS):
    grid = "\n".join(rows).replace("#", ".")
    return (
        f"exolve-begin\nexolve-width: 5\nexolve-height: 5\nexolve-grid:\n{grid}\n"
        f"exolve-across:\n{across}\nexolve-down:\n{down}\n{more}\nexolve-end\n"
    ).encode()


@pytest.mark.parametrize("label", ["1", "1a", "1AC", "1across", "A1", "Across 1", "1 .", "1ac."])
def test_a_label_is_no_part_of_the_clue(label):
    first = entries(puzzle(f"{label} Flat (5)"))[0]
    assert (first.label, first.text) == ("1a", "Flat")


@pytest.mark.parametrize(
    "label", ["1/4", "1 / 4", "1,4", "1 & 4", "1 &amp; 4", "1 and 4", "1ac, 4ac", "1, 4 across"]
)
def test_every_way_to_link_lights(label):
    content = puzzle(f"{label} Both (5,5)")
    assert (entries(content)[0].answer, entries(content)[0].text) == ("PLANE SCENT", "Both")
    assert b"\n4 " not in filled(content)


@pytest.mark.parametrize(
    ("down", "label"),
    [
        ("1, 4 Both (10)", "1d/4a"),
        ("1, 1 Both (10)", "1d/1a"),
        ("2, 1 Both (10)\n1 X (5)", "2d/1a"),
    ],
)
def test_a_bare_number_is_sought_in_the_other_direction_too(down, label):
    assert len(answers(puzzle(down=down))[label].replace(" ", "")) == 10


def test_a_draft_is_not_taken_for_part_of_the_label():
    content = puzzle("1, 4 TODO (5,5)")
    [entry] = [entry for entry in entries(content) if entry.label == "1a/4a"]
    change = Change(0, entry.placing.lights[0], (), entry.answer, "A Roman hat", (8, 11), "5,5", "")
    written = parse_document(content).written([change])
    assert entries(written)[0].text == "A Roman hat"


def test_lights_with_other_labels_can_be_linked():
    content = puzzle("#a5 [P], [Q] Both (5,5)\n#a1 [Q] See P")
    assert answers(content)["Pa/Qa"] == "PLANE AGAIN"


def test_a_ring_of_lights_counts_its_corners_once():
    ring = "exolve-reversals: a1-e1 a5-a1"
    found = answers(puzzle("1, 3d, 6b, 5u Round (16)", more=ring))
    assert found["1a/3d/6a/5d"] == "PLANEATENIAGATSA"


@pytest.mark.parametrize(
    ("line", "text", "annotation"),
    [
        ("Key of F# major (5) # mine", "Key of F# major", ""),
        ("Dial #1 (5) why #", "Dial #1", "why"),
        ("<b>Flat (5)</b> [PLANE] why", "Flat", "why"),
        ("Flat (5) [try a pun] soon", "Flat", "[try a pun] soon"),
        ("Flat (5) [] [p]LANE (4)", "Flat", "[p]LANE (4)"),
        ("Flat (5, abbr.) _ _ [??] why", "Flat", "why"),
        ("Flat [] [PLANE] why", "Flat", "why"),
        ("Cut (saw)", "Cut (saw)", ""),
        ("<img src='a.png'> (5)", "[picture]", ""),
    ],
)
def test_where_a_clue_ends(line, text, annotation):
    first = entries(puzzle(f"1 {line}"))[0]
    assert (first.own_text, first.placing.clue.annotation) == (text, annotation)


@pytest.mark.parametrize(
    "tail", ["[5a]", "[5a] [AGAIN]", "[AGAIN] [A5]", "[again]", "[a1 b1 c1 r1c4 e1]"]
)
def test_a_jigsaw_clue_is_found_by_its_place_or_answer_and_none_is_added(tail):
    assert answers(puzzle(more=f"exolve-nodir:\n[Z] Anew (5) {tail}")) == {"Z": "AGAIN"}


@pytest.mark.parametrize(
    ("tail", "kept"),
    [
        ("(5) [5a]", "(5) [5a] [AGAIN]"),
        ("(5)* [AGAIN] [5a] _ _ _", "(5)* [AGAIN] [5a] _ _ _"),
        ("(5) [5a] _[?? ???]", "(5) [5a] [AGAIN] _[?? ???]"),
        ("(<span>1,4</span>) (5)* [5a]", "(<span>1,4</span>) (5)* [5a] [A GAIN]"),
    ],
)
def test_a_draft_keeps_what_exolve_reads_after_the_enumeration(tail, kept):
    written = filled(puzzle(more=f"exolve-nodir:\n[Z] TODO {tail}"))
    assert f"[Z] ~{{New}}~ clue {kept} WHY\n" in written.decode()


def test_a_draft_replaces_the_concise_form_and_leaves_the_hint():
    written = filled(puzzle("1 TODO (5)\nHint: Mine\nConcise: Old\n4 Smell (5)\nConcise: Nose"))
    assert b"WHY\nHint: Mine\n4 Smell (5)\nConcise: Nose\n" in written


def test_an_enumeration_may_be_meant_to_differ_from_the_grid():
    clues = "1 TODO (6)\n4 TODO (6) [ASCENT]\n5 TODO (5)"
    content = puzzle(clues, more="exolve-option: ignore-unclued ignore-enum-mismatch")
    assert answers(content) == {"1a": "", "4a": "ASCENT", "5a": "AGAIN"}
    assert not any(entry.miscount for entry in entries(content))
    assert b"1 TODO (6)\n4 ~{New}~ clue (6) [ASCENT]" in filled(content)


def test_decorators_are_not_squares_and_a_diagramless_grid_gets_no_more_clues():
    assert answers(puzzle(rows=["P{1}L{1,2}@ANE", *samples.ROWS[1:]])) == samples.ANSWERS
    assert answers(puzzle("1 Flat (5)", rows=["P*LANE", *samples.ROWS[1:]])) == {"1a": "PLANE"}


def test_a_missing_enumeration_is_reported_and_not_made_up(tmp_path):
    (tmp_path / "p.exolve").write_bytes(puzzle("1 Flat panel damaged\n4 TODO"))
    checked = cluecraft.puzzle_check(tmp_path / "p.exolve")
    [finding] = [each for each in checked.findings if each.code == "missing-enumeration"]
    assert (finding.labels, finding.severity, checked[0].enumeration) == (("1a",), "warning", "")
    page = tmp_path / "sheet.html"
    (tmp_path / "p.exolve").write_bytes(puzzle("1 Flat", more="exolve-option: ignore-unclued"))
    cluecraft.puzzle_draft(tmp_path / "p.exolve", page)
    assert "PLANE<small> (5)" in page.read_text(encoding="utf-8")
