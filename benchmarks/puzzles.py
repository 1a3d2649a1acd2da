"""How long a puzzle takes beside one `generate` process, and what drafting leaves unchanged."""

import argparse
import html
import io
import json
import os
import random
import re
import subprocess
import sys
import zipfile
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from xml.etree import ElementTree

import puz
import xdformat

import cluecraft
from lexicon.morphology.words import familiarity, piece_costs

PEER_RUNS = 2
PUBLISHED = (
    "ccw-cryptic-demo.ipuz",
    "guardian-cryptic-28283-boatman.ipuz",
    "kegler_cryptic_1.puz",
    "nyt1955-01-01.xd",
)


def seconds(*arguments: object) -> tuple[float, float]:
    """By the clock, and of processor time over all cores."""
    start, used = perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "cluecraft", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or done.stderr:
        raise SystemExit(done.stderr)
    return perf_counter() - start, sum(os.times()[2:4]) - used


def in_generate_processes(*arguments: object) -> str:
    """The peer runs on both sides of the command, so that the two meet the same load."""
    peer = [seconds("generate", "diurnal") for _ in range(PEER_RUNS)]
    clock, processor = seconds(*arguments)
    peer += [seconds("generate", "diurnal") for _ in range(PEER_RUNS)]
    peer_clock, peer_processor = map(median, zip(*peer, strict=True))
    return f"{clock / peer_clock:.1f} by the clock, {processor / peer_processor:.1f} of processor"


def lattice(side: int, seed: int = 0) -> str:
    """A filled grid with no clues, as .xd: lights of 5 and 7 letters, alternately checked."""
    chance = random.Random(seed)
    breaks = [(5, 13, 19), (7, 15, 21)]
    slots = []
    for line in range(0, side, 2):
        cuts = [-1, *(cut for cut in breaks[line // 2 % 2] if cut < side - 3), side]
        for before, after in pairwise(cuts):
            slots.append([(line, at) for at in range(before + 1, after)])
            slots.append([(at, line) for at in range(before + 1, after)])
    words = defaultdict(list)
    for word in sorted(piece_costs()):
        if familiarity(word.lower()) >= 3:
            words[len(word)].append(word)
    grid: dict[tuple[int, int], str] = {}
    placed: dict[int, str] = {}
    waiting = list(range(len(slots)))
    while waiting:
        at = waiting.pop(0)
        fits = re.compile("".join(grid.get(square, ".") for square in slots[at])).fullmatch
        if choices := [w for w in words[len(slots[at])] if fits(w) and w not in placed.values()]:
            placed[at] = chance.choice(choices)
        else:
            crossing = chance.choice(
                [other for other in placed if set(slots[other]) & set(slots[at])]
            )
            del placed[crossing]
            waiting[:0] = [at, crossing]
        grid = {
            s: letter
            for n, word in placed.items()
            for s, letter in zip(slots[n], word, strict=True)
        }
    rows = ("".join(grid.get((row, column), "#") for column in range(side)) for row in range(side))
    return "## Grid\n\n" + "\n".join(rows) + "\n"


def apart_from_clues(path: Path) -> tuple[object, list[str]]:
    """All that a file holds but its clues, then the clues, by readers that are not cluecraft's."""
    content = path.read_bytes()
    if path.suffix == ".puz":
        fields = vars(puz.load(content))
        return fields, fields.pop("clues")
    if path.suffix == ".ipuz":
        root = json.loads(content)
        clues = [clue for listed in root["clues"].values() for clue in listed]
        for clue in clues:
            clue.pop("explanation", None)
        return root, [html.unescape(clue.pop("clue")) for clue in clues]
    if path.suffix == ".xd":
        file = xdformat.xdfile(content.decode())
        return (file.headers, file.grid, file.notes), [text for _, text, _ in file.clues if text]
    if path.suffix in (".exolve", ".html"):
        clue = re.compile(r"(?m)^( +(?:\d+|\[\w\]) )(.*\(.*)$")
        texts = [
            html.unescape(re.sub(r"~\{|\}~", "", t)) for _, t in clue.findall(content.decode())
        ]
        return clue.sub(r"\1", content.decode()), texts
    if zipfile.is_zipfile(path):
        archive = zipfile.ZipFile(io.BytesIO(content))
        content = archive.read(archive.namelist()[0])
    tree = ElementTree.fromstring(content)
    texts = ["".join(element.itertext()) for element in tree.findall(".//{*}clue")]
    for element in tree.findall(".//{*}clue"):
        element.text = element.attrib["citation"] = element.attrib["format"] = ""
        element.attrib = dict(sorted(element.items()))
    return ElementTree.tostring(tree), texts


def round_trips(folder: Path, scratch: Path) -> None:
    devices: Counter[str] = Counter()
    for path in sorted(set(folder.iterdir()) - {folder / "MANIFEST.tsv"}):
        output = scratch / path.name
        try:
            result = cluecraft.puzzle_draft(path, output, redraft=True)
        except cluecraft.FileError as error:
            print(f"{path.name}: {str(error).partition(': ')[2]}")
            continue
        (before, old), (after, new) = apart_from_clues(path), apart_from_clues(output)
        drafts = [entry.draft for entry in result if entry.draft]
        others = [text for text in new if not any(draft.text in text for draft in drafts)]
        same = before == after and set(others) <= set(old) and len(new) - len(others) == len(drafts)
        checked = cluecraft.puzzle_check(output)
        verdicts = Counter(c.verdict for c, e in zip(checked, result, strict=True) if e.draft)
        devices.update(
            d for draft in drafts for d in {n.device for _, n in draft.rubric.walk() if n.parts}
        )
        devices["drafts"] += len(drafts)
        print(
            f"{path.name}: drafted {len(drafts)} of {len(result)}, {dict(verdicts)}; "
            f"rest unchanged: {same}; passes: {checked.passed}; "
            f"warnings: {dict(Counter(finding.code for finding in checked.findings))}"
        )
    total = devices.pop("drafts")
    print(
        f"of {total} drafts:", ", ".join(f"{d} {n / total:.0%}" for d, n in devices.most_common())
    )


def timings(folder: Path, scratch: Path) -> None:
    large = scratch / "25x25.xd"
    large.write_text(lattice(25))
    for path in (*(folder / name for name in PUBLISHED), large):
        output = scratch / f"timed{path.suffix}"
        draft = ("puzzle", "draft", path, "--redraft", "--force", "-o")
        jobs = {
            "draft": (*draft, output),
            "worksheet": (*draft, scratch / "sheet.html"),
            "check": ("puzzle", "check", output),
        }
        for name, job in jobs.items():
            print(f"{path.name} {name}: {in_generate_processes(*job)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--only", choices=["round-trips", "timings"])
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name, part in {"round-trips": round_trips, "timings": timings}.items():
            if arguments.only in (None, name):
                part(arguments.shared / "puzzles", Path(scratch))


if __name__ == "__main__":
    main()
