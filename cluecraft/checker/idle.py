"""Telling a word with no job from part of a phrase that the tables lack.

"Chipped" in "chipped vase" may belong to a cue, so it is taken on trust; "very" could not.
Grammar says which words could belong to a neighbour, and the language model which of them do.
"""

from collections.abc import Sequence

from cluecraft.checker.analyses import Analysis
from cluecraft.checker.definitions import links_by_words
from cluecraft.checker.parses import Flaw, Stretch
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.readings import roles
from cluecraft.checker.signals import entries_for
from cluecraft.checker.words import CLUE_NUMBER, Words
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Trait
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import ARTICLES, CONJUNCTIONS, FUNCTION_WORDS, PARTICLES, PRONOUNS
from lexicon.language_model.fluency import Model
from lexicon.morphology.words import analyses

Keys = Sequence[str]

_DETERMINERS = ARTICLES | {"my", "your", "his", "our", "their"}
_JOINERS = (FUNCTION_WORDS - ARTICLES - PRONOUNS) | PARTICLES | {"'s", "it", "this", "while"}
# Words are idle only if they add less than this to the clue's fluency, in nats. Of the seemingly
# idle words beside a cue in published clues, 4% add less than -1; of words put in at random, 77%.
_IF_GRAMMATICAL = -1.5
_BESIDE_A_CUE = 2.0
_BESIDE_AN_INDICATOR = 2.5


def idle_flaw(analysis: Analysis, vocabulary: Vocabulary, model: Model) -> Flaw | None:
    """The fault in an analysis that skips some words, unless they may have a job after all."""
    words, idle = analysis.words, _skipped(analysis)
    if _has_a_job(analysis, idle, vocabulary):
        return None
    with_them, without = model.gains([words.text, words.without(idle).text])
    if with_them.sum() - without.sum() >= _most_fluency(analysis, idle, vocabulary):
        return None
    text = words.phrase(*idle)
    if _pads_hidden(analysis, idle):
        return Flaw("hidden-idle-word", f"{text!r} gives no letter to the hidden word")
    return Flaw("idle-word", f"{text!r} has no job: it is not definition, wordplay or link")


def _skipped(analysis: Analysis) -> Stretch:
    used = [stretch for _, stretch in roles(analysis.wordplay)]
    used += [frame.stretch for frame in (analysis.definition, analysis.link) if frame]
    idle = set(range(len(analysis.words))).difference(*(range(*stretch) for stretch in used))
    return Stretch(min(idle), max(idle) + 1)


def _has_a_job(analysis: Analysis, idle: Stretch, vocabulary: Vocabulary) -> bool:
    """Whether the words are a clue's number, half of a hyphenated cue, or more of an indicator."""
    words, keys = analysis.words, analysis.words.keys[idle.start : idle.end]
    if (idle.start == 0 or idle.end == len(words)) and CLUE_NUMBER.fullmatch(" ".join(keys)):
        return True
    if any(_are_hyphenated(words, idle, cue) for cue in _cues(analysis)):
        return True
    signalled = {
        entry.device
        for entry in entries_for(vocabulary, keys)
        if entry.weight >= FAIR_WEIGHT and readers()[entry.device].indicators_alike
    }
    return any(
        _neighbours(words, idle, indicator)
        for parse in analysis.wordplay.walk()
        if parse.device in signalled
        for indicator in parse.indicators
    )


def _cues(analysis: Analysis) -> list[Stretch]:
    """Where the definition and the cues are."""
    cued = (p for p in analysis.wordplay.walk() if p.device in ("synonym", "abbreviation"))
    return [analysis.definition.stretch, *(parse.stretch for parse in cued)]


def _are_hyphenated(words: Words, one: Stretch, other: Stretch) -> bool:
    left, right = sorted((one, other))
    if left.end != right.start:
        return False
    return words.text[words.words[left.end - 1].end : words.words[right.start].start] == "-"


def _pads_hidden(analysis: Analysis, idle: Stretch) -> bool:
    hidden = (
        parse for parse in analysis.wordplay.walk() if parse.device in with_trait(Trait.HIDES)
    )
    return any(_neighbours(analysis.words, idle, parse.parts[0].stretch) for parse in hidden)


def _most_fluency(analysis: Analysis, idle: Stretch, vocabulary: Vocabulary) -> float:
    words = analysis.words
    signals = [stretch for parse in analysis.wordplay.walk() for stretch in parse.indicators]
    signals += [analysis.link.stretch] if analysis.link else []
    beside = [cue for cue in _cues(analysis) if _neighbours(words, idle, cue)]
    extends = any(_could_extend(words, idle, cue) for cue in beside)
    if extends or _could_join(words, idle, vocabulary):
        return _IF_GRAMMATICAL
    # A cue cannot end in "the" or "my".
    dangles = words.keys[idle.end - 1] in _DETERMINERS and all(cue < idle for cue in beside)
    if dangles:
        return float("inf")
    if beside:
        return _BESIDE_A_CUE
    # An indicator may have more words than are listed, but not a tail like "in Africa".
    has_tail = idle.end == len(words) and not _is_inflected_verb(words.keys[idle.start])
    pads = _pads_hidden(analysis, idle) and not _is_inflected_verb(words.keys[idle.start])
    if _parts_of_speech(words.keys[idle.start : idle.end]) == {"n"}:
        # A plain noun adds nothing to "and" or "but".
        signals = [each for each in signals if words.keys[each.start] not in CONJUNCTIONS]
    if not (has_tail or pads) and any(_neighbours(words, idle, signal) for signal in signals):
        return _BESIDE_AN_INDICATOR
    return float("inf")


def _neighbours(words: Words, one: Stretch, other: Stretch) -> bool:
    """Whether two stretches touch, with no pause between."""
    left, right = sorted((one, other))
    return left.end == right.start and words.marks_before(right.start) in ("", "-", "'", "’")


def _could_extend(words: Words, idle: Stretch, cue: Stretch) -> bool:
    """Whether the idle words and the cue could make one phrase."""
    left, right = (words.keys[start:end] for start, end in sorted((idle, cue)))
    if idle < cue:
        own, kinds = _parts_of_speech(left[-1:]), _parts_of_speech(right)
        modifies = "n" in kinds if own & {"adj", "name"} else "adv" in own and "n" not in kinds
        return modifies or left[-1] in _JOINERS
    own, kinds = _parts_of_speech(right[:1]), _parts_of_speech(left)
    if right[0] in _JOINERS | ARTICLES:
        return right[-1] not in ARTICLES
    return _is_inflected_verb(right[0]) or ("adj" in kinds and "n" in own)


def _could_join(words: Words, idle: Stretch, vocabulary: Vocabulary) -> bool:
    """Whether the words could be a link, or could join two pieces, in a way not listed."""
    keys, links = words.keys[idle.start : idle.end], links_by_words(vocabulary)
    acts = _is_inflected_verb(keys[0]) and bool(entries_for(vocabulary, keys[:1]))
    linking = all(key in _JOINERS or (key,) in links or (key + "s",) in links for key in keys)
    return idle.start > 0 and idle.end < len(words) and (acts or linking)


def _parts_of_speech(keys: Keys) -> set[str]:
    found = analyses(" ".join(keys))
    participle = any(inflection in ("ing", "en") for _, _, inflection in found)
    return {pos for _, pos, _ in found} | ({"adj"} if participle else set())


def _is_inflected_verb(word: str) -> bool:
    return any(pos == "v" and inflection for _, pos, inflection in analyses(word)[:2])
