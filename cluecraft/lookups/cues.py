"""The cues for some letters, and the letters for a cue."""

from collections.abc import Iterator
from itertools import islice

from cluecraft.core.values import WordCue
from cluecraft.vocabulary.bundled import NO_SENSE, Vocabulary
from lexicon.cues.lookup import Cue, gloss
from lexicon.spelling import plain_apostrophes

# The lexicon gives a cue's words nearly in order: only a seldom-used form is out of its place.
_READ_AHEAD = 2


def cues_for(vocabulary: Vocabulary, letters: str, limit: int | None) -> list[WordCue]:
    return [_described(cue, cue.text) for cue in vocabulary.cues(letters, limit)]


def cued_by(vocabulary: Vocabulary, text: str, limit: int | None) -> list[WordCue]:
    """What `text` can stand for: just those words among whose cues it is."""
    found = islice(_uses(vocabulary, text), limit and limit * _READ_AHEAD)
    ranked = sorted(found, key=lambda cue: -cue.score)
    return [_described(cue, cue.word.upper()) for cue in ranked[:limit]]


def _uses(vocabulary: Vocabulary, text: str) -> Iterator[Cue]:
    wanted = plain_apostrophes(text.lower())
    for letters in vocabulary.cued_by(text):
        cue = next((cue for cue in vocabulary.cues(letters) if cue.text.lower() == wanted), None)
        if cue and not vocabulary.bans(cue.word):
            yield cue


def _described(cue: Cue, text: str) -> WordCue:
    sense = "" if cue.sense == NO_SENSE else gloss(cue.sense)
    return WordCue(text, cue.relation, round(cue.score, 3), cue.pos, cue.inflection, sense)
