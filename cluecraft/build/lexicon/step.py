"""Compiles `data/lexicon`. docs/architecture.md lists what must be installed."""

import gc
from pathlib import Path
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path

from cluecraft.build import open_corpus
from cluecraft.build.lexicon import fairness
from cluecraft.build.lexicon.additions.classes import add_classes
from cluecraft.build.lexicon.additions.derivatives import add_derivatives
from cluecraft.build.lexicon.additions.drawn import add_drawn
from cluecraft.build.lexicon.additions.oblique import oblique_tables
from cluecraft.build.lexicon.additions.stock import Stock
from cluecraft.build.lexicon.additions.variants import add_other_spellings, add_other_wordings
from cluecraft.build.lexicon.additions.written import add_written
from cluecraft.build.lexicon.assemble import cue_tables, piece_tables
from cluecraft.build.lexicon.candidates import Candidates
from cluecraft.build.lexicon.frequency import everyday, zipf
from cluecraft.build.lexicon.gather import gather
from cluecraft.build.lexicon.likelihood import add_likelihoods, describe
from cluecraft.build.lexicon.looseness import discount_loose
from cluecraft.build.lexicon.meanings import Meanings
from cluecraft.build.lexicon.mining import answers, mine
from cluecraft.build.lexicon.morphology import Morphology
from cluecraft.build.lexicon.phonemes import Pronunciations, pronunciations, sound_tables
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.pieces import piece_costs
from cluecraft.build.lexicon.reference.dictionaries import Reference
from cluecraft.build.lexicon.reference.witnesses import add_witnesses
from cluecraft.build.lexicon.senses import Senses
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.thesaurus import read_thesaurus
from cluecraft.build.lexicon.usage import Usage
from cluecraft.build.lexicon.vectors import MODEL, REVISION, Vectors
from cluecraft.build.lexicon.webster import read_webster
from cluecraft.build.lexicon.wordnet import read_wordnet
from cluecraft.build.lexicon.writer import Table, write_tables
from lexicon.storage.files import data_path
from lexicon.storage.tables import LEXICON

SOURCES = (
    "Open English WordNet 2021",
    "Webster's Revised Unabridged Dictionary (1913), from GCIDE",
    "Wiktionary",
    "Chambers's Twentieth Century Dictionary (1908)",
    "Moby Thesaurus",
    "UK Advanced Cryptics Dictionary",
    "Wikipedia, Wikidata and GeoNames",
    "SCOWL British word lists",
    "wordfreq",
    "lemminflect",
    "espeak-ng",
    MODEL,
    "data/thesaurus, data/definitions and data/oblique",
    "counts from published clues (the tuning part) and from the open corpus",
)
_SAMPLE_BYTES = 30_000_000  # of each corpus file: enough to tell which phrases are in use


class Gathered(NamedTuple):
    """The candidates of the main vocabulary, with all the evidence for them."""

    sources: Sources
    reference: Reference
    morphology: Morphology
    candidates: Candidates
    phrases: PhraseCounts
    usage: Usage
    sounds: Pronunciations


def _spoken_words(sources: Sources) -> set[str]:
    forms = (form for form in sources.forms.readings if form.isalpha() and form.isascii())
    return {form.lower() for form in forms if zipf(form) >= 2 or form in everyday()}


def _heard_words(costs: dict[str, float]) -> set[str]:
    """The pieces that are everyday words, and so fit to be given by their sound."""
    return {word.lower() for word in everyday() if word.upper() in costs and not word[1:].isupper()}


def _gathered(shared: Path) -> Gathered:
    vectors = Vectors(user_cache_path("cluecraft") / f"vectors-{REVISION}.npz")
    thesaurus = read_thesaurus(data_path("thesaurus"))
    sources = Sources(read_wordnet(), read_webster(), thesaurus, answers(shared / "clues"), vectors)
    reference = Reference(shared / "lexical")
    sounds = pronunciations(_spoken_words(sources))
    morphology = Morphology(sources, sounds["british"])
    candidates = gather(sources, reference, morphology)
    usage = mine(shared / "clues", sources, candidates)
    texts = {*sources.forms.readings, *(each.text for each in candidates), *reference.phrases}
    texts.update(row.word for row in read_thesaurus(data_path("definitions")))
    phrases = PhraseCounts(open_corpus.documents(shared, _SAMPLE_BYTES), texts)
    describe(sources, candidates, phrases, usage)
    add_witnesses(sources, reference, candidates)
    add_likelihoods(candidates)
    return Gathered(sources, reference, morphology, candidates, phrases, usage, sounds)


def _scored(gathered: Gathered) -> dict[str, float]:
    """Score the candidates and drop the unfit. Returns the fitted weights."""
    candidates = gathered.candidates
    weights = fairness.score(candidates)
    discount_loose(candidates)
    candidates.keep_best()
    candidates.drop_bad_inflections(gathered.sources.forms)
    return weights


def _tables(gathered: Gathered) -> dict[str, Table]:
    sources, reference, morphology, candidates, phrases, usage, sounds = gathered
    # Pieces and lemmas come from the main vocabulary alone: what is added is too rare to be a
    # piece, and users' indexed corpora rest on the lemmas.
    costs = piece_costs(sources, candidates, phrases, usage)
    stock = Stock(sources, reference, candidates)
    add_written(stock, read_thesaurus(data_path("definitions")))
    senses = Senses(sources, candidates)
    distinct = Meanings(sources, morphology, candidates).distinct_pairs(stock.entries_by_letters())
    add_drawn(stock, senses)
    add_classes(stock)
    add_other_spellings(stock)
    add_derivatives(stock, senses)
    add_other_spellings(stock)
    add_other_wordings(stock)
    return {
        **oblique_tables(stock, senses, data_path("oblique")),
        "lemmas": sources.lemmas,
        "irregular": stock.irregular(),
        "roots": stock.roots() | morphology.table(),
        "senses": senses.table(),
        "distinct-senses": np.array(distinct, np.uint64),
        **cue_tables(stock, phrases),
        **piece_tables(costs),
        **sound_tables(sounds, _heard_words(costs)),
    }


def build(shared: Path) -> None:
    """Compile the lexicon from `shared`/lexical, learning from its clues and its corpus."""
    # Millions of small objects live until the end, and the collector would keep rescanning them.
    gc.disable()
    gathered = _gathered(shared)
    about = {"sources": SOURCES, "fairness_weights": _scored(gathered)}
    write_tables(data_path(LEXICON), _tables(gathered), about)
