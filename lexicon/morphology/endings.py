"""The regular endings of English, put on and taken off by spelling alone."""

import re
from collections.abc import Iterator

ENDINGS = ("s", "es", "ed", "ing")

_FINAL_Y = re.compile("(?<=[^aeiou])y$")
_DOUBLED = re.compile("(^[^aeiou]*(?:qu)?[aeiou](?=[bdfgkmnprtvz])|[^aeiou][aeiou](?=l))(.)$")
_PAST = ((_FINAL_Y, "ied"), (re.compile("e$"), "ed"), (_DOUBLED, "{0}{1}{1}ed"))
# Spelling rules as (ending, what replaces it); the first that matches applies.
_RULES = {
    "s": ((_FINAL_Y, "ies"), (re.compile("(s|x|z|ch|sh)$"), "{0}es")),
    "ed": _PAST,
    "en": _PAST,
    "ing": (
        (re.compile("ie$"), "ying"),
        (re.compile("(?<=[^eoy])e$"), "ing"),
        (_DOUBLED, "{0}{1}{1}ing"),
    ),
}
_SHORT_LAST_SYLLABLE = re.compile("(?:^|[^aeiou])[aeiou][^aeiouwxy]$")
# Each regular ending, what it may have replaced, and the forms that it makes.
_S_FORMS, _PAST_FORMS = (("n", "s"), ("v", "s")), (("v", "ed"), ("v", "en"))
_UNDONE = {
    "s": (("",), _S_FORMS),
    "es": (("",), _S_FORMS),
    "ies": (("y",), _S_FORMS),
    "ed": (("", "e"), _PAST_FORMS),
    "ing": (("", "e"), (("v", "ing"),)),
}


def regular(word: str, inflection: str) -> str:
    """A word's form by rule alone: "carries", "stopped", "travelling", "more eager"."""
    if inflection in ("er", "est"):
        return f"more {word}" if inflection == "er" else f"most {word}"
    if inflection == "s" and word.isupper():
        return word + "s"
    for pattern, replacement in _RULES[inflection]:
        if match := pattern.search(word):
            return word[: match.start()] + replacement.format(*match.groups())
    return word + ("ed" if inflection == "en" else inflection)


def regular_forms(word: str) -> set[str]:
    """A lower-case word with each ending, spelt strictly so that "spic" does not give "spices".

    Spelling does not show stress, so a longer word's last letter comes both single and doubled.
    """
    if _FINAL_Y.search(word):
        return {word, *(regular(word, inflection) for inflection in _RULES)}
    stems = {word.removesuffix("e")}
    if _SHORT_LAST_SYLLABLE.search(word):
        one_syllable = len(re.findall("[aeiou]+", word)) == 1
        stems = {word + word[-1]} if one_syllable else {word, word + word[-1]}
    return {word, regular(word, "s"), *(stem + end for stem in stems for end in ("ed", "ing"))}


def possible_bases(stem: str) -> tuple[str, ...]:
    """What `stem` may have been before its ending: "walk", "bak(e)", "stop(p)" or "carr(y)"."""
    return stem, stem + "e", stem[:-1], stem[:-1] + "y"


def analyses_by_ending(word: str) -> Iterator[tuple[str, str, str]]:
    """Each base, part of speech and inflection that a word's ending suggests. Few are real."""
    for ending, (replaced, forms) in _UNDONE.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield from ((stem + each, *form) for each in replaced for form in forms)
