"""The server answers its own page alone, within its limits, and stops cleanly."""

import asyncio
import selectors
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from workbench.running import Workbench

from cluecraft.workbench.lanes import MAX_WAITING, Turns

CHECK = {"answer": "plane", "writing": {"text": "Flat panel damaged"}}
PUZZLE_ROUTES = ["state", "check", "repeats", "save", "earlier", "paste", "export"]


def edit(workbench, **changes):
    opened = workbench.ask("/api/puzzle/state", {}).json["opened"]
    entry = opened["overview"]["entries"][0]
    fields = {"puzzle": opened["name"], "key": entry["key"], "base": entry["version"]}
    return fields | {"writing": {"text": "Changed"}} | changes


@pytest.mark.parametrize("route", PUZZLE_ROUTES)
def test_all_that_touches_the_puzzle_needs_the_token(workbench, route):
    for credentials in ("", "Bearer ", f"Bearer {workbench.token[:-1]}", "Bearer é"):
        assert workbench.ask(f"/api/puzzle/{route}", {}, Authorization=credentials).status == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.test"},
        {"Host": "127.0.0.1.other.test", "Origin": "http://127.0.0.1.other.test"},
        {"Origin": "http://other.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_another_site_is_refused_even_with_the_token(workbench, headers):
    before = workbench.file.read_bytes()
    assert workbench.ask("/api/puzzle/save", edit(workbench), **headers).status == 403
    assert workbench.ask("/api/check", CHECK, **headers).status == 403
    assert workbench.file.read_bytes() == before


def test_only_the_page_for_one_answer_may_be_framed(workbench):
    policies = [workbench.ask(p).headers["Content-Security-Policy"] for p in ("/", "/?answer=a")]
    assert ["frame-ancestors 'none'" in policy for policy in policies] == [True, False]
    assert all("default-src 'self'" in policy for policy in policies)


def test_no_request_can_name_a_file(workbench):
    assert workbench.ask("/static/../guard.py").json == {"error": "not found"}
    assert workbench.ask("/api/puzzle/save", edit(workbench, file="other.ipuz")).status == 422
    assert workbench.ask("/api/puzzle/save", edit(workbench, puzzle="other.ipuz")).status == 409
    assert workbench.ask("/api/puzzle/paste", {"answers": "word"}).status == 400


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("check", CHECK | {"writing": {"text": "a" * 1001}}, 422, "1000 characters"),
        ("check", CHECK | {"writing": {"text": "\ud800"}}, 422, "text"),
        ("check", [], 422, "body"),
        ("drafts", {"answer": "a" * 61}, 400, "60 letters"),
        ("drafts", {"answer": "plane", "pins": {"device": "magic"}}, 400, "magic"),
        ("look-up", {"kind": "anagram", "query": "plane", "spare": 999}, 400, "spare"),
    ],
)
def test_a_bad_request_is_told_the_cause(workbench, route, body, status, cause):
    reply = workbench.ask(f"/api/{route}", body)
    assert reply.status == status
    assert cause in reply.json["error"]


def test_a_large_request_is_refused_unread(workbench):
    assert workbench.ask("/api/check", {}, Content_Length="1000000").status == 413


def test_a_draft_that_is_sent_back_has_limits(workbench):
    clue = workbench.ask("/api/drafts", {"answer": "scent"}).json["drafts"][0]["clue"]
    deep = clue["rubric"]
    for _ in range(200):
        deep = {"device": "reversal", "letters": "SCENT", "parts": [deep]}
    for change in {"rubric": deep}, {"definition": "tea " * 300}:
        ask = {"answer": "scent", "clue": clue | change, "span": 0}
        assert "at most" in workbench.ask("/api/rewordings", ask).json["error"]


def test_checks_past_the_limit_are_refused_and_abandoned_ones_skipped():
    ran = []

    async def check(turns, number, abandoned):
        async with turns.turn(abandoned):
            await asyncio.sleep(0)
            ran.append(number)

    async def crowd():
        turns, wanted, unwanted = Turns(1, "checks"), asyncio.Future(), asyncio.Future()
        unwanted.set_result(None)
        checks = (check(turns, n, unwanted if n % 2 else wanted) for n in range(MAX_WAITING + 1))
        return await asyncio.gather(*checks, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # Playwright's loop may be running in this one.
        results = thread.submit(asyncio.run, crowd()).result()
    assert ran == [*range(0, MAX_WAITING, 2)]
    assert "limit of 32 checks" in str(results[-1])


def test_a_check_overtakes_searches_and_abandoned_ones_are_dropped(workbench):
    workbench.ask("/api/check", CHECK)
    searches = [workbench.send("/api/drafts", {"answer": "teenager", "deep": True}) for _ in "abc"]
    assert workbench.ask("/api/check", CHECK | {"answer": "planes"}).status == 200
    with selectors.DefaultSelector() as replies:
        replies.register(searches[-1].sock, selectors.EVENT_READ)
        assert not replies.select(0)
    for search in searches:
        search.close()
    reply = workbench.ask("/api/drafts", {"answer": "scent", "background": True})
    assert reply.json["answer"] == "SCENT"
    assert reply.json["drafts"]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_stops_it_quietly_in_mid_search(tmp_path, capfd):
    with Workbench(tmp_path) as workbench:
        search = workbench.send("/api/drafts", {"answer": "teenager", "deep": True})
        assert workbench.ask("/api/puzzle/state", {}).json["opened"] is None
        workbench.process.send_signal(signal.SIGINT)
        assert workbench.process.wait(30) == 0
        assert search.getresponse().status == 503
        search.close()
    assert capfd.readouterr().err == ""


def test_what_cannot_be_served_is_refused_in_one_line(command, tmp_path):
    (tmp_path / "cut.ipuz").write_text('{"puzzle": [')
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            ([tmp_path / "none.ipuz"], "No such file"),
            ([tmp_path / "cut.ipuz"], "cut.ipuz"),
            ([tmp_path], "must be a file"),
            (["--port", taken.getsockname()[1]], "in use"),
            (["--port", 70000], "65535"),
            (["--style", "modern"], "modern"),
        ]:
            ran = command("serve", *arguments, "--no-browser")
            assert (ran.status, ran.err.count("\n")) == (2, 1)
            assert cause in ran.err
