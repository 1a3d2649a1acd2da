"""One step of a setter's parse, set against the words that were found for it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from cluecraft.checker.basics.parses import MENDED, Flaw, Mark, Parse
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.readers.base import Parts
from cluecraft.checker.readers.patterns import Pattern, patterns_for
from cluecraft.core.values import Node
from cluecraft.devices.base import Signal
from cluecraft.devices.charade import Charade
from cluecraft.grammar.words import Stretch
from lexicon.spelling import letters_of

# A parse, and all the words that it takes up.
Placed = tuple[Stretch, Parse]
_Order = tuple[Stretch, Parts, tuple[Mark, ...], Pattern]
# Where it starts and has got to, the parts left, what is found, and whether it is signalled.
_OpenEnd = tuple[int, int, frozenset[int], Parts, tuple[Mark, ...], bool]

_JOINERS = ("and", "with", "in", "of", "or", "to", "'s")
_MOST_ORDERS = 5000


def step(
    node: Node, pattern: Pattern, at: Stretch, parts: Parts, marks: Sequence[Mark], scene: Scene
) -> Iterator[Placed]:
    """The parse that a pattern makes of its parts, if the device gives the node's letters."""
    reader = pattern.reader
    if outcome := reader.proved(node.letters, node.action, parts, scene.target):
        members: tuple[Parse | Mark, ...] = (*parts, *marks)
        own: tuple[Flaw, ...] = tuple(filter(None, (outcome.flaw, pattern.fault)))
        mended = pattern.fault or MENDED in (outcome.liberty, *(each.liberty for each in members))
        parse = Parse(
            node.letters,
            outcome.cost + pattern.cost + sum(member.cost for member in members),
            node.device,
            at,
            action=node.action,
            parts=parts,
            indicators=tuple(mark.stretch for mark in marks),
            flaws=own
            + tuple(f for member in members for f in member.flaws if f.code not in reader.excuses),
            liberty=MENDED if mended else 0,
            doubtful=any(member.doubtful for member in members),
            printed=reader.is_printed(parts),
        )
        yield at, parse


def fodder_orders(
    node: Node, fodder: Sequence[Mapping[int, Sequence[Placed]]], scene: Scene
) -> Iterator[_Order | None]:
    """An anagram's fodder in any order, with joining words, and its indicator anywhere among it.

    Orders that mend fewer parts come first. The last is None if a fair one may have been missed.
    """
    signalled, *_, silent = sorted(patterns_for(node.device, None, 1), key=lambda p: bool(p.fault))
    everything = frozenset(range(len(fodder)))
    by_mends: dict[int, list[_OpenEnd]] = defaultdict(list)
    by_mends[0] = [(start, start, everything, (), (), False) for start in range(len(scene.words))]
    for _ in range(_MOST_ORDERS):
        if (mends := min(filter(by_mends.get, by_mends), default=None)) is None:
            return
        open_ends = by_mends[mends]
        start, at, left, parts, marks, said = open_ends.pop()
        if not left:
            yield (
                Stretch(start, at),
                _run_together(parts, scene),
                marks,
                signalled if said else silent,
            )
        if not said or not left:  # Fodder may have an indicator at each end.
            signal = Signal("after" if parts else "before")
            found_marks = scene.unlisted.vouched(node.device, signal).get(at, ())
            for mark in (mark for mark in found_marks if not (said and mark.flaws)):
                open_ends.append((start, mark.stretch.end, left, parts, (*marks, mark), True))
        for joiner in [(), *(_joiners(at, scene) if parts else ())]:
            resume = joiner[0].stretch.end if joiner else at
            for index in left:
                for words, part in fodder[index].get(resume, ()):
                    found = (*parts, part), (*marks, *joiner)
                    longer = start, words.end, left - {index}, *found, said
                    by_mends[mends + (part.liberty == MENDED)].append(longer)
    if by_mends[0]:
        yield None


def _joiners(at: int, scene: Scene) -> list[tuple[Mark, ...]]:
    listed = scene.unlisted.vouched(Charade.name, Signal("between", "then")).get(at, ())
    marks = [mark for mark in listed if not mark.flaws]
    if "".join(scene.words.keys[at : at + 1]) in _JOINERS:
        marks.append(Mark(Stretch(at, at + 1)))
    return [(mark,) for mark in marks]


def _run_together(parts: Parts, scene: Scene) -> Parts:
    """Neighbouring printed words are one piece of fodder."""
    found: list[Parse] = []
    for part in parts:
        last = found[-1] if found else part
        if last.device == part.device == "literal" and last.stretch.end == part.stretch.start:
            at = Stretch(last.stretch.start, part.stretch.end)
            text = scene.words.phrase(*at)
            found[-1] = last._replace(
                letters=letters_of(text),
                stretch=at,
                text=text,
                cost=max(last.cost, part.cost),
                flaws=last.flaws + part.flaws,
                liberty=max(last.liberty, part.liberty),
            )
        else:
            found.append(part)
    return tuple(found)
