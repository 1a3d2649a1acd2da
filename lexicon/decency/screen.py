"""What may be printed for an answer. docs/decency.md gives the rules."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise, permutations

from lexicon.decency.classes import (
    AMBIGUOUS,
    NONE,
    Classes,
    classes_in,
    classes_of,
    is_known,
    labels,
    rules,
    subjects_in,
)
from lexicon.grammar import head_position, word_set
from lexicon.offensive import is_offensive, plain_words

# FRENCH TOAST and MAN OF WAR are not about people, as BABY SITTER is.
_PASSING_MENTIONS = word_set("nation male clergy guarded")
# "Follower of Islam" names people, and "fruit of India" does not.
_PEOPLE = word_set("""
    adherent believer citizen community devotee folk follower group inhabitant man member native one
    people person race someone somebody speaker sufferer victim""")
_OFTEN_IN_PASSING = word_set("origin nation female child age clergy guarded")
_TELLING_DEFINITIONS = 5
# What an answer on the blocklist is taken to say.
_OBSCENE = word_set("slight sex")
# Even a word that only may name a child is kept from these, at any distance.
_NEVER_AMBIGUOUS = word_set("sex")


def is_decent(clue: str, answer: str, definitions: Sequence[str] = ()) -> bool:
    """Whether a clue may be printed for `answer`, whose `definitions` are given best first."""
    return not (is_offensive(clue) or Screen(answer, definitions).refuses(clue))


class Screen:
    """Judges many texts for one answer. `own` are the setter's words, which are never refused."""

    def __init__(self, answer: str, definitions: Sequence[str] = (), own: Iterable[str] = ()):
        self._definitions = definitions
        self._own = [_spaced(text) for text in own]
        said = classes_in(answer) | (_OBSCENE if is_offensive(answer) else NONE)
        # What an ambiguous answer means is for its definition to say.
        self._said = NONE if AMBIGUOUS in said else said
        words = plain_words(answer)
        named = classes_of("-".join(words))
        if not subjects_in(named) and len(words) > 1:
            plain = (classes for classes in labels(answer) if AMBIGUOUS not in classes)
            if parts := subjects_in(NONE.union(*plain)) - _PASSING_MENTIONS:
                named = parts | {AMBIGUOUS}
        if not named and (defined := _defined_as(definitions)):
            # A word that was read and left neutral stays so: a HEN is "female" harmlessly.
            named = NONE if len(words) == 1 and is_known(words[0]) else defined
        self.subjects = subjects_in(named)
        self._ambiguous = AMBIGUOUS in named

    def refuses(self, text: str) -> bool:
        """Whether a whole clue, or any words that might go into one, cannot be printed."""
        if not self._own and not self.subjects:
            return self._demeans(labels(text))
        parts = _spaced(text)
        for place, words in enumerate(self._own):
            parts = parts.replace(words, f" |{place}| ", 1)
        # The setter's wording counts as one word, so that only what is added to it is judged.
        cut = parts.split("|")
        added, own = cut[::2], [classes_in(self._own[int(place)]) for place in cut[1::2]]
        around = [*labels(added[0])]
        for classes, part in zip(own, added[1:], strict=True):
            around += [classes, *labels(part)]
        if not self.subjects:
            return _clashes(around) or self._demeans(labels(" ".join(added)))
        rest = " | ".join(added)
        rest = next((rest.replace(fit, " ", 1) for fit in self._defining if fit in rest), rest)
        return _clashes(around) or not _holds_only(rest, self._in_wordplay)

    def misdefines(self, cue: str) -> bool:
        """Whether a cue is wrong in itself: a slight, a dated name, or the name of other people."""
        if self.subjects and not self._ambiguous:
            return not _holds_only(cue, self._in_definition) or _clashes(labels(cue))
        return self._demeans(labels(cue))

    def _demeans(self, words: Sequence[Classes]) -> bool:
        if not any(words):
            return False
        said = self._said
        return _clashes(words) or any(_hurts(w, said) or _hurts(said, w) for w in words if said)

    @cached_property
    def _in_wordplay(self) -> Classes:
        return frozenset.intersection(*(rules()[name].wordplay for name in self.subjects))

    @cached_property
    def _in_definition(self) -> Classes:
        names = self.subjects | ({AMBIGUOUS} if self._ambiguous else NONE)
        return names.union(*(rules()[name].wordplay | rules()[name].definition for name in names))

    @cached_property
    def _defining(self) -> list[str]:
        """The definitions that may be printed, longest first."""
        fit = (text for text in self._definitions if _holds_only(text, self._in_definition))
        return sorted(map(_spaced, fit), key=len, reverse=True)


def _spaced(text: str) -> str:
    return f" {' '.join(plain_words(text))} "


def _holds_only(text: str, allowed: Classes) -> bool:
    return classes_in(text) - {AMBIGUOUS} <= allowed and all(map(is_known, plain_words(text)))


def _clashes(words: Sequence[Classes]) -> bool:
    """Whether one word names people, or something sacred, and another is at their cost."""
    return any(_hurts(a, b) for a, b in permutations(filter(None, words), 2)) or any(
        _hurts(a, b, beside=True) or _hurts(b, a, beside=True)
        for a, b in pairwise(words)
        if a and b
    )


def _hurts(named: Classes, said: Classes, beside: bool = False) -> bool:
    if AMBIGUOUS in named and not beside:
        said &= _NEVER_AMBIGUOUS
    return any(
        said & rule.anywhere or (beside and said & rule.beside)
        for rule in map(rules().__getitem__, subjects_in(named))
    )


def _defined_as(definitions: Sequence[str]) -> Classes:
    """The subjects that the best definition names, or else half of the first few."""
    named = [_names(text) for text in definitions[:_TELLING_DEFINITIONS]]
    telling = any(named[:1]) or 2 * sum(map(bool, named)) >= len(named)
    return NONE.union(*named) if telling else NONE


def _names(definition: str) -> Classes:
    plain = [classes for classes in labels(definition) if classes and AMBIGUOUS not in classes]
    mentioned = subjects_in(NONE.union(*plain)) - {"male"}
    if not mentioned:
        return NONE
    words = plain_words(definition)
    head = words[head_position(words, "n")]
    is_about = head in _PEOPLE or head.removesuffix("s") in _PEOPLE or classes_of(head) & mentioned
    return mentioned if is_about or mentioned - _OFTEN_IN_PASSING else NONE
