import json
import os
import subprocess
import sys

import pytest

import cluecraft
from cluecraft.api.door import gathered, in_force
from cluecraft.cli import run


def test_the_folder_overrides_the_users_defaults_and_adds_to_the_lists(desk):
    desk.user_settings('accent = "American"\nstyle = "libertarian"\nbanned_words = "moist"')
    desk.settings('style = "ximenean"\ncorpus = "novels"\nbanned-words = ["damp"]')
    now = in_force()
    assert (now.accent, now.style, now.corpus) == ("american", "ximenean", "novels")
    assert gathered().vocabulary.bans("moist") and gathered().vocabulary.bans("damp")
    assert gathered(accent="british").vocabulary.accent == "british"


def test_a_folders_settings_reach_below_it_and_its_file_names_stay_put(desk, monkeypatch):
    desk.settings('banned_words = "lists/banned.txt"')
    monkeypatch.chdir(desk.write("lists/banned.txt", "moist").parent)
    assert gathered().vocabulary.bans("moist")


def test_an_edit_counts_at_once_even_if_size_and_time_are_unchanged(desk):
    desk.settings('banned_words = "banned.txt"')
    path = desk.write("banned.txt", "moist")
    before = path.stat()
    assert gathered().vocabulary is gathered().vocabulary and gathered().vocabulary.bans("moist")
    desk.write("banned.txt", "clams")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert gathered().vocabulary.bans("clams") and not gathered().vocabulary.bans("moist")
    (desk.folder / "cluecraft.toml").unlink()
    assert not gathered().vocabulary.bans("clams")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_saved_by_notepad(desk, encoding):
    desk.write("cluecraft.toml", '# Mine\r\n[cues]\r\nbistro = "small café"\r\n', encoding)
    assert cluecraft.cues("bistro")[0].text == "small café"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('acent = "british"', "unknown key 'acent'; did you mean 'accent'?"),
        ('accent = "scouse"', "accent: unknown accent 'scouse'; choose from british, american"),
        ("accent = british", "line 1"),
        ("corpus = 3", "corpus: expected text"),
        ('style = "times"', "style: unknown style 'times'"),
        ('min_word_score = "high"', "min_word_score: expected a number"),
        ('word_lists = ["gone.txt"]', "word_lists: cannot read"),
        ("[cues]\nurn = 3", "cues.urn: expected text"),
        ('[cues]\nr2d2 = "droid"', "cues.r2d2: the word 'r2d2' holds a digit"),
        ('[cues]\nurn = "pot"\nstyle = "libertarian"', "cues.style: move this setting above"),
        ('[abbreviations]\nsailor = "AB"', "put the letters first"),
        ('[indicators]\nanagrm = "odd"', "did you mean 'anagram'?"),
        ('[indicators]\ncontainer = "hugs"', "container holds, container inside"),
        ('[indicators]\nspoonerism = "swapped"', "must name Spooner"),
        ('[styles.a.rules]\nhiden-edge = "off"', "did you mean 'hidden-edge'?"),
        ('[styles.a.rules]\nhidden-edge = "never"', "rules.hidden-edge: unknown severity"),
        ('[styles.a]\nbased_on = "a"', "styles.a.based_on: unknown style 'a'"),
        ('[styles.a]\nabbreviations = ["bared"]', "did you mean 'barred'?"),
        ("styles = 1", "styles: expected a table"),
        ("cues = " + "[" * 5000, "not valid TOML"),
        ("a." * 100_000 + "a = 1", "limit of 1,000 full stops"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_gets_one_line_with_file_and_place(desk, capsys, content, expected):
    path = desk.settings(content)
    assert run(["cues", "urn"]) == 2
    error = capsys.readouterr().err
    assert error.count("\n") == 1 and str(path) in error and expected in error


def test_the_settings_command_says_where_each_value_came_from(desk, capsys):
    desk.user_settings('accent = "american"')
    path = desk.settings('word_lists = "words.txt"')
    listed = desk.write("words.txt", "one\ntwo\n")
    assert run(["settings", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    shown = {each["name"]: (each["value"], each["origin"]) for each in report["settings"]}
    assert shown["accent"] == ("american", str(desk.home / "settings.toml"))
    assert shown["style"] == ("ximenean", "default")
    assert shown["word_lists"] == (f"{listed} (2 entries)", str(path))
    assert run(["settings"]) == 0
    assert "accent = american" in capsys.readouterr().out


def test_without_settings_or_plugins_nothing_is_imported_or_written_for_them(desk):
    script = "import sys, cluecraft; cluecraft.rubrics('earth'); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"cluecraft.vocabulary.own", "tomllib", "importlib.metadata"} & set(imported)
    assert not list(desk.home.iterdir())
