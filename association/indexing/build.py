"""Building an index: reading, tokenising, lemmatising and inverting run side by side."""

import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import starmap
from pathlib import Path

import numpy as np

from association.errors import SourceError
from association.indexing import gaps
from association.indexing.index import Index
from association.indexing.inverter import Inverter
from association.indexing.numbering import Numbering
from association.indexing.spellings import Spellings
from association.indexing.tokeniser import DOCUMENT, PARAGRAPH, SENTENCE, Tokeniser, Tokens
from association.store import Array, StoreWriter, compact
from association.threads import batched, made_ahead, stage
from association.vocabulary import Lemmatiser

BATCH_BYTES = 4 << 20
"""Small enough that a batch and its tokens stay in the cache."""
RUN_TOKENS = 2 << 20
"""Large, since each run of the inverter passes over the whole vocabulary."""

_UNITS = {"sentences": SENTENCE, "paragraphs": PARAGRAPH, "documents": DOCUMENT}


class _Starts:
    """The positions at which one kind of unit starts."""

    def __init__(self) -> None:
        self.blocks: list[Array] = []
        self.count = self._last = 0

    def add(self, positions: Array) -> None:
        if len(positions):
            self.blocks.append(gaps.encode(positions, self._last))
            self.count += len(positions)
            self._last = int(positions[-1])


def build_index(
    pieces: Iterable[bytes], folder: Path, lemmatise: Lemmatiser, sources: Sequence[str] = ()
) -> Index:
    """Index the text that `association.reading` yields into a new folder."""
    writer = StoreWriter(folder)
    tokeniser, numbering, spellings = Tokeniser(), Numbering(), Spellings(lemmatise)
    starts = {unit: _Starts() for unit in _UNITS}
    position = inverted = 0

    def tokenise(batch: list[bytes]) -> Tokens:
        nonlocal position
        tokens = tokeniser(batch)
        places, levels = tokens.opens.T
        for unit, level in _UNITS.items():
            starts[unit].add(places[levels >= level] + position)
        position += len(tokens.spans)
        return tokens

    def invert(run: list[Array]) -> None:
        nonlocal inverted
        if size := sum(map(len, run)):
            inverter.add(np.concatenate(run), inverted)
            inverted += size

    def write_all_but_positions() -> None:
        writer.add(spellings.vocabulary(inverter.frequencies).arrays())
        writer.add({"position_offsets": compact(inverter.offsets)})
        for unit, found in starts.items():
            writer.add_blocks(unit, [*found.blocks, np.zeros(gaps.PADDING, np.uint8)])

    with tempfile.TemporaryFile(dir=folder) as spill:
        inverter = Inverter(spill)
        tokenised = stage(tokenise, batched(pieces, len, BATCH_BYTES))
        numbered = stage(lambda tokens: numbering(tokens.text, tokens.spans), tokenised)
        # Reading and lemmatising both need the GIL, so one thread does them.
        lemmatised = starmap(spellings.lemmas_of, numbered)
        for _ in stage(invert, batched(lemmatised, len, RUN_TOKENS)):
            pass
        if not position:
            raise SourceError(f"no words were found in {', '.join(sources) or 'the text'}")
        with ThreadPoolExecutor(1) as beside:
            rest = beside.submit(write_all_but_positions)
            writer.add_blocks("positions", made_ahead(inverter.merged()))
            rest.result()
    counts = {unit: found.count for unit, found in starts.items()}
    writer.finish("index", {"tokens": position, "sources": list(sources), **counts})
    return Index(folder, verify=False)
