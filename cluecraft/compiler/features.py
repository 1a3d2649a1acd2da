"""The name of everything that a score is made from, and its weight."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluecraft.devices import devices
from lexicon.storage.files import rows

Floats = NDArray[np.float32]
Weights = Mapping[str, float]
# By feature, a value for each of some wordings or drafts.
Columns = dict[str, NDArray[Any]]


class Feature(StrEnum):
    """`data/ranking.tsv` says what each measures. A device's name asks whether it is used."""

    # Of a rubric.
    RUBRIC = "rubric"
    PIECES = "pieces"
    NESTED = "nested"
    OBSCURE = "obscure"
    KINDRED = "kindred"
    TWO_MEANINGS = "two-meanings"
    LOPSIDED = "lopsided"
    # Of a wording, wherever it stands. The first six are the costs of each role.
    DEFINITION = "definition"
    CUE = "cue"
    FODDER = "fodder"
    INDICATOR = "indicator"
    LINK = "link"
    PUNCTUATION = "punctuation"
    ABBREVIATION = "abbreviation"
    LITERAL = "literal"
    BROADER = "broader"
    GLOSS = "gloss"
    EXAMPLE = "example"
    PLAYFUL = "playful"
    OBLIQUE = "oblique"
    WHIMSICAL = "whimsical"
    USAGE = "usage"
    SIMILAR = "similar"
    ARTICLE = "article"
    GLUE = "glue"
    STOCK = "stock"
    WANTED = "wanted"
    DEFINITION_PLACE = "definition-place"
    CUE_PLACE = "cue-place"
    LINKED = "linked"
    FODDER_WORDS = "fodder-words"
    SLOTS = "slots"
    WORDS = "words"
    RARE = "rare"
    THEME = "theme"
    DICTION = "diction"
    SHOWING = "showing"
    OWN = "own"
    # Of the order of the slots.
    FLUENCY = "fluency"
    STUMBLES = "stumbles"
    ENDING = "ending"
    PHRASE = "phrase"
    SEAM = "seam"
    TIES = "ties"
    INNER = "inner"
    MANNER = "manner"
    # Of a whole clue.
    CRITIC = "critic"
    ONE_SENSE = "one-sense"
    LINKED_SENSES = "linked-senses"
    WEAKEST = "weakest"
    ASSOCIATION = "association"
    PASSED = "passed"
    DISGUISE = "disguise"
    PACE = "pace"
    WARNINGS = "warnings"
    RISK = "risk"


@cache
def weights(stage: str) -> Weights:
    """The weight of each feature for "keywords", for "drafts" or for marked "clues"."""
    found = {row[1]: float(row[2]) for row in rows("ranking.tsv") if row[0] == stage}
    if unknown := found.keys() - {*Feature, *devices()}:
        raise LookupError(f"ranking.tsv names no feature or device: {min(unknown)}")
    return found


def weighed(columns: Columns, by: Weights) -> Floats:
    """The weighted sum for each row. A feature with no weight at this stage counts nothing."""
    values = np.column_stack(list(columns.values())).astype(np.float32, copy=False)
    return values @ np.array([by.get(name, 0.0) for name in columns], np.float32)
