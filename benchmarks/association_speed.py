"""Indexing and pair counting beside tantivy and nltk, and look-ups in the bundled tables."""

import argparse
import json
import lzma
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import orjson
import tantivy

import cluecraft
from association.scoring import WordPair
from cluecraft.api.calibrating import sets_named
from cluecraft.api.door import in_force
from cluecraft.corpus.associator import associator

NLTK_TOKENS = 200_000


def best_of(rounds: int, job: Callable[[], object]) -> tuple[float, float]:
    """The least wall-clock and processor seconds. The second still holds on a busy machine."""
    times = []
    for _ in range(rounds):
        wall, processor = time.perf_counter(), time.process_time()
        job()
        times.append((time.perf_counter() - wall, time.process_time() - processor))
    return min(wall for wall, _ in times), min(processor for _, processor in times)


def compare(title: str, ours: tuple[float, float], theirs: tuple[float, float]) -> None:
    print(
        f"{title}: {ours[0]:.3f} s against {theirs[0]:.3f} s, {theirs[0] / ours[0]:.2f} times as "
        f"fast ({theirs[1] / ours[1]:.2f} by processor time: {ours[1]:.3f} s, {theirs[1]:.3f} s)"
    )


def uncompressed(shared: Path, folder: Path, words: int | None = None) -> Path:
    """The corpus, or about so many words of it, from the start of each file by its size."""
    folder.mkdir()
    paths = sorted((shared / "corpus").glob("*.jsonl.xz"))
    total = sum(path.stat().st_size for path in paths)
    for path in paths:
        with lzma.open(path) as packed, (folder / path.stem).open("wb") as plain:
            if words is None:
                shutil.copyfileobj(packed, plain)
                continue
            left = words * path.stat().st_size / total
            while left > 0 and (line := packed.readline()):
                plain.write(line)
                left -= line.count(b" ")
    return folder


def texts(folder: Path) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        with path.open("rb") as lines:
            yield from (orjson.loads(line)["text"] for line in lines)


def tantivy_index(corpus: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    schema = tantivy.SchemaBuilder().add_text_field("text").build()
    writer = tantivy.Index(schema, str(folder)).writer(1 << 30, os.cpu_count() or 1)
    for text in texts(corpus):
        writer.add_document(tantivy.Document(text=text))
    writer.commit()
    writer.wait_merging_threads()


def tantivy_counter(folder: Path, pairs: list[WordPair]) -> Callable[[], object]:
    """One window of 20 words, by a sloppy phrase query."""
    index = tantivy.Index.open(str(folder))
    searcher = index.searcher()

    def count() -> object:
        queries = (tantivy.Query.phrase_query(index.schema, "text", [*p], 20) for p in pairs)
        return [searcher.search(query, 1, count=True).count for query in queries]

    return count


def nltk_beside_ours(corpus: Path, scratch: Path, pairs: list[WordPair]) -> None:
    """nltk counts every pair in memory, so it gets a sample: from text to PMI within 20 words."""
    from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder

    sample, size = scratch / "sample.jsonl", 0
    with sample.open("w") as file:
        for text in texts(corpus):
            print(json.dumps({"text": text}), file=file)
            if (size := size + len(text.split())) >= NLTK_TOKENS:
                break

    def theirs() -> object:
        lines = sample.read_text().splitlines()
        words = [word for line in lines for word in json.loads(line)["text"].lower().split()]
        finder = BigramCollocationFinder.from_words(words, window_size=21)
        return [finder.score_ngram(BigramAssocMeasures.pmi, *pair) for pair in pairs]

    def ours() -> object:
        cluecraft.index(sample, name="sample", tables=False, force=True)
        return cluecraft.score_pairs(pairs, corpus="sample", measure="pmi")

    compare(f"{size:,} words to PMI, beside nltk", best_of(2, ours), best_of(1, theirs))


def look_ups(rounds: int) -> None:
    x, y = np.random.default_rng(0).integers(0, 30_000, (2, 2_000_000))
    for measure in ("russian-doll", "blend"):
        tables = associator(in_force(), "bundled", measure)
        _, pairs = best_of(rounds, lambda tables=tables: tables.pairs(x, y))
        _, matrix = best_of(rounds, lambda tables=tables: tables.matrix(x[:1200], y[:1200]))
        print(
            f"{measure} look-ups on one core: {len(x) / pairs / 1e6:.1f} million pairs a second; "
            f"1,200 by 1,200 in {1000 * matrix:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--words", type=int, help="a sample of about this size")
    arguments = parser.parse_args()
    rounds, sets = arguments.rounds, sets_named("hardcastle")
    pairs = [*sets.matches, *sets.mismatches]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["CLUECRAFT_HOME"] = name
        corpus = uncompressed(arguments.shared, scratch / "plain", arguments.words)
        peer = scratch / "tantivy"
        compare(
            "index, beside tantivy",
            best_of(rounds, lambda: cluecraft.index(corpus, name="all", tables=False, force=True)),
            best_of(rounds, lambda: tantivy_index(corpus, peer)),
        )
        theirs = sum(path.stat().st_size for path in peer.iterdir())
        print(f"size: {cluecraft.corpora()[1].bytes / 1e6:.1f} MB against {theirs / 1e6:.1f} MB")

        def scoring(measure: str) -> tuple[float, float]:
            job = lambda: cluecraft.score_pairs(pairs, corpus="all", measure=measure)  # noqa: E731
            return best_of(10 * rounds, job)

        doll = scoring("russian-doll")
        sloppy = best_of(10 * rounds, tantivy_counter(peer, pairs))
        compare(f"Russian Doll on {len(pairs):,} pairs, beside tantivy", doll, sloppy)
        compare("CSR, beside Russian Doll", scoring("csr"), doll)
        nltk_beside_ours(corpus, scratch, pairs)
        look_ups(rounds)


if __name__ == "__main__":
    main()
