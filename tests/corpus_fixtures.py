"""Fixtures for the tests of corpora, which both `association/` and `corpus/` take."""

import json
import shutil

import pytest
from toy_corpora import topical_documents, write_json_lines

import cluecraft
from cluecraft.cli import run


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUECRAFT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def _toy_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLUECRAFT_HOME", str(folder))
        source = write_json_lines(folder / "toy.jsonl", topical_documents())
        cluecraft.index(source, name="toy", measure="pmi")
    return folder


@pytest.fixture
def toy(_toy_home, home):
    """The name of a small corpus of topics, with tables. Each test has its own copy."""

    shutil.copytree(_toy_home / "corpora", home / "corpora")
    return "toy"


@pytest.fixture
def indexed(tmp_path):
    """Index one file's content, and give what `index` reports."""

    def build(content, file="corpus.txt", name="own"):
        path = tmp_path / file
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cluecraft.index(path, name=name, tables=False, force=True)

    return build


@pytest.fixture
def command(capsys):
    """Run a command: its status, its output (parsed, with --json) and its errors."""

    def call(*arguments):
        status = run(list(map(str, arguments)))
        out, err = capsys.readouterr()
        err = "".join(line for line in err.splitlines(True) if not line.startswith("Compiling"))
        return (
            status,
            list(map(json.loads, out.splitlines())) if "--json" in arguments else out,
            err,
        )

    return call
