"""Saving drafts loses nothing."""

import os

import pytest

import cluecraft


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
        cluecraft.puzzle_draft(puzzle, puzzle.with_name("out.txt"), mapper=None)


def test_a_worksheet_needs_a_file(puzzle):
    with pytest.raises(cluecraft.InputError, match="-o"):
        cluecraft.puzzle_draft(puzzle, worksheet=True)
