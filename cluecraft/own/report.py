"""Which settings are in force. Every file that they name is read, so this also tests them."""

from collections.abc import Iterator
from dataclasses import dataclass

from cluecraft import plugins, settings
from cluecraft.corpus.measures import measure_named
from cluecraft.corpus.opened import corpus_named
from cluecraft.devices import devices
from cluecraft.errors import CluecraftError, FileError
from cluecraft.own.earlier import earlier_clues
from cluecraft.own.settings_files import DEFAULTS
from cluecraft.own.sources import Named, Source, Written, paths_of
from cluecraft.own.word_lists import WordList
from cluecraft.styles import BUILT_IN, built_in_style
from cluecraft.vocabulary import vocabulary


@dataclass(frozen=True, slots=True)
class Setting:
    """One value in force. `origin` is the file or entry point that gave it, or "default"."""

    name: str
    value: str
    origin: str


@dataclass(frozen=True, slots=True)
class SettingsInForce:
    """`user_file` is where the user's settings go; `files` are those that were found."""

    user_file: str
    files: tuple[str, ...]
    settings: tuple[Setting, ...]


def settings_in_force(*, style: str | None = None) -> SettingsInForce:
    """The defaults, the setter's own knowledge, the style's changes and the plugins."""
    now = settings.current()
    for name in now.styles:
        vocabulary(name)
    _try_defaults(now)
    found = [
        Setting(key, _shown(key, getattr(now, key)), str(now.origins.get(key, "default")))
        for key in DEFAULTS
    ]
    for key, sources in now.sources.items():
        found += _knowledge(key, sources)
    found += [*_style(style), *_plugins()]
    return SettingsInForce(str(settings.user_file()), tuple(map(str, now.files)), tuple(found))


def _try_defaults(now: settings.Settings) -> None:
    """Other commands look the corpus and the measure up only when they need them."""
    for key, look_up in (("corpus", corpus_named), ("measure", measure_named)):
        if key in now.origins:
            try:
                look_up(getattr(now, key))
            except CluecraftError as error:
                raise FileError(f"{now.origins[key]}, {key}: {error}") from error


def _shown(key: str, value: str | float | None) -> str:
    if value is None:
        return "bundled" if key == "corpus" else "the corpus's own"
    return value if isinstance(value, str) else f"{value:g}"


def _knowledge(key: str, sources: tuple[Source, ...]) -> Iterator[Setting]:
    for source in sources:
        if isinstance(source, Written):
            yield Setting(key, ": ".join(source.fields), str(source.file))
        elif key == "earlier_puzzles":
            count = len(earlier_clues([source]))
            yield Setting(
                key, f"{source.name} ({_counted(count, 'clue', 'clues')})", str(source.file)
            )
        else:
            yield from _files(key, source)


def _files(key: str, source: Named) -> Iterator[Setting]:
    paths = paths_of(source)
    if not paths:
        yield Setting(key, f"{source.name} (no files)", str(source.file))
    for path in paths:
        size = (
            f" ({_counted(len(WordList(path)), 'entry', 'entries')})" if key == "word_lists" else ""
        )
        yield Setting(key, f"{path}{size}", str(source.file))


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def _style(name: str | None) -> Iterator[Setting]:
    style, usual = vocabulary(name).style, built_in_style(BUILT_IN[0]).severities
    origin = f"style {style.name}"
    yield Setting("abbreviations allowed", ", ".join(sorted(style.abbreviation_kinds)), origin)
    yield from _knowledge("abbreviations", style.abbreviations)
    yield from _knowledge("banned_cues", style.banned_cues)
    for code, severity in style.severities.items():
        if severity != usual[code]:
            yield Setting(f"rule {code}", severity, origin)


def _plugins() -> Iterator[Setting]:
    devices()
    loaded = [(group, name) for group in plugins.GROUPS for name in plugins.load(group)]
    skipped = dict(plugins.skipped())
    yield from (Setting("plugin", name, group) for group, name in loaded if name not in skipped)
    yield from (Setting("skipped plugin", name, reason) for name, reason in skipped.items())
