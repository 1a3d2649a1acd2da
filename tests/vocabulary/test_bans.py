"""A ban works, or is refused: it never bans nothing in silence."""

from pathlib import Path

import pytest

from cluecraft.api.door import gathered


@pytest.mark.parametrize(
    ("value", "name", "content"),
    [
        ('"no.md"', "no.md", "# Tired words\n\n- cup\n* **letter**\n"),
        ('"bans.markdown"', "bans.markdown", "1. cup\n2. letter"),
        ('"bans"', "bans", "letter\ncup"),
        ('"bans.txt"', "bans.txt", "cup # dull, and worn\nletter// too"),
        ('"bans.txt"', "bans.txt", "cup, letter"),
        ('"cup, letter"', "unused", ""),
        ('["cup;letter"]', "unused", ""),
    ],
)
def test_bans_as_people_write_them(desk, value, name, content):
    desk.settings(f"banned_words = {value}")
    desk.write(name, content)
    bans = gathered().vocabulary.bans
    assert bans("two cups") and bans("letters") and not bans("dull")


@pytest.mark.parametrize("value", ["gone.md", "cup*", "cup (too dull)", "cup # dull"])
def test_a_ban_that_cannot_work_is_refused(desk, command, value):
    desk.settings(f'banned_words = "{value}"')
    ran = command("cues", "urn")
    assert ran.status == 2 and "banned_words" in ran.err


def test_a_settings_folder_that_cannot_be_read_is_not_taken_for_empty(desk, command, monkeypatch):
    def forbidden(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "lstat", forbidden)
    ran = command("cues", "urn")
    assert ran.status == 2 and "cannot look for settings" in ran.err


def test_cues_above_a_row_that_looks_like_a_header_are_kept(desk, command):
    desk.settings('cues = "cues.csv"')
    desk.write("cues.csv", "zorb,big ball\nanswer,definition\n")
    assert command("cues", "zorb", "--json").json[0]["cues"][0]["text"] == "big ball"


@pytest.mark.parametrize("content", ['"\\u001b[2J" = 1', '[styles."\\u001b[2J"]\nbased_on = 1'])
def test_an_escape_code_in_a_key_is_shown_as_text(desk, command, content):
    desk.settings(content)
    ran = command("settings")
    assert "\x1b" not in ran.out + ran.err and "x1b" in ran.err


def test_an_escape_code_in_a_name_or_cell_is_shown_as_text(desk, command, caplog):
    desk.settings('word_lists = "*.dict"')
    desk.write("\x1b[2J.dict", "otter\nR2D2")
    desk.write("sets.tsv", "a\tmug q\x1b[2J\tcoffee\nb\tcat\tdog\n")
    for arguments in (
        ["settings"],
        ["calibrate", "--sets", "sets.tsv"],
        ["cues", "--from", "\x1b"],
    ):
        ran = command(*arguments)
        assert "\x1b" not in ran.out + ran.err + caplog.text and "\\x1b" in ran.out + ran.err
