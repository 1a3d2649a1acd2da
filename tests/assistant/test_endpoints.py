"""Where a writer's requests go, who sees its key, and each way in which a server can fail."""

import gzip
import json
import logging
from itertools import repeat

import pytest
from scripted import Endpoint, Raw, completion, offer

import cluecraft
from cluecraft.api.hiring import what_is_sent

KEY = "sk-Zq81xv7Wp0secret"
GOOD = offer("Well drained concrete area", "area", "SPA (well) + C[oncret]E")
FALSE = offer("Room from flying capers", "Room", "(CAPERS)*")
ECHO = json.dumps({"error": {"message": f"Bad key {KEY} or sk-Zq***cret \x1b[2J too long"}})
PACKED = (("Content-Type", "application/json"), ("Content-Encoding", "gzip"))
QUICKLY = ("--device", "charade", "--device", "selection")


def own_settings(home, **writer):
    lines = (f"{name} = {json.dumps(value)}" for name, value in writer.items())
    (home / "settings.toml").write_text("\n".join(("[writer]", *lines)))


@pytest.mark.parametrize(
    ("failure", "named", "tries"),
    [
        (Raw(429, ECHO), "limiting requests", 3),
        (Raw(429, ECHO, (("Retry-After", "3600"),)), "limiting requests", 1),
        (Raw(500, ECHO), "HTTP 500", 3),
        (Raw(401, ECHO), "refused the key", 1),
        (Raw(404, ECHO), "no such model", 1),
        (Raw(400, ECHO), "too long", 1),
        (Raw(200, "{not json"), "not a chat completion", 1),
        (Raw(200, "<html>", (("Content-Type", "text/html"),)), "not a chat completion", 1),
        (Raw(200, '{"choices": []}'), "not a chat completion", 1),
        (Raw(200, '{"choices": [{"message": 3}]}'), "not a chat completion", 1),
        (Raw(200, repeat(b" " * 65536)), "limit of 4 MB", 1),
        (Raw(500, repeat(b" " * 65536)), "limit of 4 MB", 1),
        (Raw(200, repeat(gzip.compress(bytes(1 << 20))), PACKED), "limit of 4 MB", 1),
        (completion(None, refusal="No."), "refused", 1),
        (completion("", "content_filter"), "refused", 1),
        (completion('{"clue": "Room from small st', "length"), "cut off", 2),
        (None, "dropped the connection", 3),
    ],
)
def test_a_failure_loses_no_clue_and_shows_no_key(
    endpoint, command, monkeypatch, caplog, failure, named, tries
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    endpoint.replies = [f"{GOOD}\n{FALSE}", failure]
    ran = command("generate", "space", "--writer", "quill", "--json", *QUICKLY)
    [result] = ran.json
    assert (ran.status, len(result["clues"]), result["clues"][0]["writer"]) == (0, 10, "quill")
    assert named in result["writer"]["problems"][0]
    assert named in caplog.text
    assert endpoint.keys == [f"Bearer {KEY}"] * (1 + tries)
    assert not any(part in ran.out + ran.err + caplog.text for part in (KEY, "*cret", "\x1b[2J"))


def test_a_rate_limit_is_waited_out(endpoint):
    endpoint.replies = [Raw(429), GOOD]
    report = cluecraft.generate("space", writer="quill").writer
    assert (report.proved, report.problems) == (1, ())


def test_a_silent_server_times_out(endpoint, home):
    own_settings(home, timeout=0.05)
    endpoint.replies = [endpoint.stall]
    clues = cluecraft.generate("space", writer="quill")
    assert "timed out" in clues.writer.problems[0]
    assert clues.clues == cluecraft.generate("space").clues


def test_a_reply_that_trickles_times_out(endpoint, home):
    def trickle():
        while not endpoint.closing.wait(0.01):
            yield b" "

    own_settings(home, timeout=0.2)
    endpoint.replies = [lambda _: Raw(200, trickle()), GOOD]
    report = cluecraft.generate("space", writer="quill").writer
    assert (report.proved, len(endpoint.requests) > 1) == (1, True)


def test_a_compressed_reply_is_read(endpoint):
    endpoint.replies = [Raw(200, [gzip.compress(completion(GOOD).body.encode())], PACKED)]
    assert cluecraft.generate("space", writer="quill").writer.proved == 1


@pytest.mark.parametrize(
    "reply",
    [completion(GOOD, counted=False), Raw(200, completion(GOOD).body.replace("100", "9" * 4300))],
    ids=["none", "absurd"],
)
def test_tokens_that_were_not_counted_are_not_called_none(endpoint, reply):
    endpoint.replies = [reply]
    assert "no count of tokens" in str(cluecraft.generate("space", writer="quill").writer)


def test_the_settings_endpoint_gets_its_own_key_and_no_other(endpoint, home, monkeypatch, command):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another")
    with Endpoint(GOOD) as own:
        own_settings(home, url=own.url)
        cluecraft.generate("space", writer="quill")
        monkeypatch.setenv("CLUECRAFT_WRITER_KEY", "from-environment")
        cluecraft.generate("space", writer="quill")
        own_settings(home, url=own.url, key=KEY)
        cluecraft.generate("space", writer="quill")
    assert own.keys == ["Bearer none", "Bearer from-environment", f"Bearer {KEY}"]
    assert endpoint.requests == []
    shown = command("settings").out + repr(cluecraft.load_settings(home / "settings.toml"))
    assert own.url in shown
    assert KEY not in shown


def test_a_folders_file_cannot_set_the_endpoint(endpoint, tmp_path, command):
    with Endpoint(GOOD) as other:
        (tmp_path / "cluecraft.toml").write_text(f'[writer]\nurl = "{other.url}"')
        ran = command("generate", "space", "--writer", "quill")
    assert (ran.status, other.requests, endpoint.requests) == (2, [], [])
    assert "only in" in ran.err


def test_neither_a_redirect_nor_a_proxy_takes_a_local_request_elsewhere(endpoint, monkeypatch):
    with Endpoint(GOOD) as other:
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        endpoint.replies = [Raw(307, "", (("Location", other.url),))]
        report = cluecraft.generate("space", writer="quill").writer
    assert (len(endpoint.requests), other.requests) == (1, [])
    assert "307" in report.problems[0]


@pytest.mark.parametrize(
    "writer",
    [
        {"key": KEY},
        {"url": "URL", "key": [KEY]},
        {"url": "URL", "key": f"{KEY} é"},
        {"url": f"URL?key={KEY}"},
        {"url": KEY},
        {"timeout": -1},
    ],
)
def test_a_mistake_in_the_settings_is_named_without_its_value(endpoint, home, command, writer):
    if "url" in writer:
        writer = writer | {"url": writer["url"].replace("URL", endpoint.url)}
    own_settings(home, **writer)
    ran = command("generate", "space", "--writer", "quill")
    assert (ran.status, ran.err.count("\n"), endpoint.requests) == (2, 1, [])
    assert "settings.toml, writer" in ran.err
    assert KEY not in ran.err


def test_no_endpoint_is_an_error_that_says_how_to_give_one(home):
    with pytest.raises(cluecraft.InputError, match="OPENAI_BASE_URL"):
        what_is_sent("quill")
