"""Cues in the wrong number, tense, degree or part of speech."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cluecraft.checker.parses import Flaw
from cluecraft.vocabulary.bundled import Vocabulary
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


def misfit(definition: str, answer: str, vocabulary: Vocabulary) -> Flaw | None:
    """The fault in a definition that would suit the answer if one of them changed its form."""
    if any(answer in vocabulary.cued_by(other) for other in other_wordings(definition)):
        return disagreement(definition, answer, answer)
    kin = (
        m for m in vocabulary.cued_by(definition) if m[:3] == answer[:3] or m in other_forms(answer)
    )
    related = (meant for meant in kin if share_root(meant.lower(), answer.lower()))
    return next(filter(None, (disagreement(definition, answer, meant) for meant in related)), None)
