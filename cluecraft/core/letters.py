"""How one string of letters differs from another."""

from collections import Counter


def difference(letters: str, wanted: str) -> tuple[str, str]:
    """The letters that are spare, and those that are lacking."""
    have, want = Counter(letters), Counter(wanted)
    return "".join((have - want).elements()), "".join((want - have).elements())


def spare_and_lacking(spare: str, lacking: str) -> str:
    """How some letters differ from those wanted: "has a spare S and lacks E"."""
    said = [f"has a spare {' and '.join(spare)}"] if spare else []
    said += [f"lacks {' and '.join(lacking)}"] if lacking else []
    return ", and ".join(said) or "has the letters in another order"
