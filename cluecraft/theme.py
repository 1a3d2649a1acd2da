"""A theme, which may be a word, a name, a phrase or a list of them, as weighted words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from types import MappingProxyType

from cluecraft.core.errors import InputError
from cluecraft.corpus.associator import Associator
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import FUNCTION_WORDS

MAX_SUBJECTS = 200
MAX_SUBJECT_CHARACTERS = 200

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_ASSOCIATES = 80
_PASSING = 0.5  # An associator's strength at its threshold.


@dataclass(frozen=True, eq=False)
class Theme:
    """`words` are in lower case, each with a weight up to 1, the heaviest first."""

    words: Mapping[str, float]
    _associator: Associator

    def fits(self, texts: Sequence[str]) -> list[tuple[int, float]]:
        """For each text, the corpus's number for its most thematic word, and that word's weight."""
        words = [_content_words(text) for text in texts]
        distinct = [*dict.fromkeys(chain.from_iterable(words))]
        numbers = dict(zip(distinct, self._associator.ids(distinct).tolist(), strict=True))
        found = []
        for text, each in zip(texts, words, strict=True):
            options = [(numbers[word], self._by_number.get(numbers[word], 0.0)) for word in each]
            whole = (-1, self.words.get(text.lower(), 0.0))
            found.append(max([*options, whole], key=lambda option: option[1]))
        return found

    @cached_property
    def _by_number(self) -> dict[int, float]:
        """A number stands for all the forms of a word."""
        numbers = self._associator.ids([*self.words]).tolist()
        pairs = zip(numbers, self.words.values(), strict=True)
        return {number: weight for number, weight in reversed([*pairs]) if number >= 0}


def read_theme(
    typed: str | Iterable[str] | None, vocabulary: Vocabulary, associator: Associator
) -> Theme | None:
    """Commas part the subjects of a theme, as the items of a list do."""
    items = [typed] if isinstance(typed, str) else typed or ()
    parts = (" ".join(part.split()) for item in items for part in re.split("[,;\n]", item))
    subjects = tuple(dict.fromkeys(filter(_content_words, parts)))
    if len(subjects) > MAX_SUBJECTS:
        raise InputError(f"the theme has more than the limit of {MAX_SUBJECTS} words or phrases")
    if any(len(subject) > MAX_SUBJECT_CHARACTERS for subject in subjects):
        raise InputError(f"a theme is longer than the limit of {MAX_SUBJECT_CHARACTERS} characters")
    return _theme(subjects, vocabulary, associator) if subjects else None


@lru_cache(maxsize=32)
def _theme(subjects: tuple[str, ...], vocabulary: Vocabulary, associator: Associator) -> Theme:
    weights: dict[str, float] = {}
    for word in (word for subject in subjects for word in _content_words(subject)):
        related = associator.related(word, 4 * _ASSOCIATES)
        for rank, (other, score) in enumerate(related):
            if score > associator.threshold:
                weights[other] = max(weights.get(other, 0), 0.9 / (1 + rank / _ASSOCIATES))
        if related:
            weights[word] = 1.0
    if not weights:
        raise InputError(f"the theme {subjects[0]!r} is not in the corpus; try a commoner word")
    ranked = sorted(weights.items(), key=lambda item: -item[1])
    return Theme(MappingProxyType(dict(ranked)), associator)


@lru_cache(maxsize=1 << 14)
def _content_words(text: str) -> tuple[str, ...]:
    words = (word.replace("’", "'").removesuffix("'s") for word in _WORD.findall(text.lower()))
    return tuple(word for word in words if len(word) > 1 and word not in FUNCTION_WORDS)
