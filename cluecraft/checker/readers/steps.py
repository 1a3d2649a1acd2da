"""Applying one device to parses that lie in one of its shapes."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cluecraft.checker.basics.parses import MENDED, Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import Parts
from cluecraft.checker.readers.patterns import Pattern
from cluecraft.grammar.words import Stretch


def applied(
    pattern: Pattern,
    parts: Parts,
    marks: Sequence[Mark],
    stretch: Stretch,
    target: Target,
    liberal: bool,
) -> Iterator[Parse]:
    """The parses of `stretch` that could help to spell the answer. `liberal` allows one liberty."""
    if pattern.inner:
        if not (inner := pattern.inner(parts, marks, target)):
            return
        parts, marks = (inner,), [mark for mark in marks if mark.stretch not in inner.indicators]
    reader = pattern.reader
    outcomes = reader.outcomes(pattern.action, parts, marks, target)
    if liberal:
        outcomes = chain(outcomes, reader.slips(pattern.action, parts, marks, target))
    for letters, cost, flaw, liberty, meant in outcomes:
        members: tuple[Parse | Mark, ...] = (*parts, *marks)
        flaws = tuple(filter(None, (flaw, pattern.fault)))
        liberties = [liberty] if liberty else []
        if pattern.fault:
            liberties.append(MENDED)
        doubtful = False
        for member in members:
            cost += member.cost
            flaws += member.flaws
            doubtful |= member.doubtful
            if member.liberty:
                liberties.append(member.liberty)
        if len(liberties) <= liberal and not (doubtful and MENDED in liberties):
            yield Parse(
                letters,
                cost + pattern.cost,
                reader.device.name,
                stretch,
                action=pattern.action,
                parts=parts,
                indicators=tuple(mark.stretch for mark in marks),
                flaws=flaws,
                liberty=sum(liberties),
                doubtful=doubtful,
                printed=reader.is_printed(parts),
                meant=meant,
            )
