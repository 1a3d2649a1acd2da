"""Building an index: reading, tokenising, lemmatising and inverting run side by side."""

import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from association.errors import SourceError
from association.indexing import gaps
from association.indexing.index import Index
from association.indexing.inverter import Inverter
from association.indexing.spellings import Spellings
from association.indexing.tokeniser import DOCUMENT, PARAGRAPH, SENTENCE, Tokeniser, Tokens
from association.store import Array, StoreWriter, compact
from association.threads import batched, stage
from association.vocabulary import Lemmatiser

BATCH_BYTES = 8 << 20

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
    tokeniser, spellings = Tokeniser(), Spellings(lemmatise)
    starts = {unit: _Starts() for unit in _UNITS}
    position = 0

    def lemmatised(tokens: Tokens) -> tuple[Array, Array]:
        lemmas = spellings.lemmas_of(tokens)
        tokeniser.recycle(tokens)
        return lemmas, tokens.opens

    def invert(batch: tuple[Array, Array]) -> None:
        nonlocal position
        lemmas, opens = batch
        if len(lemmas):
            inverter.add(lemmas, position)
        opening = np.flatnonzero(opens != 0)
        for unit, level in _UNITS.items():
            starts[unit].add(opening[opens[opening] >= level] + position)
        position += len(lemmas)

    with tempfile.TemporaryFile(dir=folder) as spill:
        inverter = Inverter(spill)
        tokenised = stage(tokeniser, batched(pieces, len, BATCH_BYTES))
        for _ in stage(invert, stage(lemmatised, tokenised)):
            pass
        if not position:
            raise SourceError(f"no words were found in {', '.join(sources) or 'the text'}")
        with ThreadPoolExecutor(1) as beside:
            vocabulary = beside.submit(spellings.vocabulary, inverter.frequencies)
            writer.add_blocks("positions", inverter.merged())
            writer.add(vocabulary.result().arrays())
    writer.add({"position_offsets": compact(inverter.offsets)})
    for unit, found in starts.items():
        writer.add_blocks(unit, [*found.blocks, np.zeros(gaps.PADDING, np.uint8)])
    counts = {unit: found.count for unit, found in starts.items()}
    writer.finish("index", {"tokens": position, "sources": list(sources), **counts})
    return Index(folder, verify=False)
