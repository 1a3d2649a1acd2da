"""Time and peak memory of `cluecraft index`: with tables, at ten times the size, and as the BNC."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from functools import cache
from pathlib import Path

from benchmarks.association_speed import texts, uncompressed
from lexicon.morphology.lemmas import lemma

CASES = ("once", "tenfold", "bnc", "tables")


def timed(title: str, *arguments: object) -> None:
    command = [sys.executable, "-m", "cluecraft", "index", "--name", title, *map(str, arguments)]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 and process.stdout
    print(process.stdout.readline().strip())
    print(
        f"  {time.perf_counter() - start:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s of "
        f"processor time, {usage.ru_maxrss / 2**20:.2f} GB at most",
        flush=True,
    )


@cache
def marked_up(word: str) -> str:
    return f'<w c5="NN1" hw="{lemma(word)}" pos="SUBST">{word} </w>'


def as_bnc(text: str) -> str:
    def sentence(words: str) -> str:
        marked = map(marked_up, re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", words))
        return f'<s>{"".join(marked)}<c c5="PUN">.</c></s>\n'

    paragraphs = ("".join(map(sentence, part.split(". "))) for part in text.split("\n\n"))
    return f"<bncDoc><teiHeader/><wtext><p>{'</p><p>'.join(paragraphs)}</p></wtext></bncDoc>"


def bnc_zip(corpus: Path, path: Path) -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number, text in enumerate(texts(corpus)):
            archive.writestr(f"Texts/{number // 1000:02}/{number:05}.xml", as_bnc(text))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--case", choices=CASES, action="append")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["CLUECRAFT_HOME"] = name
        corpus = uncompressed(arguments.shared, Path(name, "plain"))
        for case in arguments.case or CASES:
            sources = [corpus] * (10 if case == "tenfold" else 1)
            if case == "bnc":
                sources = [bnc_zip(corpus, Path(name, "2554.zip"))]
            timed(case, *sources, *([] if case == "tables" else ["--no-tables"]))


if __name__ == "__main__":
    main()
