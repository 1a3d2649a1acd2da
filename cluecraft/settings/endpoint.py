"""Where a writer is reached, and with which key. No message here repeats a value that was given."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from cluecraft.core.errors import InputError

KEY_VARIABLE = "CLUECRAFT_WRITER_KEY"
MAX_TIMEOUT = 3600
_OPENAI = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Endpoint:
    url: str = ""
    key: str = field(default="", repr=False)
    timeout: float = 180  # Seconds for one reply. A reasoning model may think for two minutes.

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc


def endpoint_in_force(own: Endpoint, environment: Mapping[str, str]) -> Endpoint:
    """The settings' endpoint, else the environment's. OpenAI's key never goes to the settings'."""

    def variable(name: str) -> str:
        text = environment.get(name, "").strip()
        if text and (fault := (url_fault if name.endswith("URL") else key_fault)(text)):
            raise InputError(f"{name}: {fault}")
        return text

    if own.url:
        return replace(own, key=own.key or variable(KEY_VARIABLE))
    url, key = variable("OPENAI_BASE_URL"), variable("OPENAI_API_KEY")
    if not (url or key):
        raise InputError(
            "the writer has no endpoint; set OPENAI_BASE_URL or OPENAI_API_KEY, "
            "or give a url under [writer] in your own settings.toml"
        )
    return replace(own, url=url or _OPENAI, key=key)


def url_fault(url: str) -> str | None:
    expected = "expected an address such as http://localhost:11434/v1"
    try:
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query or parts.fragment:
            return "the address may hold no password or query; give the key apart"
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return expected
    return None if is_whole and _is_one_token(url) else expected


def key_fault(key: str) -> str | None:
    return None if _is_one_token(key) else "a key is plain ASCII with no spaces; copy it again"


def _is_one_token(text: str) -> bool:
    return bool(re.fullmatch("[!-~]+", text))
