"""ipuz, .puz, XML and .xd in the less usual forms that their specifications and writers allow."""

import json
import struct

import puz
import pytest
from puzzles import samples
from puzzles.samples import ANSWERS, answers, entries, filled

import cluecraft

FINISHED = dict.fromkeys(ANSWERS, "Mine")


def ipuz(clues, **fields):
    return json.dumps(json.loads(samples.ipuz()) | {"clues": clues} | fields).encode()


def across_lite(clues):
    file = puz.load(samples.across_lite())
    file.clues = [clues.get(label, "Mine (5)") for label in sorted(ANSWERS)]
    return file.tobytes()


@pytest.mark.parametrize("checksums", [[(0x10, "8s")], [(0x10, "8s"), (0, "2s")]])
def test_puz_checksums_may_leave_out_the_notes(checksums):
    content = bytearray(samples.across_lite())
    bare = puz.load(bytes(content))
    bare.notes = ""
    for at, size in checksums:
        struct.pack_into(size, content, at, *struct.unpack_from(size, bare.tobytes(), at))
    assert puz.load(filled(bytes(content))).notes == "Mine"
    with pytest.raises(cluecraft.FileError, match="checksum"):
        entries(bytes(content).replace(b"PLANE", b"PLANT"))


@pytest.mark.parametrize(
    ("clues", "letters"),
    [
        ({"1a": "(+3d) Both (9)", "3d": "See 1a"}, "PLANEATEN"),
        ({"1a": "(+3d) Both (9)", "3d": ""}, "PLANEATEN"),
        ({"1a": "Both (9)", "3d": "[DRAFT] See 1"}, "PLANEATEN"),
        ({"1a": "Both (5,5)", "3d": "See 1"}, "PLANE EATEN"),
    ],
)
def test_the_enumeration_says_whether_a_shared_square_counts_once(clues, letters):
    first, *rest = entries(across_lite(clues))
    assert (first.label, first.answer, first.miscount, len(rest)) == ("1a/3d", letters, None, 4)


@pytest.mark.parametrize(
    "clues",
    [
        {"1d": "Both (5,5)"},
        {"1d": "(+4a) Both", "1a": "Flat"},
        {"1d": "Both (5,5)", "1a": "Three (5,5,5)", "2d": "See 1a", "3d": "See 1a"},
    ],
)
def test_see_1_means_the_1_that_has_room(clues):
    assert answers(across_lite(clues | {"4a": "See 1"}))["1d/4a"] == "PASTA SCENT"


@pytest.mark.parametrize(
    "content",
    [
        ipuz({"Across": [[1, "Anew"], {"number": 4, "clue": "Flat"}]}, fakeclues=True),
        ipuz({"Across": ["Anew", "Flat"]}),
        ipuz({"Across": [{"label": "*", "clue": "Anew"}, {"label": "*", "clue": "Flat"}]}),
    ],
)
def test_clues_that_do_not_say_where_they_go_get_no_answer_and_no_company(content):
    assert [entry.answer for entry in entries(content)] == ["", ""]
    assert filled(content) == content


def test_a_diagramless_grid_is_numbered_from_its_solution():
    open_grid = [[1, 2, 3, 4, 5], *([number, 0, 0, 0, 0] for number in range(6, 10))]
    kind = ["http://ipuz.org/crossword/diagramless#1"]
    content = samples.ipuz(FINISHED, kind=kind, puzzle=open_grid)
    assert answers(content) == ANSWERS
    assert filled(content) == content


def test_ipuz_directions_beyond_across_and_down():
    found = answers(ipuz({"Diagonal Up": [[1, "x"]], "Clues": [[4, "Smell"]]}))
    assert found["4a"] == "SCENT"
    rows = [list("CAB"), list("OAR"), list("WET")]
    square = {"dimensions": {"width": 3, "height": 3}, "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]]}
    clues = {"Diagonal": [[1, "Pet"]], "Diagonal Down Left:Back": [[3, "Cry"]]}
    found = answers(ipuz(clues, solution=rows, **square))
    assert (found["1"], found["3"]) == ("CAT", "BAW")


def test_an_ipuz_square_may_differ_by_direction():
    solution = [list(row) for row in samples.ROWS]
    solution[0][4] = {"Across": "T", "Down": "O"}
    found = answers(samples.ipuz(solution=solution))
    assert (found["1a"], found["3d"]) == ("PLANT", "OATEN")


def test_a_size_may_be_written_with_a_point():
    assert answers(samples.ipuz(dimensions={"width": 5.0, "height": 5.0})) == ANSWERS


def test_a_picture_is_a_clue():
    assert not entries(ipuz({"Across": [{"number": 1, "image": "a.png"}]}))[0].is_placeholder


def test_an_xml_cell_that_is_given_to_the_solver_is_a_letter():
    assert answers(samples.xml().replace(b'solution="C"', b'solution="C" type="clue"')) == ANSWERS


def test_escaped_markup_in_xml_is_text():
    content = samples.xml(FINISHED | {"1a": "&lt;b&gt; <i>or</i> &amp;amp;"})
    assert entries(content)[0].text == "<b> or &amp;"


@pytest.mark.parametrize(
    ("encoding", "clue"), [("windows-1250", "Łódź"), ("ISO-8859-2", "Škoda"), ("KOI8-R", "Да")]
)
def test_a_declared_encoding_is_read_and_kept(encoding, clue):
    clues = samples.CLUES | {"1a": clue}
    xml = samples.xml(clues).decode().replace("UTF-8", encoding)
    page = samples.page(clues).decode().replace("<script>", f"<meta charset={encoding}><script>")
    for text in (xml, page):
        written = filled(text.replace("é", "e").encode(encoding))
        assert entries(written)[0].text == clue
        assert clue.encode(encoding) in written


def test_an_unknown_encoding_is_named():
    with pytest.raises(cluecraft.FileError, match="encoding klingon"):
        entries(samples.xml().replace(b"UTF-8", b"klingon"))


@pytest.mark.parametrize("heading", ["## Credits", "## Grid notes", "## Clues I dropped"])
def test_a_heading_in_the_notes_of_an_xd_file_is_part_of_the_notes(heading):
    notes = f"\n\n{heading}\nTo my testers.\n\n\nAnd more.\n".encode()
    written = filled(samples.xd() + notes)
    assert answers(written) == ANSWERS
    assert written == filled(samples.xd()) + notes


def test_xd_markup_may_nest():
    assert entries(samples.xd({"1a": "{*{/Flat/}*} one"}))[0].text == "Flat one"
