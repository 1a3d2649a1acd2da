"""Across Lite's binary .puz, through puzpy. It has no place for annotations."""

import struct
from collections.abc import Sequence
from copy import copy

import puz

from cluecraft.core.errors import FileError
from cluecraft.core.textfiles import NEAREST
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Source, bounded
from cluecraft.puzzles.grid import UNFILLED, Grid
from cluecraft.puzzles.limits import MAX_CLUES, MAX_PUZ_BYTES, within
from cluecraft.puzzles.notation import split_enumeration

_BLOCKS = ".:"


class Puz(Document):
    name = "Across Lite"
    suffixes = (".puz",)

    @staticmethod
    def recognises(source: Source) -> bool:
        return b"ACROSS&DOWN\0" in source.content

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        within(len(source.content), MAX_PUZ_BYTES, "bytes in a .puz file")
        try:
            file = _loaded(source.content)
            self.grid = _grid(file)
        except puz.PuzzleFormatError as error:
            cause = error.message if self.recognises(source) else "it has no Across Lite header"
            raise FileError(f"it is a damaged .puz file: {cause}") from error
        except (ValueError, LookupError, struct.error) as error:
            raise FileError("it is a damaged .puz file") from error
        self.scrambled = file.is_solution_locked()
        self.title = _shown(file.title, file)
        # The clues are stored by number, with across before down.
        lights = sorted(self.grid.lights(), key=lambda light: int(light.number))
        within(len(lights), MAX_CLUES, "clues")
        if file.clues and len(file.clues) != len(lights):
            raise FileError(f"it has {len(file.clues)} clues for the {len(lights)} in its grid")
        self.clues = [
            Listed((light,), *split_enumeration(_shown(bounded(clue), file)))
            for light, clue in zip(lights, file.clues or [""] * len(lights), strict=True)
        ]

    def written(self, changes: Sequence[Change]) -> bytes:
        if not changes:
            return self.source.content
        file = _loaded(self.source.content)
        file.clues = file.clues or [""] * len(self.clues)
        for change in changes:
            assert change.index is not None
            text = f"{change.text} ({change.enumeration})"
            # Before version 2 the text is Latin-1, which has no curly quotes or dashes.
            file.clues[change.index] = text.encode(file.encoding, NEAREST).decode(file.encoding)
        return bytes(file.tobytes())


class _File(puz.Puzzle):  # type: ignore[misc]
    """Writers differ on which checksums cover the notes. Exet leaves them out of the magic one."""

    without_notes: tuple[str, ...] = ()

    def global_cksum(self) -> int:
        return int(puz.Puzzle.global_cksum(self._as_summed("global")))

    def magic_cksum(self) -> int:
        return int(puz.Puzzle.magic_cksum(self._as_summed("magic")))

    def _as_summed(self, checksum: str) -> puz.Puzzle:
        summed = copy(self)
        summed.notes = "" if checksum in self.without_notes else self.notes
        return summed


def _loaded(content: bytes) -> puz.Puzzle:
    """Whichever way it was summed, it is written in the standard way."""
    errors = []
    for without_notes in ((), ("magic",), ("magic", "global")):
        file = _File()
        file.without_notes = without_notes
        try:
            file.load(content)
        except puz.PuzzleFormatError as error:
            errors.append(error)
        else:
            file.without_notes = ()
            return file
    raise errors[0]


def _grid(file: puz.Puzzle) -> Grid:
    grid = Grid(file.height, file.width)
    solved = file.solution_state != puz.SolutionState.NotProvided
    rebus = file.rebus() if file.has_rebus() else None
    for index, letter in enumerate(file.solution):
        if letter not in _BLOCKS:
            letters = bounded((rebus and rebus.get_rebus_solution(index)) or letter)
            grid.letters[divmod(index, file.width)] = letters.strip("-? ") if solved else UNFILLED
    grid.number()
    return grid


def _shown(text: str, file: puz.Puzzle) -> str:
    """What passes for Latin-1 is in practice Windows Western, with its curly quotes."""
    if file.encoding == puz.ENCODING_UTF8:
        return text
    return text.encode("latin-1").decode("cp1252", "replace")
