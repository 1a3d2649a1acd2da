"""Which senses and pairings are too offensive to be cues."""

import re
from functools import cache

from lemminflect import getAllInflections

from cluecraft.build.lexicon.wordnet import Sense
from lexicon.morphology.endings import regular_forms
from lexicon.offensive import is_offensive
from lexicon.storage.files import rows

_LABELS = frozenset({"disparagement", "ethnic slur", "obscenity", "vulgarism"})
_ABUSE = "offensive|derogatory|disparaging|vulgar|obscene|pejorative|insulting|contemptuous|racist"
_MARKED = re.compile(
    rf"\(({_ABUSE}|slur)|({_ABUSE}) (\w+ )?(term|name|slang|word|reference|expression)|ethnic slur"
    rf"|(often|sometimes|now|considered|usually) ({_ABUSE})|(derogatori|disparaging|offensive)ly"
)
_EXPLICIT = re.compile(
    r"\b(penis|testicles?|testis|genital\w*|vulva|vagina|anus|sexual intercourse|coitus|copulat\w+"
    r"|masturbat\w+|orgasm|semen|have sex|oral sex|sodomy|sex organs?|defecat\w+"
    r"|(the|your|one's) ass|ass-\w+)\b"
)
_RACIAL = re.compile(r"(?i)\b((white|black|coloured) (person|man|woman|race)|caucasian|semite)\b")
# The older dictionaries say such things with no label.
_UNFIT_GLOSS = re.compile(
    rf"{_EXPLICIT.pattern}|\b({_ABUSE}|slur|sexual(ly)?|negro\w*|savages|half-(breed|caste)|mulatto"
    r"|gipsy|gipsies|jews?|intercourse|sex (act|position)|prostitute|harlot|strumpet|whore"
    r"|(white|black) (person|man|woman|people))\b"
)
# What a word must not be taken to mean, by a word in its note in the blocklist.
_TOPICS = {
    "sex": r"sex|sexual\w*|intercourse|make love|sleep with|rape|erotic|coition",
    "people": r"black|negro|jew\w*|irish\w*|french\w*|german|japanese|chinese|asian|italian"
    r"|mexican|indian|aborigin\w+|gypsy|traveller|race|cheat|swindle|uncivili.ed|tribes\w+",
    "woman": r"wom[ae]n|girl\w*|female|wife|lady|prostitut\w+|promiscuous|brothel|pimp",
    "genitals": r"breasts?|bosom|groin|gonad|phallus|gland",
    "backside": r"buttocks|backside|bottom|behind|excre\w+|f(a)?eces|urinat\w+|pee|wee",
    "sexuality": r"homosexual\w*|gay|lesbian|effeminate|camp|sissy",
    "disabled": r"retard\w*|subnormal|mentally|handicapped|disabled|mute|deaf|comatose|cripple\w*",
}


@cache
def _guarded() -> dict[str, list[str]]:
    """The topics from which each innocent word, in any form, is kept away."""
    found: dict[str, list[str]] = {}
    for text, scope, *notes in rows("offensive.tsv"):
        topic = next((word for word in " ".join(notes).split() if word in _TOPICS), None)
        if scope == "sense" and topic:
            for form in regular_forms(text).union(*getAllInflections(text).values()):
                found.setdefault(form, []).append(topic)
    return found


def _strays(word: str, meaning: str) -> bool:
    topics = _guarded().get(word, ())
    return any(re.search(rf"\b({_TOPICS[topic]})\b", meaning.lower()) for topic in topics)


def is_offensive_sense(sense: Sense) -> bool:
    """Whether WordNet marks a sense as abuse, or it is explicit, or it has a blocked word."""
    return bool(
        sense.labels & _LABELS
        or _MARKED.search(sense.definition)
        or _EXPLICIT.search(f"{' '.join(sense.words)} {sense.opening}")
        or any(map(is_offensive, sense.words))
    )


def is_offensive_gloss(word: str, labels: str, text: str) -> bool:
    """Whether a dictionary's sense is labelled as abuse, or is explicit, racial or blocked."""
    if labels and re.search(f"{_ABUSE}|slur|sex|porn", labels):
        return True
    return bool(_UNFIT_GLOSS.search(text.lower())) or is_offensive(text) or _strays(word, text)


def is_anatomical(sense: Sense) -> bool:
    """Whether a sense is a part of the body, with no mark of slang or abuse."""
    return sense.field == "noun.body" and not sense.labels and not _MARKED.search(sense.definition)


def is_abusive_sense(sense: Sense) -> bool:
    return is_offensive_sense(sense) and not is_anatomical(sense)


def is_offensive_use(word: str, sense: Sense) -> bool:
    """Whether the blocklist bars `sense` for an innocent word: "cow", of a woman."""
    return _strays(word, f"{' '.join(sense.words)} {sense.definition}")


def is_offensive_pair(word: str, cue: str) -> bool:
    """Whether `cue` is blocked, or brings out an offensive sense of `word`, or the reverse."""
    if is_offensive(cue) or _EXPLICIT.search(cue) or _RACIAL.search(cue):
        return True
    if _strays(word, cue) or _strays(cue, word):
        return True
    shared = set(_guarded().get(word, ())) & set(_guarded().get(cue, ()))
    return bool(shared - {"disabled", "people"})
