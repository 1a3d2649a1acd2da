"""Every command and its library function, on small and large inputs, as ratios to a peer.

The peer is a process that imports nltk and looks up one WordNet word, so nltk must be able to find
WordNet (set NLTK_DATA). The peers for indexing, counting and anagrams are in `association_speed`
and `anagrams`, which --peers runs too.
"""

import argparse
import lzma
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import cluecraft
from benchmarks.clues import aside_answers
from benchmarks.lookups import blanked
from benchmarks.puzzles import lattice
from cluecraft.build.published import plain
from lexicon.spelling import letters_of

PROGRAM = Path(sys.executable).with_name("cluecraft")
ANSWERS = {
    3: "owl",
    8: "pavement",
    15: "procrastination",
    30: "a rolling stone gathers no moss at all",
}
LONG_CLUE = (
    "Old soldier in charge of a small group of men going round the eastern part of the city with "
    "a new leader, perhaps, is not about to make a point"
)
MILLION_WORDS = 6_000_000  # bytes
BATCHES = (
    "generate",
    "keywords",
    "rubrics",
    "check",
    "cues",
    "indicators",
    "find",
    "related",
    "score",
)
SIGNALLED = ("anagram", "container", "deletion", "hidden", "reversal")


def timed(job: Callable[[], object], rounds: int = 1) -> float:
    def once() -> float:
        start = perf_counter()
        job()
        return perf_counter() - start

    return median(once() for _ in range(rounds))


def process(*command: object) -> None:
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise SystemExit(done.stderr)


def python(code: str) -> float:
    return timed(partial(process, sys.executable, "-c", code), 5)


class Report:
    def __init__(self) -> None:
        self.peer = python("from nltk.corpus import wordnet; wordnet.synsets('dog')")
        print(f"The nltk look-up takes {self.peer:.2f} s.\n")
        print("| Job | Command, s | Over nltk | Library, ms |\n|---|--:|--:|--:|")

    def row(self, job: str, arguments: list, call: Callable | None, rounds: int = 3) -> None:
        seconds = timed(partial(process, PROGRAM, *arguments), rounds)
        library = f"{1000 * timed(call, rounds):.1f}" if call else ""
        print(f"| {job} | {seconds:.2f} | {seconds / self.peer:.2f} | {library} |", flush=True)


def single_commands(report: Report, scratch: Path) -> None:
    for name in ("generate", "keywords", "rubrics", "cues"):
        for letters, answer in ANSWERS.items():
            call = partial(getattr(cluecraft, name), answer)
            report.row(f"`{name}`, {letters} letters", [name, answer], call)
    for size, clue in (("3", "Drain fresh ewers"), ("30", LONG_CLUE)):
        call = partial(cluecraft.check, clue, "sewer")
        report.row(f"`check`, {size} words", ["check", clue, "sewer"], call)
    report.row("`score`", ["score", "pen", "ink"], partial(cluecraft.score, "pen", "ink"))
    report.row("`related`", ["related", "pen"], partial(cluecraft.related, "pen"))
    report.row("`calibrate`", ["calibrate"], cluecraft.calibrate, 1)
    report.row("`corpora`", ["corpora"], cluecraft.corpora)
    for side in (15, 25):
        grid, drafted = scratch / f"{side}.xd", scratch / f"{side}-drafted.xd"
        grid.write_text(lattice(side))
        arguments = ["puzzle", "draft", grid, "-o", drafted, "--force"]
        call = partial(cluecraft.puzzle_draft, grid)
        report.row(f"`puzzle draft`, {side}×{side}", arguments, call, 1)
        call = partial(cluecraft.puzzle_check, drafted)
        report.row(f"`puzzle check`, {side}×{side}", ["puzzle", "check", drafted], call, 1)


def batches(report: Report, shared: Path, scratch: Path, names: Sequence[str], size: int) -> None:
    """The library's time is for a plain loop over the lines, on one core."""
    answers = aside_answers(shared, size, seed=1)
    rows = {name: [[answer] for answer in answers] for name in BATCHES}
    rows["find"] = [[blanked(letters_of(answer))] for answer in answers]
    rows["indicators"] = [[device] for device in islice(cycle(SIGNALLED), size)]
    rows["score"] = [[*pair] for pair in zip(answers, answers[::-1], strict=True)]
    rows["check"] = [[r["clue"], r["answer"]] for r in plain(shared / "clues", "aside")[:size]]
    for name in names:
        path = scratch / "batch.txt"
        path.write_text("\n".join(map("\t".join, rows[name])), encoding="utf-8")
        loop = partial(each_line, getattr(cluecraft, name), rows[name])
        report.row(f"`{name}`, batch of {size:,}", [name, "--json", "--from", path], loop, 1)


def each_line(function: Callable, rows: list[list[str]]) -> None:
    for cells in rows:
        with suppress(cluecraft.InputError):
            function(*cells)


def corpora(report: Report, shared: Path, scratch: Path, whole: bool) -> None:
    small = scratch / "million.jsonl"
    with lzma.open(next((shared / "corpus").glob("simplewiki*"))) as source:
        small.write_bytes(b"".join(source.readlines(MILLION_WORDS)))
    sizes = {"1": [small], "93": sorted((shared / "corpus").glob("*.xz")) if whole else []}
    gold, names = shared / "gold" / "wordsim353.tsv", (f"corpus{number}" for number in count())
    cluecraft.index(small, name=next(names))  # Compiles the kernels, which happens once an install.
    for size, sources in sizes.items():
        if not sources:
            continue
        name = next(names)
        words, chosen = f"{size} million words", ["--corpus", name]
        call = partial(cluecraft.index, *sources, name=next(names), tables=False)
        arguments = ["index", *sources, "--name", name, "--no-tables"]
        report.row(f"`index --no-tables`, {words}", arguments, call, 1)
        call = partial(cluecraft.score, "pen", "ink", corpus=name, measure="csr")
        arguments = ["score", "pen", "ink", *chosen, "--measure", "csr"]
        report.row(f"`score`, {words}", arguments, call)
        call = partial(cluecraft.calibrate, name)
        report.row(f"`calibrate`, {words}", ["calibrate", *chosen], call, 1)
        call = partial(cluecraft.evaluate, gold, corpus=name)
        report.row(f"`evaluate`, {words}", ["evaluate", gold, *chosen], call, 1)


def start_up(report: Report, shared: Path) -> None:
    imports = python("import typer, rich.console")
    helping = timed(partial(process, PROGRAM, "--help"), 9)
    print(f"\n`--help` over importing typer and rich: {helping / imports:.2f}")
    answers = [a for a in aside_answers(shared, 60, seed=2) if len(letters_of(a)) <= 15]
    times = [timed(partial(process, PROGRAM, "generate", a)) / report.peer for a in answers]
    print(f"`generate` over nltk, {len(times)} answers: median {median(times):.3f}", end=", ")
    print(f"worst {max(times):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--quick", action="store_true", help="skip batches and the whole corpus")
    parser.add_argument("--peers", action="store_true", help="race tantivy, an and wordplay too")
    parser.add_argument("--batches", nargs="+", choices=BATCHES, help="time these batches alone")
    parser.add_argument("--lines", type=int, default=1000, help="in each batch")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ["CLUECRAFT_HOME"] = scratch
        report = Report()
        if arguments.batches:
            batches(report, arguments.shared, Path(scratch), arguments.batches, arguments.lines)
            return
        single_commands(report, Path(scratch))
        if not arguments.quick:
            batches(report, arguments.shared, Path(scratch), BATCHES, arguments.lines)
        corpora(report, arguments.shared, Path(scratch), not arguments.quick)
        start_up(report, arguments.shared)
    for module in ("association_speed", "anagrams") if arguments.peers else ():
        command = [sys.executable, "-m", f"benchmarks.{module}", "--shared", arguments.shared]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
