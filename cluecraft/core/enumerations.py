"""Word lengths as setters write them, and in our notation: 5,2,4 and 3-4."""

import re

DASHES = "-‐‑‒–—−"


def lengths_in(enumeration: str) -> list[int]:
    return [int(length) for length in re.findall(r"\d+", enumeration)]


def tidied(lengths: str) -> str:
    """In our notation: "3 – 4; 05" is 3-4,5 and "6'1,6" is 7,6."""
    words = re.split(r"[,.;/\s]+", re.sub(rf"\s*[{DASHES}]+\s*", "-", lengths))
    return ",".join(
        "-".join(str(sum(lengths_in(part))) for part in word.split("-")) for word in words
    )
