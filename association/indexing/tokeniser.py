"""Bytes to tokens, and to the sentences, paragraphs and documents that they open."""

import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from association.intrinsics import (
    EACH_BYTE,
    WINDOW,
    bytes_among,
    leading_zeros,
    load_word,
    trailing_zeros,
)
from association.jit import inlined, lean_kernel
from association.reading import marks
from association.store import Array
from association.vocabulary import WORD_BYTES

# What a token opens. Each implies those before it.
SENTENCE, PARAGRAPH, DOCUMENT = 1, 2, 3

_OTHER, _LETTER, _DIGIT, _JOINER, _SPACE, _STOP, _DECIMAL = range(7)
_LAST_CHARACTER = 0x20000  # later planes are ideographs
_TAGGED = marks.TAGGED[0]
_PADDING = bytes(2 * WINDOW)
_FULL_STOP, _LINE_FEED, _RETURN, _CAPITAL_I = b".\n\rI"
_DIGITS, _CAPITALS, _SMALL_LETTERS = tuple(b"09"), tuple(b"AZ"), tuple(b"az")
# Spans of bytes, from the first to the last.
_ALPHANUMERICS = (_DIGITS, _CAPITALS, _SMALL_LETTERS)
_PAUSES = tuple(map(tuple, (b"  ", b'""', b"()", b":;")))
_HYPHEN_OR_APOSTROPHE, _COMMA = (tuple(b"--"), tuple(b"''")), (tuple(b",,"),)
_LOWER_CASE = 0x20
_TITLES = tuple(
    int.from_bytes(title, "little")
    for title in b"mr mrs ms dr st prof rev capt col gen lt sgt messrs mme mt vs cf".split()
)
# What the text since the last token has shown of a sentence's end.
_NO_STOP, _BARE_STOP, _QUOTED_STOP, _LIKELY_END = range(4)


@cache
def _kinds() -> Array:
    """The kind of every character."""
    categories = "".join(map(unicodedata.category, map(chr, range(_LAST_CHARACTER))))
    major = np.frombuffer(categories.encode(), "S1")[::2]
    kinds = np.full(_LAST_CHARACTER + 1, _LETTER, np.uint8)
    kinds[:-1] = np.select(
        [np.isin(major, [b"L", b"M"]), major == b"N", major == b"Z"], [_LETTER, _DIGIT, _SPACE]
    )
    kinds[0xFE00:0xFE10] = _OTHER  # the variation selectors that follow emoji
    special = {"-'’\u2010\u2011\u00ad": _JOINER, "\t\n\r\f": _SPACE, "!?": _STOP, ".,": _DECIMAL}
    for characters, kind in special.items():
        kinds[list(map(ord, characters))] = kind
    return kinds


@inlined
def _among(byte: int, span: tuple[int, ...]) -> bool:
    return span[0] <= byte <= span[1]


@inlined
def _character(text: Array, at: int, kinds: Array) -> tuple[int, int]:
    """The kind and the size of the character that starts here."""
    lead = int(text[at])
    if lead < 0x80:
        return int(kinds[lead]), 1
    if lead >= 0xF8:
        return _OTHER, 1
    size = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead & (0x7F >> size)
    for following in range(1, size):
        point = point << 6 | text[at + following] & 0x3F
    return int(kinds[min(point, _LAST_CHARACTER)]), size


@lean_kernel
def _bits(text: Array, at: int, spans: tuple[tuple[int, ...], ...]) -> int:
    bits = 0
    for span in spans:
        bits |= bytes_among(text, at, span)
    return bits


@inlined
def _token_end(text: Array, at: int, kinds: Array) -> int:
    while True:
        at += trailing_zeros(~_bits(text, at, _ALPHANUMERICS))
        kind, size = _character(text, at, kinds)
        if kind == _JOINER:
            if not _LETTER <= _character(text, at + size, kinds)[0] <= _DIGIT:
                return at
        elif kind == _DECIMAL:
            if not (_among(text[at - 1], _DIGITS) and _among(text[at + 1], _DIGITS)):
                return at
        elif kind != _LETTER and kind != _DIGIT:
            return at
        at += size


@inlined
def _plain_words(text: Array, at: int, spans: Array, count: int) -> tuple[int, int]:
    """Take the ASCII words that follow a token, as far as only pauses and commas part them.

    Most words are such, and a window's bits give their bounds with no branch to mispredict.
    Returns the offset to go on from, and the new count of tokens.
    """
    while True:
        inside, word_next = _bits(text, at, _ALPHANUMERICS), _bits(text, at + 1, _ALPHANUMERICS)
        inside |= _bits(text, at, _HYPHEN_OR_APOSTROPHE) & inside << 1 & word_next
        between = _bits(text, at, _PAUSES) | _bits(text, at, _COMMA) & ~word_next
        other = ~(inside | between)
        between &= (other & -other) - 1  # Only as far as the first other byte.
        starts, ends = inside & ~(inside << 1), between & inside << 1
        while ends:
            start, slot = trailing_zeros(starts), np.uint64(count)
            spans[slot, 0], spans[slot, 1] = at + start, trailing_zeros(ends) - start
            starts, ends, count = starts & starts - 1, ends & ends - 1, count + 1
        at += WINDOW - leading_zeros(between)
        if other or not between:
            return at, count


@inlined
def _is_abbreviation(text: Array, start: int, size: int) -> bool:
    """Whether a full stop after this token leaves the sentence open: Mr., J. or e.g."""
    if size == 1:
        letter = text[start]
        initial = _among(letter, _CAPITALS) and letter != _CAPITAL_I
        return bool(initial or (letter >= _CAPITALS[0] and text[start - 1] == _FULL_STOP))
    folded = load_word(text, start) | _LOWER_CASE * EACH_BYTE
    return size < 8 and folded & (1 << 8 * size) - 1 in _TITLES


@lean_kernel
def _scan(text: Array, kinds: Array, state: Array, spans: Array, opens: Array) -> tuple[int, int]:
    """Fill `spans` and `opens`, and return how many rows each has."""
    boundary, newlines, stop = state
    at = count = opened = 0
    while at < len(text) - len(_PADDING):
        byte = text[np.uint64(at)]
        kind, size = _character(text, at, kinds)
        if kind in (_LETTER, _DIGIT) or byte == _TAGGED:
            start = at
            if byte == _TAGGED:
                start = at = at + 1
                while text[at] != _TAGGED:
                    at += 1
                size = at - start
                at += 1
            else:
                at = _token_end(text, at, kinds)
                size = min(at - start, WORD_BYTES)
            if stop == _LIKELY_END and not _among(byte, _SMALL_LETTERS):
                boundary = max(boundary, SENTENCE)
            spans[np.uint64(count), 0], spans[np.uint64(count), 1] = start, size
            opens[np.uint64(opened), 0], opens[np.uint64(opened), 1] = count, boundary
            count, opened = count + 1, opened + (boundary > 0)
            boundary = newlines = stop = 0
            if text[np.uint64(at)] == _FULL_STOP:
                at += _is_abbreviation(text, start, size)
            else:
                at, count = _plain_words(text, at, spans, count)
            continue
        if kind == _SPACE:
            if stop == _BARE_STOP:
                boundary = max(boundary, SENTENCE)
            elif stop == _QUOTED_STOP:
                stop = _LIKELY_END
            newlines += byte == _LINE_FEED or (byte == _RETURN and text[at + 1] != _LINE_FEED)
            if newlines > 1:
                boundary = max(boundary, PARAGRAPH)
        else:
            newlines = 0
            if byte > _TAGGED:  # The readers' marks follow in the order of the units.
                boundary = max(boundary, byte - _TAGGED)
            elif kind == _STOP or byte == _FULL_STOP:
                stop = _BARE_STOP
            elif stop == _BARE_STOP:
                stop = _QUOTED_STOP
        at += size
    state[0], state[1], state[2] = boundary, newlines, stop
    return count, opened


@lean_kernel
def _fold(text: Array) -> None:
    for at in range(len(text)):
        text[at] |= _LOWER_CASE * _among(text[at], _CAPITALS)


@dataclass(frozen=True)
class Tokens:
    """The tokens of a batch of text."""

    text: Array
    """Padded, and with ASCII letters in lower case."""
    spans: Array
    """A row for each token: its start and its size."""
    opens: Array
    """A row for each token that opens a unit: its place in the batch, and the largest unit."""


class Tokeniser:
    """Takes successive batches of one stream, each of which ends between two tokens."""

    def __init__(self) -> None:
        self._state = np.array([DOCUMENT, 0, _NO_STOP], np.int64)
        self._rows = np.empty((2, 0, 2), np.int32)  # Kept, as fresh pages are slow to come by.

    def __call__(self, pieces: list[bytes]) -> Tokens:
        text = np.frombuffer(bytearray().join([*pieces, _PADDING]), np.uint8)
        if self._rows.shape[1] < len(text) // 2:
            self._rows = np.empty((2, len(text), 2), np.int32)
        spans, opens = self._rows
        count, opened = _scan(text, _kinds(), self._state, spans, opens)
        _fold(text)
        return Tokens(text, spans[:count].copy(), opens[:opened].astype(np.int64))
