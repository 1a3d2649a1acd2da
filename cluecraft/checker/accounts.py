"""An account of a clue: the setter's parse proved, or else readings found by search."""

from collections.abc import Callable, Sequence

from cluecraft.checker.basics.parses import PARTLY_READ, UNREAD_PARSE, Flaw
from cluecraft.checker.choosing import plainly_read, proved, searched
from cluecraft.checker.judging.judge import ACCEPTED, Judged
from cluecraft.checker.parts.definitions import places_of
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.proof.proving import FALSE_PARSE, Prover
from cluecraft.checker.wholes.separations import is_cleanly_cut, separations
from cluecraft.grammar.annotations.reading import Annotation, read_annotation
from cluecraft.grammar.words import Stretch

_LONGEST_PIECE = 3
_MOST_PIECES = 3

# The readings, best first, and what there is to say where there are none.
Account = tuple[list[Judged], list[Flaw]]


def account_of(scene: Scene, definition: str, parse: str) -> Account:
    """The clue as it is printed, or failing that with one word read as two."""
    annotation = (
        read_annotation(parse, scene.target.letters, scene.target.vocabulary) if parse else None
    )
    if annotation and not annotation.rubrics:
        return [], [_unproved(annotation)]
    judged, flaws = _account(scene, definition, annotation, searched)
    if judged and (judged[0].verdict in ACCEPTED or (judged[0].verdict == "faulty" and not parse)):
        return judged, flaws
    for separated in separations(scene):
        others, _ = _account(separated, definition, annotation, plainly_read)
        if others and others[0].verdict in ACCEPTED and is_cleanly_cut(others[0].analysis):
            return others, []
    return judged, flaws


def _account(
    scene: Scene,
    definition: str,
    annotation: Annotation | None,
    search: Callable[[Scene, Sequence[Stretch]], list[Judged]],
) -> Account:
    given = places_of(definition, scene.words) if definition else []
    if given is None:
        return [], [Flaw(FALSE_PARSE, f"the definition {definition!r} is not in the clue")]
    if annotation is None:
        judged = search(scene, given)
        return judged, [] if judged else _what_was_found(scene)
    prover = Prover(scene, annotation, given)
    judged = proved(prover.analyses(), scene)
    if prover.gave_up and not any(each.verdict in ACCEPTED for each in judged):
        # A fault may be only that the fair layout was not reached.
        doubted = [each for each in judged if each.verdict != "faulty"]
        return doubted, [Flaw(UNREAD_PARSE, "the parse has too many pieces to try every layout")]
    return judged, [] if judged else [prover.failure()]


def _unproved(annotation: Annotation) -> Flaw:
    if annotation.fault:
        return Flaw("letters-out", annotation.fault)
    if annotation.past_limit:
        return Flaw(UNREAD_PARSE, f"the parse has more than the limit of {annotation.past_limit}")
    if annotation.cryptic_definition:
        return Flaw(UNREAD_PARSE, "a cryptic definition has no wordplay to prove")
    return Flaw(UNREAD_PARSE, "the parse cannot be read; write it as URN (vase) in DIAL (mug) is")


def _what_was_found(scene: Scene) -> list[Flaw]:
    """For a clue with no reading: any known definition, and the longest known pieces."""
    words, target = scene.words, scene.target
    found = [
        f"{words.phrase(*frame.stretch)!r} defines it"
        for frame in scene.definitions.known_at_ends[-1:]
    ]
    pieces = {
        parse.letters: parse.text
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_PIECE, len(words)) + 1)
        for parse in scene.leaves.known(start, end)
        if len(target.letters) > len(parse.letters) > 2 and target.runs_through(parse.letters)
    }
    longest = sorted(pieces, key=len, reverse=True)[:_MOST_PIECES]
    found += [f"{pieces[letters]!r} gives {letters}" for letters in longest]
    return [Flaw(PARTLY_READ, f"{', '.join(found)}, but the rest does not add up")] if found else []
