"""A theme, which may be a word, a name, a phrase or a list of them, as weighted words."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from cluecraft.core.answers import MAX_WORDING
from cluecraft.core.errors import InputError
from cluecraft.corpus.associator import Associator, Scores
from cluecraft.vocabulary.bundled import NO_SENSE, Vocabulary
from lexicon.cues.lookup import gloss
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.lemmas import lemma
from lexicon.spelling import letters_of, plain_apostrophes
from lexicon.storage.arrays import best

MAX_WORDS = 200
PASSING = 0.5  # An associator's strength at its threshold: a word of this weight suits the theme.

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_ASSOCIATES = 400  # Shared among the subjects, since a long list names its own words.
_FEWEST_ASSOCIATES = 30
_CUES, _SENSES = 20, 3
_CORE = 10
_DESCRIBING_BONUS = 0.2
_NEAR = 0.95  # The most for a word that the setter did not name.
_WORD_OF_PHRASE = 0.8  # "Ice" says less than "ice cream".
_LEAST_BROUGHT = 12  # A rare name has weak ties, but its strongest are still its own.


@dataclass(frozen=True, eq=False)
class Theme:
    """`words` are in lower case, each with a weight from 0.5 to 1, the heaviest first."""

    words: Mapping[str, float]
    _cores: Sequence[Sequence[str]]  # The words at the heart of each subject.
    _associator: Associator

    def weights(self, numbers: NDArray[np.int32]) -> Scores:
        """From 0 to 1 for any words, by the corpus's numbers. One not listed goes by its ties."""
        associator, sizes = self._associator, [*map(len, self._cores)]
        cores = associator.ids([*chain.from_iterable(self._cores)])
        ties = associator.strength(associator.matrix(cores, numbers))
        means = [part.mean(axis=0) for part in np.split(ties, np.cumsum(sizes)[:-1])]
        listed = [self._by_number.get(number, 0.0) for number in numbers.tolist()]
        # A tie with a subject alone is enough to suit it, but not to rank high.
        direct = np.minimum(ties[np.cumsum([0, *sizes[:-1]])].max(axis=0), PASSING)
        return np.asarray(np.max([*means, listed, direct], axis=0), np.float32)

    def fits(self, texts: Sequence[str]) -> list[tuple[int, float]]:
        """For each text, its most thematic word's number, and that word's weight."""
        words = [_content_words(text) for text in texts]
        distinct = [*dict.fromkeys(chain.from_iterable(words))]
        numbers = self._associator.ids(distinct)
        weighed = zip(distinct, numbers.tolist(), self.weights(numbers).tolist(), strict=True)
        known = {word: (number, weight) for word, number, weight in weighed}
        found = []
        for text, each in zip(texts, words, strict=True):
            options = [known[word] for word in each]
            whole = (-1, self.words.get(text.lower(), 0.0))
            found.append(max([*options, whole], key=lambda option: option[1]))
        return found

    @cached_property
    def _by_number(self) -> dict[int, float]:
        """A number stands for all the forms of a word."""
        words = [word for word in reversed([*self.words]) if " " not in word]
        pairs = zip(self._associator.ids(words).tolist(), words, strict=True)
        return {number: self.words[word] for number, word in pairs if number >= 0}


def read_theme(
    typed: str | Iterable[str] | None, vocabulary: Vocabulary, associator: Associator
) -> Theme | None:
    """Commas part the subjects of a theme, as the items of a list do."""
    items = [typed] if isinstance(typed, str) else typed or ()
    parts = (" ".join(part.split()) for item in items for part in re.split("[,;\n]", item))
    subjects = tuple(dict.fromkeys(filter(None, parts)))
    if sum(len(_WORD.findall(subject)) or 1 for subject in subjects) > MAX_WORDS:
        raise InputError(f"the theme is longer than the limit of {MAX_WORDS} words")
    if any(len(word) > MAX_WORDING for subject in subjects for word in subject.split()):
        raise InputError(f"a word of the theme is over the limit of {MAX_WORDING} characters")
    return _theme(subjects, vocabulary, associator) if subjects else None


@lru_cache(maxsize=32)
def _theme(typed: tuple[str, ...], vocabulary: Vocabulary, associator: Associator) -> Theme:
    """Cached, so that a batch works it out, and warns, once."""
    subjects = [part for each in typed for part in _parted(each, vocabulary, associator)]
    breadth = max(_ASSOCIATES // len(subjects), _FEWEST_ASSOCIATES)
    found = {subject: _brought_in(subject, breadth, vocabulary, associator) for subject in subjects}
    unknown = [subject[:40] for subject in found if not found[subject]]
    if len(unknown) == len(found):
        raise InputError(
            f"neither the corpus nor the lexicon knows the theme {unknown[0]!r}; add a commoner "
            "word, after a comma"
        )
    if unknown:
        message = "nothing is known to go with the theme's %s"
        logging.getLogger("cluecraft").warning(message, ", ".join(map(repr, unknown)))
    weighted = [(subject.lower(), 1.0) for subject in subjects]
    weighted += [item for each in found.values() for item in each.items()]
    words: dict[str, float] = {}
    for word, weight in sorted(weighted, key=lambda item: -item[1]):
        words.setdefault(word, round(weight, 3))
    cores = [[*each][:_CORE] for each in found.values() if each]
    return Theme(MappingProxyType(words), cores, associator)


def _parted(text: str, vocabulary: Vocabulary, associator: Associator) -> Sequence[str]:
    """Words that are no title or known phrase, and do not all go together, are a list."""
    words = _content_words(text)
    if (
        len(words) < 2
        or all(word.title() in text for word in words)
        or vocabulary.spellings(letters_of(text))
    ):
        return [text]
    numbers = associator.ids(words)
    ties = associator.strength(associator.matrix(numbers, numbers))
    return [text] if ties.sum(axis=1).min() >= PASSING * (len(words) - 1) else words


def _brought_in(
    subject: str, breadth: int, vocabulary: Vocabulary, associator: Associator
) -> dict[str, float]:
    """Words proposed by the corpus and the lexicon, the closest to the subject's core first."""
    own = _known(_content_words(subject), associator)
    describing = _known(_describing(subject, vocabulary), associator)
    if not (seeds := own or describing[:_CORE]):
        return {}
    share = max(breadth // len(seeds), _FEWEST_ASSOCIATES)
    related = (word for seed in seeds for word, _ in associator.related(seed, share))
    words = _known([*own, *related, *describing], associator)
    numbers = associator.ids(words)

    def ties(others: Sequence[str]) -> Scores:
        theirs = associator.ids(others)
        strengths = associator.strength(associator.matrix(numbers, theirs))
        return np.asarray(np.maximum(strengths, numbers[:, None] == theirs).mean(axis=1))

    direct = ties(seeds)
    is_phrase = bool(describing) and len(own) > 1  # It need not mean what its words do.
    if is_phrase:
        direct = (direct + ties(describing[:_CORE])) / 2
    direct += _DESCRIBING_BONUS * np.isin(numbers, associator.ids(describing))
    closeness = np.minimum((direct + ties([words[at] for at in best(direct, _CORE)])) / 2, _NEAR)
    closeness[: len(own)] = _WORD_OF_PHRASE if is_phrase else 1.0
    ranked = best(closeness, max(int((closeness >= PASSING).sum()), _LEAST_BROUGHT))
    return {words[at]: max(closeness.item(at), PASSING) for at in ranked if direct[at]}


def _describing(subject: str, vocabulary: Vocabulary) -> list[str]:
    """The words of the subject's cues and glosses, and the words that it is a cue for."""
    cues = vocabulary.cues(letters_of(subject), _CUES)
    senses = [*dict.fromkeys(cue.sense for cue in cues if cue.sense != NO_SENSE)][:_SENSES]
    cued = (letters for letters in vocabulary.cued_by(subject)[:_CUES] if len(letters) > 2)
    spelt = (text for letters in cued for text in vocabulary.spellings(letters)[:1])
    texts = chain((cue.text for cue in cues), map(gloss, senses), spelt)
    return [lemma(word) for text in texts for word in _content_words(text)]


def _known(words: Sequence[str], associator: Associator) -> list[str]:
    """One form of each word that the corpus has."""
    found: dict[int, str] = {}
    for number, word in zip(associator.ids(words).tolist(), words, strict=True):
        found.setdefault(number, word)
    return [word for number, word in found.items() if number >= 0]


@lru_cache(maxsize=1 << 14)
def _content_words(text: str) -> tuple[str, ...]:
    words = (plain_apostrophes(word).removesuffix("'s") for word in _WORD.findall(text.lower()))
    return tuple(word for word in words if len(word) > 1 and word not in FUNCTION_WORDS)
