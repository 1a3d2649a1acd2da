"""The clues of the setter's earlier puzzles."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from cluecraft.core.errors import CluecraftError
from cluecraft.settings.sources import Named, Source, paths_of
from cluecraft.vocabulary.cache import Arrays, cached
from lexicon.spelling import letters_of


def earlier_clues(
    sources: Iterable[Source], read_clues: Callable[[Path], list[str]], home: Path
) -> frozenset[str]:
    """The letters of each clue, so that a change of punctuation does not make it new."""
    clues: set[str] = set()
    for source in (each for each in sources if isinstance(each, Named)):
        for path in paths_of(source):
            try:
                clues.update(_clues_in(path, read_clues, home))
            except CluecraftError as error:
                # A folder of puzzles may hold other things too; a file named alone was meant.
                if path.name == Path(source.name).name:
                    raise
                logging.getLogger("cluecraft").warning("skipped an earlier puzzle: %s", error)
    return frozenset(clues)


def _clues_in(path: Path, read_clues: Callable[[Path], list[str]], home: Path) -> list[str]:
    def read(_: bytes) -> Arrays:
        return [np.frombuffer(" ".join(map(letters_of, read_clues(path))).encode(), np.uint8)]

    return cached(home, path, "clues 2", ["u1"], read)[0].tobytes().decode().split()
