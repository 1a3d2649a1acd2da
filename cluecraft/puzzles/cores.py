"""The library's own mapper, which uses every core from within anyone's program.

A fork is unsafe beside threads, and `multiprocessing`'s other ways run the caller's script again.
loky's workers are fresh interpreters that do neither.
"""

import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from multiprocessing import Pipe, parent_process
from typing import Any, Self

from cluecraft.core.sharing import MAX_WORKERS, worth_sharing


class Cores:
    """A `Mapper` for one call. Workers start once there is enough to do, and end with the call."""

    def __init__(self, slow: bool = False) -> None:
        self._slow = slow
        self._pool: Any = None
        # A worker of the caller's pool has its share already; a frozen program is no interpreter.
        self._is_alone = bool(parent_process() or getattr(sys, "frozen", 0) or not sys.executable)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self._stop(at_once=kind is not None)

    def __call__(self, job: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
        done = 0
        if not self._pool and items:
            # The first runs here, so that caches are made, and warnings given, just once.
            yield job(items[0])
            done = 1
        try:
            if not (self._pool or self._is_alone) and worth_sharing(len(items), self._slow):
                self._start()
            # Not `map`: it cancels what is left, and loky then fails as it kills the workers.
            shared = items[done:] if self._pool else ()
            for future in [self._pool.submit(_run, job, item) for item in shared]:
                yield future.result()
                done += 1
        except (OSError, RuntimeError) as error:  # An error of the job's own recurs below.
            cause = str(error).partition("\n")[0]
            logging.getLogger("cluecraft").warning("going on in one process: %s", cause)
            self._is_alone = True
            self._stop(at_once=True)
        yield from map(job, items[done:])

    def _start(self) -> None:
        import loky

        if (cores := min(loky.cpu_count(), MAX_WORKERS)) > 1:
            self._lifeline = Pipe(duplex=False)
            self._pool = loky.ProcessPoolExecutor(
                cores,
                context=loky.backend.get_context("loky"),
                initializer=_prepare,
                initargs=self._lifeline[:1],
                env={"OPENBLAS_NUM_THREADS": "1"},
            )

    def _stop(self, at_once: bool) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(kill_workers=at_once)
            for end in self._lifeline:
                end.close()


def _prepare(lifeline: Any) -> None:
    """A worker leaves Ctrl-C and warnings to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable(logging.WARNING)
    gc.set_threshold(200_000)  # Loading tables makes many objects and no cycles.
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)


def _run(job: Callable[[Any], Any], item: Any) -> Any:
    result = job(item)
    _keep_tables()
    return result


@cache
def _keep_tables() -> None:
    """loky collects garbage every second, and need not look through what the first job loaded."""
    gc.freeze()
