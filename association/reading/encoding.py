"""Which encoding a text file was saved in."""

from association.errors import SourceError

# The library's names, best first, and the codecs that also drop a byte order mark.
_CODECS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "cp1252": "cp1252"}
_ANY_MESS = 1e9


def encoding_of(content: bytes, name: str) -> str:
    """The first encoding that can read the bytes, whatever language the text looks like."""
    from charset_normalizer import from_bytes

    names = list(_CODECS)
    matches = from_bytes(
        content, cp_isolation=names, threshold=_ANY_MESS, preemptive_behaviour=False
    )
    match = min(matches, key=lambda each: names.index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise SourceError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252")
    return _CODECS[match.encoding]
