"""Two definitions and no wordplay, so that each needs good evidence."""

from collections.abc import Iterable, Iterator

from cluecraft.checker.basics.agreement import forms_of, is_participle
from cluecraft.checker.basics.parses import NATS_PER_LETTER, Frame, Parse
from cluecraft.checker.parts.definitions import EVEN_ODDS, KNOWN_DEFINITION
from cluecraft.checker.parts.leaves import could_be_cue
from cluecraft.checker.parts.padding import paddings
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.indicators import content_words
from cluecraft.checker.trust.senses import closeness_to_senses
from cluecraft.checker.wholes.analyses import Analysis, beside
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import FAIR_WEIGHT, Trait
from cluecraft.devices.double_definition import DoubleDefinition
from cluecraft.grammar.words import Stretch
from lexicon.grammar import PREPOSITIONS, word_set

# The log odds of an unknown second definition, tuned to tell published ones from the rest of a
# phrase that opens with a definition. These weigh its odds as a cue, its closeness to the first
# half's sense and to any other, and its being a mere modifier of the first half.
_AS_A_CUE, _SAME_SENSE, _OTHER_SENSE, _MODIFIER, _BIAS = 0.6, -6.0, 3.0, -2.4, -0.3
_MOST_ODDS = 3.0
# Where the setter has not said that it is one: at all, and for each word past two.
_UNVOUCHED_DOUBT, _WORDY_DOUBT = 0.6, 0.7
_STRONG_WEIGHT = 40
_LINKS = word_set("for in of as to from making giving being getting")


def known_twice(scene: Scene, firsts: Iterable[Frame]) -> Iterator[Analysis]:
    def seconds(_: Frame, rest: Stretch) -> list[Parse]:
        known = scene.definitions.known(rest)
        return [_as_wordplay(known, scene)] if known else []

    return beside(scene, firsts, seconds, "either")


def defined_twice(scene: Scene, firsts: Iterable[Frame], vouched: bool) -> Iterator[Analysis]:
    """If the setter has `vouched` that it is a double definition, a half may also be at fault."""

    def seconds(first: Frame, rest: Stretch) -> list[Parse]:
        if not vouched and (
            first.liberty or _is_wordplay(first.stretch, scene) or _is_wordplay(rest, scene)
        ):
            return []
        frames = _second_halves(first, rest, scene, vouched)
        return [_as_wordplay(frame, scene) for frame in frames if vouched or not frame.liberty]

    # Either half may come first, so no link between them is backward.
    found = beside(scene, firsts, seconds, "either")
    return (each for each in found if all(flaw.code != "backward-link" for flaw in each.flaws))


def _second_halves(first: Frame, stretch: Stretch, scene: Scene, vouched: bool) -> list[Frame]:
    frames = scene.definitions.as_definition(stretch, vouched)
    if not frames or not frames[0].doubtful:
        return [] if first.doubtful and not any(f.liberty for f in frames) else frames
    keys = scene.words.keys[stretch.start : stretch.end]
    if not could_be_cue(keys):
        return []
    odds = _odds(first, stretch, scene)
    # A known half does not vouch for words added to it, even if a link is taken in too.
    unlinked = Stretch(stretch.start + (keys[0] in _LINKS), stretch.end - (keys[-1] in _LINKS))
    for words in {stretch, unlinked}:
        if any(paddings(words, scene.definitions.known)):
            odds = min(odds, scene.guesses.odds(scene.target.letters, words, vouched))
    if not vouched:
        odds -= _UNVOUCHED_DOUBT + _WORDY_DOUBT * max(0, len(content_words(keys)) - 2)
    claim = claimed("cue", scene.words.phrase(*stretch), scene.target.letters, odds)
    return [Frame(stretch, EVEN_ODDS + odds, (claim,), doubtful=True)]


def _odds(first: Frame, second: Stretch, scene: Scene) -> float:
    """Words that only go with the first half, as "chips" with "fish", are no second meaning."""
    evidence, target = scene.evidence, scene.target
    directions = evidence.direction(first.stretch), evidence.direction(second)
    same, other = closeness_to_senses(*directions, target.letters, target.vectors)
    odds = _BIAS + _AS_A_CUE * min(evidence.odds(second, target.letters), _MOST_ODDS)
    odds += _SAME_SENSE * max(same, evidence.likeness(first.stretch, second)) + _OTHER_SENSE * other
    odds += _MODIFIER * _only_modifies(first.stretch, second, scene)
    if first.doubtful:
        odds += _AS_A_CUE * min(0.0, evidence.odds(first.stretch, target.letters) - _MOST_ODDS)
    return odds


def _only_modifies(first: Stretch, second: Stretch, scene: Scene) -> bool:
    """Whether what follows a noun is no noun itself: "galloping across the field"."""
    openers = set(scene.words.keys[first.end : second.start]) - _LINKS
    openers.update(scene.words.keys[second.start : second.start + 1] if first < second else ())
    forms = forms_of(scene.target.answer.text.lower())
    describes = any(pos in ("adj", "adv") for pos, _ in forms[:2])
    return any(key in PREPOSITIONS or is_participle(key) for key in openers) and not describes


def _is_wordplay(stretch: Stretch, scene: Scene) -> bool:
    """Unknown words that hold a well-known indicator are likelier to be wordplay that fails."""
    if scene.definitions.known(stretch):
        return False
    signalled = any(
        entry.weight >= _STRONG_WEIGHT or (entry.weight >= FAIR_WEIGHT and " " in entry.text)
        for device in devices().keys() - with_trait(Trait.JOINS | Trait.HIDES)
        for at, entries in scene.signals.listed(device).items()
        if stretch.covers(at) and at != stretch and content_words(scene.words.keys[slice(*at)])
        for entry in entries
    )
    return signalled or scene.signals.instructions.bar_definition(stretch)


def _as_wordplay(second: Frame, scene: Scene) -> Parse:
    """It counts for its meaning, and not for its letters."""
    answer, at = scene.target.letters, second.cue
    cost = NATS_PER_LETTER * len(answer) + KNOWN_DEFINITION / 2 - second.evidence
    leaf = Parse(answer, cost, "synonym", at, scene.words.phrase(*at))._replace(
        flaws=second.flaws, liberty=second.liberty, doubtful=second.doubtful
    )
    marked = leaf._replace(indicators=(second.marker,) if second.marker else ())
    return leaf._replace(device=DoubleDefinition.name, parts=(marked,))
