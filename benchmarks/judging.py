"""Blind judging of clues: write sheets for judges, record their marks, and report.

    python -m benchmarks.judging write FOLDER --shared PATH
    python -m benchmarks.judging record FOLDER
    python -m benchmarks.judging

Each sheet, FOLDER/sheets/NAME.txt, opens with its instructions and goes to a different judge, who
sees nothing else and writes NAME.marks beside it. Recorded marks hold no published clue.
"""

import argparse
import json
import random
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.build.published import explained, read_table
from cluecraft.compiler.commands import make_expansions, make_request
from cluecraft.compiler.keywords.rubric_features import weights
from cluecraft.compiler.surface.drafts import Writer
from cluecraft.corpus.associator import Associator

LABELS = Path(__file__).parent / "labels"
ANSWERS = 100
COMPARISONS = 300
INSTRUCTIONS = {
    "quality": "Solve each cryptic clue to its answer. Mark it 0 if it is unfair: false or "
    "unsignalled wordplay, a wrong definition or synonym, an idle word. Mark it 1 if it is fair "
    "but does not read as natural English. Mark it 2 if it is fair and natural, so that a setter "
    "would keep it or lightly edit it.",
    "published": "In each pair one clue was published in a newspaper and one was written by a "
    "program. Mark the pair A or B for the published one.",
    "association": "Each pair has two cryptic clues for one answer. Mark it A or B for the one "
    "with the more coherent and natural surface, which a setter would rather keep.",
}


class NoAssociation(Associator):
    def matrix(self, ids_a, ids_b):
        return np.zeros((len(ids_a), len(ids_b)), np.float32)

    def related(self, word, n):
        return []


def first_without_association(answer: str) -> str | None:
    request = make_request(gathered(), answer, {})
    request = replace(request, associator=NoAssociation(**vars(request.associator)))
    clues = Writer(request, make_expansions(request, 10, None), weights("clues")).clues()
    return next((clue.text for clue in clues), None)


def write(folder: Path, shared: Path, seed: int) -> None:
    chance = random.Random(seed)
    published = {
        r["answer"]: r["clue"] for r in explained(shared / "clues", "annotated.tsv", "aside")
    }
    items = defaultdict(list)

    def add_pair(sheet: str, answer: str, ours: str, other: str) -> None:
        side = chance.choice("AB")
        first, second = (ours, other) if side == "A" else (other, ours)
        shown = f"{answer}\n  A: {first}\n  B: {second}".replace("’", "'")
        items[sheet].append({"shown": shown, "answer": answer, "clue": ours, "key": side})

    for number, answer in enumerate(chance.sample(sorted(published), len(published))):
        clues = [clue.text for clue in cluecraft.generate(answer)[:5]]
        for rank, text in enumerate(clues or [""], 1) if number < ANSWERS else ():
            shown = f"{answer}: {text or '(no clue; mark 0)'}"
            items["quality"].append({"shown": shown, "answer": answer, "clue": text, "key": rank})
        if clues and len(items["published"]) < ANSWERS:
            add_pair("published", answer, clues[0], published[answer])
        if clues and (other := first_without_association(answer)) not in (None, clues[0]):
            add_pair("association", answer, clues[0], other)
        if len(items["association"]) == COMPARISONS:
            break
    chance.shuffle(items["quality"])
    (folder / "sheets").mkdir(parents=True)
    (folder / "key.json").write_text(json.dumps(items))
    for name, listed in items.items():
        lines = [f"{number}. {item['shown']}" for number, item in enumerate(listed, 1)]
        top = f"{INSTRUCTIONS[name]} Write one line for each item: its number, a space, its mark."
        (folder / "sheets" / f"{name}.txt").write_text("\n".join([top, "", *lines, ""]))


def record(folder: Path) -> None:
    for name, listed in json.loads((folder / "key.json").read_text()).items():
        marks = dict(re.findall(r"(\d+)\W+(\w)", (folder / "sheets" / f"{name}.marks").read_text()))
        rows = [
            f"{item['answer']}\t{item['clue']}\t{item['key']}\t{marks[str(number)]}\n"
            for number, item in enumerate(listed, 1)
        ]
        (LABELS / f"{name}.tsv").write_text("answer\tclue\tkey\tmodel_label\n" + "".join(rows))


def report() -> None:
    quality, published, association = (read_table(LABELS / f"{n}.tsv") for n in INSTRUCTIONS)
    firsts = [row for row in quality if row["key"] == "1"]
    fair = sum(row["model_label"] != "0" for row in firsts)
    kept = {row["answer"] for row in quality if row["model_label"] == "2"}
    spotted = sum(row["model_label"] != row["key"] for row in published)
    won = sum(row["model_label"] == row["key"] for row in association)
    print("All marks are model-labelled.")
    print(f"first clue is fair: {fair} of {len(firsts)} answers")
    print(f"  (answers with no clue, counted as unfair: {sum(not r['clue'] for r in firsts)})")
    print(f"a fair and natural clue in the first five: {len(kept)} of {len(firsts)}")
    print(f"the judge spots the published clue: {spotted} of {len(published)}")
    print(f"ranking with association beats ranking without: {won} of {len(association)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", nargs="?", choices=["write", "record"])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--shared", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.action == "write":
        return write(arguments.folder, arguments.shared, arguments.seed)
    if arguments.action == "record":
        record(arguments.folder)
    return report()


if __name__ == "__main__":
    main()
