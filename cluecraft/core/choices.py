"""Matching a name that the setter typed to the ones that are known."""

import re
from collections.abc import Collection

from cluecraft.core.errors import FileError


def plain(name: str) -> str:
    """A name without its case, or its choice of space, hyphen or underscore."""
    return " ".join(re.split(r"[\s_-]+", name.lower())).strip()


def chosen(typed: str, known: Collection[str], what: str, place: str) -> str:
    """The known name that was meant, or an error that suggests one."""
    names = {plain(name): name for name in known}
    if plain(typed) in names:
        return names[plain(typed)]
    from difflib import get_close_matches

    close = get_close_matches(plain(typed), names, 1, 0.8)
    advice = f"did you mean {names[close[0]]!r}?" if close else f"choose from {', '.join(known)}"
    raise FileError(f"{place}: unknown {what} {typed[:40]!r}; {advice}")
