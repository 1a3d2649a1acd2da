"""Telling a word with no job from part of a phrase that the tables lack.

"Chipped" in "chipped vase" may belong to a cue, so it is taken on trust; "very" could not.
Grammar says which words could belong to a neighbour, and the language model which of them do.
"""

from collections.abc import Iterator, Sequence

from cluecraft.checker.analyses import Analysis
from cluecraft.checker.parses import Flaw
from cluecraft.checker.readers.listing import readers
from cluecraft.checker.readings import roles
from cluecraft.checker.scene import Scene
from cluecraft.checker.trust.indicators import content_words
from cluecraft.checker.typed import CLUE_NUMBER
from cluecraft.devices import with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Trait
from cluecraft.grammar.indicators import entries_for, links_by_words
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import ARTICLES, CONJUNCTIONS, DETERMINERS, FUNCTION_WORDS, PARTICLES, PRONOUNS
from lexicon.morphology.words import analyses

Keys = Sequence[str]

_JOINERS = (FUNCTION_WORDS - ARTICLES - PRONOUNS) | PARTICLES | {"'s", "it", "this", "while"}
# Words are idle only if they add less than this to the clue's fluency, in nats. Of the seemingly
# idle words beside a cue in published clues, 4% add less than -1; of words put in at random, 77%.
_IF_GRAMMATICAL = -1.5
_VOUCHED_PHRASE, _VOUCHED_WORDS = -3.0, 0.5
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


def may_have_a_job(analysis: Analysis, scene: Scene) -> bool:
    """Whether the words that an analysis skips may belong to a cue or an indicator after all."""
    words, idle, vocabulary = analysis.words, _skipped(analysis), scene.target.vocabulary
    if _has_a_job(analysis, idle, vocabulary):
        return True
    beside = [(at, letters) for at, letters in _cued(analysis) if _neighbours(words, idle, at)]
    if any(_belongs(idle, at, letters, scene) for at, letters in beside):
        return True
    return _fluency(words, idle, scene) >= _most_fluency(analysis, idle, vocabulary)


def swallowed_words(analysis: Analysis, scene: Scene) -> Iterator[Flaw]:
    """Words beside a known cue, which the setter counts as part of it but which cannot be."""
    words = analysis.words
    for at, letters in (
        _cued(analysis) if analysis.rest is words and not analysis.is_and_lit else ()
    ):
        if scene.leaves.known_as(letters, at):
            continue
        cuts = [
            (Stretch(at.start, cut), Stretch(cut, at.end)) for cut in range(at.start + 1, at.end)
        ]
        splits = [(core, idle) for cut in cuts for core, idle in (cut, cut[::-1])]
        known = [(core, idle) for core, idle in splits if scene.leaves.known_as(letters, core)]
        if known and all(_is_stray(idle, core, letters, scene) for core, idle in known):
            yield _no_job(words.phrase(*known[0][1]))


def _is_stray(idle: Stretch, cue: Stretch, letters: str, scene: Scene) -> bool:
    words = scene.words
    if FUNCTION_WORDS.issuperset(words.keys[idle.start : idle.end]) or idle.end - idle.start > 2:
        return False
    if _are_hyphenated(words, idle, cue) or _belongs(idle, cue, letters, scene):
        return False
    grammatical = _neighbours(words, idle, cue) and _could_extend(words, idle, cue)
    return _fluency(words, idle, scene) < (_VOUCHED_PHRASE if grammatical else _VOUCHED_WORDS)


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
    if any(_are_hyphenated(words, idle, cue) for cue, _ in _cued(analysis)):
        return True
    indicators = [at for parse in analysis.wordplay.walk() for at in parse.indicators]
    if (
        not content_words(keys)
        and DETERMINERS.isdisjoint(keys)
        and any(_neighbours(words, idle, at) for at in indicators)
    ):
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


def _cued(analysis: Analysis) -> list[tuple[Stretch, str]]:
    """Where the definition and the cues are, and what each stands for."""
    cued = (p for p in analysis.wordplay.walk() if p.device in ("synonym", "abbreviation"))
    definition = analysis.definition.stretch, analysis.wordplay.letters
    return [definition, *((parse.stretch, parse.letters) for parse in cued)]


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
    beside = [cue for cue, _ in _cued(analysis) if _neighbours(words, idle, cue)]
    extends = any(_could_extend(words, idle, cue) for cue in beside)
    if extends or _could_join(words, idle, vocabulary):
        return _IF_GRAMMATICAL
    # A cue cannot end in "the" or "my".
    dangles = words.keys[idle.end - 1] in DETERMINERS and all(cue < idle for cue in beside)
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
        modifies = (
            "n" in kinds if own & {"adj", "name"} else "adv" in own and bool(kinds - {"n", "name"})
        )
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
