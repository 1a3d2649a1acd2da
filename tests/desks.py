"""A setter's own folders, empty at the start of a test."""

import pytest


class Desk:
    """A setter's home and working folder."""

    def __init__(self, root):
        self.home, self.folder = root / "home", root / "work"
        self.home.mkdir()
        self.folder.mkdir()

    def write(self, name, content, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode(encoding))
        return path

    def settings(self, content):
        return self.write("cluecraft.toml", content)

    def user_settings(self, content):
        (self.home / "settings.toml").write_text(content, encoding="utf-8")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    desk = Desk(tmp_path)
    monkeypatch.setenv("CLUECRAFT_HOME", str(desk.home))
    monkeypatch.chdir(desk.folder)
    return desk
