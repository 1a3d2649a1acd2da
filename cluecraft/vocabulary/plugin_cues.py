"""Cues that other packages supply."""

from collections.abc import Iterator
from functools import cache

from cluecraft import plugins
from cluecraft.settings.rows import make_row
from cluecraft.vocabulary.own_cues import COLUMNS, Entry, entry

# As good as a fair cue of the lexicon's, and below the setter's own.
_SCORE = 0.85


@cache
def plugin_entries() -> tuple[Entry, ...]:
    """The cues of each source that gives only good rows. Any other is named and skipped."""
    entries: list[Entry] = []
    for name, source in plugins.load(plugins.CUES).items():
        with plugins.skipped_on_error(name):
            entries += list(_entries(name, source))
    return tuple(entries)


def _entries(name: str, source: object) -> Iterator[Entry]:
    if not callable(source):
        raise TypeError("it is not a function that yields (word, cue) rows")
    for number, row in enumerate(source(), 1):
        if not isinstance(row, tuple | list) or not all(isinstance(each, str) for each in row):
            raise TypeError(f"row {number} is not a (word, cue) tuple of text")
        yield entry(make_row(f"row {number}", row, COLUMNS), f"plugin:{name}", _SCORE)
