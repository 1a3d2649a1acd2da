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

import cluecraft
from benchmarks.association_speed import best_of, texts, uncompressed
from lexicon.morphology.lemmas import lemma

CASES = ("once", "tenfold", "bnc", "tables")
NLTK_BYTES = 10 << 20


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


def bnc_beside_nltk(zipped: Path, scratch: Path) -> None:
    """Processor time a word, once started. nltk only reads, and gets a share of the texts."""
    import nltk.data
    from nltk.corpus.reader import BNCCorpusReader

    def index() -> int:
        return cluecraft.index(zipped, name="warm", tables=False, force=True).tokens

    words = index()
    ours = best_of(1, index)[1] / words
    with zipfile.ZipFile(zipped) as archive:
        entries = archive.infolist()
        step = 1 + sum(entry.file_size for entry in entries) // NLTK_BYTES
        archive.extractall(scratch, entries[::step])
    nltk.data.path.append(str(scratch))
    reader = BNCCorpusReader(str(scratch), r".*\.xml", lazy=False)
    start = time.process_time()
    read = sum(word != "." for word in reader.words(stem=True))
    theirs = (time.process_time() - start) / read
    print(
        f"  {ours * 1e6:.2f} s a million words, unzipped and indexed; nltk's reader "
        f"{theirs * 1e6:.1f} s, on {read:,} words: {theirs / ours:.0f} times as fast"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--case", choices=CASES, action="append")
    parser.add_argument("--words", type=int, help="a sample of about this size")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["CLUECRAFT_HOME"] = name
        corpus = uncompressed(arguments.shared, Path(name, "plain"), arguments.words)
        # A child inherits this process's peak memory, which the BNC case raises.
        for case in sorted(arguments.case or CASES, key=CASES.index):
            sources = [corpus] * (10 if case == "tenfold" else 1)
            if case == "bnc":
                sources = [bnc_zip(corpus, Path(name, "2554.zip"))]
            timed(case, *sources, *([] if case == "tables" else ["--no-tables"]))
            if case == "bnc":
                bnc_beside_nltk(sources[0], Path(name, "unzipped"))


if __name__ == "__main__":
    main()
