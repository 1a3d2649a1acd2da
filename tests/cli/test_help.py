"""Help and completion, as a new user meets them."""

import pytest

from cluecraft.cli import run

COMMANDS = [
    "",
    "generate",
    "cues",
    "find",
    "indicators",
    "check",
    "score",
    "index",
    "evaluate",
    "puzzle draft",
]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_fits_60_columns_and_names_no_python_type(command, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "60")
    shown = command(*name.split(), "--help").out
    assert max(map(len, shown.splitlines())) <= 60
    assert not set(shown) & set("<>{}")
    assert not any(line.endswith("...") for line in shown.splitlines()[1:])


def test_help_offers_explain_only_where_it_works(command):
    assert "--explain" in command("generate", "--help").out
    assert "--explain" not in command("rubrics", "--help").out


def completed(typed, monkeypatch, capsys):
    monkeypatch.setenv("_CLUECRAFT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"cluecraft {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        run([])
    return capsys.readouterr().out.split()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("puzzle dr", "draft"),
        ("generate --device ana", "anagram"),
        ("generate --measure rus", "russian-doll"),
        ("score --corpus bu", "bundled"),
        ("check --accent am", "american"),
        ("cues --style lib", "libertarian"),
        ("indicators hom", "homophone"),
        ("indicators --action ini", "initials"),
        ("indicators --side bet", "between"),
    ],
)
def test_completion(monkeypatch, capsys, typed, offered):
    assert completed(typed, monkeypatch, capsys) == [offered]


def test_completion_is_silent_about_broken_settings(monkeypatch, capsys, tmp_path):
    (tmp_path / "cluecraft.toml").write_text("style =")
    monkeypatch.chdir(tmp_path)
    assert completed("cues --style lib", monkeypatch, capsys) == []
