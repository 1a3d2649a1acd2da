"""What may be printed for an answer. docs/decency.md gives the rules."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise, permutations

from lexicon.decency.classes import (
    AMBIGUOUS,
    NONE,
    Classes,
    classes_in,
    is_known,
    labels,
    rules,
    subjects_in,
)
from lexicon.decency.recognition import GRAVE, named_by, said_by
from lexicon.decency.touchy import is_listed_as_touchy
from lexicon.decency.unfit_cues import dictionary_form, unfit_cues
from lexicon.grammar import word_set
from lexicon.offensive import is_offensive, plain_words

# Even a word that only may name a child is kept from these, at any distance.
_NEVER_AMBIGUOUS = word_set("sex")
# A slight is not defined by the plain name of these people.
_SLIGHTED = word_set("female origin faith sexuality gender age wed")
# What the wordplay of any touchy answer must do without.
_UNKIND = word_set("slight insult drunk blame violence sex vermin dirt dated")
_EASILY_MISDESCRIBED = word_set("disability illness gender sexuality origin faith sacred")


def is_decent(clue: str, answer: str, definitions: Sequence[str] = ()) -> bool:
    """Whether a clue may be printed for `answer`, whose `definitions` are given best first."""
    return not (is_offensive(clue) or Screen(answer, definitions).refuses(clue))


class Screen:
    """Judges many texts for one answer. `own` are the setter's words, which are never refused."""

    def __init__(self, answer: str, definitions: Sequence[str] = (), own: Iterable[str] = ()):
        self._answer, self._definitions = answer, definitions
        self._own = [_spaced(text) for text in own]
        self._said = said_by(answer, definitions)
        named = named_by(answer, definitions)
        self.subjects = subjects_in(named)
        self._ambiguous = AMBIGUOUS in named

    @cached_property
    def is_touchy(self) -> bool:
        """Whether a chance phrase could hurt, even if no subject says whom."""
        return bool(self.subjects) or is_listed_as_touchy(self._answer)

    @property
    def is_grave(self) -> bool:
        """Whether nearly any surface would seem flippant, as on an atrocity."""
        return not self._ambiguous and not GRAVE.isdisjoint(self.subjects)

    @property
    def needs_exact_cues(self) -> bool:
        """Whether a pun, or a dictionary's loose wording, could hurt the people that are named."""
        return not self._ambiguous and not _EASILY_MISDESCRIBED.isdisjoint(self.subjects)

    def refuses(self, text: str) -> bool:
        """Whether a whole clue, or any words that might go into one, cannot be printed."""
        if not self._own and not self.is_touchy:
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
        if not self.subjects and self._demeans(labels(" ".join(added))):
            return True
        if not self.is_touchy:
            return _clashes(around)
        rest = " | ".join(added)
        rest = next((rest.replace(fit, " ", 1) for fit in self._defining if fit in rest), rest)
        if self.subjects:
            return _clashes(around) or not _holds_only(rest, self._in_wordplay)
        return _clashes(around) or not _UNKIND.isdisjoint(classes_in(rest))

    def misdefines(self, cue: str) -> bool:
        """Whether a cue is wrong in itself: a slight, a dated name, or the name of other people."""
        if self._unfit and dictionary_form(cue) in self._unfit:
            return True
        if "slight" in self._said and classes_in(cue) & _SLIGHTED:
            return True
        if self.subjects and not self._ambiguous:
            return not _holds_only(cue, self._in_definition) or _clashes(labels(cue))
        return self._demeans(labels(cue))

    def _demeans(self, words: Sequence[Classes]) -> bool:
        if not any(words):
            return False
        said = self._said
        if "sex" in said and "violence" not in said and any("violence" in w for w in words):
            return True
        return _clashes(words) or any(_hurts(w, said) or _hurts(said, w) for w in words if said)

    @cached_property
    def _unfit(self) -> frozenset[str]:
        return unfit_cues(self._answer)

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
        fit = (
            text
            for text in self._definitions
            if not self.subjects or _holds_only(text, self._in_definition)
        )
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
