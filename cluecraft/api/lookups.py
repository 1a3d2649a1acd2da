"""Looking up the ways to clue a word."""

from cluecraft.api.door import gathered
from cluecraft.core.answers import parse_answer
from cluecraft.core.limits import checked_limit
from cluecraft.core.values import WordCue
from cluecraft.render.listings import Cues
from cluecraft.settings.values import Settings
from cluecraft.vocabulary.bundled import NO_SENSE
from lexicon.cues.lookup import Cue, gloss


def cues(
    word: str,
    limit: int | None = None,
    *,
    style: str | None = None,
    settings: Settings | None = None,
) -> Cues:
    """Ranked ways to clue a word, phrase or piece: all of them, unless there is a `limit`."""
    parsed = parse_answer(word, "word")
    found = gathered(settings=settings, style=style).vocabulary.cues(
        parsed.letters, None if limit is None else checked_limit(limit)
    )
    note = None if found else f"the lexicon has no cue for {parsed.text}"
    return Cues(parsed.text, tuple(map(_described, found)), note)


def _described(cue: Cue) -> WordCue:
    sense = "" if cue.sense == NO_SENSE else gloss(cue.sense)
    return WordCue(cue.text, cue.relation, round(cue.score, 3), cue.pos, cue.inflection, sense)
