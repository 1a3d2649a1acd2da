import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def texts(home):
    for name in ["b.txt", "a.txt", ".c.txt", "d.md", "old [1]/e.txt", "old [1]/deep/f.txt"]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("otter heron")


def index(command, *sources):
    return command("index", *sources, "--name", "own", "--no-tables", "--json")


@pytest.mark.parametrize(
    ("pattern", "sources"),
    [
        ("*.txt", ["a.txt", "b.txt"]),
        ("?.md", ["d.md"]),
        ("old [1]/*.txt", ["e.txt"]),
        ("**/*.txt", ["a.txt", "b.txt", "f.txt", "e.txt"]),
        ("old [1]/**", ["old [1]"]),
    ],
)
def test_index_expands_what_the_shell_did_not(command, pattern, sources):
    assert index(command, pattern)[1][0]["sources"] == sources


def test_a_pattern_with_no_match_is_an_error(command):
    status, _, errors = index(command, "a.txt", "*.text")
    assert status == 2 and "no file matches *.text" in errors


@pytest.mark.skipif(sys.platform == "win32", reason="no name there holds a wildcard")
def test_a_file_whose_name_holds_a_wildcard_is_itself(command):
    Path("?.txt").write_text("otter")
    assert index(command, "?.txt")[1][0]["sources"] == ["?.txt"]


def test_evaluate_expands_gold_files(command):
    for name in ("one.tsv", "two.tsv"):
        Path(name).write_text("cup\tmug\t9\ncup\tlaw\t1\ndog\tcat\t7\n")
    [found] = command("evaluate", "*.tsv", "--measure", "dice", "--json")[1]
    assert [gold["file"] for gold in found["gold"]] == ["one.tsv", "two.tsv"]


def test_a_pattern_of_letters_is_not_a_pattern_of_files(command):
    before = command("find", "T*R", "--json")
    Path("TIGER").touch()
    assert before[0] == 0 and command("find", "T*R", "--json") == before
