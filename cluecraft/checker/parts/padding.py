"""A known cue with a word or two added, which may belong to it or may be idle."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from cluecraft.checker.basics.agreement import forms_of
from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.grammar.words import Stretch
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, word_set

_MOST_ADDED = 2
_BEFORE_ARTICLES = word_set("'s half twice once quite rather such many just only perhaps maybe")
# Log odds, fitted to tell such published definitions from ones with a word put in at random. These
# weigh how the added words bear on the letters, how familiar the join is, how they bear on the
# known cue, and the odds of the whole.
_RELATED, _FAMILIAR, _ALIKE, _WHOLE, _BIAS = 6.0, 0.8, 2.5, 0.45, -2.3
# The core is a whole cue without them, so added words start from worse than even, and worse
# still if the core is already a phrase.
_NEEDLESS_DOUBT, _PHRASE_DOUBT = 0.7, 0.6
_REFUSED = -1.0  # More doubt than this would only lose the reading that names the claim.


def paddings(
    cue: Stretch, is_cue: Callable[[Stretch], object]
) -> Iterator[tuple[Stretch, Stretch]]:
    """Each way that some words are a cue by themselves, and a few more on one side."""
    for cut in range(cue.start + 1, cue.end):
        halves = Stretch(cue.start, cut), Stretch(cut, cue.end)
        for core, added in (halves, halves[::-1]):
            if added.end - added.start <= _MOST_ADDED and is_cue(core):
                yield core, added


def is_ill_joined(keys: Sequence[str]) -> bool:
    """Whether words cannot be one phrase: "soft soft grain", "evergreen a bloom"."""
    return any(
        word == following or (following in ARTICLES and not _may_take_article(word))
        for word, following in pairwise(keys)
    )


def _may_take_article(word: str) -> bool:
    return word in FUNCTION_WORDS | _BEFORE_ARTICLES or any(p == "v" for p, _ in forms_of(word))


def padding_odds(core: Stretch, added: Stretch, letters: str, evidence: CueEvidence) -> float:
    """The core alone makes the whole's odds good, so the added words must speak for themselves."""
    whole = Stretch(min(core.start, added.start), max(core.end, added.end))
    odds = (
        _BIAS
        + _RELATED * evidence.relatedness(added, letters)
        + _FAMILIAR * evidence.familiarity(min(core.end, added.end) - 1)
        + _ALIKE * evidence.likeness(added, core)
        + _WHOLE * evidence.odds(whole, letters)
    )
    doubt = _NEEDLESS_DOUBT + _PHRASE_DOUBT * (core.end - core.start > 1)
    return max(odds - doubt, min(odds, _REFUSED))
