"""Saving drafts loses nothing."""

import os

import pytest

import cluecraft


def no_work(job, items):
    pytest.fail("the work began")


@pytest.fixture
def puzzle(tmp_path):
    (tmp_path / "answers.txt").write_text("plane\n")
    return tmp_path / "answers.txt"


def test_an_edit_made_while_drafting_in_place_survives(puzzle):
    def editing(job, items):
        puzzle.write_text("plane\nearth\n")
        return map(job, items)

    with pytest.raises(cluecraft.FileError, match="changed while"):
        cluecraft.puzzle_draft(puzzle, puzzle, force=True, mapper=editing)
    assert puzzle.read_text() == "plane\nearth\n"


def test_a_read_only_folder_is_refused_before_the_work(puzzle, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(cluecraft.FileError, match="read-only"):
        cluecraft.puzzle_draft(puzzle, puzzle.with_name("out.txt"), mapper=no_work)


def test_force_spares_a_read_only_file(puzzle):
    output = puzzle.with_name("out.txt")
    output.write_text("mine")
    output.chmod(0o444)
    with pytest.raises(cluecraft.FileError, match="it is read-only"):
        cluecraft.puzzle_draft(puzzle, output, force=True, mapper=no_work)
    assert output.read_text() == "mine"


@pytest.mark.skipif(os.name != "posix", reason="making a link takes a privilege")
@pytest.mark.parametrize("target", ["gone/out.txt", "out.txt", "x" * 300])
def test_an_output_that_cannot_be_made_is_refused_before_the_work(puzzle, target):
    link = puzzle.with_name("out.txt")
    link.symlink_to(target)
    with pytest.raises(cluecraft.FileError, match="cannot write"):
        cluecraft.puzzle_draft(puzzle, link, force=True, mapper=no_work)
    assert {*puzzle.parent.iterdir()} == {puzzle, link}


def test_a_worksheet_needs_a_file(puzzle):
    with pytest.raises(cluecraft.InputError, match="-o"):
        cluecraft.puzzle_draft(puzzle, worksheet=True)
