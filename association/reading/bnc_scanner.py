"""A compiled pass over BNC markup, which spares the XML parser all that is plain.

It vouches only for elements that nest, with ASCII names and text. Anything else (a reference, a
comment, another character) is copied to a small document, the *rest*, for the parser to check and
read. It reports no errors: where it is in any doubt, it gives up.
"""

import numpy as np

from association.jit import lean_kernel
from association.reading import marks
from association.store import Array

MAX_DEPTH = 200
HEADERS = ("teiHeader", "header")
_PARAGRAPHS = ("p", "head", "u", "item", "lg", "quote", "div", "sp", "note", "stage", "list")
BOUNDARIES = {"s": marks.SENTENCE_END} | dict.fromkeys(_PARAGRAPHS, marks.PARAGRAPH_END)

_GIVE_UP = -1
_MAX_ATTRIBUTES, _MAX_STEP, _EXACT_NAME = 16, 1 << 16, 9
_IN_REST = 0xFB  # Stands for a word of the rest. UTF-8 never uses it.
_TAGGED, _HEADWORD, _LONGEST = marks.TAGGED[0], ord(marks.HEADWORD), marks.LONGEST
_SENTENCE_END, _PARAGRAPH_END = marks.SENTENCE_END[0], marks.PARAGRAPH_END[0]
_OPEN, _CLOSE, _SLASH, _EQUALS, _QUOTE, _APOSTROPHE, _BLANK, _BANG, _DASH = b"<>/=\"' !-"
_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BYTES = np.arange(256)
_IS_SPACE = np.isin(_BYTES, [*b" \t\n\r"])
_STARTS_NAME = np.isin(_BYTES, [*_LETTERS, *b"_:"])
_IN_NAME = _STARTS_NAME | np.isin(_BYTES, [*b"0123456789.-"])
_IS_ODD = ~_IS_SPACE & ((_BYTES < 0x20) | (_BYTES > 0x7E) | np.isin(_BYTES, [*b"&>"]))


def _key(name: str) -> int:
    return sum(ord(letter) << 7 * place for place, letter in enumerate(reversed(name)))


_W, _S, _HW, _LEMMA, _CLASS, _STOP = map(_key, ("w", "s", "hw", "lemma", "class", "STOP"))
_HEADER_KEYS, _PARAGRAPH_KEYS = tuple(map(_key, HEADERS)), tuple(map(_key, _PARAGRAPHS))


@lean_kernel
def _byte(text: Array, at: int) -> int:
    return int(np.int64(text[np.uint64(at)]))


@lean_kernel
def _name(text: Array, at: int) -> tuple[int, int]:
    """Where a name ends, and its key, which is negative if it is too long to be exact."""
    start, key = at, 0
    while _IN_NAME[_byte(text, at)]:
        key = key << 7 | _byte(text, at)
        at += 1
    return at, key if at - start <= _EXACT_NAME else key | -1 << 63


@lean_kernel
def _keep(text: Array, start: int, end: int, rest: Array, kept: int) -> int:
    for at in range(start, end):
        rest[kept + at - start] = text[at]
    return kept + end - start


@lean_kernel
def _characters(text: Array, at: int, closer: int, rest: Array, kept: int) -> tuple[int, int]:
    """Pass over text or a value, and keep it if it is odd."""
    start, odd = at, False
    while True:
        byte = _byte(text, at)
        if byte in (closer, _OPEN, 0):
            break
        odd |= _IS_ODD[byte]
        at += 1
    if odd:
        kept = _keep(text, start, at, rest, kept) + 1
        rest[kept - 1] = _BLANK  # So that two faulty runs cannot join into a sound one.
    return at, kept


@lean_kernel
def _attributes(
    text: Array, at: int, seen: Array, rest: Array, kept: int
) -> tuple[int, int, int, int, bool]:
    """Their end, the size of the rest, the headword's bounds, and whether they say punctuation."""
    count = first = last = 0
    is_stop = False
    while _IS_SPACE[_byte(text, at)]:
        at += 1
        if not _STARTS_NAME[_byte(text, at)]:
            continue
        at, key = _name(text, at)
        sound = count < _MAX_ATTRIBUTES and _byte(text, at) == _EQUALS
        for earlier in range(count):
            sound &= seen[earlier] != key
        quote = _byte(text, at + 1) if sound else 0
        if quote not in (_QUOTE, _APOSTROPHE):
            return _GIVE_UP, 0, 0, 0, False
        seen[count], count, start = key, count + 1, at + 2
        at, kept = _characters(text, start, quote, rest, kept)
        if _byte(text, at) != quote:
            return _GIVE_UP, 0, 0, 0, False
        if at > start and (key == _HW or (key == _LEMMA and first == last)):
            first, last = start, at
        elif key == _CLASS:
            is_stop = _name(text, start) == (at, _STOP)
        at += 1
    return at, kept, first, last, is_stop


@lean_kernel
def _spell(text: Array, start: int, end: int, tokens: Array, size: int, mark: int) -> int:
    """Write a mark, then a spelling or headword, unless `marks.tagged` would do more than trim."""
    if size == _GIVE_UP or end - start > _LONGEST:
        return _GIVE_UP
    while end > start and _byte(text, end - 1) == _BLANK:
        end -= 1
    tokens[size] = mark
    for at in range(start, end):
        if _byte(text, at) <= _BLANK:
            return _GIVE_UP
        size += 1
        tokens[np.uint64(size)] = _byte(text, at)
    return size + 1


@lean_kernel
def _end_tag(text: Array, at: int, name: int) -> int:
    """The offset after the end tag here, if it has the name that starts at `name`."""
    if _byte(text, at) != _OPEN or _byte(text, at + 1) != _SLASH:
        return _GIVE_UP
    at += 2
    while _IN_NAME[_byte(text, name)]:
        if _byte(text, at) != _byte(text, name):
            return _GIVE_UP
        at, name = at + 1, name + 1
    return at + 1 if _byte(text, at) == _CLOSE else _GIVE_UP


@lean_kernel
def _comment_end(text: Array, at: int) -> int:
    if _byte(text, at + 2) == _DASH and _byte(text, at + 3) == _DASH:
        for end in range(at + 4, len(text) - 2):
            if text[end] == _DASH and text[end + 1] == _DASH:
                return end + 3 if text[end + 2] == _CLOSE else _GIVE_UP
    return _GIVE_UP


@lean_kernel
def _scan(text: Array, names: Array, seen: Array, tokens: Array, rest: Array) -> tuple[int, int]:
    """Fill `tokens` and `rest` from one element, and return their sizes. A zero ends the text."""
    at = size = kept = depth = headers = 0
    while _byte(text, at) == _OPEN:
        start, key, tags = at, 0, 1
        if _byte(text, at + 1) == _SLASH and depth:
            depth -= 1
            at, key = _end_tag(text, at, names[depth]), _name(text, names[depth])[1]
            headers -= key in _HEADER_KEYS
        elif _byte(text, at + 1) == _BANG and depth:
            at = _comment_end(text, at)
            kept = _keep(text, start, at, rest, kept)
        elif _STARTS_NAME[_byte(text, at + 1)] and depth < MAX_DEPTH:
            before = kept
            at, key = _name(text, at + 1)
            at, kept, first, last, is_stop = _attributes(text, at, seen, rest, kept)
            if at == _GIVE_UP:
                break
            if key == _W and _byte(text, at) == _CLOSE:
                end, kept = _characters(text, at + 1, _OPEN, rest, kept)
                if first == last:
                    first, last = at + 1, end
                spelt = _spell(text, at + 1, end, tokens, size, _TAGGED)
                spelt = _spell(text, first, last, tokens, spelt, _HEADWORD)
                at, key = _end_tag(text, end, start + 1), 0
                if headers or is_stop:
                    pass
                elif spelt == _GIVE_UP or kept > before:
                    kept = _keep(text, start, at, rest, before)
                    tokens[size], size = _IN_REST, size + 1
                else:
                    tokens[spelt], size = _TAGGED, spelt + 1
            elif _byte(text, at) == _CLOSE:
                names[depth], depth, at = start + 1, depth + 1, at + 1
                headers += key in _HEADER_KEYS
            elif key != _W and _byte(text, at) == _SLASH and _byte(text, at + 1) == _CLOSE:
                at, tags = at + 2, 2
            else:
                break
        else:
            break
        if not start < at < start + _MAX_STEP:
            break
        if key == _S or (key and key in _PARAGRAPH_KEYS):
            for _ in range(tags):
                tokens[size], size = _SENTENCE_END if key == _S else _PARAGRAPH_END, size + 1
        if not depth:
            return size if at == len(text) - 1 else _GIVE_UP, kept
        at, kept = _characters(text, at, _OPEN, rest, kept)
    return _GIVE_UP, 0


def scanned(element: bytes) -> tuple[list[bytes], bytes] | None:
    """The marked text before, between and after the words of the rest; and the rest."""
    text = np.frombuffer(element + b"\0", np.uint8)
    names, seen = np.empty(MAX_DEPTH, np.int64), np.empty(_MAX_ATTRIBUTES, np.int64)
    # A word with no headword is written twice.
    tokens, rest = np.empty(2 * len(text), np.uint8), np.empty(len(text), np.uint8)
    size, kept = _scan(text, names, seen, tokens, rest)
    if size == _GIVE_UP:
        return None
    return tokens[:size].tobytes().split(bytes([_IN_REST])), rest[:kept].tobytes()
