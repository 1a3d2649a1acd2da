"""The official client drives `cluecraft mcp` as a process of its own."""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from mcp import Client, StdioServerParameters

import cluecraft
from cluecraft.assistant.server import CALLS_AT_ONCE, build_server
from cluecraft.assistant.tools import Library

DAILY = {"answer": "diurnal", "definition": "Daily"}
CALLS = {
    "rubrics": ("rubrics", {"answer": "diurnal", "limit": 5}),
    "keywords": ("keywords", {"answer": "diurnal", "limit": 3}),
    "generate": ("generate", {"answer": "diurnal", "limit": 3, "direction": "down"}),
    "cues": ("cues", {"word": "urn"}),
    "indicators": ("indicators", {"device": "anagram", "theme": "cookery"}),
    "find": ("find", {"anagram": "panel"}),
    "score": ("score", {"word": "coffee", "others": ["mug", "zzqx"]}),
    "related": ("related", {"word": "coffee"}),
    "true": ("check", {"clue": "Daily vase in mug", "parse": "URN (vase) in DIAL (mug)", **DAILY}),
    "trusted": (
        "check",
        {"clue": "Daily funerary jar in mug", "parse": "URN (funerary jar) in DIAL (mug)", **DAILY},
    ),
    "false": ("check", {"clue": "Flat panels damaged", "answer": "plane", "parse": "(PANELS)*"}),
    "unannotated": ("check", {"clue": "Flat panel damaged", "answer": "plane"}),
    "bad answer": ("rubrics", {"answer": "r2d2"}),
    "bad limit": ("cues", {"word": "urn", "limit": 10**6}),
    "after errors": ("score", {"word": "coffee", "others": ["mug"]}),
}


def finished(coroutine):
    # After a browser test, Playwright's event loop is still running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mcp")
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "cluecraft", "mcp"],
        env={"CLUECRAFT_HOME": str(folder)},
        cwd=folder,
    )

    async def drive():
        async with Client(server) as client:
            results = {name: await client.call_tool(*call) for name, call in CALLS.items()}
            return SimpleNamespace(
                tools=(await client.list_tools()).tools,
                prompt=await client.get_prompt("write_clues", {"answer": "diurnal"}),
                said={name: result.content[0].text for name, result in results.items()},
                failed={name for name, result in results.items() if result.is_error},
                folder=folder,
            )

    return finished(drive())


def test_the_tools_are_named_for_the_commands_and_touch_no_file(session):
    assert {tool.name for tool in session.tools} == {name for name, _ in CALLS.values()}
    assert all(tool.description and tool.annotations.read_only_hint for tool in session.tools)
    assert list(session.folder.iterdir()) == []


def test_results_are_the_librarys_and_compact(session):
    said = session.said
    assert str(cluecraft.rubrics("diurnal", 5)[0]) in said["rubrics"]
    assert cluecraft.keywords("diurnal", 3)[0].annotation in said["keywords"]
    assert cluecraft.generate("diurnal", 3, direction="down")[0].text in said["generate"]
    assert cluecraft.indicators("anagram", theme="cookery")[0].text in said["indicators"]
    assert "vase" in said["cues"]
    assert "plane" in said["find"]
    assert "tea" in said["related"]
    assert "(associated)" in said["score"]
    assert "zzqx is unknown" in said["score"]
    assert max(map(len, said.values())) < 1000


def test_check_says_what_is_proved(session):
    said = session.said
    assert said["true"].startswith("PROVED (sound)")
    assert "on trust: 'funerary jar' for URN" in said["trusted"]
    assert said["false"].startswith("NOT PROVED")
    assert "spare S" in said["false"]
    assert "(PANEL)*" in said["unannotated"]


def test_bad_input_is_explained_and_the_server_goes_on(session):
    assert session.failed == {"bad answer", "bad limit"}
    with pytest.raises(cluecraft.InputError) as caught:
        cluecraft.rubrics("r2d2")
    assert str(caught.value) in session.said["bad answer"]


def test_the_prompt_teaches_the_loop(session):
    text = session.prompt.messages[0].content.text
    places = [text.index(step) for step in ("diurnal", "Look up", "2. Write", "Prove", "Mend")]
    assert places == sorted(places)


def test_many_calls_at_once_take_turns():
    running, counts = [], []

    def related(word, limit):
        running.append(word)
        counts.append(len(running))
        time.sleep(0.01)
        running.remove(word)
        return [SimpleNamespace(word=word)]

    async def drive():
        async with Client(build_server(Library._make([related] * len(Library._fields)))) as client:
            return await asyncio.gather(*(client.call_tool("related", {"word": w}) for w in words))

    words = list("abcdefghijkl")
    assert [result.content[0].text for result in finished(drive())] == words
    assert max(counts) <= CALLS_AT_ONCE
