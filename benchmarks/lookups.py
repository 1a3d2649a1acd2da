"""Processor time of the look-ups, warm, and of `find` as a ratio to a regex over the same words.

Run: python benchmarks/lookups.py [WORD_LIST]
"""

import os
import re
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cluecraft
from lexicon.storage.tables import keyed

WORDS = ["teacher", "diurnal", "orchestra", "plane", "strain", "carpenter", "relations", "sailor"]
THEMES = ["kitchen", "football", "chess", "Shakespeare", "ship", "law", "music", "garden"]


def blanked(word):
    return "".join("?" if at % 2 else letter for at, letter in enumerate(word))


SEARCHES = {
    "pattern": lambda word: {"pattern": blanked(word)},
    "pattern with runs": lambda word: {"pattern": "*".join(["", *word[:4], ""])},
    "enumeration": lambda word: {"pattern": f"3,{len(word)}"},
    "containing": lambda word: {"containing": word[1:3]},
    "hidden": lambda word: {"hidden": word[1:5]},
    "anagram": lambda word: {"anagram": word},
    "anagram, 2 spare, 2 away": lambda word: {"anagram": word, "spare": 2, "take_away": 2},
}


def milliseconds(function, *arguments, **options):
    start = process_time()
    function(*arguments, **options)
    return 1000 * (process_time() - start)


def report(name, times, scan=None):
    ratio = f"{scan / median(times):8.1f} times as fast as the scan" if scan else ""
    print(f"{name:34} median {median(times):6.1f} ms, worst {max(times):6.1f}{ratio}")


def main(settings):
    first = milliseconds(cluecraft.find, anagram="warm", settings=settings)
    print(f"first find in a process: {first:.0f} ms")
    keys = "\n".join(key for key, _ in keyed("entries").items())
    regexes = [f"(?m)^{blanked(word).replace('?', '.')}$" for word in WORDS]
    scan = median(milliseconds(re.findall, regex, keys) for regex in regexes)
    print(f"regex scan of {len(keys.split()):,} entries: {scan:.1f} ms")
    for name, search in SEARCHES.items():
        times = [milliseconds(cluecraft.find, settings=settings, **search(w)) for w in WORDS]
        report(f"find: {name}", times, scan)
    cluecraft.indicators("anagram", theme="weather", settings=settings)
    for name, function, words, options in (
        ("indicators anagram, new theme", cluecraft.indicators, ["anagram"] * len(THEMES), {}),
        ("indicators hidden, same theme", cluecraft.indicators, ["hidden"] * len(THEMES), {}),
        ("cues, same theme", cluecraft.cues, WORDS, {}),
        ("cues --reverse, same theme", cluecraft.cues, WORDS, {"reverse": True}),
    ):
        times = [
            milliseconds(function, word, 50, theme=theme, settings=settings, **options)
            for word, theme in zip(words, THEMES, strict=True)
        ]
        report(name, times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "settings.toml")
        lists = [str(Path(name).absolute()) for name in sys.argv[1:]]
        file.write_text(f"word_lists = {lists!r}", encoding="utf-8")
        main(cluecraft.load_settings(file, home=home))
