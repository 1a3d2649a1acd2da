"""One model behind an OpenAI-compatible endpoint. Every way in which it can fail is a `NoReply`."""

from collections.abc import Sequence
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import openai
from openai.types.chat import ChatCompletionMessageParam

from cluecraft.settings.endpoint import Endpoint

Message = ChatCompletionMessageParam

_CONNECT_SECONDS = 5.0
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


def ask(endpoint: Endpoint, model: str, messages: Sequence[Message]) -> Reply:
    """The client itself tries twice more after a time-out, a rate limit or a server's error."""
    try:
        with _client(endpoint) as client:
            # Servers disagree on every other parameter, so each keeps its own defaults.
            return _read(client.chat.completions.create(model=model, messages=messages))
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
        http_client=openai.DefaultHttpxClient(
            follow_redirects=False, trust_env=not _is_local(endpoint.url)
        ),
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
    """The client does not validate a reply, so any field may be missing or of another type."""
    try:
        choice = completion.choices[0]
        text = choice.message.content or ""
        refused = bool(choice.message.refusal) or choice.finish_reason == "content_filter"
    except (AttributeError, TypeError, LookupError):
        raise NoReply(_UNREADABLE) from None
    if isinstance(text, list):  # Some hosts send the text in parts, beside the model's reasoning.
        text = "".join(str(part.get("text", "")) for part in text if isinstance(part, dict))
    if not isinstance(text, str):
        raise NoReply(_UNREADABLE)
    sent = getattr(completion.usage, "prompt_tokens", None)
    received = getattr(completion.usage, "completion_tokens", None)
    tokens = (sent, received) if isinstance(sent, int) and isinstance(received, int) else None
    return Reply(
        text.encode(errors="replace").decode(), choice.finish_reason == "length", refused, tokens
    )
