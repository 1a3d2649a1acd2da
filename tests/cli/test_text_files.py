"""Files as people save them, and files that are not what they should be."""

import random

import pytest

from cluecraft import FileError
from cluecraft.core import textfiles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_text_is_read_back_however_odd(encoding):
    chance = random.Random(encoding)
    for _ in range(300):
        # In Windows Western, an accent before a space can never pass for UTF-8.
        text = "".join(chance.choices("ab \n\t,#[<é’£Œ“…\x1b½", k=chance.randrange(40))) + "é "
        assert textfiles.decode(text.encode(encoding), "it") == text


def test_a_declared_encoding_does_not_override_the_bytes():
    text = '<?xml version="1.0" encoding="windows-1252"?><a>café</a>'
    assert textfiles.decode(text.encode(), "it") == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"PK\x03\x04\x14\0\0\0", "not a text file"), (b"a\n" * 3_000_001, "3,000,000 lines")],
    ids=["workbook", "long"],
)
def test_a_batch_that_cannot_be_read_is_refused_whole(command, tmp_path, content, cause):
    (tmp_path / "batch").write_bytes(content)
    ran = command("cues", "--from", tmp_path / "batch")
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert cause in ran.err


def test_a_row_of_several_cells_is_not_one_answer(command, tmp_path):
    rows = ["plane\tflat", "plane,flat", '""', "\xa0", "eat, drink", ",golfclubs (4,5),,"]
    (tmp_path / "batch").write_text("\n".join(rows), "utf-8")
    tabbed, commas, *good = command("rubrics", "--from", tmp_path / "batch", "--json").json
    assert "columns" in tabbed["error"] and "columns" in commas["error"]
    assert [result["enumeration"] for result in good] == ["3,5", "4,5"]


def test_of_two_writers_that_may_not_replace_the_first_wins(tmp_path):
    path = tmp_path / ("n" * 250)
    textfiles.write_atomically(path, b"first", replace=False)
    with pytest.raises(FileError, match="exists"):
        textfiles.write_atomically(path, b"second", replace=False)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"first"]


@pytest.mark.parametrize("text", ["café", "it’s", "£5", "Dvořák", "кот"])
@pytest.mark.parametrize("stray", [b"\xa3", b"\x81", b"\xe9"])
def test_a_stray_byte_in_utf_8_is_named_by_its_line(text, stray):
    with pytest.raises(FileError, match="line 3"):
        textfiles.decode(f"{text}\nplain\n".encode() + stray + b" pen\n", "it")


def test_windows_text_that_could_pass_for_utf_8_in_one_place_is_read():
    assert textfiles.decode("CAFÉ’S café".encode("cp1252"), "it") == "CAFÉ’S café"


def test_a_batch_with_its_columns_swapped_is_told_so_unless_it_has_a_header(command, tmp_path):
    path = tmp_path / "batch"
    path.write_text("HEART\tDamaged earth is the core\n")
    ran = command("check", "--from", path)
    assert ran.status == 2 and "swapped" in ran.err
    path.write_text("Answer\tClue\tNo\nHEART\tDamaged earth is the core\t1\n")
    ran = command("check", "--from", path, "--json")
    assert [each["answer"] for each in ran.json] == ["HEART"] and "header" in ran.err
