"""The rules that need to know more of a reading's cues and indicators than their letters."""

from collections.abc import Iterator
from functools import lru_cache

from cluecraft.checker.analyses import Analysis
from cluecraft.checker.parses import Flaw
from cluecraft.checker.target import Target
from cluecraft.devices import with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.indicators import MAX_MAIN_VERBS, entries_for, is_main_verb, links_by_words
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import NO_SENSE, Vocabulary
from lexicon.cues.lookup import Cue, distinct_senses
from lexicon.spelling import letters_of

# A sense with this many examples is a class.
_CLASS_SIZE = 8
_FAMILIAR = 0.4


def cue_flaws(analysis: Analysis, target: Target) -> Iterator[Flaw]:
    definition, vocabulary = analysis.definition, target.vocabulary
    used = [(analysis.words, definition.stretch, target.letters, bool(definition.marker))]
    used += [
        (analysis.rest, parse.stretch, parse.letters, bool(parse.indicators))
        for parse in analysis.wordplay.walk()
        if parse.device == "synonym"
    ]
    found = [_entry(words, stretch, letters, vocabulary) for words, stretch, letters, _ in used]
    for cue, (words, stretch, letters, marked) in zip(found, used, strict=True):
        text = words.phrase(*stretch)
        if cue and cue.example and not (marked or _is_queried(words, stretch)):
            yield _unflagged(text, cue, letters, vocabulary)
        if cue and cue.score < _FAMILIAR:
            yield Flaw("unfamiliar-cue", f"{text!r} is an unusual way to clue {letters}")
        # A clue typed wholly in lower case says nothing about its capitals.
        if cue and _lacks_capital(text, cue.text) and not words.text.islower():
            yield Flaw("lost-capital", f"{text!r} stands for {letters} only as {cue.text!r}")
    if analysis.wordplay.device in with_trait(Trait.DEFINES) and len(found) == 2:
        yield from _same_sense(found[0], found[1], vocabulary)
    if all(
        parse.device in {*with_trait(Trait.JOINS), "literal"} for parse in analysis.wordplay.walk()
    ):
        yield Flaw("bare-answer", f"the wordplay only prints {target.letters} with word breaks")
    yield from _main_verbs(analysis, vocabulary)


@lru_cache(maxsize=1 << 10)
def _cues_by_text(vocabulary: Vocabulary, letters: str) -> dict[str, Cue]:
    return {cue.text.lower(): cue for cue in vocabulary.cues(letters)}


def _entry(words: Words, stretch: Stretch, letters: str, vocabulary: Vocabulary) -> Cue | None:
    cues = _cues_by_text(vocabulary, letters)
    return next((cues[text] for text in words.spellings(*stretch) if text in cues), None)


def _unflagged(text: str, cue: Cue, letters: str, vocabulary: Vocabulary) -> Flaw:
    """A poodle is plainly one dog of many, but a terminus is hardly a kind of end."""
    fellows = sum(
        each.example and each.sense == cue.sense
        for each in _cues_by_text(vocabulary, letters).values()
    )
    advice = "add 'say', 'perhaps' or a question mark"
    if cue.pos in ("n", "name") and fellows >= _CLASS_SIZE:
        return Flaw("unflagged-example", f"{text!r} is only an example of {letters}: {advice}")
    return Flaw("narrow-cue", f"{text!r} is narrower than {letters}: you might {advice}")


def _lacks_capital(printed: str, listed: str) -> bool:
    pairs = zip(printed.split(), listed.split(), strict=False)
    return any(word.islower() and name.istitle() for word, name in pairs)


def _is_queried(words: Words, stretch: Stretch) -> bool:
    return "?" in words.marks_before(stretch.end) + words.marks_before(len(words))


def _same_sense(first: Cue | None, second: Cue | None, vocabulary: Vocabulary) -> Iterator[Flaw]:
    """Senses not known to be distinct may still be, so the halves must also mean each other."""
    if not (first and second) or distinct_senses(first, second):
        return
    if first.sense == second.sense != NO_SENSE or any(
        letters_of(one.text) in vocabulary.cued_by(other.text)
        for one, other in ((first, second), (second, first))
    ):
        yield Flaw("same-sense", f"{first.text!r} and {second.text!r} are close in meaning")


def _main_verbs(analysis: Analysis, vocabulary: Vocabulary) -> Iterator[Flaw]:
    rest, verbs = analysis.rest, []
    for parse in analysis.wordplay.walk():
        for start, end in parse.indicators:
            entries = entries_for(vocabulary, rest.keys[start:end])
            own = [entry for entry in entries if entry.device == parse.device]
            if own and is_main_verb(max(own, key=lambda entry: entry.weight)):
                verbs.append(rest.phrase(start, end))
    if analysis.link:
        start, end = analysis.link.stretch
        links = links_by_words(vocabulary).get(analysis.words.keys[start:end], ())
        if any(map(is_main_verb, links)):
            verbs.append(analysis.words.phrase(start, end))
    if len(verbs) > MAX_MAIN_VERBS:
        yield Flaw("two-main-verbs", f"{verbs[0]!r} and {verbs[1]!r} are both main verbs")
