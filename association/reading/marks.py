"""What readers add to their text. UTF-8 never uses these bytes, so no corpus can hold them."""

DOCUMENT_END = b"\xff"
PARAGRAPH_END = b"\xfe"
SENTENCE_END = b"\xfd"
TAGGED = b"\xfc"

HEADWORD = "\t"
"""Stands between a tagged token's spelling and its headword."""

LONGEST = 30
"""The most characters kept of a spelling or a headword."""


def tagged(spelling: str, headword: str) -> bytes:
    """One token whose bounds and lemma the corpus gives."""
    parts = (" ".join(part.split())[:LONGEST] for part in (spelling, headword))
    return TAGGED + HEADWORD.join(parts).encode() + TAGGED
