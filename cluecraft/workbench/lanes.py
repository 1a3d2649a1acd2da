"""Searches run in other processes, where they cannot hold up the check of what is being typed."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from cluecraft.core.errors import CluecraftError
from cluecraft.workbench.worker import LENGTH, Job, framed

MAX_WAITING = 32
# Threads share one core, and more of them would starve a save.
_CHECKS_AT_ONCE = 2


class BusyError(CluecraftError):
    """A search or check that was not run, or not finished."""


class Turns:
    """A queue of limited length, in which what has been abandoned is skipped."""

    def __init__(self, at_once: int, what: str) -> None:
        self._free, self._what = asyncio.Semaphore(at_once), what
        self._waiting = 0
        self.is_closed = False

    @asynccontextmanager
    async def turn(self, abandoned: asyncio.Future[object]) -> AsyncIterator[None]:
        if self._waiting >= MAX_WAITING:
            raise BusyError(f"more than the limit of {MAX_WAITING} {self._what} are waiting")
        self._waiting += 1
        try:
            async with self._free:
                if abandoned.done() or self.is_closed:
                    raise BusyError("it is no longer wanted")
                yield
        finally:
            self._waiting -= 1


class Lane:
    """One process that takes jobs in turn. If it dies, the next job starts another.

    It is not a `multiprocessing` one, which would run the script that called `serve` again.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._arguments = ["-P", "-m", "cluecraft.workbench.worker", *["background"] * background]
        self._process: Process | None = None
        self._turns = Turns(1, "searches")

    async def result(self, job: Job, abandoned: asyncio.Future[object]) -> str:
        """The job's result as JSON. Once it is `abandoned`, it is skipped or stopped."""
        async with self._turns.turn(abandoned):
            reply = await self._exchange(job, abandoned)
        if isinstance(reply, Exception):
            raise reply
        return reply

    async def close(self) -> None:
        self._turns.is_closed = True
        await self._kill()

    async def _kill(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, job: Job, abandoned: asyncio.Future[object]) -> str | Exception:
        if not self._process or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable,
                *self._arguments,
                stdin=PIPE,
                stdout=PIPE,
                env=_environment(),
                process_group=0,  # Ctrl-C is for the server.
            )
        jobs, replies = self._process.stdin, self._process.stdout
        assert jobs and replies
        jobs.write(framed(job))
        reply = asyncio.ensure_future(_received(replies))
        either: list[asyncio.Future[Any]] = [reply, abandoned]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not reply.done():
            jobs.write(framed(None))
        if (result := await reply) is None:
            await self._kill()
            stopped = self._turns.is_closed
            cause = "as the workbench stopped" if stopped else "perhaps for lack of memory"
            return BusyError(f"the search was killed, {cause}")
        return result


class Lanes:
    """For what the setter is waiting for; for deep searches and looking ahead; for a writer.

    Checks take their turns in this process.
    """

    def __init__(self) -> None:
        self.quick, self.slow, self.writing = Lane(), Lane(background=True), Lane()
        self.checks = Turns(_CHECKS_AT_ONCE, "checks")

    async def close(self) -> None:
        self.checks.is_closed = True
        await asyncio.gather(self.quick.close(), self.slow.close(), self.writing.close())


def _environment() -> dict[str, str]:
    """A worker imports just what this process would, and keeps to one core."""
    return {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}


async def _received(replies: asyncio.StreamReader) -> str | Exception | None:
    try:
        [length] = LENGTH.unpack(await replies.readexactly(LENGTH.size))
        reply: str | Exception = pickle.loads(await replies.readexactly(length))
    except asyncio.IncompleteReadError:
        return None
    return reply
