"""Compiles `data/lexicon`. docs/lexicon.md lists what must be installed."""

import gc
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from cluecraft.build import open_corpus
from cluecraft.build.lexicon import fairness
from cluecraft.build.lexicon.assemble import cue_tables, piece_tables
from cluecraft.build.lexicon.candidates import Candidates
from cluecraft.build.lexicon.frequency import everyday, zipf
from cluecraft.build.lexicon.gather import gather
from cluecraft.build.lexicon.likelihood import add_likelihoods, describe
from cluecraft.build.lexicon.meanings import Meanings
from cluecraft.build.lexicon.mining import answers, mine
from cluecraft.build.lexicon.morphology import Morphology
from cluecraft.build.lexicon.phonemes import Pronunciations, pronunciations, sound_tables
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.pieces import piece_costs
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
    "SCOWL British word lists",
    "wordfreq",
    "lemminflect",
    "espeak-ng",
    MODEL,
    "data/thesaurus",
    "counts from published clues (the tuning part) and from the open corpus",
)
_SAMPLE_BYTES = 30_000_000  # of each corpus file: enough to tell which phrases are in use


def _spoken_words(sources: Sources) -> set[str]:
    forms = (form for form in sources.forms.readings if form.isalpha() and form.isascii())
    return {form.lower() for form in forms if zipf(form) >= 2 or form in everyday()}


def _heard_words(costs: dict[str, float]) -> set[str]:
    """The pieces that are everyday words, and so fit to be given by their sound."""
    return {word.lower() for word in everyday() if word.upper() in costs and not word[1:].isupper()}


def _tables(
    sources: Sources,
    morphology: Morphology,
    candidates: Candidates,
    phrases: PhraseCounts,
    usage: Usage,
    sounds: Pronunciations,
) -> dict[str, Table]:
    senses = Senses(sources, candidates)
    costs = piece_costs(sources, candidates, phrases, usage)
    return {
        "lemmas": sources.lemmas,
        "irregular": sources.forms.irregular(),
        "roots": morphology.table(),
        "senses": senses.table(),
        "distinct-senses": np.array(
            Meanings(sources, morphology, candidates).distinct_pairs(), np.uint64
        ),
        **cue_tables(sources, candidates, phrases),
        **piece_tables(costs),
        **sound_tables(sounds, _heard_words(costs)),
    }


def build(shared: Path) -> None:
    """Compile the lexicon, learning from `shared`/clues and `shared`/corpus."""
    # Millions of small objects live until the end, and the collector would keep rescanning them.
    gc.disable()
    vectors = Vectors(user_cache_path("cluecraft") / f"vectors-{REVISION}.npz")
    thesaurus = read_thesaurus(data_path("thesaurus"))
    sources = Sources(read_wordnet(), read_webster(), thesaurus, answers(shared / "clues"), vectors)
    sounds = pronunciations(_spoken_words(sources))
    morphology = Morphology(sources, sounds["british"])
    candidates = gather(sources, morphology)
    usage = mine(shared / "clues", sources, candidates)
    texts = {*sources.forms.readings, *(candidate.text for candidate in candidates)}
    phrases = PhraseCounts(open_corpus.documents(shared, _SAMPLE_BYTES), texts)
    describe(sources, candidates, phrases, usage)
    add_likelihoods(candidates)
    weights = fairness.score(candidates)
    candidates.drop_refused()
    candidates.drop_bad_inflections(sources.forms)
    tables = _tables(sources, morphology, candidates, phrases, usage, sounds)
    write_tables(data_path(LEXICON), tables, {"sources": SOURCES, "fairness_weights": weights})
