"""One model behind an OpenAI-compatible endpoint. Every way in which it can fail is a `NoReply`."""

from collections.abc import Sequence
from contextlib import closing
from ipaddress import ip_address
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletionMessageParam

from cluecraft.settings.endpoint import Endpoint

Message = ChatCompletionMessageParam

MAX_REPLY_BYTES = 4 << 20  # Several times the longest reasoning that a model may send.
_CONNECT_SECONDS = 5.0
_MOST_TOKENS = 10**9
_QUOTED = 160  # Characters of a server's own message.
_ADVICE = {
    401: "refused the key",
    403: "does not allow this key or model",
    404: "has no such model, or the address lacks its /v1",
    429: "is limiting requests, or the quota is spent",
}
_UNREADABLE = "sent something that is not a chat completion"


class NoReply(Exception):
    """The message follows the endpoint's name. If it is `lasting`, asking again is no use."""

    def __init__(self, message: str, lasting: bool = False) -> None:
        super().__init__(message)
        self.lasting = lasting


class Reply(NamedTuple):
    text: str
    cut_off: bool
    refused: bool
    tokens: tuple[int, int] | None  # Sent and received, if the server counts them.


class _Oversized(openai.OpenAIError):
    """The client passes on its own kind of error, and does not try again."""


class _BoundedClient(openai.DefaultHttpxClient):
    """The usual time-out is for each read, so a reply that trickles or floods would never end."""

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        deadline, body = monotonic() + request.extensions["timeout"]["read"], bytearray()
        options["stream"] = True
        with closing(super().send(request, **options)) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise _Oversized
                if monotonic() > deadline:
                    raise httpx2.ReadTimeout("the reply is not whole", request=request)
        headers = response.headers
        headers.pop("Content-Encoding", None)  # It has been unpacked.
        return httpx2.Response(
            response.status_code, headers=headers, content=bytes(body), request=request
        )


def ask(endpoint: Endpoint, model: str, messages: Sequence[Message]) -> Reply:
    """The client itself tries twice more after a time-out, a rate limit or a server's error."""
    try:
        with _client(endpoint) as client:
            # Servers disagree on every other parameter, so each keeps its own defaults.
            sent = client.chat.completions.with_raw_response.create(model=model, messages=messages)
            return _read(sent.http_response.json())
    except _Oversized:
        raise NoReply(f"sent more than the limit of {MAX_REPLY_BYTES >> 20} MB") from None
    except openai.APITimeoutError:
        raise NoReply(f"timed out (the limit is {endpoint.timeout:g} s)") from None
    except openai.APIConnectionError:
        raise NoReply("cannot be reached, or dropped the connection") from None
    except openai.APIStatusError as error:
        status = error.status_code
        lasting = status in (401, 403, 404) or status < 400
        raise NoReply(_status(error, endpoint.key), lasting) from None
    except (openai.OpenAIError, ValueError, RecursionError):
        raise NoReply(_UNREADABLE) from None


def _client(endpoint: Endpoint) -> openai.OpenAI:
    key = endpoint.key or "none"  # The client insists on one, and local servers ignore it.
    return openai.OpenAI(
        base_url=endpoint.url,
        api_key=key,
        default_headers={"Authorization": f"Bearer {key}"},  # Over any in the environment.
        timeout=openai.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        # Neither a redirect nor, for a local model, a proxy may take the answers elsewhere.
        http_client=_BoundedClient(follow_redirects=False, trust_env=not _is_local(endpoint.url)),
    )


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def _status(error: openai.APIStatusError, key: str) -> str:
    """A server may quote the key, whole or in part, so its words are seldom passed on."""
    status = error.status_code
    if status in _ADVICE:
        return f"{_ADVICE[status]} (HTTP {status})"
    said = error.body.get("message") if isinstance(error.body, dict) else None
    words = said.split() if isinstance(said, str) else []
    runs = {key[at : at + 4] for at in range(max(len(key) - 3, 1))} - {""}
    safe = (word for word in words[:_QUOTED] if not any(run in word for run in runs))
    quoted = "".join(filter(str.isprintable, " ".join(safe)))[:_QUOTED]
    return f"answered with HTTP {status}" + (f": {quoted}" if quoted else "")


def _read(completion: Any) -> Reply:
    """Any field may be missing or of another type."""
    try:
        choice = completion["choices"][0]
        text, finish = choice["message"].get("content") or "", choice.get("finish_reason")
        refused = bool(choice["message"].get("refusal")) or finish == "content_filter"
    except (AttributeError, TypeError, LookupError):
        raise NoReply(_UNREADABLE) from None
    if isinstance(text, list):  # Some hosts send the text in parts, beside the model's reasoning.
        text = "".join(str(part.get("text", "")) for part in text if isinstance(part, dict))
    if not isinstance(text, str):
        raise NoReply(_UNREADABLE)
    tokens = _tokens(completion.get("usage"))
    return Reply(text.encode(errors="replace").decode(), finish == "length", refused, tokens)


def _tokens(usage: object) -> tuple[int, int] | None:
    match usage:
        case {"prompt_tokens": int(sent), "completion_tokens": int(received)}:
            is_credible = all(0 <= count < _MOST_TOKENS for count in (sent, received))
            return (sent, received) if is_credible else None
    return None
