"""Reading settings files, and refusing what is mistyped in them."""

import os
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from sys import float_info
from typing import Any, NamedTuple

from cluecraft.core.choices import chosen
from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import decode
from cluecraft.settings.endpoint import MAX_TIMEOUT, Endpoint, key_fault, url_fault
from cluecraft.settings.sources import Named, Source, Written
from cluecraft.settings.styles import ABBREVIATION_KINDS, BUILT_IN, SEVERITIES, Style, named_style
from cluecraft.settings.values import ACCENTS, USER_FILE, Settings

DEFAULTS = ("corpus", "measure", "accent", "style", "min_word_score")
_TABLES = ("cues", "abbreviations", "indicators", "banned_cues")
_BANS = ("banned_words", "banned_cues")
KNOWLEDGE = ("cues", "abbreviations", "indicators", "word_lists", *_BANS, "earlier_puzzles")
_KEYS = (*DEFAULTS, *KNOWLEDGE, "styles", "writer")
_STYLE_KEYS = ("based_on", "abbreviations", "banned_cues", "rules")
_FILE_NAME = re.compile(r"\w\.[a-z]{3,4}$|\w{3}\.\w+$|\.md$|^\.\w|[/\\*]", re.IGNORECASE)
# tomllib's time and memory grow with the square of a dotted key's length.
_MAX_DOTS = 1000
# What a line that is not TOML most often has wrong, and how to mend it.
_SLIPS = {
    r"[=\[]\s*[“”‘’]": "use straight quotes, not curly ones",
    r"\\": "write a Windows path in single quotes",
    r"=\s*[A-Za-z~]": "put text in quotes",
}


class _Entry(NamedTuple):
    """A value in a settings file, with the keys that lead to it."""

    file: Path
    keys: tuple[str, ...]
    value: Any

    @property
    def place(self) -> str:
        return f"{self.file}, {'.'.join(self.keys)}" if self.keys else str(self.file)

    def error(self, cause: str) -> FileError:
        return FileError(f"{self.place}: {' '.join(cause.split())}")

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip() or "\0" in self.value:
            raise self.error(f"expected text in quotes, not {self.value!r:.40}")
        return self.value.strip()

    def items(self) -> list["_Entry"]:
        """The members of a list. One value alone serves as a list of one."""
        values = self.value if isinstance(self.value, list) else [self.value]
        return [self._replace(value=value) for value in values]

    def table(self, known: Collection[str] = (), what: str = "key") -> dict[str, "_Entry"]:
        """The members of a table, under the `known` spellings of their keys if there are any."""
        if not isinstance(self.value, dict):
            raise self.error(f"expected a table, such as [{'.'.join(self.keys)}]")
        members = {}
        for key, value in self.value.items():
            member = _Entry(self.file, (*self.keys, " ".join(key.split())), value)
            # TOML gives every line after a [table] to that table, which is easy to forget.
            if self.keys and key in _KEYS and key not in known:
                raise member.error(
                    "move this setting above the first [table], or write a word in capitals"
                )
            name = chosen(key, known, what, self.place) if known else key
            if name in members:
                raise member.error(f"{name} is given twice")
            members[name] = member
        return members


def read_settings(home: Path, files: Sequence[tuple[Path, bytes]]) -> Settings:
    """Later files override the defaults and styles of earlier ones, and add to their lists."""
    layers = [_Entry(path, (), _toml(path, content)).table(_KEYS) for path, content in files]
    styles: dict[str, Style] = {}
    for layer in layers:
        for name, entry in (layer["styles"].table() if "styles" in layer else {}).items():
            styles[name.lower()] = _style(name.lower(), entry, styles)
    defaults = {key: entry for layer in layers for key, entry in layer.items() if key in DEFAULTS}
    values = {key: _default(key, entry, styles) for key, entry in defaults.items()}
    sources = {
        key: tuple(each for layer in layers if key in layer for each in _sources(key, layer[key]))
        for key in KNOWLEDGE
    }
    origins = {key: entry.file for key, entry in defaults.items()}
    for entry in (layer["writer"] for layer in layers if "writer" in layer):
        values["writer"], origins["writer"] = _writer(entry, home / USER_FILE), entry.file
    return Settings(home, tuple(files), origins, sources, styles, **values)


def _toml(path: Path, content: bytes) -> dict[str, Any]:
    lines = decode(content, path).splitlines()
    if any(line.count(".") > _MAX_DOTS for line in lines):
        raise FileError(f"{path} has a line past the limit of {_MAX_DOTS:,} full stops; split it")
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1] if place else ""
        advice = next((f"; {fix}" for slip, fix in _SLIPS.items() if re.search(slip, line)), "")
        raise FileError(f"{path} is not valid TOML: {error}{advice}") from error


def _default(key: str, entry: _Entry, styles: Mapping[str, Style]) -> Any:
    if key == "min_word_score":
        if type(entry.value) not in (int, float) or not abs(entry.value) <= float_info.max:
            raise entry.error(f"expected a number, not {entry.value!r:.40}")
        return float(entry.value)
    known = {"accent": ACCENTS, "style": (*BUILT_IN, *styles)}.get(key)
    return chosen(entry.text(), known, key, entry.place) if known else entry.text()


def _writer(entry: _Entry, own_file: Path) -> Endpoint:
    """A folder's file may have come with a download, so it cannot say where answers are sent."""
    if entry.file != own_file:
        raise entry.error(f"remove this; a writer may be set only in {own_file}")
    parts = entry.table(("url", "key", "timeout"))
    values: dict[str, Any] = {}
    for name, fault_in in (("url", url_fault), ("key", key_fault)):
        if part := parts.get(name):
            is_text = isinstance(part.value, str)
            if fault := fault_in(part.value.strip()) if is_text else "expected text in quotes":
                raise part.error(fault)
            values[name] = part.value.strip()
    if "key" in values and "url" not in values:
        raise entry.error("give the url that this key belongs to")
    if part := parts.get("timeout"):
        if type(part.value) not in (int, float) or not 0 < part.value <= MAX_TIMEOUT:
            raise part.error(f"expected a number of seconds, up to {MAX_TIMEOUT}")
        values["timeout"] = part.value
    return Endpoint(**values)


def _sources(key: str, entry: _Entry) -> Iterator[Source]:
    for item in entry.items():
        if key in _TABLES and isinstance(item.value, dict):
            for first, member in item.table().items():
                for each in member.items():
                    yield Written(each.place, each.file, (first, each.text()))
        elif key in _BANS and not _FILE_NAME.search(item.text()):
            yield Written(item.place, item.file, (item.text(),))
            if os.path.isfile(item.file.parent / item.text()):  # noqa: PTH113  (pathlib's may raise)
                yield Named(item.place, item.file, item.text())
        else:
            yield Named(item.place, item.file, item.text())


def _style(name: str, entry: _Entry, earlier: Mapping[str, Style]) -> Style:
    parts = entry.table(_STYLE_KEYS)
    known = (*BUILT_IN, *earlier)
    base = name if name in known else BUILT_IN[0]
    if "based_on" in parts:
        base = chosen(parts["based_on"].text(), known, "style", parts["based_on"].place)
    style = replace(named_style(base, earlier), name=name)
    if "rules" in parts:
        changed = {
            code: chosen(rule.text(), SEVERITIES, "severity", rule.place)
            for code, rule in parts["rules"].table(style.severities, "rule").items()
        }
        style = replace(style, severities={**style.severities, **changed})
    if "abbreviations" in parts:
        style = _with_abbreviations(style, parts["abbreviations"])
    if "banned_cues" in parts:
        banned = _sources("banned_cues", parts["banned_cues"])
        style = replace(style, banned_cues=(*style.banned_cues, *banned))
    return style


def _with_abbreviations(style: Style, entry: _Entry) -> Style:
    """The style with just these kinds and lists of abbreviations allowed."""
    kinds, lists = set(), list[Source]()
    for item in entry.items():
        if isinstance(item.value, dict) or _FILE_NAME.search(item.text()):
            lists += _sources("abbreviations", item)
        else:
            kinds.add(chosen(item.text(), ABBREVIATION_KINDS, "kind of abbreviation", item.place))
    return replace(style, abbreviation_kinds=frozenset(kinds), abbreviations=tuple(lists))
