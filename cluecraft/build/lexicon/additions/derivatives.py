"""Cues worked out from those of a stem: "go in again" for RE-ENTER, "shakier" for DICKIER."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cluecraft.build.lexicon.additions.stock import USABLE, Stock
from cluecraft.build.lexicon.candidates import Candidate
from cluecraft.build.lexicon.frequency import british, zipf
from cluecraft.build.lexicon.senses import Senses
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.morphology.endings import regular

_FACTOR = 0.75  # of the score of the stem's cue
_LEAST = 0.56
_MOST_CUES = 3


class _Rule(NamedTuple):
    pattern: str  # its group is the stem, as it is spelt in the derivative
    stem_pos: str
    pos: str  # "x" where the cue's head could not be inflected
    phrase: str  # what is made of a cue of the stem...
    inflection: str = ""  # ...in this form
    ending: str = ""  # or a word, if the cue takes this ending
    sure: bool = False  # spelling alone shows that it is a derivative


_RULES = (
    _Rule("(.+)er", "adj", "x", "more {}", "er", sure=True),
    _Rule("(.+)est", "adj", "x", "most {}", "est", sure=True),
    _Rule("(.+)[eo]r", "v", "x", "one who {}", "s"),
    _Rule("(.+)[eo]rs", "v", "x", "those who {}"),
    _Rule("(.+)ly", "adj", "adv", "in {} fashion", ending="ly", sure=True),
    _Rule("(.+)ness", "adj", "x", "being {}", ending="ness", sure=True),
    _Rule("(.+)ity", "adj", "x", "being {}", ending="ness"),
    _Rule("(.+)less", "n", "adj", "without {}", sure=True),
    _Rule("(.+?)-?like", "n", "adj", "resembling {}", sure=True),
    _Rule("(.+)ish", "adj", "adj", "somewhat {}"),
    _Rule("(.+)able", "v", "adj", "able to be {}", "en"),
    _Rule("un-?(.+)able", "v", "adj", "not to be {}", "en"),
    _Rule("(.+)(?:ment|ation|ion)", "v", "x", "{}", "ing"),
    _Rule("(?:un|non)-?(.+)", "adj", "adj", "not {}", sure=True),
    _Rule("un-?(.+)ed", "v", "adj", "not {}", "en", sure=True),
    _Rule("un-?(.+)ing", "v", "adj", "not {}", "ing", sure=True),
    _Rule("re-(.+)", "v", "v", "{} again", sure=True),
    _Rule("re(.+)", "v", "v", "{} again"),
    _Rule("mis-?(.+)", "v", "v", "{} wrongly"),
    _Rule("pre-?(.+)", "v", "v", "{} beforehand"),
    _Rule("over-?(.+)", "adj", "adj", "too {}"),
    _Rule("over-?(.+)", "v", "v", "{} too much"),
    _Rule("out-?(.+)", "v", "v", "{} more than"),
    _Rule("semi-?(.+)", "adj", "adj", "partly {}", sure=True),
    _Rule("ex-(.+)", "n", "n", "former {}", sure=True),
)
_PATTERNS = [re.compile(rule.pattern) for rule in _RULES]
# What a gloss must say, beside the stem, for a prefix to have its regular meaning.
_SIGNS = {
    "again": "again|anew|second time",
    "than": "more than",
    "much": "too |excess",
    "too": "too |excess|overly",
}


def _stems(start: str) -> Iterator[str]:
    """What `start` may have been before an ending was added."""
    yield from (start + "e", start, re.sub("i$", "y", start), re.sub("i$", "ey", start))
    yield from (re.sub(r"(.)\1$", r"\1", start), start + "le", start.removesuffix("al"))


class _Deriver:
    def __init__(self, stock: Stock) -> None:
        self._stock, self._forms = stock, stock.sources.forms

    def _meanings(self, word: str) -> str:
        senses_of, glosses = self._stock.sources.wordnet.senses_of, self._stock.reference.glosses
        senses = (
            each for pos in ("n", "v", "adj", "adv") for each in senses_of.get((word, pos), ())
        )
        texts = [*(each.definition for each in senses), *(g.text for g in glosses.get(word, ()))]
        return " ".join(texts).lower()

    def _is_derived(self, word: str, stem: str, rule: _Rule) -> bool:
        """A gloss must name the stem: a CORNER is not one who corns."""
        said = self._meanings(word) or self._meanings(word.removesuffix("s"))
        if not said:
            return rule.sure or (len(stem) > 4 and rule.pattern.startswith("(.+)[eo]r"))
        sign = next((_SIGNS[each] for each in rule.phrase.split() if each in _SIGNS), "")
        return bool(re.search(rf"\b{re.escape(stem.rstrip('ey'))}", said) and re.search(sign, said))

    def _made(self, cue: Candidate, rule: _Rule) -> str | None:
        text = cue.text
        if rule.ending:
            word = re.sub("(?<=[^aeiou])y$", "i", text) + rule.ending
            word = word.replace("blely", "bly").replace("icly", "ically")
            if word in british() and zipf(word) >= 2:
                return word
        if rule.stem_pos == "adj":
            if " " in text:
                return None
            graded = self._forms.inflect(text, "adj", rule.inflection) if rule.inflection else None
            return graded or rule.phrase.format(text)
        form = self._forms.inflect(text, rule.stem_pos, rule.inflection)
        # Only a verb that stands alone can be made passive: "made haste" cannot.
        fits = text.count(" ") < (1 if rule.inflection == "en" else 2) and not text.startswith(
            "be "
        )
        return rule.phrase.format(form) if form and fits else None

    def cues(self, word: str) -> Iterator[tuple[Entry, str, float]]:
        for rule, pattern in zip(_RULES, _PATTERNS, strict=True):
            if not (match := pattern.fullmatch(word)):
                continue
            stems = _stems(match[1]) if match.end(1) < len(word) else [match[1]]
            for stem in (each for each in stems if len(each) > 2):
                found = self._stock.main_cues((stem, rule.stem_pos))
                if found and self._is_derived(word, stem, rule):
                    for place, cue in enumerate(found[: 2 * _MOST_CUES]):
                        if text := self._made(cue, rule):
                            score = max(_LEAST, cue.score * _FACTOR - 0.03 * (" " in text))
                            yield (word, rule.pos), text, score - 0.01 * place
                    return


def add_derivatives(stock: Stock, senses: Senses) -> None:
    deriver, reference = _Deriver(stock), stock.reference
    words = {*reference.grid_entries, *reference.glosses, *stock.sources.words, *british()}
    # Shorter words first, as one may be the stem of another.
    for word in sorted(words - reference.unfit, key=lambda word: (len(word), word)):
        if not word.islower() or " " in word:
            continue
        past = regular(word, "ed")
        lacks_verb = past in reference.grid_entries and stock.best(past) < USABLE
        if lacks_verb or stock.best(word) < USABLE + 0.1:
            taken = 0
            for entry, text, score in deriver.cues(word):
                if taken < _MOST_CUES and (cue := stock.add(entry, text, "derived", score)):
                    senses.give(cue, "derived")
                    taken += 1
