"""The steps of the data build, run so that they give the same bytes every time."""

import os
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

# In the order in which they depend on each other.
STEPS = (
    *("weights", "decency", "lexicon", "association", "phrases", "trust"),
    *("critic", "vetter", "ranking"),
)
_MODULES = {
    "lexicon": "lexicon.step",
    "phrases": "phrases.step",
    "critic": "critic.step",
    "vetter": "critic.vetter",
    "ranking": "critic.ranking",
}
# The order of a set, or of a threaded sum, moves the last digits, and boosted trees magnify that.
REPEATABLE = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def run(steps: Collection[str], sources: Path) -> None:
    """Each step has a new process, so that it reads the tables that the one before it wrote."""
    os.environ.update(REPEATABLE)
    for step in filter(steps.__contains__, STEPS):
        print(f"building {step}", flush=True)
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            process.submit(_build, step, sources).result()


def _build(step: str, sources: Path) -> None:
    import_module(f"cluecraft.build.{_MODULES.get(step, step)}").build(sources)
