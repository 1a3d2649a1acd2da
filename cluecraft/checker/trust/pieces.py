"""The odds of a cue for a piece of which the word vectors can say nothing."""

from cluecraft.checker.basics.target import Target
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.grammar.words import Stretch, Words
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.words import familiarity

# Log odds, for a listed short piece's cue with more to it, for initials, and for anything else.
_LISTED_WORD, _INITIALS, _UNHEARD_OF = 1.5, 0.5, -3.0
_FAMILIAR_ZIPF = 3.0
_SHORTEST_WORD = 3


def is_word(letters: str, target: Target) -> bool:
    """Whether letters have a meaning to compare. Most strings of one or two are abbreviations."""
    spelt = target.vocabulary.spellings(letters)
    if len(letters) >= _SHORTEST_WORD:
        return bool(spelt)
    common = (text for text in spelt[:1] if text.islower() and familiarity(text) >= _FAMILIAR_ZIPF)
    return len(letters) > 1 and any(common)


def piece_odds(
    letters: str, stretch: Stretch, words: Words, target: Target, evidence: CueEvidence
) -> float:
    keys = words.keys[stretch.start : stretch.end]
    content = [key for key in keys if key not in FUNCTION_WORDS and key != "'s"]
    if len(letters) >= _SHORTEST_WORD and is_word(letters, target):
        return evidence.odds(stretch, letters)
    listed = [key for key in content if _stands_for(key, letters, target)]
    if listed:
        return _LISTED_WORD - (len(content) - len(listed))
    if len(letters) > 1 and "".join(key[0] for key in content).upper() == letters:
        return _INITIALS
    if not is_word(letters, target):
        return _UNHEARD_OF
    return evidence.odds(stretch, letters) - _LISTED_WORD


def _stands_for(word: str, letters: str, target: Target) -> bool:
    """In any inflection; a plural may double a letter, as "pupils" does for LL."""
    meant = {*target.vocabulary.cued_by(word), *target.vocabulary.cued_by(lemma(word))}
    return letters in meant or (
        lemma(word) != word and letters[0] * 2 == letters and letters[0] in meant
    )
