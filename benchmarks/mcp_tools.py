"""Every MCP tool through the official client, beside the library call behind it, by the clock.

Run: python -m benchmarks.mcp_tools
"""

import asyncio
import os
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from mcp import Client, StdioServerParameters

import cluecraft
from benchmarks.lookups import WORDS
from benchmarks.speed import ANSWERS, LONG_CLUE, timed

ROUNDS = 3
SMALL, LARGE = {"answer": ANSWERS[3], "limit": 5}, {"answer": ANSWERS[15], "limit": 100}
PARSED = {"clue": "Daily vase in mug", "answer": "diurnal", "parse": "URN (vase) in DIAL (mug)"}
CALLS = {
    "rubrics": [SMALL, LARGE],
    "keywords": [SMALL, LARGE],
    "generate": [SMALL, LARGE],
    "cues": [{"word": "owl", "limit": 5}, {"word": "plant", "limit": 100, "reverse": True}],
    "indicators": [
        {"device": "hidden", "limit": 5},
        {"device": "anagram", "limit": 100, "theme": "ice cream, beach"},
    ],
    "find": [{"anagram": "panel", "limit": 5}, {"pattern": "*e*a*t*", "limit": 100}],
    "score": [{"word": "pen", "others": ["ink"]}, {"word": "pen", "others": WORDS * 12}],
    "related": [{"word": "pen", "limit": 5}, {"word": "water", "limit": 100}],
    "check": [PARSED, {"clue": LONG_CLUE, "answer": "sewer"}],
}


def library_call(name: str, arguments: dict) -> Callable[[], object]:
    if name == "score":
        return partial(cluecraft.score, arguments["word"], *arguments["others"])
    return partial(getattr(cluecraft, name), **arguments)


async def compare(client: Client, job: str, name: str, calls: list[dict]) -> None:
    """The calls are sent together, as a model may send them. The first round warms both sides."""
    served, direct = [], []
    for _ in range(1 + ROUNDS):
        start = perf_counter()
        results = await asyncio.gather(*(client.call_tool(name, each) for each in calls))
        served.append(perf_counter() - start)
        if failed := [result for result in results if result.is_error]:
            raise SystemExit(failed[0].content[0].text)
        direct.append(sum(timed(library_call(name, each)) for each in calls))
    tool, library = (1000 * median(times[1:]) for times in (served, direct))
    figures = f"{1000 * served[0]:.0f} | {tool:.1f} | {library:.1f} | {tool / library:.2f}"
    print(f"| `{name}`, {job} | {figures} |", flush=True)


async def main(home: str) -> None:
    os.environ["CLUECRAFT_HOME"] = home
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "cluecraft", "mcp"], env={"CLUECRAFT_HOME": home}
    )
    start = perf_counter()
    async with Client(server) as client:
        tools = (await client.list_tools()).tools
        print(f"The server starts in {perf_counter() - start:.2f} s.\n")
        print("| Tool | First, ms | Again, ms | Library, ms | Ratio |\n|---|--:|--:|--:|--:|")
        for tool in tools:
            for size, arguments in zip(("small", "large"), CALLS[tool.name], strict=True):
                await compare(client, size, tool.name, [arguments])
        together = [{"answer": word} for word in WORDS]
        await compare(client, f"{len(together)} at once", "keywords", together)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(scratch))
