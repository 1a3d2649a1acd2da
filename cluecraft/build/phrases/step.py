"""Compile data/phrases: the language model, the phrase tables and the fodder word list."""

from pathlib import Path

import numpy as np

from cluecraft.build import open_corpus, published
from cluecraft.build.lexicon.wordnet import read_wordnet
from cluecraft.build.lexicon.writer import write_tables
from cluecraft.build.phrases import fodder, lessons, network, pairs, vocabulary
from cluecraft.build.phrases.embedding import first_vectors
from cluecraft.build.phrases.export import model_tables
from cluecraft.build.phrases.text import encode
from lexicon.language_model.phrases import fingerprint
from lexicon.storage.files import data_path
from lexicon.storage.tables import PHRASES

SOURCES = ("the open corpus", "published clues", "Open English WordNet 2021", "SCOWL", "wordfreq")


def build(shared: Path) -> None:
    """Write data/phrases, in about half an hour of one core. The lexicon must be built first."""
    wordnet, folder = read_wordnet(), shared / "clues"
    prose_text, gloss_text = encode(open_corpus.documents(shared)), encode(wordnet.short_texts())
    clue_text = encode(published.surfaces(folder, "tuning"))
    words = vocabulary.choose_vocabulary(prose_text, gloss_text, clue_text, wordnet)
    prose, glosses, clues = (text.stream(words) for text in (prose_text, gloss_text, clue_text))
    vectors = first_vectors(np.concatenate([prose, glosses]), words, network.WIDTH)
    every_clue = [*published.texts(folder, "tuning"), *published.texts(folder, "aside")]
    tables = {
        **pairs.pair_tables(prose, words, wordnet),
        **pairs.class_tables(vectors, prose, clues),
        **fodder.fodder_tables(prose_text, clue_text, words, wordnet),
        "published": np.unique(np.array(list(map(fingerprint, every_clue)), np.uint32)),
    }

    of_clues = lessons.clue_lessons(clues)
    of_prose = lessons.prose_lessons(
        np.concatenate([prose, glosses, glosses]),
        words,
        of_clues.unigram(len(words)),
        np.random.default_rng(0),
    )
    tables |= model_tables(network.trained(vectors, of_prose, of_clues), words)
    write_tables(data_path(PHRASES), tables, {"sources": SOURCES, "parameters": _parameters()})


def _parameters() -> dict[str, dict[str, float]]:
    return {
        module.__name__.rpartition(".")[2]: {
            name.lower(): value
            for name, value in vars(module).items()
            if name.isupper() and isinstance(value, int | float)
        }
        for module in (fodder, lessons, network, pairs, vocabulary)
    }
