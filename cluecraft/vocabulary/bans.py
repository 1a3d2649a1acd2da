"""The words and cues that the setter will not have."""

import re
from collections import defaultdict
from collections.abc import Iterable

from cluecraft.settings.rows import Row, rows
from cluecraft.settings.sources import Source
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology import words
from lexicon.morphology.inflection import INFLECTIONS, accepted_forms
from lexicon.spelling import letters_of

_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_BREAK = re.compile(r"[^\w'’\u0300-\u036f]+")
# A cue such as "Mickey, say" is one item.
_NEXT_ITEM = re.compile(r"[,;](?! ?(?:say|perhaps|maybe|possibly|e\.?g|for \w+)\W*$)")
_REMARK = re.compile(r"[(\[{:=|/#]| [-–—]+ ")
_ANY_WORD = ""

Run = tuple[str, ...]


class BannedWords:
    """Whole words and phrases, in any case or inflection."""

    def __init__(self, sources: Iterable[Source]) -> None:
        listed = (
            text for row in rows(sources, ("word",), lone="word") for text in _bans(row, "word")
        )
        runs = {_run(form) for text in listed for form in _forms(text)} - {()}
        # A piece is known by its letters alone, so a phrase is banned when written solid too.
        self._runs = runs | {("".join(run),) for run in runs}
        self._lengths = sorted({len(run) for run in self._runs})

    def found_in(self, text: str) -> bool:
        run = _run(text) if self._runs else ()
        stretches = (run[at : at + size] for at in range(len(run)) for size in self._lengths)
        return not self._runs.isdisjoint(stretches)


class BannedCues:
    """Cues that may stand for nothing, or not for one word. Their inflections go with them."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._words: dict[Run, set[str]] = defaultdict(set)
        for row in rows(sources, ("word", "cue"), lone="cue"):
            cued = {_ANY_WORD}
            if row.fields.get("word"):
                cued = {row.letters(), *map(letters_of, _forms(row.text("word")))}
            for form in (form for text in _bans(row, "cue") for form in _forms(text)):
                self._words[_run(form)] |= cued

    def forbid(self, cue: str, letters: str) -> bool:
        if not self._words:
            return False
        return not {_ANY_WORD, letters}.isdisjoint(self._words.get(_run(cue), ()))


def _bans(row: Row, column: str) -> list[str]:
    """What a field bans: "mug, face" is two words, but "ready, steady, go" is a known phrase."""
    text = row.text(column).strip("*_`")
    if column == "word" and _REMARK.search(text):
        raise row.error(f"{text!r} would ban nothing; give words alone, and start a comment with #")
    if "," in text and words.spellings(letters_of(text)):
        return [text]
    return [text, *filter(None, map(str.strip, _NEXT_ITEM.split(text)))]


def _run(text: str) -> Run:
    split = _BREAK.split(_POSSESSIVE.sub("", text))
    return tuple(letters_of(word) or word for word in split if word.strip("'’"))


def _forms(text: str) -> set[str]:
    """`text` and its inflections. A name, or a word of no known class, is taken for a noun."""
    text = text.lower()
    readings = words.analyses(text) or [(text, "n", "")]
    parts = {pos for _, pos, inflected in readings if not inflected}
    if parts & {"name", "x"} and text not in FUNCTION_WORDS:
        parts.add("n")
    return {text} | {
        form
        for pos in parts
        for inflection in INFLECTIONS.get(pos, ())
        for form in accepted_forms(text, pos, inflection)
    }
