"""Telling a word with no job from part of a phrase that the tables lack.

"Chipped" in "chipped vase" may belong to a cue, so it is taken on trust; "very" could not.
Grammar says which words could belong to a neighbour, and the language model which of them do.
"""

from collections.abc import Iterator
from functools import partial

from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.basics.typed import CLUE_NUMBER
from cluecraft.checker.judging.phrases import (
    are_hyphenated,
    could_extend,
    could_join,
    is_inflected_verb,
    neighbours,
    parts_of_speech,
)
from cluecraft.checker.judging.readings import roles
from cluecraft.checker.parts.padding import paddings
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.trust.indicators import content_words
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Trait
from cluecraft.grammar.indicators import entries_for
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import CONJUNCTIONS, DETERMINERS, FUNCTION_WORDS

# Words are idle only if they add less than this to the clue's fluency, in nats. Of the seemingly
# idle words beside a cue in published clues, 4% add less than -1; of words put in at random, 77%.
_IF_GRAMMATICAL = -1.5
_IF_VOUCHED = -3.0  # And grammatical.
_BESIDE_A_CUE = 2.0
_BESIDE_AN_INDICATOR = 2.5
# The cosine above which a word has to do with a piece.
_RELATED = 0.27
_FAMILIAR = 2.0  # In nats, for two words that make a phrase.


def idle_flaw(analysis: Analysis) -> Flaw:
    """The fault in an analysis that skips some words."""
    idle = _skipped(analysis)
    text = analysis.words.phrase(*idle)
    if _pads_hidden(analysis, idle):
        return Flaw("hidden-idle-word", f"{text!r} gives no letter to the hidden word")
    return _no_job(text)


def _no_job(text: str) -> Flaw:
    return Flaw("idle-word", f"{text!r} has no job: it is not definition, wordplay or link")


def may_have_a_job(analysis: Analysis, scene: Scene, vouched: bool) -> bool:
    """Whether the words that an analysis skips may belong to a cue or an indicator after all."""
    words, idle, vocabulary = analysis.words, _skipped(analysis), scene.target.vocabulary
    keys = words.keys[idle.start : idle.end]
    if vouched and not content_words(keys) and not DETERMINERS.issuperset(keys):
        return False  # A small word with no place in the parse says something else: "after".
    if _has_a_job(analysis, idle, vocabulary):
        return True
    beside = [(at, letters) for at, letters in _cued(analysis) if neighbours(words, idle, at)]
    if any(_belongs(idle, at, letters, scene) for at, letters in beside):
        return True
    most = _most_fluency(analysis, idle, vocabulary)
    # A setter who left them out of the parse has all but said that they are idle.
    return _fluency(words, idle, scene) >= (max(most, _BESIDE_A_CUE) if vouched else most)


def may_be_the_indicator(analysis: Analysis, vocabulary: Vocabulary) -> bool:
    """Whether a device lacks an indicator, and the skipped words could be one that is unlisted."""
    keys = analysis.words.keys[slice(*_skipped(analysis))]
    if all(flaw.code != "missing-indicator" for flaw in analysis.flaws) or not content_words(keys):
        return False
    used = {parse.device for parse in analysis.wordplay.walk()}
    signalled = {e.device for e in entries_for(vocabulary, keys) if e.weight >= FAIR_WEIGHT}
    return bool(signalled & used) or (len(keys) > 1 and not signalled)


def swallowed_words(analysis: Analysis, scene: Scene) -> Iterator[Flaw]:
    """Words beside a known cue, which the setter counts as part of it but which cannot be."""
    words = analysis.words
    for at, letters in (
        _cued(analysis) if analysis.rest is words and not analysis.is_and_lit else ()
    ):
        if scene.leaves.known_as(letters, at):
            continue
        known = list(paddings(at, partial(scene.leaves.known_as, letters)))
        if known and all(_is_stray(idle, core, letters, scene) for core, idle in known):
            yield _no_job(words.phrase(*known[0][1]))


def _is_stray(idle: Stretch, cue: Stretch, letters: str, scene: Scene) -> bool:
    words = scene.words
    if FUNCTION_WORDS.issuperset(words.keys[idle.start : idle.end]):
        return False
    if are_hyphenated(words, idle, cue) or _belongs(idle, cue, letters, scene):
        return False
    grammatical = neighbours(words, idle, cue) and could_extend(words, idle, cue)
    return _fluency(words, idle, scene) < (_IF_VOUCHED if grammatical else _BESIDE_A_CUE)


def _belongs(idle: Stretch, cue: Stretch, letters: str, scene: Scene) -> bool:
    """Whether the words have to do with what the cue stands for, as "bank" has with DEPOSIT."""
    familiar = scene.evidence.familiarity(min(idle.end, cue.end) - 1) >= _FAMILIAR
    return familiar or scene.evidence.relatedness(idle, letters) >= _RELATED


def _fluency(words: Words, idle: Stretch, scene: Scene) -> float:
    with_them, without = scene.target.model.gains([words.text, words.without(idle).text])
    return float(with_them.sum() - without.sum())


def _skipped(analysis: Analysis) -> Stretch:
    """The first run of words with no job."""
    words, rest = analysis.words.words, analysis.rest.words
    used = {rest[at] for _, stretch in roles(analysis.wordplay) for at in range(*stretch)}
    frames = [analysis.link] if analysis.is_and_lit else [analysis.definition, analysis.link]
    used |= {words[at] for frame in frames if frame for at in range(*frame.stretch)}
    start = next(at for at, word in enumerate(words) if word not in used)
    return Stretch(
        start, next((at for at in range(start, len(words)) if words[at] in used), len(words))
    )


def _has_a_job(analysis: Analysis, idle: Stretch, vocabulary: Vocabulary) -> bool:
    """Whether the words are a clue's number, half of a hyphenated cue, or more of an indicator."""
    words, keys = analysis.words, analysis.words.keys[idle.start : idle.end]
    if (idle.start == 0 or idle.end == len(words)) and CLUE_NUMBER.fullmatch(" ".join(keys)):
        return True
    if any(are_hyphenated(words, idle, cue) for cue, _ in _cued(analysis)):
        return True
    indicators = [at for parse in analysis.wordplay.walk() for at in parse.indicators]
    if (
        not content_words(keys)
        and DETERMINERS.isdisjoint(keys)
        and any(neighbours(words, idle, at) for at in indicators)
    ):
        return True
    signalled = {
        entry.device
        for entry in entries_for(vocabulary, keys)
        if entry.weight >= FAIR_WEIGHT and readers()[entry.device].indicators_alike
    }
    return any(
        neighbours(words, idle, indicator)
        for parse in analysis.wordplay.walk()
        if parse.device in signalled
        for indicator in parse.indicators
    )


def _cued(analysis: Analysis) -> list[tuple[Stretch, str]]:
    """Where the definition and the cues are, and what each stands for."""
    cued = (p for p in analysis.wordplay.walk() if p.device in ("synonym", "abbreviation"))
    definition = analysis.definition.stretch, analysis.wordplay.letters
    return [definition, *((parse.stretch, parse.letters) for parse in cued)]


def _pads_hidden(analysis: Analysis, idle: Stretch) -> bool:
    hidden = (
        parse for parse in analysis.wordplay.walk() if parse.device in with_trait(Trait.HIDES)
    )
    return any(neighbours(analysis.words, idle, parse.parts[0].stretch) for parse in hidden)


def _most_fluency(analysis: Analysis, idle: Stretch, vocabulary: Vocabulary) -> float:
    words = analysis.words
    signals = [stretch for parse in analysis.wordplay.walk() for stretch in parse.indicators]
    signals += [analysis.link.stretch] if analysis.link else []
    beside = [cue for cue, _ in _cued(analysis) if neighbours(words, idle, cue)]
    extends = any(could_extend(words, idle, cue) for cue in beside)
    if extends or could_join(words, idle, vocabulary):
        return _IF_GRAMMATICAL
    # A cue cannot end in "the" or "my".
    dangles = words.keys[idle.end - 1] in DETERMINERS and all(cue < idle for cue in beside)
    if dangles:
        return float("inf")
    if beside:
        return _BESIDE_A_CUE
    # An indicator may have more words than are listed, but not a tail like "in Africa".
    has_tail = idle.end == len(words) and not is_inflected_verb(words.keys[idle.start])
    pads = _pads_hidden(analysis, idle) and not is_inflected_verb(words.keys[idle.start])
    if parts_of_speech(words.keys[idle.start : idle.end]) == {"n"}:
        # A plain noun adds nothing to "and" or "but".
        signals = [each for each in signals if words.keys[each.start] not in CONJUNCTIONS]
    if not (has_tail or pads) and any(neighbours(words, idle, signal) for signal in signals):
        return _BESIDE_AN_INDICATOR
    return float("inf")
