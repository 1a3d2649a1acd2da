"""Which squares each clue fills: its own light, and any that are linked to it."""

from collections import defaultdict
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
        self._lights = grid.lights()
        within(len(self._lights), MAX_CLUES, "lights")
        self._clued = {clue.lights[0]: clue for clue in document.clues if not pointed_to(clue.text)}
        self._pointers: dict[Light, list[Light]] = defaultdict(list)
        for clue in document.clues:
            if (target := pointed_to(clue.text)) and clue.lights[0] in self._lights:
                ways = _ways(target, clue.lights[0])
                parent = next((way for way in ways if way in self._clued), target)
                self._pointers[parent].append(clue.lights[0])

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
        unclued = [
            Placing(None, Listed((light,), ""), (light,), (squares,))
            for light, squares in self._lights.items()
            if frozenset(squares[:2]) not in longest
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
        lights, prefix = (own, *(self._linked(light, own) for light in others)), ""
        if not others:
            lights, prefix = self._linked_in_text(clue)
        if clue.squares and (others or len(clue.squares) != len(self._lights.get(own, ()))):
            on_grid = self._grid.letters.keys() >= set(clue.squares)
            return Placing(index, clue, lights, (clue.squares,) if on_grid else (), prefix)
        runs = [self._lights.get(light, ()) for light in lights]
        if clue.squares and self._grid.letters.keys() >= set(clue.squares):
            runs[0] = clue.squares
        within(sum(map(len, runs)), MAX_ANSWER_SQUARES, "squares in an answer")
        if self._document.links_share_squares and all(runs):
            runs[1:] = [run[before[-1] == run[0] :] for before, run in pairwise(runs)]
        return Placing(index, clue, lights, tuple(runs) if all(runs) else (), prefix)

    def _linked(self, light: Light, parent: Light) -> Light:
        """A bare number means the light with no clue of its own, or else the parent's direction."""
        found = [way for way in _ways(light, parent) if way in self._lights]
        return min(found, key=self._clued.__contains__, default=light)

    def _linked_in_text(self, clue: Listed) -> tuple[tuple[Light, ...], str]:
        """Where only the words say so: "See 13" on one clue, and perhaps "& 12" on the other."""
        own = clue.lights[0]
        children = self._pointers.get(own)
        stated = counts(clue.enumeration)
        if not children or own not in self._lights:
            return (own,), ""
        within(len(children) + 1, MAX_LINKED, "lights in an answer")
        held = [self._grid.letters[square] for square in self._lights[own]]
        if stated and total(stated) in (len(held), len("".join(held))):
            return (own,), ""
        prefix = link_prefix(clue.text)
        named = [self._linked(light, own) for light in references(prefix)]
        named = named[1:] if prefix[:1].isdigit() and len(named) > len(children) else named
        if sorted(named) == sorted(children):
            return (own, *named), prefix
        return (own, *max(_orders(children), key=lambda order: self._fit(own, order, stated))), ""

    def _fit(self, own: Light, order: Sequence[Light], stated: str | None) -> tuple[bool, bool]:
        """Whether the lights in this order spell a known phrase, and break where the count does."""
        runs = [self._lights[light] for light in (own, *order)]
        letters = letters_of("".join(self._grid.letters[at] for run in runs for at in run))
        by_light = ",".join(str(len(run)) for run in runs)
        known = bool(letters and self._vocabulary.spellings(letters))
        return known, by_light == (stated or "").replace("-", ",")


def _claim(placing: Placing) -> tuple[int, bool]:
    return len(placing.squares), not pointed_to(placing.clue.text)


def _ways(light: Light, near: Light) -> list[Light]:
    directions = [light.direction] if light.direction else [near.direction, ACROSS, DOWN]
    return [Light(light.number, direction) for direction in directions]


def _orders(lights: Sequence[Light]) -> Iterator[Sequence[Light]]:
    return permutations(lights) if len(lights) <= _MAX_UNORDERED else iter([lights])
