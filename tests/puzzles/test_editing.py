"""A clue saved from the workbench reaches the file, and nothing else there changes or is lost."""

import csv
import io
import json
import random
import re

import pytest
from puzzles import samples

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.puzzles import exports
from cluecraft.puzzles.editing import pasted
from cluecraft.puzzles.editing.desk import ConflictError, Desk
from cluecraft.puzzles.editing.history import Writing
from cluecraft.puzzles.editing.overview import Overseer

PLANE, SCENT, PASTA = "1a:PLANE:1", "4a:SCENT:1", "1d:PASTA:1"


@pytest.fixture
def desk_with(tmp_path):
    def desk_with(content, suffix=".ipuz"):
        (tmp_path / f"p{suffix}").write_bytes(content)
        return Desk(tmp_path / f"p{suffix}", tmp_path / "kept")

    return desk_with


def version(desk, key):
    return desk.read(gathered()).versions[key]


def save(desk, key, text, **fields):
    return desk.save(gathered(), key, version(desk, key).id, Writing(text, **fields))


def in_file(desk):
    return samples.clues_in(desk.path.read_bytes(), desk.path.suffix)


def overview(desk):
    overseer = Overseer(desk)
    while "waiting" in {entry.verdict for entry in overseer.overview(gathered()).entries}:
        pass
    return overseer, overseer.overview(gathered())


@pytest.mark.parametrize("suffix", samples.WRITERS)
def test_one_clue_changes_in_every_format_and_undo_restores_the_bytes(desk_with, suffix):
    original = samples.WRITERS[suffix]()
    desk = desk_with(original, suffix)
    before, blank = in_file(desk), version(desk, PASTA).writing
    save(desk, PASTA, "Tapas coo")
    save(desk, PASTA, "Tapas cooked for Italian food")
    after = in_file(desk)
    text, annotation = after.pop("1d")
    assert text == "Tapas cooked for Italian food (5)"
    assert annotation == (None if suffix == ".puz" else "(TAPAS)*")
    assert after == {label: clue for label, clue in before.items() if label != "1d"}
    desk.save(gathered(), PASTA, version(desk, PASTA).id, blank)
    assert desk.path.read_bytes() == original


@pytest.mark.parametrize("suffix", samples.WRITERS)
def test_whatever_is_typed_is_saved_as_text_or_refused(desk_with, suffix):
    pieces = ["<b>", "&amp;", "`", "${x}", '"', "~", "}~", "#", "\t", "\n", "\0", "=", "[A]", "(3)"]
    pieces += ["é", "exolve-end", "</script>", " word", "\\", ",", "See 1", "😀"]
    desk, dice = desk_with(samples.WRITERS[suffix](), suffix), random.Random(suffix)
    kept = {k: e.text for k, e in desk.read(gathered()).entries.items() if k != SCENT}
    for _ in range(12):
        text = "".join(dice.choices(pieces, k=4)) + " end"
        save(desk, SCENT, text)
        now = {key: entry.text for key, entry in desk.read(gathered()).entries.items()}
        assert now.pop(SCENT).endswith("end")
        assert now == kept


def test_a_clue_that_would_link_two_answers_is_refused(desk_with):
    desk = desk_with(samples.exolve().replace(b"damaged (5)", b"damaged"), ".exolve")
    before = desk.path.read_bytes()
    with pytest.raises(cluecraft.InputError, match="read differently"):
        save(desk, SCENT, "See 1 across")
    assert desk.path.read_bytes() == before


def test_a_change_on_disk_to_another_clue_is_kept(desk_with):
    desk = desk_with(samples.ipuz())
    base = version(desk, PASTA).id
    desk.path.write_bytes(samples.ipuz(samples.CLUES | {"4a": "Theirs"}))
    desk.save(gathered(), PASTA, base, Writing("Mine"))
    assert (in_file(desk)["4a"][0], in_file(desk)["1d"][0]) == ("Theirs (5)", "Mine (5)")


def test_an_edit_of_a_clue_that_has_since_changed_writes_nothing(desk_with, tmp_path):
    desk = desk_with(samples.ipuz())
    base = version(desk, PASTA).id
    save(Desk(desk.path, tmp_path / "kept"), PASTA, "From a second workbench")
    with pytest.raises(ConflictError):
        desk.save(gathered(), PASTA, base, Writing("Mine"))
    assert in_file(desk)["1d"][0] == "From a second workbench (5)"


def test_the_history_has_a_clue_that_another_program_wrote_over(desk_with):
    desk = desk_with(samples.ipuz())
    for text in ("Aircraft is lev", "Aircraft is level", "Tool for tree"):
        save(desk, PLANE, text)
    desk.path.write_bytes(samples.ipuz(samples.CLUES | {"1a": ""}))
    earlier = [each.writing.text for each in desk.earlier(gathered(), PLANE)]
    assert earlier == ["Tool for tree", "Aircraft is level", samples.OWN_CLUE]


def test_a_read_only_file_is_not_replaced(desk_with):
    desk = desk_with(samples.ipuz())
    desk.path.chmod(0o444)
    with pytest.raises(cluecraft.FileError, match="read-only"):
        save(desk, PASTA, "Mine")
    assert desk.path.read_bytes() == samples.ipuz()


@pytest.mark.parametrize(
    ("suffix", "old", "kept"),
    [
        (".ipuz", "<i>Airbus</i> or H<sub>2</sub>O", "2 <i>Airbus</i> or H<sub>2</sub>O jets"),
        (".xml", "<i>Airbus</i> or H<sub>2</sub>O", "2 <i>Airbus</i> or H<sub>2</sub>O jets"),
        (".exolve", "~{<i>Airbus</i>}~ or ~{H2O}~", "2 ~{<i>Airbus</i>}~ or ~{H2O}~ jets"),
        (".xd", "{/Airbus/} or H2O", "2 {/Airbus/} or H2O jets"),
    ],
)
def test_words_that_stay_keep_their_markup(desk_with, suffix, old, kept):
    desk = desk_with(samples.WRITERS[suffix](samples.CLUES | {"1a": old}), suffix)
    save(desk, PLANE, "2 Airbus or H2O jets")
    assert kept in desk.path.read_text("utf-8").replace("&#50;", "2")


def test_a_parse_outlasts_the_workbench_where_the_format_has_no_place_for_it(desk_with, tmp_path):
    desk = desk_with(samples.across_lite(), ".puz")
    save(desk, PASTA, "Done with a dish", parse="PAST (done with) + A")
    assert version(Desk(desk.path, tmp_path / "kept"), PASTA).writing.parse.startswith("PAST")


def test_a_drafted_annotation_follows_the_text_but_the_setters_own_stays(desk_with):
    root = json.loads(samples.ipuz(samples.CLUES | {"1a": "Flat panel damaged", "4a": "Smell"}))
    for clue, said in zip(root["clues"]["Across"], ("(PANEL)*", "ask Ann", "idea"), strict=True):
        clue["explanation"] = said
    desk = desk_with(json.dumps(root).encode())
    writings = [entry.writing for entry in overview(desk)[1].entries[:3]]
    assert [writing.parse for writing in writings] == ["", "ask Ann", ""]
    save(desk, "5a:AGAIN:1", "A profit once more")
    assert in_file(desk)["5a"][1].endswith("Note: idea")


def test_a_typed_enumeration_sets_the_breaks_only_if_it_adds_up(desk_with):
    desk = desk_with(samples.ipuz())
    save(desk, PASTA, "Mine (4,1)")
    save(desk, SCENT, "Mine (9)")
    assert (in_file(desk)["1d"][0], in_file(desk)["4a"][0]) == ("Mine (4,1)", "Mine (5)")


def test_a_review_names_what_the_clue_repeats_or_gives_away(desk_with):
    overseer, _ = overview(desk_with(samples.ipuz(samples.CLUES | {"1a": "Flat panel damaged"})))
    review = overseer.review(gathered(), PASTA, Writing("Damaged  tapas for Italian food"))
    assert "repeated-indicator" in {finding.code for finding in review.findings}
    assert [(slot.role, slot.text) for slot in review.reading.slots[:2]] == [
        ("indicator", "Damaged"),
        ("fodder", "tapas"),
    ]
    assert overseer.repeats(PASTA, [review.reading.clue]) == ["“damaged” is in 1a"]


def test_exports_keep_a_clue_as_text(desk_with):
    desk = desk_with(samples.across_lite(), ".puz")
    save(desk, PASTA, '=SUM("a", <b>)', parse="@mine")
    now = desk.read(gathered())
    annotations = now.annotations(gathered())
    table = exports.clue_database(now.puzzle, annotations).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(table)))[-1] == ["PASTA", '\'=SUM("a", <b>)', "'@mine"]
    puzzle, solution = exports.proof(now.puzzle, annotations).decode().split('class="solution"')
    assert "&lt;b&gt;)&nbsp;(5)" in puzzle
    assert "PASTA" not in puzzle
    assert not re.search(r'class="letter"[^>]*>\w', puzzle)
    assert "<b>PASTA</b> @mine" in solution


def test_the_sheet_points_a_linked_light_to_its_clue(desk_with):
    content = samples.exolve({"1a": "Mine", "5a": "Last"}).replace(
        b"1 Mine (5)", b"1, 2d Mine (5,5)"
    )
    now = desk_with(content, ".exolve").read(gathered())
    sheet = exports.proof(now.puzzle, now.annotations(gathered())).decode()
    lines = re.findall(r"<p><b>(.*?)</b><span>(?:<i>)?([\w ]*)", sheet)
    assert (lines[0], lines[4]) == (("1, 2d", "Mine"), ("2", "See 1 across"))


def test_pasted_answers_join_the_list_with_their_clues(tmp_path):
    context = gathered()
    path, _ = pasted.new_list(context, tmp_path, "piece of cake")
    desk = Desk(path, tmp_path)
    save(desk, ":PIECEOFCAKE:1", 'Easy "slice"')
    pasted.add_answers(context, desk, "Across\n1 HASBEEN (3-4)\nDown\n2 plane\tFlat panel damaged")
    assert [(e.label, e.enumeration, e.text) for e in desk.read(context).entries.values()] == [
        ("PIECE OF CAKE", "5,2,4", 'Easy "slice"'),
        ("1a", "3-4", ""),
        ("2d", "5", "Flat panel damaged"),
    ]
    newer, _ = pasted.new_list(context, tmp_path, "word")
    assert pasted.latest_list(tmp_path) == newer != path
