"""Recall of published cues among the first 50, on the part of the clues that was kept aside.

python -m benchmarks.cues --shared PATH [--sample FILE]
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cluecraft.build import published
from cluecraft.build.lexicon.definition_ends import words_in
from cluecraft.build.lexicon.mining import explained_pieces
from lexicon.cues.lookup import cues
from lexicon.spelling import letters_of
from lexicon.storage.files import rows

DEPTH = 50
SAMPLE_SIZE = 300

Pair = tuple[str, str]  # letters, and their published cue


@cache
def abbreviations() -> dict[str, list[str]]:
    """The standard cues of each short piece, the most used first."""
    found = defaultdict(list)
    for cue, letters, _, kind in sorted(rows("abbreviations.tsv"), key=lambda row: -float(row[2])):
        if kind == "standard":
            found[letters].append(cue)
    return dict(found)


def first_cues(letters: str, depth: int) -> list[str]:
    texts = [*abbreviations().get(letters, ()), *(cue.text for cue in cues(letters))]
    return list(dict.fromkeys(text.lower() for text in texts))[:depth]


def definitions(annotated: Iterable[published.Row]) -> list[Pair]:
    marked = ((row["answer"], each) for row in annotated for each in row["definition"].split("|"))
    return [
        (letters_of(answer), words[0])
        for answer, definition in marked
        if len(words := words_in(definition.lower())) == 1
    ]


def report(name: str, pairs: list[Pair]) -> None:
    shares = (
        sum(cue in first_cues(letters, depth) for letters, cue in pairs) / len(pairs)
        for depth in (10, DEPTH)
    )
    print("{:<44} {:5,}  first 10: {:.1%}  first 50: {:.1%}".format(name, len(pairs), *shares))


def write_sample(answers: list[str], path: Path, seed: int) -> None:
    """One of the first ten cues of each of 300 answers, without its score."""
    chance = random.Random(seed)
    lines = ["word\tcue\tneeds_say"]
    for letters in chance.sample([each for each in answers if cues(each)], SAMPLE_SIZE):
        cue = chance.choice(cues(letters, 10))
        lines.append(f"{cue.word}\t{cue.text}\t{'yes' if cue.example else ''}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--sample", type=Path, help="write a sample of cues for a blind judge")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    annotated = published.explained(options.shared / "clues", "annotated.tsv", "aside")
    pieces = [pair for row in annotated for pair in explained_pieces(row) if " " not in pair[1]]
    report("one-word definitions", definitions(annotated))
    seen = {
        letters_of(row["answer"]) for row in published.plain(options.shared / "clues", "tuning")
    }
    unseen = [pair for pair in definitions(annotated) if pair[0] not in seen]
    report("the same, answers in no plain clue learnt from", unseen)
    report("one-word cues, pieces of 3 letters or more", [p for p in pieces if len(p[0]) > 2])
    report("one-word cues, shorter pieces", [p for p in pieces if len(p[0]) <= 2])
    if options.sample:
        answers = sorted({letters_of(row["answer"]) for row in annotated})
        write_sample(answers, options.sample, options.seed)


if __name__ == "__main__":
    main()
