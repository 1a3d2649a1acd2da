"""The commands `cues`, `indicators` and `find`."""

from collections.abc import Iterable, Sequence

from cluecraft.api.door import gathered
from cluecraft.core.answers import chosen_direction, chosen_wording, parse_answer
from cluecraft.core.limits import checked_limit
from cluecraft.core.values import WordCue, WordIndicator
from cluecraft.lookups.cues import cued_by, cues_for
from cluecraft.lookups.finding import matches
from cluecraft.lookups.indicators import chosen_jobs, chosen_side, indicators_for
from cluecraft.lookups.query import read_query
from cluecraft.lookups.theming import themed
from cluecraft.render.listings import Cues, Indicators, Matches
from cluecraft.settings.values import Settings


def cues(
    word: str,
    limit: int | None = None,
    *,
    reverse: bool = False,
    theme: str | Iterable[str] | None = None,
    style: str | None = None,
    corpus: str | None = None,
    settings: Settings | None = None,
) -> Cues:
    """Ranked ways to clue a word, phrase or piece: all of them, unless there is a `limit`.

    With `reverse`, the words and pieces that `word` can stand for.
    """
    limit = None if limit is None else checked_limit(limit)
    context = gathered(settings=settings, style=style, corpus=corpus)
    subject = context.theme(theme)
    wanted = None if subject else limit
    if reverse:
        text = chosen_wording(word, "cue")
        found = cued_by(context.vocabulary, text, wanted)
        nothing = f"the lexicon has nothing that {text!r} stands for"
    else:
        parsed = parse_answer(word, "word")
        text, found = parsed.text, cues_for(context.vocabulary, parsed.letters, wanted)
        nothing = f"the lexicon has no cue for {text}"
    found = themed(found, subject)[:limit]
    return Cues(text, tuple(found), _note(found, bool(subject), nothing), reverse)


def indicators(
    device: str,
    limit: int | None = None,
    *,
    action: str | None = None,
    side: str | None = None,
    direction: str | None = None,
    loose: bool = False,
    theme: str | Iterable[str] | None = None,
    style: str | None = None,
    corpus: str | None = None,
    settings: Settings | None = None,
) -> Indicators:
    """A device's fair indicators, the most used first, or first those that suit a `theme`."""
    limit = None if limit is None else checked_limit(limit)
    context = gathered(settings=settings, style=style, corpus=corpus)
    jobs = chosen_jobs(device, action, context.vocabulary.indicators.keys())
    side, direction = chosen_side(side), chosen_direction(direction)
    subject = context.theme(theme)
    found = themed(indicators_for(context.vocabulary, jobs, side, direction, loose), subject)
    nothing = f"no such indicator of {jobs[0][0]} is known; try another --side, or --loose"
    return Indicators(jobs[0][0], tuple(found[:limit]), _note(found, bool(subject), nothing))


def find(
    pattern: str | None = None,
    limit: int = 50,
    *,
    containing: str | None = None,
    hidden: str | None = None,
    anagram: str | None = None,
    spare: int = 0,
    take_away: int = 0,
    settings: Settings | None = None,
) -> Matches:
    """The words and phrases that meet every condition given, the most familiar first.

    In `pattern`, ? is a letter and * any run. `containing` is a run of letters anywhere, and
    `hidden` one strictly inside. A match may leave `spare` letters of the `anagram` unused, and may
    have `take_away` letters more.
    """
    query = read_query(pattern, containing, hidden, anagram, spare, take_away)
    found = matches(gathered(settings=settings).vocabulary, query, checked_limit(limit))
    asked = {"": pattern, "containing": containing, "hiding": hidden, "anagram of": anagram}
    title = ", ".join(f"{how} {text.upper()}".strip() for how, text in asked.items() if text)
    note = None if found else "no word or phrase matches"
    if note and not pattern and (anagram or hidden):
        device = "anagram" if anagram else "hidden"
        note += f"; `rubrics --device {device}` puts several words together"
    return Matches(title, tuple(found), note)


def _note(found: Sequence[WordCue | WordIndicator], has_theme: bool, nothing: str) -> str | None:
    if not found:
        return nothing
    return "none suits the theme closely" if has_theme and found[0].score <= 0.5 else None
