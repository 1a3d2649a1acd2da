"""Compile the bundled association tables: those of any corpus, with more knowledge in blend."""

import io
import lzma
import re
import shutil
import tempfile
from pathlib import Path

import numpy as np

from association.progress import silent
from association.tables.build import build_tables
from association.tables.pretrained import Pretrained, with_pretrained
from association.tables.tables import Tables
from cluecraft.api.calibrating import calibrate_new_tables
from cluecraft.api.indexing import build_index_of
from cluecraft.build import open_corpus
from cluecraft.corpus.opened import Corpus
from cluecraft.corpus.storage import BUNDLED
from lexicon.morphology.lemmas import glosses, lemma
from lexicon.storage.files import data_path

# Senses that a solver would not think of, or that tie an insult to its target.
_UNWANTED_LABEL = re.compile(
    r"\([^)]*\b(obsolete|archaic|rare|dialect|offensive|derogatory|pejorative|slur|vulgar)"
)


def build(shared: Path) -> None:
    """Run this after the lexicon's build, whose lemmas and glosses it uses."""
    with tempfile.TemporaryDirectory() as scratch:
        index = build_index_of(open_corpus.files(shared), Path(scratch, "index"), silent)
        bundle(build_tables(index, Path(scratch, "counted"), glosses()), shared, Path(scratch))


def bundle(counted: Tables, shared: Path, scratch: Path) -> None:
    """Add what is pretrained, calibrate, and replace the bundled tables."""
    folder = scratch / "tables"
    with_pretrained(counted, _pretrained(shared), lemma, folder)
    calibrate_new_tables(Corpus(scratch, BUNDLED, None, folder))
    shutil.rmtree(data_path("association"), ignore_errors=True)
    shutil.move(folder, data_path("association"))


def _pretrained(shared: Path) -> Pretrained:
    words, vectors, senses = (
        lzma.decompress((shared / "lexical" / f"{name}.xz").read_bytes())
        for name in ("vector-words.txt", "vectors.npy", "wiktionary-words.tsv")
    )
    rows = (line.split("\t") for line in senses.decode().rstrip("\n").split("\n")[1:])
    # An inflection's entry would count as one more sense of its lemma.
    kept = [
        f"{word}: {gloss}"
        for word, _, gloss in rows
        if lemma(word) == word and not _UNWANTED_LABEL.match(gloss)
    ]
    return Pretrained(words.decode().split(), np.load(io.BytesIO(vectors)), kept)
