"""The rules for a clue's definition and cues."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.reading import Reading, rule
from cluecraft.grammar.words import keys_of
from cluecraft.vocabulary.bundled import NO_SENSE, Vocabulary
from lexicon.cues.lookup import QUERIED, Cue, distinct_senses
from lexicon.spelling import letters_of

# A sense with this many examples is a class.
_CLASS_SIZE = 8
_FAMILIAR = 0.4


class _Used(NamedTuple):
    """A listed cue, as a clue has it."""

    text: str
    letters: str
    entry: Cue
    flagged: bool  # By "perhaps" or a question mark.


@lru_cache(maxsize=1 << 10)
def _cues_by_text(vocabulary: Vocabulary, letters: str) -> Mapping[str, Cue]:
    return {cue.text.lower(): cue for cue in vocabulary.cues(letters)}


@lru_cache(maxsize=4)
def _used(reading: Reading) -> Sequence[_Used]:
    """The definition and the synonyms, if the vocabulary lists them."""
    clue, words, found = reading.clue, reading.words, []
    cued = [(clue.definition, reading.answer.letters, False)]
    cued += [
        (leaf.cue, leaf.letters, bool(leaf.indicator))
        for leaf in clue.rubric.leaves()
        if leaf.device == "synonym" and leaf.cue
    ]
    for text, letters, marked in cued:
        listed = _cues_by_text(reading.vocabulary, letters)
        for at in words.places_of(keys_of(text))[:1]:
            queried = "?" in words.marks_before(at.end) + words.marks_before(len(words))
            entries = [listed[each] for each in words.spellings(*at) if each in listed]
            found += [_Used(words.phrase(*at), letters, e, marked or queried) for e in entries[:1]]
    return found


def _unflagged(reading: Reading, of_a_class: bool) -> Iterator[_Used]:
    """A poodle is plainly one dog of many, but a terminus is hardly a kind of end."""
    for used in _used(reading):
        if used.entry.example and not used.flagged:
            fellows = _cues_by_text(reading.vocabulary, used.letters).values()
            size = sum(cue.example and cue.sense == used.entry.sense for cue in fellows)
            if (used.entry.pos in ("n", "name") and size >= _CLASS_SIZE) == of_a_class:
                yield used


@rule("unflagged-example")
def _unflagged_example(reading: Reading) -> Iterator[str]:
    for text, letters, _, _ in _unflagged(reading, of_a_class=True):
        yield f"{text!r} is only an example of {letters}: add 'say', 'perhaps' or a question mark"


@rule("narrow-cue")
def _narrow_cue(reading: Reading) -> Iterator[str]:
    advice = "you might add 'say', 'perhaps' or a question mark"
    for text, letters, _, _ in _unflagged(reading, of_a_class=False):
        yield f"{text!r} is narrower than {letters}: {advice}"


@rule("unflagged-whimsy")
def _unflagged_whimsy(reading: Reading) -> Iterator[str]:
    for text, letters, entry, flagged in _used(reading):
        if entry.relation in QUERIED and not flagged:
            yield f"{text!r} is a whimsical definition of {letters}: add a question mark"


@rule("unfamiliar-cue")
def _unfamiliar_cue(reading: Reading) -> Iterator[str]:
    for text, letters, entry, _ in _used(reading):
        if entry.score < _FAMILIAR:
            yield f"{text!r} is an unusual way to clue {letters}"


@rule("lost-capital")
def _lost_capital(reading: Reading) -> Iterator[str]:
    # A clue typed wholly in lower case says nothing about its capitals.
    for text, letters, entry, _ in () if reading.clue.text.islower() else _used(reading):
        pairs = zip(text.split(), entry.text.split(), strict=False)
        if any(word.islower() and name.istitle() for word, name in pairs):
            yield f"{text!r} stands for {letters} only as {entry.text!r}"


@rule("same-sense")
def _same_sense(reading: Reading) -> Iterator[str]:
    """Senses not known to be distinct may still be, so the halves must also mean each other."""
    halves = [used.entry for used in _used(reading)] if reading.nodes(Trait.DEFINES) else []
    if len(halves) != 2 or distinct_senses(*halves):
        return
    first, second = halves
    if first.sense == second.sense != NO_SENSE or any(
        letters_of(one.text) in reading.vocabulary.cued_by(other.text)
        for one, other in (halves, halves[::-1])
    ):
        yield f"{first.text!r} and {second.text!r} are close in meaning"


@rule("bare-answer")
def _bare_answer(reading: Reading) -> Iterator[str]:
    plain = {*with_trait(Trait.JOINS), "literal"}
    if all(node.device in plain for _, node in reading.clue.rubric.walk()):
        yield f"the wordplay only prints {reading.answer.letters} with word breaks"


@rule("split-word")
def _split_word(reading: Reading) -> Iterator[str]:
    text = reading.clue.text
    for _, start, end in reading.words.words:
        for cut in (span.start for span in reading.clue.spans if start < span.start < end):
            yield f"{text[start:end]!r} must be read as {text[start:cut]!r} and {text[cut:end]!r}"
