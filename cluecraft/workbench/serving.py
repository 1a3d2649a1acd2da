"""The command `serve`."""

import asyncio
import errno
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Unpack

import uvicorn

from cluecraft.api.door import Choices, gathered
from cluecraft.api.hiring import hired
from cluecraft.compiler.commands import check_steering
from cluecraft.core.errors import InputError
from cluecraft.workbench.app import build_app, warm_up
from cluecraft.workbench.bench import Bench
from cluecraft.workbench.lanes import Lanes

LOOPBACK = "127.0.0.1"
USUAL_PORT = 2583  # CLUE on a telephone's keys.
_LAST_PORT = 65535
_SECONDS_TO_FINISH = 10


def serve(
    file: str | Path | None = None,
    *,
    port: int | None = None,
    browser: bool = True,
    ready: Callable[[str], object] | None = None,
    writer: str | None = None,
    **choices: Unpack[Choices],
) -> None:
    """Run the workbench until Ctrl-C. `ready` is given its address, which holds the token.

    Without a `port` it takes 2583, or any free one if that is in use. Port 0 is any free one.
    With a `writer`, the page has a button that asks that language model for clues.
    """
    if port is not None and not 0 <= port <= _LAST_PORT:
        raise InputError(f"the port must be from 0 to {_LAST_PORT}, not {port}")
    check_steering(gathered(**choices), 1, {})
    if writer is not None:
        hired(gathered(**choices), writer)  # A mistake shows now, not at the first click.
    bench = Bench(None if file is None else Path(file), choices, writer)
    token = secrets.token_urlsafe(24)
    with _listener(port) as listener:
        # A fragment is sent to no server, and is in no Referer.
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/#token={token}"

        def started() -> None:
            if ready:
                ready(address)
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        asyncio.run(_Server(bench, token, started).serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, bench: Bench, token: str, started: Callable[[], None]) -> None:
        self._bench, self._lanes, self._started = bench, Lanes(), started
        config = uvicorn.Config(
            build_app(bench, self._lanes, token),
            log_config=None,
            access_log=False,
            proxy_headers=False,
            ws="none",
            lifespan="off",
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._warming = asyncio.create_task(warm_up(self._bench, self._lanes))
        self._started()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Searches are stopped, and a save that has begun is finished."""
        await self._lanes.close()
        await super().shutdown(sockets)
        await self._warming


def _listener(port: int | None) -> socket.socket:
    wanted = USUAL_PORT if port is None else port
    try:
        listener = socket.create_server((LOOPBACK, wanted))
    except OSError as error:
        if port is None:
            return _listener(0)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"cannot listen on port {wanted}: {cause}; try another --port") from error
    # Without this, each small reply waits 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
