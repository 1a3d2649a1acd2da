"""`puzzle draft --deep`."""

import sys

import pytest

import cluecraft
from cluecraft.compiler.commands import generate
from cluecraft.puzzles import drafter, worksheet


@pytest.fixture
def depths(desk, monkeypatch):
    """Whether each search was asked to be deep. The quick one is run in its place."""
    asked = []

    def noted(context, answer, limit, deep, **steering):
        asked.append(deep)
        return generate(context, answer, limit, **steering)

    for module in drafter, worksheet:
        monkeypatch.setattr(module, "generate", noted)
    desk.write("in.txt", "plane\n")
    return asked


@pytest.mark.parametrize("deep", [False, True])
def test_the_search_is_as_deep_as_asked_and_only_a_deep_one_reports(depths, deep):
    heard = []
    [entry] = cluecraft.puzzle_draft("in.txt", deep=deep, progress=lambda *now: heard.append(now))
    assert entry.status == "drafted" and set(depths) == {deep}
    assert heard[:2] == ([("Drafting", 0), ("Drafting", 1)] if deep else [])


def test_a_worksheet_is_deep_for_clued_answers_too(depths, desk):
    desk.write("in.xd", "Title: Old\n\n\nCAT\n\n\nA1. Pet act, oddly ~ CAT\n")
    cluecraft.puzzle_draft("in.xd", "sheet.html", deep=True)
    assert depths == [True]


@pytest.mark.parametrize("terminal", [False, True])
def test_the_command_shows_a_bar_only_in_a_terminal(depths, capsys, monkeypatch, terminal):
    from cluecraft.cli import run

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert run(["puzzle", "draft", "in.txt", "--deep", "--json"]) == 0
    shown = capsys.readouterr().err
    assert set(depths) == {True}
    assert ("Drafting" in shown and "━" in shown) if terminal else not shown
