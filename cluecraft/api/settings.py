"""Which settings are in force. Every file that they name is read, so this also tests them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cluecraft import plugins
from cluecraft.api.door import gathered
from cluecraft.context import Context
from cluecraft.core.errors import CluecraftError, FileError
from cluecraft.corpus.measures import measure_named
from cluecraft.corpus.opened import corpus_named
from cluecraft.devices import devices
from cluecraft.settings.files import DEFAULTS
from cluecraft.settings.sources import Named, Source, Written, paths_of
from cluecraft.settings.styles import BUILT_IN, built_in_style
from cluecraft.settings.values import USER_FILE, Settings
from cluecraft.vocabulary.earlier import earlier_clues
from cluecraft.vocabulary.word_lists import WordList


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


def settings_in_force(
    *, style: str | None = None, settings: Settings | None = None
) -> SettingsInForce:
    """The defaults, the setter's own knowledge, the style's changes and the plugins."""
    context = gathered(settings=settings, style=style)
    now = context.settings
    for name in now.styles:
        _ = gathered(settings=now, style=name).vocabulary
    _try_defaults(now)
    found = [
        Setting(key, _shown(key, getattr(now, key)), str(now.origins.get(key, "default")))
        for key in DEFAULTS
    ]
    for key, sources in now.sources.items():
        found += _knowledge(context, key, sources)
    found += [*_writer(now), *_style(context), *_plugins()]
    return SettingsInForce(str(now.home / USER_FILE), tuple(map(str, now.files)), tuple(found))


def _try_defaults(now: Settings) -> None:
    """Other commands look the corpus and the measure up only when they need them."""
    for key, look_up in (("corpus", partial(corpus_named, now)), ("measure", measure_named)):
        if key in now.origins:
            try:
                look_up(getattr(now, key))
            except CluecraftError as error:
                raise FileError(f"{now.origins[key]}, {key}: {error}") from error


def _shown(key: str, value: str | float | None) -> str:
    if value is None:
        return "bundled" if key == "corpus" else "the corpus's own"
    return value if isinstance(value, str) else f"{value:g}"


def _knowledge(context: Context, key: str, sources: tuple[Source, ...]) -> Iterator[Setting]:
    for source in sources:
        if isinstance(source, Written):
            yield Setting(key, ": ".join(source.fields), str(source.file))
        elif key == "earlier_puzzles":
            count = len(earlier_clues([source], context.read_clues, context.settings.home))
            yield Setting(
                key, f"{source.name} ({_counted(count, 'clue', 'clues')})", str(source.file)
            )
        else:
            yield from _files(context.settings.home, key, source)


def _files(home: Path, key: str, source: Named) -> Iterator[Setting]:
    paths = paths_of(source)
    if not paths:
        yield Setting(key, f"{source.name} (no files)", str(source.file))
    for path in paths:
        size = (
            f" ({_counted(len(WordList(path, home)), 'entry', 'entries')})"
            if key == "word_lists"
            else ""
        )
        yield Setting(key, f"{path}{size}", str(source.file))


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def _writer(now: Settings) -> Iterator[Setting]:
    if "writer" in now.origins:
        own, origin = now.writer, str(now.origins["writer"])
        shown = {"url": own.url, "key": own.key and "(hidden)", "timeout": f"{own.timeout:g}"}
        yield from (Setting(f"writer {key}", text, origin) for key, text in shown.items() if text)


def _style(context: Context) -> Iterator[Setting]:
    style, usual = context.vocabulary.style, built_in_style(BUILT_IN[0]).severities
    origin = f"style {style.name}"
    yield Setting("abbreviations allowed", ", ".join(sorted(style.abbreviation_kinds)), origin)
    yield from _knowledge(context, "abbreviations", style.abbreviations)
    yield from _knowledge(context, "banned_cues", style.banned_cues)
    for code, severity in style.severities.items():
        if severity != usual[code]:
            yield Setting(f"rule {code}", severity, origin)


def _plugins() -> Iterator[Setting]:
    devices()
    loaded = [(group, name) for group in plugins.GROUPS for name in plugins.load(group)]
    skipped = dict(plugins.skipped())
    yield from (Setting("plugin", name, group) for group, name in loaded if name not in skipped)
    yield from (Setting("skipped plugin", name, reason) for name, reason in skipped.items())
