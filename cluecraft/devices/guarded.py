"""Devices from other packages, trusted no further than can be checked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isfinite
from typing import TypeVar

from cluecraft import plugins
from cluecraft.core.errors import FileError
from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Fodder, Search, Shape, Signal, Way
from lexicon.cues.indicators import Indicator
from lexicon.spelling import letters_of

T = TypeVar("T")


def guarded(name: str, plugin: object, known: Mapping[str, Device]) -> Device:
    """The plugin as a device that is safe to use. `known` will hold every device by name."""
    if not (isinstance(plugin, type) and issubclass(plugin, Device)):
        raise TypeError("it is not a subclass of cluecraft.Device")
    device = plugin()
    _require(isinstance(getattr(device, "name", None), str), "it has no name")
    _require(device.name not in {*known, "synonym", "abbreviation", "literal"}, "its name is taken")
    whole, part = device.costs
    _require(isfinite(whole) and (part is None or isfinite(part)), "its costs are not numbers")
    actions, indicators = tuple(device.actions), tuple(device.indicators)
    _require(all(isinstance(each, str | None) for each in actions), "its actions are not names")
    for each in indicators:
        fit = isinstance(each, Indicator) and each.device == device.name and each.weight > 0
        _require(fit and bool(letters_of(each.text)), f"{each!r} is not one of its indicators")
    _require(all(count > 0 for count in device.part_counts), "its part counts are not numbers")
    # These are class variables of a device, so each plugin needs a class of its own.
    variables = {each: getattr(device, each) for each in Device.__annotations__}
    variables |= {"actions": actions, "indicators": indicators}
    guard = _Guarded if plugin.spells is Device.spells else _GuardedSpelling
    safe: Device = type(plugin.__name__, (guard,), variables)(name, device, known)
    return safe


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


class _Guarded(Device):
    """After its first error or false result, the plugin is named and finds nothing more."""

    def __init__(self, entry_point: str, device: Device, known: Mapping[str, Device]) -> None:
        self._entry_point, self._device, self._known = entry_point, device, known
        self._broken = False

    def _tried(self, call: Callable[[], T], otherwise: T) -> T:
        if self._broken:
            return otherwise
        try:
            return call()
        except FileError:  # One of the setter's files is at fault, not the plugin.
            raise
        except (Exception, SystemExit) as error:
            if not self._broken:
                self._broken = True
                plugins.skip(self._entry_point, f"{type(error).__name__}: {error}")
            return otherwise

    def find(self, letters: str, search: Search, whole: bool) -> Iterable[Way]:
        def checked() -> list[Way]:
            ways = [(float(cost), node) for cost, node in self._device.find(letters, search, whole)]
            for cost, node in ways:
                _require(isinstance(node, Node) and isfinite(cost), "it found no (cost, Node) pair")
                _require(node.device == self.name, f"it found a rubric that is not {self.name}")
                _require(node.letters == letters, f"it spelt {node.letters} for {letters}")
                self._verify(node, search)
            # A plugin need not know what the setter has banned, or what would give the answer away.
            return [way for way in ways if _is_usable(way[1], search)]

        return self._tried(checked, [])

    def _verify(self, node: Node, search: Search) -> None:
        _require(isinstance(node.parts, tuple) and bool(node.parts), "a rubric has no parts")
        device = self._device if node.device == self.name else self._known[node.device]
        for part in node.parts:
            if part.parts:
                self._verify(part, search)
            elif part.device == "literal":
                _require(letters_of(part.cue or "") == part.letters != "", "its fodder is misspelt")
            else:
                leaf = part.device in ("synonym", "abbreviation") and part.cue is None
                _require(leaf, "a piece did not come from the search")
        parts = [_spelt(part, device) for part in node.parts]
        true = device.spells(node.letters, node.action, parts, search.vocabulary.accent)
        _require(true, f"{' and '.join(parts)} cannot make {node.letters}")
        if device is self._device:
            _checked(device.shapes(node.action, len(parts)), len(parts))
            self._annotation(node, parts)

    def fodder(self, node: Node, search: Search) -> Sequence[Fodder]:
        def checked() -> list[Fodder]:
            found = [Fodder(float(cost), text) for cost, text in self._device.fodder(node, search)]
            for cost, text in found:
                _require(isfinite(cost), "the cost of its fodder is not a number")
                part = Node("literal", letters_of(text), cue=text)
                self._verify(Node(self.name, node.letters, (part,), node.action), search)
            return [fodder for fodder in found if not search.gives_away(fodder.text)]

        return self._tried(checked, [])

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> Iterable[str]:
        def checked() -> list[str]:
            if type(self._device).results is Device.results:  # It has only `spells`.
                return []
            found = self._device.results(action, parts, accent)
            _require(not isinstance(found, str), "its results are one string, not several")
            results = list(found)
            _require(all(each == letters_of(each) for each in results), "a result is not A to Z")
            return results

        return self._tried(checked, [])

    def shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        return self._tried(lambda: _checked(self._device.shapes(action, count), count), [])

    def looser_shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        return self._tried(lambda: _checked(self._device.looser_shapes(action, count), count), [])

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        return self._tried(lambda: self._annotation(node, parts), super().annotate(node, parts))

    def _annotation(self, node: Node, parts: Sequence[str]) -> str:
        annotation = self._device.annotate(node, parts)
        _require(isinstance(annotation, str), "its annotation is not text")
        return annotation


class _GuardedSpelling(_Guarded):
    """The checker treats a device that overrides `spells` differently, so its guard does too."""

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        return self._tried(lambda: bool(self._device.spells(letters, action, parts, accent)), False)


def _checked(given: Iterable[Shape], count: int) -> list[Shape]:
    shapes = [tuple(shape) for shape in given]
    for shape in shapes:
        parts = sorted(item for item in shape if isinstance(item, int))
        _require(parts == list(range(count)), "a shape leaves out or repeats a part")
        words = (item for item in shape if not isinstance(item, int | Signal))
        _require(all(map(letters_of, words)), "a shape has a word with no letters")
    return shapes


def _spelt(part: Node, device: Device) -> str:
    """A part's letters, with spaces between its words if the device reads them."""
    if device.reads_words and part.device == "literal" and part.cue:
        return " ".join(map(letters_of, part.cue.split()))
    return part.letters


def _is_usable(node: Node, search: Search) -> bool:
    return all(
        not search.gives_away(leaf.cue) if leaf.cue else search.piece(leaf.letters)
        for leaf in node.leaves()
    )
