"""Which encoding a text file was saved in."""

from math import inf

from association.errors import SourceError

# The library's names, and the codecs that also drop a byte order mark.
_CODECS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "cp1252": "cp1252"}


def encoding_of(content: bytes, name: str) -> str:
    """The codec that reads the bytes: UTF-8 if they are valid as that."""
    from charset_normalizer import from_bytes

    # With no sample to judge the text by, only its bytes count, however odd it looks.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=0,
        threshold=inf,
        cp_isolation=list(_CODECS),
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise SourceError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252")
    return _CODECS[match.encoding]
