"""The inflected forms of each word, and the lemma of each form."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from lemminflect import getAllInflections

from cluecraft.build.lexicon.frequency import british, everyday, zipf
from cluecraft.build.lexicon.wordnet import Entry, WordNet
from lexicon.grammar import AUXILIARIES, FUNCTION_WORDS, word_set
from lexicon.morphology.endings import regular
from lexicon.morphology.inflection import INFLECTIONS, inflect_compound, inflect_phrase
from lexicon.storage.files import rows

_TAGS = {
    "n": ("NOUN", {"s": "NNS"}),
    "v": ("VERB", {"s": "VBZ", "ed": "VBD", "en": "VBN", "ing": "VBG"}),
    "adj": ("ADJ", {"er": "JJR", "est": "JJS"}),
}
_OWN_PLURAL = word_set("""
    aircraft bison cod deer fish grouse moose offspring reindeer salmon series sheep species
    spacecraft swine trout""")
# Forms that lemminflect offers, but that are American, archaic or another verb's.
_NOT_USED = word_set("""
    alit biassed blent broadcasted dove forecasted gotten honied pled proven quitted relaid skydove
    snuck tared taring""")
# A plural this many Zipf points rarer than its singular reads as a mistake: "informations".
_MASS_NOUN_GAP = 2.25
# The share of a word's uses that each form takes, roughly, in tagged English.
FORM_SHARES = {
    "n": {"": 0.74, "s": 0.26},
    "v": {"": 0.36, "s": 0.08, "ed": 0.22, "en": 0.2, "ing": 0.14},
    "adj": {"": 0.95, "er": 0.03, "est": 0.02},
}
# SemCor credits many plain plurals and participles to entries such as "words" and "married".
_LEMMA_BIAS = {"s": 5.0, "ed": 2.0, "en": 2.0}


class Forms:
    """Inflection as the sources attest it, for the words of `entries`."""

    def __init__(self, wordnet: WordNet, entries: Iterable[Entry]) -> None:
        self.wordnet = wordnet
        self.entries = sorted(set(entries))
        self.variants = cache(self._variants)
        self.preferred = cache(self._preferred)

    def _variants(self, word: str, pos: str, inflection: str) -> tuple[str, ...]:
        """Every accepted spelling of a form of one word, the usual British one first."""
        if "-" in word:
            form = inflect_compound(word, pos, inflection, self.usual)
            return (form,) if form and " " not in form else ()
        if not word.islower():
            return (
                (regular(word, inflection),)
                if pos == "v" or (pos == "n" and word[-1] != "s")
                else ()
            )
        upos, tags = _TAGS[pos]
        listed = getAllInflections(word, upos)
        forms = list(listed.get(tags[inflection]) or listed.get("VBD", ()) * (inflection == "en"))
        forms = [form for form in forms if form.isalpha() and (form != word or pos == "v")]
        forms = [form for form in forms if form not in _NOT_USED]
        if pos == "adj":
            irregular = self._exceptions(word, pos, inflection)
            forms = [form for form in forms if form[:2] == word[:2] or form in irregular]
        if not any(form in british() for form in forms):
            forms += self._exceptions(word, pos, inflection) + _by_rule(word, pos, inflection)
        attested = [form for form in forms if form in british() or zipf(form) >= 2]
        if pos == "n" and word in _OWN_PLURAL:
            return (word, *attested)
        if not attested and (pos == "v" or (pos == "n" and zipf(word) < 3 and word[-1] != "s")):
            return tuple(forms[:1])
        if pos == "n":
            attested.sort(key=zipf, reverse=True)
        attested.sort(key=lambda form: (form not in everyday(), form not in british()))
        return tuple(dict.fromkeys(attested))

    def _exceptions(self, word: str, pos: str, inflection: str) -> list[str]:
        endings = {"ing": "ing$", "s": "s$", "er": "r$", "est": "st$"}
        pattern = "" if pos == "n" else endings.get(inflection, "(?<!ing)(?<!s)$")
        listed = self.wordnet.exceptions.get((word, pos), [])
        return [form for form in listed if form != word and re.search(pattern, form)]

    def usual(self, word: str, pos: str, inflection: str) -> str | None:
        return next(iter(self.variants(word, pos, inflection)), None)

    def _preferred(self, word: str, pos: str, inflection: str) -> str | None:
        """The form to print, or None where it would look odd."""
        if "-" in word:
            return inflect_compound(word, pos, inflection, self.preferred)
        form = self.usual(word, pos, inflection)
        if pos == "adj" and (not form or zipf(form) < 1.3):
            return regular(word, inflection)
        if pos == "n" and form:
            gap = zipf(word) - max(zipf(form), 0.6) + 0.8 * (form not in everyday())
            return form if gap <= _MASS_NOUN_GAP or zipf(form) >= 3.3 else None
        return form

    def of(self, base: str, pos: str) -> Iterator[tuple[str, str]]:
        """Each form of a word or phrase, with its inflection; the base comes first."""
        yield base, ""
        for inflection in INFLECTIONS.get(pos, ()):
            if " " not in base:
                yield from ((form, inflection) for form in self.variants(base, pos, inflection))
            elif form := inflect_phrase(base, pos, inflection, self.usual):
                yield form, inflection

    def inflect(self, base: str, pos: str, inflection: str) -> str | None:
        return inflect_phrase(base, pos, inflection, self.preferred)

    def is_seldom(self, form: str, base: str, pos: str, inflection: str) -> bool:
        """Whether an inflected form is hardly used: "ares", "happinesses"."""
        if not inflection:
            return False
        if not form.isalpha():
            return self.inflect(base, pos, inflection) is None
        unusual = zipf(form) < zipf(base) - 2.5 or (form not in british() and zipf(form) < 1.5)
        # "Abandons" is a verb; the noun has a plural only in theory.
        unusual |= pos == "n" and self.readings[form][base, pos, inflection] < 0.05
        return (
            unusual or len(base) < 2 or (len(base) == 2 and pos == "n" and form not in everyday())
        )

    def _listing(self, word: str, pos: str, inflection: str) -> str:
        printed = self.preferred(word, pos, inflection) or ""
        return "/".join(dict.fromkeys((printed, *self.variants(word, pos, inflection))))

    def irregular(self) -> dict[str, str]:
        """The forms of each word for which the spelling rules alone would be wrong."""
        table: dict[str, str] = {}
        words = {word for word, _ in self.entries if " " not in word and "-" not in word}
        # Any word may turn up at the head of a noun phrase, plurals included.
        plurals = {(form, "n") for form, found in self.readings.items() if _only_plural(found)}
        names = {(word, "n") for word, pos in self.entries if pos == "name"} - {*self.entries}
        table.update((f"{word} n", "") for word, _ in names if word.isalpha() and zipf(word) > 2.5)
        for word, pos in sorted({*self.entries, *plurals} - names):
            if pos in INFLECTIONS and (word in words or zipf(word) > 3):
                forms = [self._listing(word, pos, each) for each in INFLECTIONS[pos]]
                if forms != [regular(word, each) for each in INFLECTIONS[pos]] and " " not in word:
                    table[f"{word} {pos}"] = "\t".join(forms)
        return table

    @cached_property
    def readings(self) -> dict[str, dict[tuple[str, str, str], float]]:
        """For each form, the chance of each (base, part of speech, inflection)."""
        weights: dict[str, dict[tuple[str, str, str], float]] = defaultdict(dict)
        forms = {entry: list(self.of(*entry)) for entry in self.entries}
        for (base, pos), found in forms.items():
            senses = self.wordnet.senses_of.get((base, pos), [])
            uses = sum(sense.counts[base] for sense in senses) + 0.6 * max(len(senses), 1)
            for form, inflection in found:
                share = FORM_SHARES.get(pos, {"": 1.0})[inflection]
                if inflection:
                    # SemCor misses most words, so a commoner base counts for something too.
                    share *= 10 ** (0.5 * max(-2, min(1, zipf(base) - zipf(form))))
                weights[form][base, pos, inflection] = uses * share
        for found_weights in weights.values():
            total = sum(found_weights.values())
            for reading in found_weights:
                found_weights[reading] /= total
        return dict(weights)

    def lemmas(self) -> dict[str, str]:
        """The base of each single word whose commonest reading is an inflection."""
        table = dict.fromkeys(("am", "is", "are", "was", "were", "been", "being"), "be")
        own_words = FUNCTION_WORDS - AUXILIARIES | {word for word, _ in rows("homographs.tsv")}
        for form, found in self.readings.items():
            if " " in form or not form.islower() or form in own_words:
                continue
            chances: dict[str, float] = defaultdict(float)
            for (base, _, inflection), chance in found.items():
                by_rule = inflection in _LEMMA_BIAS and form == regular(base, inflection)
                chances[base] += chance * (_LEMMA_BIAS[inflection] if by_rule else 1)
            best = max(chances, key=chances.__getitem__)
            is_name = (form.capitalize() in everyday() and form not in everyday()) or len(best) < 2
            if best != form and not is_name and (zipf(form) or form in british()):
                table.setdefault(form, best)
        return table


def _only_plural(readings: Iterable[tuple[str, str, str]]) -> bool:
    return {inflection for _, pos, inflection in readings if pos == "n"} == {"s"}


def _by_rule(word: str, pos: str, inflection: str) -> list[str]:
    if pos == "adj":
        form = regular(word, "ed").removesuffix("ed")
        # Both degrees must exist, or "porter" would be the comparative of "port".
        return [form + inflection] if {form + "er", form + "est"} <= british() else []
    if pos == "n" and word.endswith("man") and word[:-3] + "men" in british():
        return [word[:-3] + "men"]
    return [regular(word, inflection)]
