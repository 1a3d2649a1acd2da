"""Gold files: pairs of words that people have rated."""

import math
import re
from dataclasses import dataclass

import numpy as np

from association.errors import SourceError
from association.function_words import FUNCTION_WORDS
from association.reading.rows import read_rows
from association.scoring import WordPair
from association.store import Array

_COLUMNS = ("word1", "word2", "score")
_LARGE = 10_000
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


@dataclass(frozen=True)
class Gold:
    """Rated pairs, after the filters of the paper's footnote 9."""

    pairs: list[WordPair]
    ratings: Array
    filtered: int


def read_gold(text: str, name: str) -> Gold:
    """Rows of two words and a rating. A title or a header may stand above them."""
    rated = []
    rows = read_rows(text, name, _COLUMNS, required=3)
    with_commas = [row for row in rows if re.fullmatch(r"-?[\d.]+,[\d.,]+", row.cells[2])]
    if with_commas and all(_GROUPED.fullmatch(row.cells[2]) for row in with_commas):
        place, score = with_commas[0].place, with_commas[0].cells[2]
        raise SourceError(f"{place}: {score} is ambiguous; write it without the comma")
    for row in rows:
        first, second, score = row.cells
        if first and second and (rating := _number(score)) is not None:
            rated.append((first, second, rating))
        elif rated or row.headed or score[:1].isdigit():
            raise SourceError(f"{row.place}: expected two words and a number, not {row}")
    if not rated:
        raise SourceError(
            f"{name} has no rows of two words and a number; if its columns are in another order, "
            f"head them {', '.join(_COLUMNS)}"
        )
    stop_words = FUNCTION_WORDS if len(rated) > _LARGE else frozenset()
    kept = [
        row
        for row in rated
        if all(len(word.split()) == 1 and word.lower() not in stop_words for word in row[:2])
    ]
    ratings = np.array([rating for _, _, rating in kept])
    return Gold([(first, second) for first, second, _ in kept], ratings, len(rated) - len(kept))


def _number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
