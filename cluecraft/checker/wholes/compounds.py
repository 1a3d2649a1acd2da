"""Compound anagrams: the answer and some printed words, mixed, give other printed words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from cluecraft.checker.basics.parses import Frame, Mark, Parse
from cluecraft.checker.parts.links import could_link
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.core.letters import difference
from cluecraft.devices.anagram import Anagram
from cluecraft.devices.base import Signal
from cluecraft.devices.deletion import Deletion
from cluecraft.grammar.words import Stretch
from lexicon.grammar import word_set

_SHORTEST = 4
_COST = 3.0
_POINTERS = word_set("this these such it he she")


def compound_anagrams(scene: Scene) -> Iterator[Analysis]:
    """The definition, such as 'this fruit', stands among the wordplay for the answer's letters."""
    answer, size = scene.target.letters, len(scene.words)
    marks = [
        m for side in ("before", "after") for m in scene.signals.known(Anagram.name, Signal(side))
    ]
    if len(answer) < _SHORTEST or not marks or _POINTERS.isdisjoint(scene.words.keys):
        return
    by_letters = defaultdict(list)
    for start, end in combinations(range(size + 1), 2):
        if printed := scene.leaves.literal(start, end):
            by_letters["".join(sorted(printed.letters))].append(printed)
    for letters, extras in list(by_letters.items()):
        for whole in by_letters.get("".join(sorted(letters + answer)), ()):
            for extra in extras:
                for mark in marks:
                    yield from _around(scene, whole, extra, mark)


def _around(scene: Scene, whole: Parse, extra: Parse, mark: Mark) -> Iterator[Analysis]:
    """The analysis, if the other words are one definition and some that only link."""
    words, answer = scene.words, scene.target.letters
    used = [at for each in (whole, extra, mark) for at in range(*each.stretch)]
    gaps = _runs([at for at in range(len(words)) if at not in used])
    defining = [gap for gap in gaps if not _POINTERS.isdisjoint(words.keys[slice(*gap)])]
    if len(set(used)) < len(used) or len(defining) != 1:
        return
    start, end = defining[0]
    start = next(at for at in range(start, end) if words.keys[at] in _POINTERS)
    while end - 1 > start and could_link(words.keys[end - 1], scene.target.vocabulary):
        end -= 1
    small = [at for gap in gaps for at in range(*gap) if not start <= at < end]
    if all(could_link(words.keys[at], scene.target.vocabulary) for at in small):
        letters, _ = difference(whole.letters, extra.letters)
        left = Parse(letters, 0.0, Deletion.name, whole.stretch, parts=(whole, extra))
        signals = (mark.stretch, *_runs(small))
        cost, everything = _COST + mark.cost, Stretch(0, len(words))
        wordplay = Parse(
            answer, cost, Anagram.name, everything, "", None, (left,), signals, mark.flaws
        )
        for frame in _definitions(scene, Stretch(start, end)):
            yield Analysis(words, frame, None, wordplay._replace(doubtful=mark.doubtful), words)


def _definitions(scene: Scene, pointed: Stretch) -> Sequence[Frame]:
    """ "This" alone leaves the whole clue to define the answer."""
    if pointed.end - pointed.start == 1:
        return [scene.whole_clue.as_definition(vouched=True)]
    frames = scene.definitions.as_definition(Stretch(pointed.start + 1, pointed.end), vouched=True)
    return [frame._replace(stretch=pointed) for frame in frames]


def _runs(places: Sequence[int]) -> list[Stretch]:
    groups = (list(run) for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
    return [Stretch(run[0][1], run[-1][1] + 1) for run in groups]
