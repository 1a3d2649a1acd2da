import csv
import dataclasses
import json
import random
import subprocess
import sys

import pytest

import cluecraft
from cluecraft.cli import run


@pytest.mark.parametrize(
    "clue",
    [
        "FLAT PANEL DAMAGED",
        " flat  panel\tdamaged (5) ",
        "“Flat” panel — damaged! [5]",
        "Flat-panel damaged(5).",
        "“Flat panel damaged (5)”",
        "Flat panel damaged (5)?",
        "Flat panel damaged （５）",
        "Flat panel damaged (5 letters)",
        "Flat panel damaged (5",
        "12a. Flat panel damaged (5)",
        "ﬂât panel damagéd",
    ],
)
def test_case_spacing_and_punctuation_make_no_difference(clue):
    assert cluecraft.check(clue, "Plane").verdict == "sound"


@pytest.mark.parametrize(
    ("enumeration", "answer", "right"),
    [
        ("5,2,4", "piece of cake", True),
        ("5, 2, 4", "PIECEOFCAKE", True),
        ("11, three words", "piece of cake", True),
        ("3–4", "has-been", True),
        ("7,6", "Hobson’s choice", True),
        ("6'1,6", "Hobson’s choice", False),
        ("4,2,5", "piece of cake", False),
        ("3,4", "diurnal", False),
        ("05/2/4", "piece of cake", True),
        ("11, 3 Words", "piece of cake", True),
        ("11 3 words", "piece of cake", True),
        ("11, two words", "piece of cake", False),
        ("5,6, three words", "piece of cake", False),
        ("7, two words", "diurnal", False),
        ("3—4", "has-been", True),
        ("3—5", "has-been", False),
        ("7, hyphenated", "has-been", True),
        ("7, hyphenated", "diurnal", False),
        ("3,4", "qwxzjkv", True),
    ],
)
def test_enumerations(enumeration, answer, right):
    found = cluecraft.check(f"Something or other ({enumeration})", answer).findings
    assert ("wrong-enumeration" not in [finding.code for finding in found]) == right


@pytest.mark.parametrize(
    ("clue", "cause"),
    [
        ("", "no words"),
        ("?! (5)", "no words"),
        ("a " * 41, "40 words"),
        ("a" * 401, "400 characters"),
        (None, "text"),
        ("Flat pan\udce9l damaged", "encoding"),
    ],
)
def test_unusable_clues_are_refused_with_the_cause(clue, cause):
    with pytest.raises(cluecraft.InputError, match=cause):
        cluecraft.check(clue, "plane")


def test_any_jumble_gets_a_verdict():
    jumble = "a in 's I'm time about 100 é & - ? back wild head of (3) say is 日本 İ ß pot ' not"
    words = jumble.split()
    shuffler = random.Random(3)
    for _ in range(60):
        clue = "the " + shuffler.choice([" ", ""]).join(shuffler.choices(words, k=7))
        checked = cluecraft.check(clue, shuffler.choice(["a", "tat", "stain", "aaaaaa"]))
        assert checked.verdict in ("sound", "faulty", "plausible", "unparsed")


def test_the_result_is_frozen_and_its_html_keeps_text_as_text():
    checked = cluecraft.check("<b>Flat</b> panel damaged", "plane")
    assert "<b>Flat" not in checked._repr_html_()
    with pytest.raises(dataclasses.FrozenInstanceError):
        checked.verdict = "sound"


def test_the_terminal_keeps_text_as_text(capsys):
    assert run(["check", "[bold]Flat[/bold] thing", "piece", "of", "cake"]) == 0
    assert "[bold]Flat[/bold] thing  PIECE OF CAKE" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["Flat panel damaged", "plane"], 0),
        (["Flat panel damaged (6)", "plane"], 1),
        (["Rodents rising for celebrity", "star", "--across"], 1),
        (["Flat panel damaged"], 2),
        (["Flat panel damaged", "plane", "--style", "mine"], 2),
    ],
)
def test_exit_status(arguments, status):
    assert run(["check", *arguments]) == status


def test_a_batch_keeps_its_order_and_goes_on_after_a_bad_line(tmp_path, capsys):
    batch = tmp_path / "clues.tsv"
    batch.write_text('"Flat panel, damaged"\tPLANE\t\r\nno tab\r\nFlat panel\tplane\r\n', "utf-16")
    assert run(["check", "--from", str(batch), "--json"]) == 2
    first, second, third = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(first) == ["clue", "answer", "verdict", "readings", "findings", "trusted", "mark"]
    assert (first["clue"], first["verdict"]) == ("Flat panel, damaged", "sound")
    assert "tab" in second["error"]
    assert third["findings"][0]["code"] == "missing-indicator"


@pytest.mark.parametrize("separator", ",;\t")
def test_a_batch_may_be_saved_by_a_spreadsheet(separator, tmp_path, capsys):
    rows = [
        ["Flat panel, damaged (5)", "PLANE"],
        ['"Flat" panel; damaged', "PLANE", ""],
        ["Stale titfer (3,3)", "OLD HAT"],
    ]
    batch = tmp_path / "clues.csv"
    with batch.open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    assert run(["check", "--from", str(batch), "--json"]) == 0
    found = map(json.loads, capsys.readouterr().out.splitlines())
    assert [[each["clue"], each["answer"]] for each in found] == [row[:2] for row in rows]


@pytest.mark.parametrize(
    "line", ["Flat panel, damaged", "Stale titfer (3,3)", "a,b,c,d,e", "1,Flat panel,PLANE", '"a,b']
)
def test_a_line_that_is_no_clear_pair_is_reported_with_status_2(line, tmp_path, capsys):
    batch = tmp_path / "clues.csv"
    batch.write_text(line)
    assert run(["check", "--from", str(batch)]) == 2
    assert "a clue, a tab and the answer" in capsys.readouterr().err


def test_checking_loads_nothing_heavy():
    script = (
        "import sys, cluecraft; cluecraft.check('Flat panel damaged today', 'plane');"
        "print({'nltk', 'numba', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
