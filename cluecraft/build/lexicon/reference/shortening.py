"""From a gloss of any length to the few words of it that could stand in a clue."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cluecraft.build.lexicon.forms import Forms
from cluecraft.build.lexicon.glosses import ENDS_PHRASE, JARGON
from lexicon.grammar import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    PARTICLES,
    PREPOSITIONS,
    RELATIVES,
    head_position,
    word_set,
)
from lexicon.spelling import plain_apostrophes

LONGEST = 6  # words
_ASIDE = re.compile(r"\([^)]*\)|\[[^]]*\]")
_QUALIFIER = re.compile(
    r",? (especially|esp|usually|typically|often|such as|e\.g|i\.e|as in|as if|as by|as with"
    r"|particularly|chiefly|generally|so as|in order|including|sometimes)\b.*"
    r"|, as .*|\. .*| [—–] .*"
)
_NOUN_OPENINGS = (
    (r"^((any|one|either) (member )?of (the |a )?(two |number of )?"
     r"|any (?=several|various))(various |several |numerous |many |certain )?(species of )?", "* "),
    (r"^((an?|the|any) )?((kind|type|sort|variety|form|species) of (an? )?)?", ""),
    (r"^(someone|somebody|person|he) (who|that) ", "one who "),
    (r"^one who(, or that which,| or that which) ", "one who "),
    (r"^(act|action|process|practice)( or \w+)? of (?=\w+ing\b)", ""),
    (r"^(state|quality|condition|property|fact)( or \w+)? of (?=being )", ""),
)  # fmt: skip
_OPENINGS = {
    "n": _NOUN_OPENINGS,
    "v": (("^to ", ""), (r" (someone|something|somebody)( or some\w+)?$", "")),
    "adj": (
        (r"^(of,? (or )?)?((pertaining|relating|related|belonging)( to)?,? (or )?)+to ", "of "),
        (r"^resembling (or characteristic of )?", "like "),
        (r"^(that|which) is |^being ", ""),
    ),
}
_REWRITES = {
    pos: [(re.compile(pattern), text) for pattern, text in rules]
    for pos, rules in _OPENINGS.items()
}
_UNFIT = JARGON - word_set("who being having one's oneself") | word_set("""
    additional analogous counterpart intensive taxonomic
    above-mentioned aforesaid emphatic applied called denoting expressing formerly given
    indicating latter other others otherwise particular said same sense senses similar so
    specific specified their them thereby therein thus hath doth it its his""")
# Nouns that say nothing until the rest of the gloss does.
VAGUE = word_set("""
    act action amount area aspect body branch case category class collection combination
    condition degree distance element entity equivalent example fact family feature form genus
    group individual instance item kind lack manner means member method name number object one
    order part people period person phrase piece place point portion practice process product
    property quality quantity range result section series set situation sort state structure
    style subject substance system term type unit use variety version way word""")
_LIGHT_VERBS = word_set("be become bring cause come do get give go have keep make put set take use")


class Short(NamedTuple):
    text: str
    how: str  # "whole", "opening" (a phrase cut short), "kind" ("large pot") or "genus" ("pot")
    inflects: bool = True  # at the place where `head_position` looks


class Shortener:
    def __init__(self, forms: Forms) -> None:
        self._readings = forms.readings
        self.share = cache(self._share)

    def _share(self, word: str, pos: str, inflection: str | None = None) -> float:
        """How much of a word's use is as `pos`."""
        found = self._readings.get(word, {}).items()
        return sum(c for (_, p, i), c in found if p == pos and inflection in (None, i))

    def _class_of(self, word: str) -> str:
        if word in FUNCTION_WORDS:
            return "preposition" if word in PREPOSITIONS else word
        return max(("n", "v", "adj", "adv"), key=lambda pos: self.share(word, pos))

    def shorten(self, gloss: str, pos: str) -> Iterator[Short]:
        """The cues in a gloss: "A large, flat stone laid over a tomb" gives "flat stone"..."""
        text = plain_apostrophes(_ASIDE.sub("", gloss)).replace("United States", "American")
        text = re.sub("^[Oo]f (an?|the) [^:;]*: ", "", text)  # "Of a ship: seaworthy"
        for place, segment in enumerate(re.split("[;:]", text)[:4]):
            first, _, rest = " ".join(segment.split()).replace(" ,", ",").partition(" ")
            if first != "I" and (first.lower() in self._readings or first == "A"):
                first = first.lower()
            segment = _QUALIFIER.sub("", f"{first} {rest}".strip(" ."))
            for pattern, replacement in _REWRITES.get(pos, ()):
                segment = pattern.sub(replacement, segment, count=1)
            several, words = segment.startswith("* "), segment.removeprefix("* ").split()
            if pos == "n":
                words = [w[:-1] if self._class_of(w[:-1]) == "adj" and w[-1] == "," else w
                         for w in words]  # fmt: skip
            wholes = [] if several else list(self._wholes(words, pos))
            yield from wholes
            if pos == "n" and not place:
                yield from self._noun_openings(self._without_or(words), several)
            elif pos == "adj" and len(words) > LONGEST and words[-2] == "in":
                # "Coming next after the ninth in position" can lose the respect in which it does.
                if self._is_fit(words[:-2], pos) and "," not in segment:
                    yield Short(" ".join(words[:-2]), "opening")
            elif pos == "v" and not place and not wholes:
                yield from self._verb_opening(self._without_or(words))

    def _wholes(self, words: list[str], pos: str) -> Iterator[Short]:
        parts = [
            re.sub("^(an?|the) " if pos == "n" else "^to " if pos == "v" else "^$", "", p).split()
            for p in re.split(r", or |, | or (?=an? |to )", " ".join(words))
        ]
        if len(parts[-1]) == 3 and parts[-1][1] == "or":
            parts[-1:] = [parts[-1][:1], parts[-1][2:]]
        if len(parts) > 1 and not all(self._stands_alone(part, pos) for part in parts):
            # What follows may go on with a list ("made of wood, stone or metal"), or explain.
            listed = len(parts[1]) < 3 or not {"or", "and"}.isdisjoint(parts[1][:3])
            parts = parts[:1] if len(parts[0]) > 1 and not listed else []
        for part in map(self._without_or, parts):
            if self._is_fit(part, pos):
                yield Short(" ".join(part), "whole", pos != "n" or self._has_plain_head(part))

    def _stands_alone(self, words: list[str], pos: str) -> bool:
        return len(words) == 1 and self._is_fit(words, pos)

    def _without_or(self, words: list[str]) -> list[str]:
        """ "Of good or fair quality" is "of good quality"."""
        while "or" in words[1:-1]:
            at = words.index("or", 1)
            if self._class_of(words[at - 1]) != self._class_of(words[at + 1].rstrip(",")):
                break
            words = words[:at] + words[at + 2 :]
        return words

    def _is_fit(self, words: list[str], pos: str) -> bool:
        if not 0 < len(words) <= LONGEST or "or" in words or not _UNFIT.isdisjoint(words):
            return False
        first, last = words[0], words[-1]
        if pos != "n" and first in ARTICLES:
            return False
        if len(words) == 1:
            vague = first in VAGUE | _LIGHT_VERBS | FUNCTION_WORDS
            return not vague and (pos == "x" or self.share(first, pos) > 0.15)
        if last in FUNCTION_WORDS - {"oneself"} and not (pos == "v" and last in PARTICLES):
            return pos == "v" and last in PREPOSITIONS and len(words) < 4
        if pos == "v":
            verb = words[head_position(words, "v")]
            return self.share(verb, "v", "") > 0 and words[1] not in ("to", "and")
        if pos == "n" and words[:2] != ["one", "who"]:
            clause = not (AUXILIARIES | RELATIVES).isdisjoint(words[1:])
            clause |= self.share(first, "v", "s") > 0.1
            return not clause and first not in FUNCTION_WORDS - {"being"} and last not in VAGUE
        return first not in RELATIVES | {"and", "but"} and last not in ("manner", "fashion")

    def _has_plain_head(self, words: list[str]) -> bool:
        end = self._noun_end(words)
        followed = end == len(words) or words[end] in PREPOSITIONS
        gerund = len(words) > 1 and words[0].endswith("ing") and end != 2
        return bool(end) and followed and not gerund and self.share(words[end - 1], "n", "") > 0

    def _noun_end(self, words: list[str]) -> int:
        """Where the opening noun phrase ends; 0 if there is none."""
        for at, word in enumerate(words):
            after_noun = at and self._class_of(words[at - 1]) == "n"
            verbal = sum(self.share(word, "v", form) for form in ("ed", "en", "ing")) > 0.3
            modifier = verbal or self.share(word.rstrip(","), "adv") > 0.6
            if word in ENDS_PHRASE or (after_noun and modifier and at + 1 < len(words)):
                return at
            if word.endswith(",") and at and self._class_of(word[:-1]) == "n":
                return at + 1
            if word in ("or", "and") or word.endswith(","):
                plain = word == "or" and after_noun and words[at + 1 : at + 2] in (["a"], ["an"])
                return at if plain else 0
        return len(words)

    def _noun_openings(self, words: list[str], several: bool) -> Iterator[Short]:
        end = self._noun_end(words)
        if not end or (words[0].endswith("ing") and end == 1):
            return
        if words[end - 1].endswith(","):
            words = [*words[: end - 1], words[end - 1][:-1]]
        head, rest = words[end - 1], words[end:]
        if rest[:2] in (["used", "for"], ["used", "in"]):
            words, rest = words[:end] + rest[1:], rest[1:]
        nouns = [base for base, pos, i in self._readings.get(head, ()) if (pos, i) == ("n", "s")]
        if several and not nouns:
            return
        head = nouns[0] if several else head
        if self.share(head, "n", "") < (0.2 if end == 1 else 0.05) or head in _UNFIT:
            return
        if rest[:1] in (["of"], ["for"], ["in"], ["with"], ["on"]) and not several:
            start = 1 + (len(rest) > 1 and rest[1] in ARTICLES)
            stop = start + self._noun_end(rest[start:])
            # "For making tea" goes on to its object.
            if stop == 2 and rest[1].endswith("ing") and rest[2:3] in (["a"], ["an"], ["the"]):
                stop = 3 + self._noun_end(rest[3:])
            phrase = words[: end + stop]
            phrase = phrase[end - 1 :] if len(phrase) > LONGEST - 1 else phrase
            closed = rest[stop : stop + 1] not in (["of"], ["to"], ["between"], ["than"])
            closed &= not phrase[-1].endswith("ing") or stop == len(rest)
            closed &= head not in VAGUE or rest[0] == "of"
            if stop > start and closed and self._class_of(phrase[-1]) == "n":
                yield from [Short(" ".join(phrase), "opening")] * self._is_fit(phrase, "n")
        # "A member of the crew" is not just a member.
        if head in VAGUE or (rest[:1] == ["of"] and not several):
            return
        if end > 1 and self._is_fit(kind := [words[end - 2], head], "n"):
            # "Middle Eastern dish" is no "Eastern dish", nor "very large pot" a "very pot".
            classes = {self._class_of(word) for word in words[: end - 1][-2:]}
            bound = end > 2 and (kind[0][0].isupper() or classes != {"adj"})
            kind = [*words[: end - 1], head] if bound else kind
            yield from [Short(" ".join(kind), "kind")] * (len(kind) < 4 and self._is_fit(kind, "n"))
        yield Short(head, "genus")

    def _verb_opening(self, words: list[str]) -> Iterator[Short]:
        """ "Make an impression by force of habit" is cut before the manner."""
        for at, word in enumerate(words[2 : LONGEST + 1], 2):
            if word in ("by", "without", "while", "when", "because", "before", "after", "using"):
                closed = words[at - 1] not in FUNCTION_WORDS and not words[at - 1].endswith("ed")
                if closed and self._is_fit(words[:at], "v"):
                    yield Short(" ".join(words[:at]), "opening")
                return
