"""Words with meanings that a solver feels to be unrelated, as BANK's "rely" and "shore" are."""

from functools import cache

from lexicon.storage.files import rows


@cache
def _table() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("unrelated-meanings.tsv")}


def unrelated_meanings(letters: str) -> list[list[str]]:
    """The cues of each meaning; nothing if the word is not listed."""
    return [group.split("|") for group in _table().get(letters, "").split(" / ") if group]
