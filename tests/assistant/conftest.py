import os

import pytest
from scripted import Endpoint

from cluecraft.compiler import commands

_RESULTS = {}


def remembering(command):
    """These tests ask for the same few answers again and again."""

    def remembered(context, *arguments, **options):
        key = repr((command.__name__, arguments, {**options, "progress": None}))
        if key not in _RESULTS:
            _RESULTS[key] = command(context, *arguments, **options)
        return _RESULTS[key]

    return remembered


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home and working folder, with none of the tester's own keys or endpoints."""
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "CLUECRAFT_"))]:
        monkeypatch.delenv(name)
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("CLUECRAFT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def endpoint(home, monkeypatch):
    for name in ("generate", "keywords", "rubrics"):
        monkeypatch.setattr(commands, name, remembering(getattr(commands, name)))
    with Endpoint("") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server
