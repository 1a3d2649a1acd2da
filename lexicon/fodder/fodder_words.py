"""The words that may be printed as fodder, as columns, with look-ups by their letters."""

import zlib
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.language_model.fluency import vocabulary
from lexicon.language_model.tokens import TokenTable, tokens
from lexicon.spelling import letters_of
from lexicon.storage.arrays import Floats, Ints
from lexicon.storage.tables import phrase_table

LONGEST_WORD = 15
CAPITAL = 0x80
"""A style is this flag plus the place of the word's apostrophe, if it has one."""

VIEWS: dict[str, Callable[[bytes], bytes]] = {
    "forwards": lambda letters: letters,
    "backwards": lambda letters: letters[::-1],
    "odd": lambda letters: letters[::2],
    "even": lambda letters: letters[1::2],
}
"""The ways of reading a word by which the list is sorted."""

LETTER_BITS = np.array(
    [1 << code % 32 - 1 if chr(code).isalpha() else 0 for code in range(128)], np.uint32
)
"""For each ASCII character, the bit of its letter in a mask."""

_COLUMNS = ("letters", "styles", "familiarity", "masks", "ids", "stems")


def anagram_key(letters: str) -> int:
    return zlib.crc32("".join(sorted(letters)).encode())


def letter_codes(letters: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    """A row for each word: 1 for A to 26 for Z, padded with 0."""
    return letters.view(np.uint8).reshape(len(letters), letters.itemsize) & np.uint8(31)


def letter_masks(letters: NDArray[np.bytes_]) -> NDArray[np.uint32]:
    """For each word, a bit for each letter it holds."""
    bits = LETTER_BITS.take(letter_codes(letters).T + ord("@"))
    return np.asarray(np.bitwise_or.reduce(bits, axis=0))


def letter_mask(letters: str) -> np.uint32:
    return np.uint32(letter_masks(np.array([letters], "S"))[0])


def in_list_order(familiarity: Mapping[str, float]) -> list[str]:
    return sorted(familiarity, key=lambda word: (letters_of(word), -familiarity[word], word))


def word_columns(familiarity: Mapping[str, float], known: TokenTable) -> dict[str, NDArray[Any]]:
    """The columns and sort orders for some spellings, in the order of their letters."""
    words = in_list_order(familiarity)
    letters = [letters_of(word).encode() for word in words]
    spelt = np.array(letters, f"S{LONGEST_WORD}")
    styles = [CAPITAL * word[0].isupper() + max(word.find("'"), 0) for word in words]
    orders = {
        view: np.argsort([read(word) for word in letters], kind="stable")
        for view, read in VIEWS.items()
    }
    return orders | {
        "letters": spelt,
        "styles": np.array(styles, np.uint8),
        "familiarity": np.array([familiarity[word] for word in words], np.float16),
        "masks": letter_masks(spelt),
        "ids": known.ids(tokens(word)[0] for word in words).astype(np.uint16),
        "stems": np.arange(len(words)),
    }


@dataclass(frozen=True)
class FodderWords:
    letters: NDArray[np.bytes_]
    styles: NDArray[np.uint8]
    familiarity: Floats
    """In nats: near 0 for a common word, down to about -7."""
    masks: NDArray[np.uint32]
    ids: Ints
    """The language model's id for the word, less any possessive."""
    stems: Ints
    """The row of the word that this one is inflected or derived from, or its own."""
    orders: tuple[Mapping[str, Ints], ...]
    """The rows sorted by each view: for the bundled words, then for any of the setter's own."""
    own_spellings: Mapping[int, str]

    def spelling(self, row: int) -> str:
        if row in self.own_spellings:
            return self.own_spellings[row]
        word: str = self.letters[row].decode().lower()
        capital, apostrophe = divmod(int(self.styles[row]), CAPITAL)
        word = word.capitalize() if capital else word
        return f"{word[:apostrophe]}'{word[apostrophe:]}" if apostrophe else word

    def last_ids(self, rows: Ints) -> Ints:
        """The id that the next word follows: that of "'s" after a possessive."""
        apostrophes = self.styles[rows] & np.uint8(CAPITAL - 1)
        tails = np.strings.rfind(self.letters[rows], b"S")
        possessive = (apostrophes > 0) & (apostrophes == tails)
        return np.where(possessive, vocabulary().id("'s"), self.ids[rows])

    def reading(self, view: str, letters: str, *, goes_on: bool = False) -> Ints:
        """The rows that read as `letters` in this view, or else as those and then some more."""
        read, words, wanted = VIEWS[view], self.letters, letters.encode()
        limits = (wanted + b"A", wanted + b"a") if goes_on else (wanted, wanted + b"A")
        found = []
        for orders in self.orders:
            order = orders[view]
            low, high = (
                bisect_left(order.data, limit, key=lambda row: read(words.item(row)))
                for limit in limits
            )
            found.append(order[low:high])
        return np.concatenate(found, dtype=np.intp)

    def appeal(self, favoured: Mapping[str, float]) -> NDArray[np.float32]:
        """Each word's familiarity, plus its bonus or its stem's."""
        appeal = self.familiarity.astype(np.float32)
        if favoured:
            bonus = np.zeros(len(appeal), np.float32)
            keys = np.array([letters_of(word) for word in favoured], f"S{LONGEST_WORD + 1}")
            values = np.array(list(favoured.values()), np.float32)
            first = 0
            for orders in self.orders:
                part = self.letters[first : first + len(orders["forwards"])]
                places = part[:-1].searchsorted(keys.astype(part.dtype))
                held = part[places] == keys
                bonus[first + places[held]] = values[held]
                first += len(part)
            appeal += np.where(bonus != 0, bonus, bonus.take(self.stems))
        return appeal


@cache
def _bundled() -> FodderWords:
    letters, styles, familiarity, masks, ids, stems = (phrase_table(f"word_{c}") for c in _COLUMNS)
    orders = {view: phrase_table(f"word_{view}") for view in VIEWS}
    return FodderWords(
        letters, styles, familiarity.astype(np.float32), masks, ids, stems, (orders,), {}
    )


class RatedWords(tuple[str, ...]):
    """Extra words that bring their own familiarity."""

    def __init__(self, familiarity: Mapping[str, float]) -> None:
        self.ratings = tuple(familiarity.values())


@lru_cache(maxsize=4)
def _extended(extra: tuple[str, ...], ratings: tuple[float, ...]) -> FodderWords:
    bundled = _bundled()
    single = (w.strip() for w in extra if len(w.split()) == 1 and len(w) < CAPITAL)
    usable = [w for w in single if 0 < len(letters_of(w)) <= LONGEST_WORD]
    if not usable:
        return bundled
    rated = dict(zip(extra, ratings, strict=False))
    own = {word: rated.get(word, 0.0) for word in usable}
    columns, first = word_columns(own, vocabulary()), len(bundled.letters)
    columns["stems"] += first
    joined: dict[str, Any] = {c: np.append(getattr(bundled, c), columns[c]) for c in _COLUMNS}
    orders = (*bundled.orders, {view: columns[view] + first for view in VIEWS})
    return replace(
        bundled, **joined, orders=orders, own_spellings=dict(enumerate(in_list_order(own), first))
    )


def fodder_words(extra: Sequence[str] = ()) -> FodderWords:
    """The bundled words, and the single words of `extra`, which are familiar unless rated."""
    return _extended(tuple(extra), extra.ratings if isinstance(extra, RatedWords) else ())
