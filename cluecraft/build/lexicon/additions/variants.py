"""Other spellings, wordings and forms of what is defined, which take over its cues."""

import re
from collections.abc import Iterator

from cluecraft.build.lexicon.additions.stock import USABLE, Stock
from cluecraft.build.lexicon.british import in_british
from cluecraft.build.lexicon.candidates import Candidate
from cluecraft.build.lexicon.frequency import british
from cluecraft.build.lexicon.reference.dictionaries import Pointer
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.storage.entries import PARTS_OF_SPEECH

_FACTOR = 0.96
_MOST_CUES = 6
_RESPELLINGS = (("is(e|ing|ation)", r"iz\1"), ("iz(e|ing|ation)", r"is\1"), ("-", ""))
# How a grid words a phrase that a dictionary gives otherwise.
_REWORDINGS = (
    (r"\bsome(one|body)'s\b", "one's"),
    (r"\b(some)?one's\b", "your"),
    (r"\boneself\b", "yourself"),
    (r"(?<= )some(one|body|thing) (?=\w+ \w)", ""),
    (r"^(The|the|an?) (?=\S+ \S)", ""),
)


def _copy(stock: Stock, entry: Entry, cue: Candidate, text: str | None) -> None:
    score = max(USABLE, min(cue.score, 0.9) * _FACTOR)
    copy = stock.add(entry, text, cue.relation, score, vouched=True) if text else None
    if copy and copy.sense is None:
        copy.sense = cue.sense


def _pointers(stock: Stock, word: str) -> Iterator[Pointer]:
    yield from stock.reference.pointers.get(word, ())
    if not stock.reference.glosses.get(word):
        respelt = (re.sub(pattern, text, word) for pattern, text in _RESPELLINGS)
        for other in (in_british(word), *respelt):
            yield Pointer(other, "")
        if word.endswith("s") and word.islower():
            yield Pointer(word[:-1], "s")


def _inflected(stock: Stock, cue: Candidate, inflection: str) -> str | None:
    if not inflection:
        return cue.text
    if cue.text.startswith("one who ") and inflection == "s":
        verb, *rest = cue.text.split()[2:]
        base = "are" if verb == "is" else stock.sources.lemmas.get(verb)
        return " ".join(["those who", base, *rest]) if base and "and" not in rest else None
    return stock.sources.forms.inflect(cue.text, cue.pos, inflection)


def add_other_spellings(stock: Stock) -> None:
    reference = stock.reference
    words = {*reference.grid_entries, *reference.pointers, *stock.sources.words, *british()}
    for word in sorted(words - reference.unfit):
        for target, inflection in _pointers(stock, word) if stock.best(word) < USABLE else ():
            parts = {"": PARTS_OF_SPEECH, "s": ("n", "x")}.get(inflection, ("adj",))
            for pos in parts if target != word else ():
                found = stock.cues((target, pos))
                if not inflection and word[:2].lower() != target[:2].lower():
                    # Another name for a thing shares one sense with it, and none of its puns.
                    found = [
                        c for c in found if c.sense == found[0].sense and c.relation != "playful"
                    ]
                    found = found if pos != "name" or " " in target else []
                for cue in found[:_MOST_CUES]:
                    entry = word, "x" if inflection else pos
                    _copy(stock, entry, cue, _inflected(stock, cue, inflection))
            if stock.best(word) >= USABLE:
                break


def add_other_wordings(stock: Stock) -> None:
    """ "Pull one's leg" from "pull someone's leg"; "Merchant of Venice" from its full title."""
    for word, pos in sorted(entry for entry in stock.candidates.of if " " in entry[0]):
        for pattern, replacement in _REWORDINGS:
            other = re.sub(pattern, replacement, word)
            if other != word and stock.lacks((other, pos), USABLE):
                for cue in stock.cues((word, pos))[:_MOST_CUES]:
                    _copy(stock, (other, pos), cue, cue.text)
