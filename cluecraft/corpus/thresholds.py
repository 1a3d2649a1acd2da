"""Saved thresholds. Each belongs to one index or set of tables, one measure and its parameters."""

import json
import math
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from association.measures import BLEND, MEASURES
from association.published import PAPER_THRESHOLDS
from cluecraft.core.errors import CorpusError, InputError
from cluecraft.core.textfiles import write_atomically
from cluecraft.corpus.storage import locked

FILE = "thresholds.json"
PAPER = "paper"

_SAVE_WAIT = 30
# What users saved for the bundled tables of release 0.1.0, named for those tables' checksum.
_FIRST_RELEASE_FILE = "657f8f4c.json"
# Thresholds of equal precision in that release's blend and in today's, from 90% to 100%.
_BLEND_THEN = (0, 0.030, 0.062, 0.109, 0.194, 0.272, 0.492, 1.115)
_BLEND_NOW = (0, 0.053, 0.085, 0.120, 0.174, 0.221, 0.352, 0.756)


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


def _usable(saved: Threshold) -> float:
    """Release 0.1.0 could save a threshold that passes pairs below chance."""
    measure = MEASURES.get(saved.measure)
    return max(float(saved.threshold), measure.least_threshold if measure else -math.inf)


def _sealed(records: object) -> bytes:
    checksum = zlib.crc32(json.dumps(records).encode())
    return json.dumps({"crc32": checksum, "thresholds": records}, indent=1).encode() + b"\n"


def _records(content: bytes) -> list[Any]:
    stored = json.loads(content)
    # Release 0.1.0 wrote a bare list, with no checksum.
    if isinstance(stored, list):
        return stored
    if content != _sealed(stored["thresholds"]):
        raise ValueError("the checksum is wrong")
    return list(stored["thresholds"])


def read(path: Path) -> list[Threshold]:
    try:
        saved = [Threshold(**record) for record in _records(path.read_bytes())]
        return [
            replace(one, threshold=_usable(one), parameters=dict(one.parameters)) for one in saved
        ]
    except FileNotFoundError:
        return []
    except (ValueError, TypeError, KeyError) as error:
        raise CorpusError(f"{path} is damaged; delete it, then run calibrate --save") from error


def of_first_release(folder: Path) -> list[Threshold]:
    """Those saved for the first bundled tables. Only blend's scale has changed since."""
    return [
        replace(one, threshold=float(np.interp(one.threshold, _BLEND_THEN, _BLEND_NOW)))
        if one.measure == BLEND
        else one
        for one in read(folder / _FIRST_RELEASE_FILE)
    ]


def updated(old: Iterable[Threshold], new: list[Threshold]) -> list[Threshold]:
    kept = [one for one in old if not any(n.is_for(one.measure, one.parameters) for n in new)]
    return kept + new


def save(home: Path, path: Path, thresholds: list[Threshold]) -> None:
    """Add to the file's thresholds, keeping those that another process saves meanwhile."""
    with locked(home, f".{FILE}", _SAVE_WAIT):
        records = [asdict(threshold) for threshold in updated(read(path), thresholds)]
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, _sealed(records))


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
