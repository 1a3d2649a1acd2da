"""Which words there are, how familiar they are, and what they are forms of."""

from functools import cache, lru_cache

from lexicon.grammar import PREPOSITIONS, head_position
from lexicon.spelling import folded, letters_of
from lexicon.storage.entries import Spelling, headword, look_up
from lexicon.storage.tables import array

Analysis = tuple[str, str, str]  # lemma, part of speech, inflection

COST_STEP = 0.1  # nats in one unit of a stored piece cost


@cache
def piece_costs() -> dict[str, float]:
    """Each string of letters with a usable cue, and minus the log of its share of pieces used.

    The dictionary is shared between callers, who must not change it.
    """
    pieces = array("pieces").tobytes().decode().split()
    return dict(zip(pieces, (array("piece-costs") * COST_STEP).round(1).tolist(), strict=True))


def spellings(letters: str) -> tuple[str, ...]:
    """The known spellings of these letters, likeliest first: WELL gives "well", "we'll"."""
    return tuple(spelling.text for spelling in look_up(letters))


def with_capitals(text: str) -> str:
    """Lower-case words with the capitals of the names among them: "english", "new guinea"."""
    words = text.split()
    for length in (1, 2):
        for at in range(len(words) - length + 1):
            name = [word.capitalize() for word in words[at : at + length]]
            found = look_up(letters_of("".join(name)))
            if found and found[0].text.split() == name and (length == 1 or found[0].zipf > 1):
                words[at : at + length] = name
    return " ".join(words)


def _plain(text: str) -> str:
    return folded(text.replace("-", " "))


def _matching(text: str) -> list[Spelling]:
    """The spellings that `text` may be. Case, accents and hyphens make no difference."""
    found = look_up(letters_of(text))
    plain = _plain(text)
    same = [each for each in found if each.text == text or _plain(each.text) == plain]
    if same or " " in plain or "'" in plain:
        return same
    return [each for each in found if not (each.text.isascii() and plain.isascii())]


@lru_cache(maxsize=1 << 14)
def familiarity(word: str) -> float:
    """The Zipf frequency of a known word or phrase, from 1 (obscure) to 7 ("the"); otherwise 0."""
    return max((spelling.zipf for spelling in _matching(word)), default=0.0)


@lru_cache(maxsize=1 << 14)
def analyses(text: str) -> tuple[Analysis, ...]:
    """Every reading of a word or phrase, likeliest first.

    "Saw" is ("see", "v", "ed"), ("saw", "n", "") and ("saw", "v", ""). A phrase that is not in the
    lexicon is read at its head, so "large cats" is ("large cat", "n", "s").
    """
    found = _matching(text)
    readings = [
        (*headword(reading.headword), reading.inflection)
        for spelling in found
        for reading in spelling.readings
    ]
    if readings:
        return tuple(dict.fromkeys(readings))
    at_head = _phrase_analyses(text.split()) if len(text.split()) > 1 else ()
    return at_head or tuple((spelling.text, "x", "") for spelling in found[:1])


def _phrase_analyses(words: list[str]) -> tuple[Analysis, ...]:
    lower = [word.lower() for word in words]
    degree = {"more": "er", "most": "est"}.get(lower[0])
    found = [(" ".join(words), pos, "") for pos in ("adj", "adv") if lower[0] in PREPOSITIONS]
    if degree and len(words) == 2:
        found += [
            (base, "adj", degree) for base, *form in analyses(words[1]) if form == ["adj", ""]
        ]
    for pos in ("n", "v", "adj", "adv"):
        at = head_position(lower, pos)
        found += [
            (
                " ".join([*words[:at], base if inflection else words[at], *words[at + 1 :]]),
                pos,
                inflection,
            )
            for base, head_pos, inflection in analyses(words[at])
            if head_pos == pos
            and (base.islower() or not words[at].islower())
            and (pos == "v" or lower[0] not in PREPOSITIONS)
        ]
    return tuple(dict.fromkeys(found))
