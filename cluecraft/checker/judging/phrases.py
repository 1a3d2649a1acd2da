"""Whether words could make one phrase with those beside them."""

from collections.abc import Sequence

from cluecraft.grammar.indicators import entries_for, links_by_words
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, PARTICLES, PRONOUNS
from lexicon.morphology.words import analyses

Keys = Sequence[str]

_JOINERS = (FUNCTION_WORDS - ARTICLES - PRONOUNS) | PARTICLES | {"'s", "it", "this", "while"}


def are_hyphenated(words: Words, one: Stretch, other: Stretch) -> bool:
    left, right = sorted((one, other))
    if left.end != right.start:
        return False
    return words.text[words.words[left.end - 1].end : words.words[right.start].start] == "-"


def neighbours(words: Words, one: Stretch, other: Stretch) -> bool:
    """Whether two stretches touch, with no pause between."""
    left, right = sorted((one, other))
    return left.end == right.start and words.marks_before(right.start) in ("", "-", "'", "’")


def could_extend(words: Words, idle: Stretch, cue: Stretch) -> bool:
    """Whether the idle words and the cue could make one phrase."""
    left, right = (words.keys[start:end] for start, end in sorted((idle, cue)))
    if idle < cue:
        own, kinds = parts_of_speech(left[-1:]), parts_of_speech(right)
        modifies = (
            "n" in kinds if own & {"adj", "name"} else "adv" in own and bool(kinds - {"n", "name"})
        )
        return modifies or left[-1] in _JOINERS
    own, kinds = parts_of_speech(right[:1]), parts_of_speech(left)
    if right[0] in _JOINERS | ARTICLES:
        return right[-1] not in ARTICLES
    return is_inflected_verb(right[0]) or ("adj" in kinds and "n" in own)


def could_join(words: Words, idle: Stretch, vocabulary: Vocabulary) -> bool:
    """Whether the words could be a link, or could join two pieces, in a way not listed."""
    keys, links = words.keys[idle.start : idle.end], links_by_words(vocabulary)
    acts = is_inflected_verb(keys[0]) and bool(entries_for(vocabulary, keys[:1]))
    linking = all(key in _JOINERS or (key,) in links or (key + "s",) in links for key in keys)
    return idle.start > 0 and idle.end < len(words) and (acts or linking)


def parts_of_speech(keys: Keys) -> set[str]:
    found = analyses(" ".join(keys))
    participle = any(inflection in ("ing", "en") for _, _, inflection in found)
    return {pos for _, pos, _ in found} | ({"adj"} if participle else set())


def is_inflected_verb(word: str) -> bool:
    return any(pos == "v" and inflection for _, pos, inflection in analyses(word)[:2])
