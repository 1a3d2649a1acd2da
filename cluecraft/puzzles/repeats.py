"""What clues can have in common. Drafting avoids these, and checking reports them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from cluecraft.core.values import Clue, Node
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from lexicon.grammar import FUNCTION_WORDS, word_set
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.roots import roots, words_of
from lexicon.morphology.words import analyses
from lexicon.storage.files import rows

INDICATOR, ABBREVIATION, PLAIN = "repeated-indicator", "repeated-abbreviation", "device-mix"
DEFINITION = "repeated-definition"

_USUAL_CLUES = 30
# A root that starts otherwise is the second half of a compound, not a stem.
_STEM_LETTERS = 3
_PADDING = word_set("a an the to say perhaps maybe possibly eg")


class Use(NamedTuple):
    """Something of which a puzzle may have only so many, under the code of the rule."""

    code: str
    key: str


def uses(clue: Clue) -> dict[Use, str]:
    """Each with the words that the clue has for it."""
    found = {}
    for _, node in clue.rubric.walk():
        if node.indicator:
            found[Use(INDICATOR, " ".join(stems(node.indicator)))] = node.indicator.lower()
        if node.device == "abbreviation" and node.cue:
            found[Use(ABBREVIATION, " ".join(words_of(node.cue)))] = node.cue.lower()
    definitions = [clue.definition]
    if clue.rubric.device in with_trait(Trait.DEFINES):
        definitions += [part.cue or "" for part in clue.rubric.parts]
    # A gateway's number is there to be repeated.
    for text in (text for text in definitions if not any(map(str.isdigit, text))):
        if key := " ".join(lemma(word) for word in words_of(text) if word not in _PADDING):
            found[Use(DEFINITION, key)] = text.lower()
    if clue.rubric.device in _plain_limits() and _is_plain(clue.rubric):
        found[Use(PLAIN, clue.rubric.device)] = clue.rubric.device
    return found


def allowance(use: Use, clues: int) -> int:
    """A small puzzle is allowed what half a usual one is."""
    if use.code != PLAIN:
        return 1
    share = max(clues / _USUAL_CLUES, 0.5)
    return max(1, round(_plain_limits()[use.key] * share))


@lru_cache(maxsize=1 << 12)
def stems(indicator: str) -> tuple[str, ...]:
    """The same for "holding", "held by" and "holds". Small words count only when alone."""
    words = words_of(indicator) or (indicator.lower(),)
    return tuple(_stem(word) for word in words if word not in FUNCTION_WORDS) or words


def _stem(word: str) -> str:
    verbs = (base for base, pos, inflection in analyses(word) if pos == "v" and inflection)
    base = next(verbs, None) or lemma(word)
    kin = (root for root in roots(base) if root[:_STEM_LETTERS] == base[:_STEM_LETTERS])
    return min(kin, key=lambda root: (len(root), root), default=base)


def _is_plain(rubric: Node) -> bool:
    return all(not part.parts for part in rubric.parts)


@cache
def _plain_limits() -> Mapping[str, int]:
    return {device: int(plain) for device, _, plain in rows("device-mix.tsv") if plain != "-"}


@cache
def device_shares() -> Mapping[str, float]:
    return {device: float(share) for device, share, _ in rows("device-mix.tsv")}


class Answers:
    """A puzzle's answers, for finding them in its clues. ONE or AND there gives nothing away."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._by_form: dict[str, set[str]] = defaultdict(set)
        self._most_words = 1
        for answer in answers:
            words = words_of(answer)
            if words and " ".join(words) not in FUNCTION_WORDS:
                self._most_words = max(self._most_words, len(words))
                for form in _forms(words):
                    self._by_form[form].add(answer)

    def printed_in(self, text: str) -> list[str]:
        """Those that the text has as words, inflected or not."""
        words = words_of(text)
        runs = (
            words[start : start + length]
            for length in range(1, self._most_words + 1)
            for start in range(len(words) - length + 1)
        )
        found = {
            answer for run in runs for form in _forms(run) for answer in self._by_form.get(form, ())
        }
        return sorted(found)


def _forms(words: tuple[str, ...]) -> set[str]:
    return {" ".join(words), " ".join(map(lemma, words))} - FUNCTION_WORDS
