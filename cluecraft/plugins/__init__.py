"""What other packages add through entry points."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import PathFinder

DEVICES, MEASURES, CUES = GROUPS = ("cluecraft.devices", "cluecraft.measures", "cluecraft.cues")

_skipped: dict[tuple[str, str], object] = {}


def skip(name: str, reason: object) -> None:
    """Say, once, that a plugin is broken and will not be used."""
    import logging

    key, first = (name, " ".join(str(reason).split())), object()
    # `setdefault` is one step, so of several threads just one finds its own mark there.
    if _skipped.setdefault(key, first) is first:
        logging.getLogger("cluecraft").warning("skipped the plugin %r: %s", *key)


def skipped() -> list[tuple[str, str]]:
    """Each plugin found to be broken so far, with the reason."""
    return list(_skipped)


@contextmanager
def skipped_on_error(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # Another package's code may raise anything.
        skip(name, f"{type(error).__name__}: {error}")


@cache
def load(group: str) -> dict[str, object]:
    """The objects in an entry-point group, by name. A broken one is named and skipped."""
    if not _may_have_plugins():
        return {}
    from importlib.metadata import entry_points

    loaded = {}
    with skipped_on_error(group):  # One package's malformed metadata spoils the whole listing.
        for point in sorted(entry_points(group=group), key=lambda point: point.name):
            with skipped_on_error(point.name):
                loaded[point.name] = point.load()
    return loaded


@cache
def _may_have_plugins() -> bool:
    """False only if `importlib.metadata`, which takes ten times as long, would find none."""
    finders = [finder for finder in sys.meta_path if hasattr(finder, "find_distributions")]
    return finders != [PathFinder] or any(map(_may_hold_plugins, sys.path))


def _may_hold_plugins(folder: str) -> bool:
    # Paths stay strings here, since pathlib would double the time.
    try:
        names = os.listdir(folder or ".")  # noqa: PTH208
    except NotADirectoryError:  # A zip file.
        return True
    except OSError:
        return False
    for name in names:
        if name.lower().endswith((".dist-info", "egg-info")):
            try:
                with open(f"{folder or '.'}/{name}/entry_points.txt", "rb") as file:  # noqa: PTH123
                    if b"[cluecraft." in file.read():
                        return True
            except OSError:
                continue
    return False
