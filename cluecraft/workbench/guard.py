"""What keeps other sites out: every request passes here first."""

import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 256 << 10

# A site that points its own name at this machine still sends that name.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?")
_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._credentials = app, f"Bearer {token}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # The page for one answer never holds the puzzle, so anyone may frame it.
                is_plug_in = scope["query_string"].startswith(b"answer=")
                framing = "" if is_plug_in else "; frame-ancestors 'none'"
                headers["Content-Security-Policy"] = _POLICY + framing
            await send(message)

        refusal = self._refusal(request)
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        return await app(scope, receive, with_headers)

    def _refusal(self, request: Request) -> tuple[int, str] | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not _OWN_HOST.fullmatch(host):
            return 403, "the workbench answers only at 127.0.0.1 or localhost"
        if not path.startswith("/api/"):
            return None
        own = f"http://{host}"
        site = headers.get("sec-fetch-site", "same-origin")
        if headers.get("origin", own) != own or site != "same-origin":
            return 403, "the workbench answers only its own page"
        credentials = headers.get("authorization", "").encode()
        if path.startswith("/api/puzzle") and not secrets.compare_digest(
            credentials, self._credentials
        ):
            return 401, "open the address that `cluecraft serve` printed, with its token"
        if "transfer-encoding" in headers:
            return 411, "a request must state its length"
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, f"the request is larger than the limit of {MAX_BODY_BYTES >> 10} KB"
        return None
