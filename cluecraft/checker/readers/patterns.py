"""The devices' shapes, laid out as the patterns that the chart matches."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.readers.base import Inner, Reader, Sieve, anything
from cluecraft.checker.readers.listing import readers
from cluecraft.devices.base import Shape, Signal

_LOOSER_COST = 0.8
_SILENCE_COST = 2.5


class Pattern(NamedTuple):
    reader: Reader
    action: str | None
    shape: Shape
    sieves: Sequence[Sieve]  # One for each part.
    cost: float
    plain: bool = True  # It is so simple that its indicator may be mended or guessed.
    fault: Flaw | None = None  # Its indicator is left out.
    inner: Inner | None = None  # What makes one part of those in its shape.


@cache
def patterns() -> Sequence[Pattern]:
    """Every way to write wordplay."""
    found: dict[object, Pattern] = {}
    for name, reader in readers().items():
        for pattern in (*_patterns_of(reader), *_nested(reader)):
            found.setdefault((name, pattern.action, pattern.shape), pattern)
    return list(found.values())


@cache
def patterns_for(device: str, action: str | None, count: int) -> Sequence[Pattern]:
    """The ways to write one step that a setter has named, and to leave out its indicator."""
    found = [
        pattern
        for pattern in patterns()
        if not pattern.inner
        if (pattern.reader.device.name, pattern.action, len(pattern.sieves))
        == (device, action, count)
    ]
    fault = Flaw("missing-indicator", f"nothing signals the {device}")
    if all(any(isinstance(item, Signal) for item in pattern.shape) for pattern in found):
        found += [
            _silent(each)._replace(cost=each.cost + _SILENCE_COST, fault=fault)
            for each in found[:2]
        ]
    return found


def _silent(pattern: Pattern) -> Pattern:
    return pattern._replace(shape=tuple(i for i in pattern.shape if not isinstance(i, Signal)))


def _patterns_of(reader: Reader) -> Iterator[Pattern]:
    device = reader.device
    for action in device.actions:
        for count in device.part_counts:
            for shape in device.shapes(action, count):
                pattern = _pattern(reader, action, shape)
                yield pattern
                if silent := _unsignalled(pattern):
                    yield silent
            for shape in device.looser_shapes(action, count):
                pattern = _pattern(reader, action, shape)
                yield pattern._replace(cost=pattern.cost + _LOOSER_COST, plain=False)


def _nested(reader: Reader) -> Iterator[Pattern]:
    for action, shape, sieves, inner in reader.nestings:
        cost = reader.cost + _LOOSER_COST
        yield Pattern(reader, action, shape, sieves, cost, plain=False, inner=inner)


def _pattern(reader: Reader, action: str | None, shape: Shape) -> Pattern:
    count = sum(isinstance(item, int) for item in shape)
    sieves = reader.sieves.get(count, [anything] * count)
    return Pattern(reader, action, shape, sieves, reader.cost, "with" not in shape)


def _unsignalled(pattern: Pattern) -> Pattern | None:
    """The pattern less its indicator: fair if that is optional, and otherwise a fault."""
    signals = [item for item in pattern.shape if isinstance(item, Signal)]
    silent = _silent(pattern)
    if all(signal.optional for signal in signals):
        return silent
    if pattern.plain and len(pattern.sieves) < 3 and (fault := pattern.reader.unsignalled()):
        return silent._replace(cost=pattern.cost + _SILENCE_COST, fault=fault)
    return None
