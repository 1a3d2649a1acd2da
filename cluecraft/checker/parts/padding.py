"""A known cue with a word or two added, which may belong to it or may be idle."""

from collections.abc import Callable, Iterator

from cluecraft.checker.trust.cues import CueEvidence
from cluecraft.grammar.words import Stretch

_MOST_ADDED = 2
# Log odds, fitted to tell such published definitions from ones with a word put in at random. These
# weigh how the added words bear on the letters, how familiar the join is, how they bear on the
# known cue, and the odds of the whole.
_RELATED, _FAMILIAR, _ALIKE, _WHOLE, _BIAS = 6.0, 0.8, 2.5, 0.45, -2.3


def paddings(
    cue: Stretch, is_cue: Callable[[Stretch], object]
) -> Iterator[tuple[Stretch, Stretch]]:
    """Each way that some words are a cue by themselves, and a few more on one side."""
    for cut in range(cue.start + 1, cue.end):
        halves = Stretch(cue.start, cut), Stretch(cut, cue.end)
        for core, added in (halves, halves[::-1]):
            if added.end - added.start <= _MOST_ADDED and is_cue(core):
                yield core, added


def padding_odds(core: Stretch, added: Stretch, letters: str, evidence: CueEvidence) -> float:
    """The core alone makes the whole's odds good, so the added words must speak for themselves."""
    whole = Stretch(min(core.start, added.start), max(core.end, added.end))
    return (
        _BIAS
        + _RELATED * evidence.relatedness(added, letters)
        + _FAMILIAR * evidence.familiarity(min(core.end, added.end) - 1)
        + _ALIKE * evidence.likeness(added, core)
        + _WHOLE * evidence.odds(whole, letters)
    )
