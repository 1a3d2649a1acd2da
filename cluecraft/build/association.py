"""Compile the bundled association tables, with the code that serves a user's own corpus."""

import shutil
import tempfile
from pathlib import Path

from association.progress import silent
from cluecraft.api.indexing import build_index_of, build_tables_of
from cluecraft.build import open_corpus
from cluecraft.corpus.opened import Corpus
from cluecraft.corpus.storage import BUNDLED
from lexicon.storage.files import data_path


def build(shared: Path) -> None:
    """Run this after the lexicon's build, whose lemmas and glosses it uses."""
    with tempfile.TemporaryDirectory() as scratch:
        tables = Path(scratch, "tables")
        index = build_index_of(open_corpus.files(shared), Path(scratch, "index"), silent)
        build_tables_of(Corpus(Path(scratch), BUNDLED, None, tables), index, [], silent)
        shutil.rmtree(data_path("association"), ignore_errors=True)
        shutil.move(tables, data_path("association"))
