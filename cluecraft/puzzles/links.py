"""Which squares each clue fills: its own light, and any that are linked to it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, permutations

from cluecraft.puzzles.formats.base import Document, Listed
from cluecraft.puzzles.grid import ACROSS, DOWN, Grid, Light, Squares
from cluecraft.puzzles.limits import MAX_ANSWER_SQUARES, MAX_CLUES, MAX_LINKED, within
from cluecraft.puzzles.notation import (
    counts,
    is_placeholder,
    link_prefix,
    pointed_to,
    references,
    total,
)
from cluecraft.puzzles.overlaps import joined
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of

# The most lights whose order is looked for in the lexicon.
_MAX_UNORDERED = 4


@dataclass(frozen=True)
class Placing:
    index: int | None  # In the document's `clues`; None for a light that has no clue.
    clue: Listed
    lights: tuple[Light, ...]
    runs: tuple[Squares, ...]  # The squares of each light; none if any light is not in the grid.
    prefix: str = ""  # The start of the clue's text, where that names the links.

    @property
    def squares(self) -> Squares:
        return tuple(chain.from_iterable(self.runs))


def placings(document: Document, vocabulary: Vocabulary) -> list[Placing]:
    """One for each answer. The later lights of a linked answer have none of their own."""
    if document.grid is None:
        return [Placing(at, clue, clue.lights, ()) for at, clue in enumerate(document.clues)]
    return _Linker(document, document.grid, vocabulary).placings()


class _Linker:
    def __init__(self, document: Document, grid: Grid, vocabulary: Vocabulary) -> None:
        self._document, self._grid, self._vocabulary = document, grid, vocabulary
        self._numbered = grid.lights()
        within(len(self._numbered), MAX_CLUES, "lights")
        self._lights = self._numbered | document.named_lights()
        self._clued = {clue.lights[0]: clue for clue in document.clues if not pointed_to(clue.text)}
        self._pointers: dict[Light, list[Light]] = defaultdict(list)
        for clue in document.clues:
            if (target := pointed_to(clue.text)) and clue.lights[0] in self._lights:
                self._pointers[self._parent(clue.lights[0], target)].append(clue.lights[0])

    def _parent(self, child: Light, target: Light) -> Light:
        """Of 1 across and 1 down, "See 1" means the one that names it, or has room for it."""

        def claim(parent: Light) -> tuple[bool, bool, int]:
            clue = self._clued[parent]
            named = clue.lights[1:] or references(link_prefix(clue.text))
            is_named = any(child in _ways(light, parent) for light in named if light != parent)
            stated = counts(clue.enumeration)
            room = total(stated) - len(self._lights.get(parent, ())) if stated else 0
            is_open = not (clue.lights[1:] or self._is_complete(clue))
            return is_named, is_open, -abs(room - len(self._lights[child]))

        return max(
            filter(self._clued.__contains__, _ways(target, child)), key=claim, default=target
        )

    def _is_complete(self, clue: Listed) -> bool:
        """Whether its enumeration fits its own light alone."""
        held = [self._grid.letters[square] for square in self._lights.get(clue.lights[0], ())]
        stated = counts(clue.enumeration)
        return stated is not None and total(stated) in (len(held), len("".join(held)))

    def placings(self) -> list[Placing]:
        listed = [self._placing(at, clue) for at, clue in enumerate(self._document.clues)]
        # Two squares in a row belong to one light, so they tell whether an answer passes there.
        longest: dict[frozenset[object], tuple[int, bool]] = {}
        for placing in listed:
            for step in map(frozenset, pairwise(placing.squares)):
                longest[step] = max(_claim(placing), longest.get(step, (0, False)))
        whole = [
            placing
            for placing in listed
            if not (pointed_to(placing.clue.text) or is_placeholder(placing.clue.text, ""))
            or longest.get(frozenset(placing.squares[:2]), (0, False)) <= _claim(placing)
        ]
        named = {light for placing in whole if not placing.runs for light in placing.lights}
        # A clue that does not say where it goes may be that of any light.
        is_jigsaw = any(_is_adrift(placing) for placing in whole)
        unclued = [
            Placing(None, Listed((light,), ""), (light,), (squares,))
            for light, squares in self._numbered.items()
            if not is_jigsaw
            and frozenset(squares[:2]) not in longest
            and light not in named
            and self._document.wants_clue(squares)
        ]
        return sorted(whole + unclued, key=self._order)

    @staticmethod
    def _order(placing: Placing) -> tuple[bool, str, Squares]:
        direction = placing.lights[0].direction
        return direction is None, direction or "", placing.squares[:1] if direction else ()

    def _placing(self, index: int, clue: Listed) -> Placing:
        own, *others = clue.lights
        lights, prefix = self._linked(own, others), ""
        if not others:
            lights, prefix = self._linked_in_text(clue)
        if clue.squares and (others or len(clue.squares) != len(self._lights.get(own, ()))):
            on_grid = self._grid.letters.keys() >= set(clue.squares)
            return Placing(index, clue, lights, (clue.squares,) if on_grid else (), prefix)
        runs = [self._lights.get(light, ()) for light in lights]
        if clue.squares and self._grid.letters.keys() >= set(clue.squares):
            runs[0] = clue.squares
        within(sum(map(len, runs)), MAX_ANSWER_SQUARES, "squares in an answer")
        if not all(runs):
            return Placing(index, clue, lights, (), prefix)
        always = self._document.links_share_squares
        return Placing(index, clue, lights, joined(runs, clue, self._grid, always), prefix)

    def _linked(self, parent: Light, others: Sequence[Light]) -> tuple[Light, ...]:
        """A bare number means the light with no clue of its own, or else the parent's direction."""
        lights = [parent]

        def is_taken(light: Light) -> tuple[bool, bool, bool]:
            clue = self._clued.get(light)
            return light in lights, bool(clue and clue.enumeration), bool(clue)

        for light in others:
            found = [way for way in _ways(light, parent) if way in self._lights]
            lights.append(min(found, key=is_taken, default=light))
        return tuple(lights)

    def _linked_in_text(self, clue: Listed) -> tuple[tuple[Light, ...], str]:
        """Where only the words say so: "See 13" on one clue, and perhaps "& 12" on the other."""
        own, prefix = clue.lights[0], link_prefix(clue.text)
        children = self._pointers.get(own, [])
        is_exets = prefix.startswith("(+")
        if not (children or is_exets) or own not in self._lights or self._is_complete(clue):
            return (own,), ""
        named = references(prefix)
        within(max(len(children), len(named)) + 1, MAX_LINKED, "lights in an answer")
        named = named[1:] if prefix[:1].isdigit() and len(named) > len(children) else named
        lights = self._linked(own, named)
        if is_exets or Counter(lights[1:]) == Counter(children):
            return lights, prefix
        stated = counts(clue.enumeration)
        return (own, *max(_orders(children), key=lambda order: self._fit(own, order, stated))), ""

    def _fit(self, own: Light, order: Sequence[Light], stated: str | None) -> tuple[bool, bool]:
        """Whether the lights in this order spell a known phrase, and break where the count does."""
        runs = [self._lights[light] for light in (own, *order)]
        letters = letters_of("".join(self._grid.letters[at] for run in runs for at in run))
        by_light = ",".join(str(len(run)) for run in runs)
        known = bool(letters and self._vocabulary.spellings(letters))
        return known, by_light == (stated or "").replace("-", ",")


def _is_adrift(placing: Placing) -> bool:
    number, direction = placing.lights[0]
    clue = placing.clue
    is_idle = pointed_to(clue.text) or (is_placeholder(clue.text, "") and not clue.answer)
    return not (is_idle or placing.runs or (direction and number.isdecimal()))


def _claim(placing: Placing) -> tuple[int, bool]:
    return len(placing.squares), not pointed_to(placing.clue.text)


def _ways(light: Light, near: Light) -> list[Light]:
    directions = [light.direction] if light.direction else [near.direction, ACROSS, DOWN, None]
    return [Light(light.number, direction) for direction in directions]


def _orders(lights: Sequence[Light]) -> Iterator[Sequence[Light]]:
    return permutations(lights) if len(lights) <= _MAX_UNORDERED else iter([lights])
