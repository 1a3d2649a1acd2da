"""Saved thresholds. Each belongs to one index or set of tables, one measure and its parameters."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from association.published import PAPER_THRESHOLDS
from cluecraft.core.errors import CorpusError, InputError
from cluecraft.core.textfiles import write_atomically
from cluecraft.corpus.storage import locked

FILE = "thresholds.json"
PAPER = "paper"

_SAVE_WAIT = 30


@dataclass(frozen=True)
class Threshold:
    measure: str
    parameters: Mapping[str, float]
    threshold: float
    precision: float
    sets: str
    source: str
    """`index` for exact scores; `tables` for the tables, which the generator reads."""

    def is_for(self, measure: str, parameters: Mapping[str, float]) -> bool:
        return (self.measure, self.parameters) == (measure, parameters)


def read(path: Path) -> list[Threshold]:
    try:
        saved = [Threshold(**record) for record in json.loads(path.read_bytes())]
        return [
            replace(one, threshold=float(one.threshold), parameters=dict(one.parameters))
            for one in saved
        ]
    except FileNotFoundError:
        return []
    except (ValueError, TypeError) as error:
        raise CorpusError(f"{path} is damaged; delete it, then run calibrate --save") from error


def updated(old: Iterable[Threshold], new: list[Threshold]) -> list[Threshold]:
    kept = [one for one in old if not any(n.is_for(one.measure, one.parameters) for n in new)]
    return kept + new


def save(home: Path, path: Path, thresholds: list[Threshold]) -> None:
    """Add to the file's thresholds, keeping those that another process saves meanwhile."""
    with locked(home, f".{FILE}", _SAVE_WAIT):
        records = [asdict(threshold) for threshold in updated(read(path), thresholds)]
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, json.dumps(records, indent=1).encode() + b"\n")


def given(threshold: float | str, measure: str) -> float:
    """The number that a user's `--threshold` stands for."""
    if is_paper(threshold):
        if measure not in PAPER_THRESHOLDS:
            names = ", ".join(PAPER_THRESHOLDS)
            raise InputError(f"the paper's thresholds are for {names}, not {measure}")
        return PAPER_THRESHOLDS[measure]
    try:
        if math.isfinite(number := float(threshold)):
            return number
    except ValueError:
        pass
    raise InputError(f"a threshold is a number or {PAPER!r}, not {threshold!r}")


def is_paper(threshold: float | str | None) -> bool:
    return isinstance(threshold, str) and threshold.lower() == PAPER
