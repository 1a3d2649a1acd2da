"""Cues in the wrong number, tense, degree or part of speech."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cluecraft.checker.basics.parses import Flaw
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.lookup import cues, gloss
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, head_position
from lexicon.morphology.inflection import INFLECTIONS, accepted_forms, inflect
from lexicon.morphology.roots import share_root
from lexicon.morphology.words import analyses, spellings
from lexicon.spelling import letters_of

Form = tuple[str, str]  # Part of speech and inflection.

_NAMES = {
    ("n", ""): "a singular noun",
    ("n", "s"): "a plural noun",
    ("v", ""): "a bare verb",
    ("v", "s"): "a verb in the third person",
    ("v", "ed"): "in the past tense",
    ("v", "en"): "a past participle",
    ("v", "ing"): "a present participle",
    ("adj", ""): "a plain adjective",
    ("adj", "er"): "a comparative",
    ("adj", "est"): "a superlative",
    ("adv", ""): "an adverb",
}
# A participle also does the work of these.
_ALSO = {("v", "ing"): [("adj", ""), ("n", "")], ("v", "en"): [("adj", "")]}


def _analyses(letters: str) -> list[tuple[str, str, str]]:
    return [analysis for spelling in spellings(letters) for analysis in analyses(spelling)]


@lru_cache(maxsize=1 << 12)
def other_forms(letters: str) -> frozenset[str]:
    """The letters of the word's other inflections: GAVE gives GIVE, GIVES, GIVEN and GIVING."""
    return frozenset(
        letters_of(form)
        for base, pos, _ in _analyses(letters)
        for inflection in ("", *INFLECTIONS.get(pos, ()))
        for form in accepted_forms(base, pos, inflection)
    ) - {letters}


def other_wordings(text: str) -> Iterator[str]:
    """A cue in its other inflections: "gave up" gives "give up", "gives up" and so on."""
    for base, pos, own in analyses(text):
        for inflection in ("", *INFLECTIONS.get(pos, ())):
            if inflection != own and (form := inflect(base, pos, inflection)):
                yield form


def _roles(forms: Iterable[Form]) -> Iterator[Form]:
    for form in forms:
        yield form
        yield from _ALSO.get(form, ())


@lru_cache(maxsize=1 << 13)
def forms_of(text: str) -> tuple[Form, ...]:
    """The jobs that words could do in a sentence, likeliest first."""
    found = (("n" if pos == "name" else pos, inflection) for _, pos, inflection in analyses(text))
    return tuple(dict.fromkeys(_roles(found)))


def is_participle(word: str) -> bool:
    return not {("v", "ing"), ("v", "en")}.isdisjoint(forms_of(word)[:3])


def disagreement(cue: str, wanted: str, related: str) -> Flaw | None:
    """The fault, if any, in using `cue` for `wanted`, when it suits only a `related` word."""
    has = [(pos, inflection) for _, pos, inflection in analyses(cue)]
    needs = [(pos, inflection) for _, pos, inflection in _analyses(wanted)]
    if not (has and needs and {*needs} <= _NAMES.keys()) or {*_roles(has)} & {*_roles(needs)}:
        return None
    pairs = [(form, need) for form in has if form in _NAMES for need in needs]
    alike = [(form, need) for form, need in pairs if form[0] == need[0]]
    inflected = related == wanted or related in other_forms(wanted)
    if not pairs or (alike and not inflected):
        return None
    form, need = (alike or pairs)[0]
    if {form, need} == {("n", ""), ("n", "s")}:
        singular = cue.lower() if form == ("n", "") else spellings(wanted)[0]
        if inflect(singular, "n", "s") is None:
            return None  # A mass noun matches a plural: "tips" are ADVICE.
    reason = f"{cue!r} is {_NAMES[form]}, but {wanted} is {_NAMES[need]}"
    return Flaw("wrong-inflection" if alike else "wrong-part-of-speech", reason)


def misfit(cue: str, letters: str, vocabulary: Vocabulary) -> Flaw | None:
    """The fault in a cue that would suit the letters if one of them changed its form."""
    first, _, rest = cue.partition(" ")
    cue = rest if rest and first.lower() in ARTICLES else cue
    if any(letters in vocabulary.cued_by(other) for other in other_wordings(cue)):
        return disagreement(cue, letters, letters)
    forms = other_forms(letters)
    kin = (meant for meant in vocabulary.cued_by(cue) if meant[:3] == letters[:3] or meant in forms)
    related = (meant for meant in kin if share_root(meant.lower(), letters.lower()))
    found = next(filter(None, (disagreement(cue, letters, meant) for meant in related)), None)
    return found or _wrong_number(cue, letters)


def _wrong_number(cue: str, letters: str) -> Flaw | None:
    """An unlisted noun phrase whose head, in the other number, is how the letters are described."""
    words, wanted = cue.lower().split(), _analyses(letters)[:1]
    if not (wanted and wanted[0][1] == "n" and words[1:]):
        return None
    if words[0] in FUNCTION_WORDS or words[0].endswith("ing"):
        return None
    head = words[head_position(words, "n")]
    for base, pos, number in analyses(head)[:1]:
        if pos == "n" and number != wanted[0][2]:
            other = base if number else inflect(base, pos, "s")
            # A gloss is of the singular, so it says nothing of a plural answer's cues.
            described = _words_of_cues(letters, with_glosses=bool(number))
            if other in described and head not in described:
                has, needs = _NAMES[pos, number], _NAMES[pos, wanted[0][2]]
                return Flaw("wrong-inflection", f"{cue!r} is {has}, but {letters} is {needs}")
    return None


@lru_cache(maxsize=1 << 10)
def _words_of_cues(letters: str, with_glosses: bool) -> frozenset[str]:
    nouns = [cue for cue in cues(letters) if cue.pos == "n"]
    if not with_glosses:
        return frozenset(cue.head.lower() for cue in nouns)
    texts = [*(cue.text for cue in nouns), *map(gloss, {cue.sense for cue in nouns})]
    return frozenset(re.findall(r"[a-z]+", " ".join(texts).lower()))
