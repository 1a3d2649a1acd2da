"""Sharing work among the cores, so that Ctrl-C or a killed process ends it cleanly."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from cluecraft.core.errors import CluecraftError
from cluecraft.core.sharing import MAX_WORKERS, worth_sharing

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
Item = TypeVar("Item")

# Enough that one slow item leaves no core idle, and few enough that a slow reader costs no memory.
_ITEMS_AHEAD = 64


def in_workers(job: Callable[[Item], T], items: Sequence[Item], slow: bool = False) -> Iterator[T]:
    """`map` on every core, in order. `job`, the items and the results must pickle."""
    rest = iter(items)
    # The first runs here, so that forked workers inherit the loaded tables.
    yield from map(job, islice(rest, 1))
    pool = _pool() if worth_sharing(len(items), slow) else None
    yield from _results(pool, job, rest) if pool else map(job, rest)


def _pool() -> "Executor | None":
    """None where there is one core, or no shared memory for a pool's locks."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if cores == 1:
        return None
    # Since Python 3.14 the default is a fork server, which holds no tables and dies of Ctrl-C.
    context = get_context("fork" if sys.platform == "linux" else None)
    try:
        return ProcessPoolExecutor(min(cores, MAX_WORKERS), context, _follow_parent)
    except (OSError, NotImplementedError):
        return None


def _results(pool: "Executor", job: Callable[[Item], T], items: Iterator[Item]) -> Iterator[T]:
    from concurrent.futures import BrokenExecutor

    sys.stdout.flush()
    try:
        with _interrupts_held() as interrupts:
            pending = deque(pool.submit(job, item) for item in islice(items, _ITEMS_AHEAD))
        if interrupts:
            raise KeyboardInterrupt
        while pending:
            yield pending.popleft().result()
            pending.extend(pool.submit(job, item) for item in islice(items, 1))
    except BrokenExecutor as error:
        raise CluecraftError("a worker process was killed, perhaps for lack of memory") from error
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[list[int]]:
    """A pool that is interrupted as it starts or stops may hang, so Ctrl-C is only noted."""
    interrupts: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, before)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
