"""Running kernels, which release the GIL, on several cores with results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker holds buffers of its own, so the cap bounds memory on large machines.
CORES = min(os.cpu_count() or 1, 8)


def batched(
    items: Iterable[Item], size: Callable[[Item], int], enough: int
) -> Iterator[list[Item]]:
    """Runs of items that are large enough to be worth a thread's while. The last may be empty."""
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= enough:
            yield batch
            batch, total = [], 0
    yield batch


def in_threads(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int = CORES, ahead: int = 0
) -> Iterator[Result]:
    """Like `map`, with an item under way for each worker and `ahead` more waiting."""
    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            while pending and (pending[0].done() or len(pending) > workers + ahead):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def stage(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """One thread of a pipeline. Its queue keeps stages of uneven pace from stalling each other."""
    return in_threads(function, items, workers=1, ahead=2)


def made_ahead(items: Iterator[Item]) -> Iterator[Item]:
    """The same items, none of them None, each made in a thread while the one before is used."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, items, None)
        while (item := coming.result()) is not None:
            coming = pool.submit(next, items, None)
            yield item
