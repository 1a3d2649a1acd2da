import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import cluecraft

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "cluecraft-extras"


def python(site, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(site)}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )


def command(site, *arguments):
    done = python(site, "-m", "cluecraft", *arguments, "--json")
    # A fresh install says that it is compiling.
    warnings = [line for line in done.stderr.splitlines() if not line.startswith("Compiling")]
    assert (done.returncode, warnings) == (0, [])
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("example")
    source = shutil.copytree(EXAMPLE, root / "source")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    done = python("", "-m", "pip", "install", *offline, "--target", root / "site", source)
    assert done.returncode == 0, done.stderr
    return root / "site"


def test_the_example_device_writes_clues_that_check_reads(desk, installed):
    clue = command(installed, "generate", "lead", "--device", "end-swap")["clues"][0]
    assert (clue["rubric"]["device"], clue["rubric"]["parts"][0]["letters"]) == ("end-swap", "DEAL")
    assert "ends" in clue["text"] and clue["annotation"].endswith("with ends swapped")
    checked = command(installed, "check", clue["text"], "lead")
    assert checked["verdict"] == "sound"
    assert checked["readings"][0]["rubric"]["device"] == "end-swap"


def test_the_example_cues_are_inflected_and_known_to_check(desk, installed):
    cues = command(installed, "cues", "pockets", "-n", "500")["cues"]
    assert ("sky rockets", "plugin:rhyming-slang") in [(c["text"], c["relation"]) for c in cues]
    clue = "Frog and toad from Dora, confused"
    assert command(installed, "check", clue, "road")["verdict"] == "sound"
    assert cluecraft.check(clue, "road").verdict != "sound"


def test_the_example_measure_scores_an_indexed_corpus(desk, installed):
    desk.write("text/a.txt", "The coffee mug fell.")
    for name in "bcd":
        desk.write(f"text/{name}.txt", f"We like coffee, said {name}.")
    for name in "ef":
        desk.write(f"text/{name}.txt", f"A mug broke, said {name}.")
    done = python(installed, "-m", "cluecraft", "index", "text", "--name", "tiny", "--no-tables")
    assert done.returncode == 0, done.stderr
    options = ["--corpus", "tiny", "--measure", "overlap"]
    assert command(installed, "score", "coffee", "mug", *options)["score"] == pytest.approx(
        1 / 3, abs=1e-3
    )


BROKEN = """
import sys
from cluecraft import Device, Fodder, Indicator, Node

class Sound(Device):
    name = "sound"
    indicators = (Indicator("soundly", name),)
    def results(self, action, parts, accent):
        return [parts[0][1:] + parts[0][0]]
    def find(self, letters, search, whole):
        if way := search.piece(letters[-1] + letters[:-1]):
            yield way[0], Node(self.name, letters, (way[1],))

def broken(name, **members):
    members = {"name": name, "indicators": (Indicator("soundly", name),)} | members
    globals()[name] = type(name, (Sound,), members)

def literal(text, letters):
    return (Node("literal", letters, cue=text),)

broken("raises", find=lambda *_: 1 / 0)
broken("exits", find=lambda *_: sys.exit("bye"))
broken("rubbish", find=lambda *_: [(1.0, "EARTH")])
broken("nan", find=lambda s, *a: [(float("nan"), n) for _, n in Sound.find(s, *a)])
broken("lies", find=lambda s, l, *_: [(0, Node(s.name, l, literal("moon", "MOON")))])
broken("misspells", find=lambda s, l, *_: [(0, Node(s.name, l, literal("moon", l[-1] + l[:-1])))])
broken("impostor", find=lambda s, l, *_: [(0, Node("anagram", l, literal("moon", "MOON")))])
broken("shapeless", shapes=lambda *_: [(3,)])
broken("mute", annotate=lambda *_: None)
broken("numbers", results=lambda *_: [1])
broken("costly", costs="dear")
broken("unsignalled", indicators=("soundly",))
broken("needy", __init__=lambda self, what: None)
broken("anagram")
function = len

def halting():
    yield "earth", "half-read cue"
    raise OSError("offline")
def loose():
    return ["earth"]
def digits():
    return [("r2d2", "droid")]
table = {}
"""
DEVICES = "raises exits rubbish nan lies misspells impostor shapeless mute numbers costly"
DEVICES += " unsignalled needy anagram function absent"
SOURCES = "halting loose digits table"
USE = """
import cluecraft
for _ in range(2):
    clues = cluecraft.generate("earth", 3)
    cluecraft.check("Soundly, heart for planet", "earth")
print(len(clues), *{node.device for r in cluecraft.rubrics("earth", 500) for _, node in r.walk()})
print(*(cue.text for cue in cluecraft.cues("earth")))
"""


def package(devices, sources=""):
    points = [("devices", devices), ("cues", sources)]
    listed = "".join(
        f"[cluecraft.{group}]\n" + "".join(f"{name} = odd:{name}\n" for name in names.split())
        for group, names in points
    )
    return {
        "odd.py": BROKEN,
        "odd-1.dist-info/METADATA": "Name: odd\nVersion: 1\n",
        "odd-1.dist-info/entry_points.txt": listed,
    }


def test_each_broken_plugin_is_named_once_and_skipped(desk):
    for name, content in package(f"Sound {DEVICES}", SOURCES).items():
        desk.write(f"site/{name}", content)
    done = python(desk.folder / "site", "-c", USE)
    named = [line.split("'")[1] for line in done.stderr.splitlines()]
    assert sorted(named) == sorted(f"{DEVICES} {SOURCES}".split()), done.stderr
    (count, *used), cues = done.stdout.splitlines()[0].split(), done.stdout.splitlines()[1]
    assert int(count) > 0 and "sound" in used and set(used) & set(named) == {"anagram"}
    assert "half-read" not in cues


def test_a_plugin_in_a_zip_file_is_found(desk):
    with zipfile.ZipFile("site.zip", "w") as archive:
        for name, content in package("Sound").items():
            archive.writestr(name, content)
    found = command(desk.folder / "site.zip", "rubrics", "earth", "--device", "sound")
    assert found["rubrics"][0]["parts"][0]["letters"] == "HEART"
