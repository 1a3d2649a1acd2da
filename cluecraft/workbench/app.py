"""The routes. Those under /api/puzzle need the token; the rest know nothing of the puzzle."""

import asyncio
import mimetypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from cluecraft.api.hiring import what_is_sent
from cluecraft.core.answers import parse_answer
from cluecraft.core.errors import CluecraftError
from cluecraft.devices import devices
from cluecraft.puzzles.editing.desk import ConflictError
from cluecraft.puzzles.editing.history import Writing
from cluecraft.puzzles.editing.review import reviewed
from cluecraft.render.json_text import as_json
from cluecraft.workbench import asks, searches
from cluecraft.workbench.bench import Bench
from cluecraft.workbench.guard import Guard
from cluecraft.workbench.lanes import BusyError, Lane, Lanes
from cluecraft.workbench.worker import Job

_STATIC = Path(__file__).with_name("static")
_STATUSES: dict[type[Exception], int] = {ConflictError: 409, BusyError: 503}


async def warm_up(bench: Bench, lanes: Lanes) -> None:
    """A first search and a first check load the tables while the browser is starting."""
    search = partial(searches.drafts, asks.Search(answer="plane"), bench.choices)
    check = partial(reviewed, bench.context(), "plane", None, Writing("Flat panel sadly damaged"))
    await asyncio.gather(
        lanes.quick.result(search, asyncio.Future()),
        asyncio.to_thread(check),
        return_exceptions=True,
    )


def build_app(bench: Bench, lanes: Lanes, token: str) -> ASGIApp:
    # Windows may have .js registered as plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)
    app.add_api_route("/", lambda: FileResponse(_STATIC / "index.html"))
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.include_router(_answer_routes(bench, lanes), prefix="/api")
    app.include_router(_puzzle_routes(bench, lanes), prefix="/api/puzzle")
    app.include_router(_writer_routes(bench, lanes), prefix="/api/puzzle")
    for kind in (CluecraftError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    return Guard(app, token)


def _answer_routes(bench: Bench, lanes: Lanes) -> APIRouter:
    quick, slow = lanes.quick, lanes.slow
    routes = APIRouter()

    @routes.post("/devices")
    def device_names() -> Response:
        signalled = {device for device, _ in bench.context().vocabulary.indicators}
        return _json({"all": [*devices()], "signalled": [d for d in devices() if d in signalled]})

    @routes.post("/check")
    async def check(ask: asks.Check, request: Request) -> Response:
        answer, writing = parse_answer(ask.answer).text, ask.writing.writing()
        return await _checked(
            lanes, lambda: reviewed(bench.context(), answer, ask.direction, writing), request
        )

    @routes.post("/drafts")
    async def drafts(ask: asks.Search, request: Request) -> Response:
        job = partial(searches.drafts, ask, bench.choices)
        return await _in_lane(slow if ask.deep or ask.background else quick, job, request)

    @routes.post("/keywords")
    async def keywords(ask: asks.Search, request: Request) -> Response:
        return await _in_lane(quick, partial(searches.keyword_sets, ask, bench.choices), request)

    @routes.post("/rewordings")
    async def rewordings(ask: asks.Reword, request: Request) -> Response:
        return await _in_lane(quick, partial(searches.rewordings, ask, bench.choices), request)

    @routes.post("/look-up")
    async def look_up(ask: asks.LookUp, request: Request) -> Response:
        return await _in_lane(quick, partial(searches.looked_up, ask, bench.choices), request)

    return routes


def _puzzle_routes(bench: Bench, lanes: Lanes) -> APIRouter:
    routes = APIRouter()

    @routes.post("/state")
    def state() -> Response:
        context = bench.context()
        settings = str(hash((context.settings, context.vocabulary)))
        return _json(
            {"takes_answers": bench.takes_answers, "settings": settings, "opened": bench.opened()}
        )

    @routes.post("/check")
    async def check(ask: asks.Review, request: Request) -> Response:
        overseer, writing = bench.overseer(ask.puzzle), ask.writing.writing()
        return await _checked(
            lanes, lambda: overseer.review(bench.context(), ask.key, writing), request
        )

    @routes.post("/repeats")
    def repeats(ask: asks.Repeats) -> Response:
        return _json(bench.overseer(ask.puzzle).repeats(ask.key, ask.clues))

    @routes.post("/save")
    def save(ask: asks.Save) -> Response:
        desk = bench.desk(ask.puzzle)
        return _json(
            {"version": desk.save(bench.context(), ask.key, ask.base, ask.writing.writing()).id}
        )

    @routes.post("/earlier")
    def earlier(ask: asks.OnEntry) -> Response:
        return _json(bench.desk(ask.puzzle).earlier(bench.context(), ask.key))

    @routes.post("/paste")
    def paste(ask: asks.Paste) -> Response:
        return _json({"other_rows": bench.paste(ask.answers, ask.new_list)})

    @routes.post("/export")
    def export(ask: asks.Export) -> Response:
        name, content = bench.exported(ask.kind)
        disposition = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
        return Response(
            content, 200, {"Content-Disposition": disposition}, "application/octet-stream"
        )

    return routes


def _writer_routes(bench: Bench, lanes: Lanes) -> APIRouter:
    """These need the token too, as they spend the setter's money."""
    routes = APIRouter()

    @routes.post("/writer")
    def writer() -> Response:
        return _json(bench.writer and what_is_sent(bench.writer, bench.context().settings))

    @routes.post("/write")
    async def write(ask: asks.Search, request: Request) -> Response:
        job = partial(searches.written, ask, bench.writer or "", bench.choices)
        return await _in_lane(lanes.writing, job, request)

    return routes


async def _in_lane(lane: Lane, job: Job, request: Request) -> Response:
    with _abandonment(request) as abandoned:
        return Response(await lane.result(job, abandoned), media_type="application/json")


async def _checked(lanes: Lanes, review: Callable[[], object], request: Request) -> Response:
    with _abandonment(request) as abandoned:
        async with lanes.checks.turn(abandoned):
            return _json(await asyncio.to_thread(review))


@contextmanager
def _abandonment(request: Request) -> Iterator[asyncio.Future[object]]:
    # The body has been read, so all that can still come is word that the page has given up.
    abandoned: asyncio.Future[object] = asyncio.ensure_future(request.receive())
    try:
        yield abandoned
    finally:
        abandoned.cancel()


async def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return _json({"error": f"{first['loc'][-1]}: {first['msg'].lower()}"}, 422)
    if isinstance(error, HTTPException):
        return _json({"error": error.detail.lower()}, error.status_code)
    return _json({"error": str(error)}, _STATUSES.get(type(error), 400))


def _json(value: object, status: int = 200) -> Response:
    return Response(as_json(value), status, media_type="application/json")
