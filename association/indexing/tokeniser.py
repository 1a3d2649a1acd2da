"""Bytes to tokens, and to the sentences, paragraphs and documents that they open."""

import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from association.intrinsics import EACH_BYTE, HASH_MULTIPLIER, load_word, trailing_zeros
from association.jit import inlined, lean_kernel
from association.reading import marks
from association.store import Array
from association.vocabulary import WORD_BYTES

# What a token opens. Each implies those before it.
SENTENCE, PARAGRAPH, DOCUMENT = 1, 2, 3

_OTHER, _LETTER, _DIGIT, _JOINER, _SPACE, _STOP, _DECIMAL = range(7)
_LAST_CHARACTER = 0x20000  # later planes are ideographs
_TAGGED = marks.TAGGED[0]
_PADDING = bytes(16)
_BLANK, _FULL_STOP, _LINE_FEED, _RETURN, _CAPITAL_I = b" .\n\rI"
_DIGITS, _CAPITALS, _SMALL_LETTERS = tuple(b"09"), tuple(b"AZ"), tuple(b"az")
_HIGH_BITS = -0x7F7F7F7F7F7F7F80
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


@inlined
def _ascii_letters(word: int) -> int:
    """The top bit of each byte that is an ASCII letter."""
    folded = word & ~_HIGH_BITS | 0x20 * EACH_BYTE
    return (folded + 0x1F * EACH_BYTE) & ~(folded + 0x05 * EACH_BYTE) & ~word & _HIGH_BITS


@inlined
def _token_end(text: Array, at: int, kinds: Array) -> int:
    while True:
        run = trailing_zeros(~_ascii_letters(load_word(text, at)) & _HIGH_BITS) >> 3
        at += run
        if text[np.uint64(at)] == _BLANK:
            return at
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
def _folded(text: Array, at: int, size: int) -> int:
    """Up to eight bytes, with ASCII letters in lower case."""
    word = load_word(text, at)
    word |= (_ascii_letters(word) >> 2) & 0x20 * EACH_BYTE
    return word & ((2 << (8 * min(size, 8) - 1)) - 1)


@inlined
def _key(text: Array, start: int, size: int) -> int:
    """The bytes themselves for a short token, and a 64-bit hash for a long one."""
    key = _folded(text, start, size)
    for offset in range(8, size, 8):
        key *= HASH_MULTIPLIER
        key = (key ^ (key >> 32) & 0xFFFFFFFF) * HASH_MULTIPLIER
        key ^= _folded(text, start + offset, size - offset)
    return key


@inlined
def _is_abbreviation(text: Array, start: int, size: int, key: int) -> bool:
    """Whether a full stop after this token leaves the sentence open: Mr., J. or e.g."""
    if size == 1:
        letter = text[start]
        initial = _among(letter, _CAPITALS) and letter != _CAPITAL_I
        return bool(initial or (letter >= _CAPITALS[0] and text[start - 1] == _FULL_STOP))
    return key in _TITLES


@lean_kernel
def _scan(
    text: Array, kinds: Array, state: Array, keys: Array, starts: Array, sizes: Array, opens: Array
) -> int:
    """Fill a row of the last four arrays for each token, and return how many there are."""
    boundary, newlines, stop = state
    at = count = 0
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
            key, slot = _key(text, start, size), np.uint64(count)
            keys[slot], starts[slot], sizes[slot], opens[slot] = key, start, size, boundary
            count += 1
            boundary = newlines = stop = 0
            after = text[np.uint64(at)]
            if after == _BLANK or (
                after == _FULL_STOP and _is_abbreviation(text, start, size, key)
            ):
                at += 1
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
    return count


@dataclass(frozen=True)
class Tokens:
    """The tokens of a batch of text. Tokens that differ only in ASCII case share a key."""

    text: Array
    keys: Array
    starts: Array
    sizes: Array
    opens: Array
    columns: list[Array]
    """The buffers that `keys`, `starts` and `sizes` lie in."""


class Tokeniser:
    """Takes successive batches of one stream, each of which ends between two tokens."""

    def __init__(self) -> None:
        self._state = np.array([DOCUMENT, 0, _NO_STOP], np.int64)
        self._spare: list[list[Array]] = []

    def __call__(self, pieces: list[bytes]) -> Tokens:
        text = np.frombuffer(b"".join([*pieces, _PADDING]), np.uint8)
        most = len(text) // 2
        columns = self._spare.pop() if self._spare else []
        if not columns or len(columns[0]) < most:
            columns = [np.empty(2 * most, kind) for kind in (np.int64, np.int32, np.uint8)]
        opens = np.empty(most, np.uint8)
        keys, starts, sizes = columns
        count = _scan(text, _kinds(), self._state, keys, starts, sizes, opens)
        return Tokens(text, keys[:count], starts[:count], sizes[:count], opens[:count], columns)

    def recycle(self, tokens: Tokens) -> None:
        """Take back buffers that are done with: fresh pages are slow to come by."""
        self._spare.append(tokens.columns)
