"""The vocabulary that some settings call for."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path

from cluecraft import plugins
from cluecraft.core.errors import InputError
from cluecraft.settings.sources import all_paths, stamp
from cluecraft.settings.styles import named_style
from cluecraft.settings.values import ACCENTS, Settings
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Indicator


def vocabulary_under(
    settings: Settings,
    style: str | None,
    accent: str | None,
    added: tuple[Indicator, ...],
    read_clues: Callable[[Path], list[str]],
) -> Vocabulary:
    """The same object for as long as none of the files behind it changes."""
    house = named_style((style or settings.style).lower(), settings.styles)
    accent = (accent or settings.accent).lower()
    if accent not in ACCENTS:
        raise InputError(f"unknown accent {accent!r}; choose from {', '.join(ACCENTS)}")
    groups = (*settings.sources.values(), house.abbreviations, house.banned_cues)
    adds_words = any(groups) or plugins.load(plugins.CUES)
    stamps = tuple(tuple(map(stamp, all_paths(group))) for group in groups) if adds_words else None
    return _built(settings, house.name, accent, added, read_clues, stamps)


@lru_cache(maxsize=8)
def _built(
    settings: Settings,
    style: str,
    accent: str,
    added: tuple[Indicator, ...],
    read_clues: Callable[[Path], list[str]],
    stamps: Hashable,
) -> Vocabulary:
    house = named_style(style, settings.styles)
    if stamps is None:
        return Vocabulary(house, accent, added)
    from cluecraft.vocabulary.own import OwnVocabulary

    return OwnVocabulary(house, accent, added, settings, read_clues)
