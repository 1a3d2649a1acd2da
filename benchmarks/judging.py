"""Clue quality, by blind judges, beside the published clue for the same answer.

python -m benchmarks.judging sheet --shared PATH --seed N FOLDER [--answers 100] [--deep]
python -m benchmarks.judging score FOLDER

`sheet` writes FOLDER/sheet.txt. Each judge sees only that and `judging_brief.txt`, and writes
FOLDER/marks-NAME.txt: a line's number and its mark, on each line.
"""

import argparse
import json
import random
import re
from pathlib import Path
from statistics import mean, stdev

import numpy as np
from scipy.stats import spearmanr

from cluecraft.api.door import gathered
from cluecraft.build import published
from cluecraft.compiler.commands import generate
from cluecraft.core.errors import InputError
from cluecraft.corpus.associator import Associator
from lexicon.spelling import straightened

STOCK = re.compile(
    r"\b(new|novel|unfortunately|possibly|unusual(ly)?|involv(ing|ed)|regularly|initially|extremely)\b",
    re.IGNORECASE,
)


class Indifferent(Associator):
    """Finds no two words associated, which takes association out of every stage."""

    def matrix(self, ids_a, ids_b):
        return np.zeros((len(ids_a), len(ids_b)), np.float32)

    def pairs(self, ids_a, ids_b):
        return np.zeros(len(ids_a), np.float32)

    def related(self, word, n):
        return []


def plain(text):
    """One style of quotation mark and dash, and no enumeration."""
    text = re.sub(r"\s*\([\d,\- ]+\)\s*$", "", straightened(text))
    return re.sub(r"\s*[–—]\s*| -+ ", " – ", text).strip()


def clues_for(context, answer, limit, **options):
    try:
        return [clue.text for clue in generate(context, answer, limit, **options)]
    except InputError:
        return []


def drawn(shared, part, chance, count):
    """Answers, each with its published clue."""
    folder = shared / "clues"
    rows = (
        published.read_table(folder / "fresh.tsv")
        if part == "fresh"
        else published.with_wordplay(folder, "aside")
    )
    # A clue that refers to another, or runs on into one, cannot be judged alone.
    rows = {r["answer"]: r["clue"] for r in rows if not re.search(r"\d|\.\.|…", plain(r["clue"]))}
    return chance.sample(sorted(rows.items()), count)


def write_sheet(arguments):
    chance = random.Random(arguments.seed)
    context, apart = gathered(), gathered()
    vars(apart)["associator"] = Indifferent(**vars(context.associator))
    key = []
    for number, (answer, clue) in enumerate(
        drawn(arguments.shared, arguments.part, chance, arguments.answers + arguments.apart)
    ):
        whole = number < arguments.answers
        lists = {"ours": clues_for(context, answer, 5 if whole else 1)}
        if whole and lists["ours"]:
            lists["published"] = [clue]
            lists["deep"] = clues_for(context, answer, 5, deep=True) if arguments.deep else []
        if arguments.apart and lists["ours"]:
            lists["apart"] = clues_for(apart, answer, 1)
        key.append(
            {"answer": answer, **{name: list(map(plain, texts)) for name, texts in lists.items()}}
        )
    count = save_sheet(arguments.folder, key, chance)
    print(f"{count} clues; {sum(not row['ours'] for row in key)} of {len(key)} answers have none")


def save_sheet(folder, key, chance):
    """Each row of `key` has an answer and named lists of clues. Gives the number of lines."""
    lines = sorted(
        {
            (row["answer"], text)
            for row in key
            for name in row.keys() - {"answer"}
            for text in row[name]
        }
    )
    chance.shuffle(lines)
    folder.mkdir(exist_ok=True)
    (folder / "key.json").write_text(json.dumps({"answers": key, "lines": lines}))
    sheet = "".join(f"{at} {answer}: {text}\n" for at, (answer, text) in enumerate(lines, 1))
    (folder / "sheet.txt").write_text(sheet, encoding="utf-8")
    return len(lines)


def marked(folder):
    """The key, and for each line of the sheet the mark of each judge."""
    key = json.loads((folder / "key.json").read_text())
    lines = list(map(tuple, key["lines"]))
    judges = [
        {
            lines[int(at) - 1]: int(mark)
            for at, mark in map(str.split, path.read_text().splitlines())
        }
        for path in sorted(folder.glob("marks-*.txt"))
    ]
    return key, {line: [judge[line] for judge in judges] for line in lines}


def print_table(found, published):
    """`found` maps a title to its marks. All marks are by answer, then by judge."""
    print("| Clue | Mean | Against published | 3 or more | 4 or more | Unfair |")
    print("|---|--:|--:|--:|--:|--:|")
    for title, rows in found.items():
        marks = np.array(rows)
        gaps = marks.mean(axis=1) - np.mean(published, axis=1)
        shares = (f"{share.mean():.0%}" for share in (marks >= 3, marks >= 4, marks == 0))
        gap = f"{gaps.mean():+.2f} ± {gaps.std() / len(gaps) ** 0.5:.2f}"
        print(f"| {title} | {marks.mean():.2f} | {gap} | {' | '.join(shares)} |")


def score(arguments):
    key, marks = marked(arguments.folder)
    judges = next(iter(marks.values()))
    rows = [row for row in key["answers"] if "published" in row]

    def first(row, name):
        return marks[row["answer"], row[name][0]]

    def best(row, name):
        """Each judge's best, since a setter would choose for themselves."""
        return np.max([marks[row["answer"], text] for text in row[name]], axis=0).tolist()

    if gains := [
        mean(first(r, "ours")) - mean(first(r, "apart")) for r in key["answers"] if r.get("apart")
    ]:
        error = stdev(gains) / len(gains) ** 0.5
        print(f"association gains {mean(gains):.2f} ± {error:.2f} on {len(gains)} answers")
    if not rows:
        return
    print(f"{len(rows)} answers, {len(judges)} judges")
    found = {
        f"{name}, {pick.__name__}": [pick(row, name) for row in rows]
        for name in ("published", "ours", "deep")
        for pick in (first, best)[: 1 if name == "published" else 2]
        if rows[0][name]
    }
    print_table(found, found["published, first"])
    ours = [text for row in rows for text in row["ours"]]
    print(
        f"first-five clues with a stock word: {mean(bool(STOCK.search(text)) for text in ours):.0%}"
    )
    mix = [
        (row["answer"], row[name][place])
        for row in rows
        for name, place in (("published", 0), ("ours", 0), ("ours", -1))
    ]
    critic = gathered().critic.marks([text for _, text in mix])
    agreement = spearmanr(critic, [mean(marks[line]) for line in mix])[0]
    print(f"Spearman of the critic with the judges: {agreement:.2f}")
    if len(judges) == 2:
        print(f"between the judges: {spearmanr(*np.array([marks[line] for line in mix]).T)[0]:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("sheet", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shared", type=Path)
    parser.add_argument("--part", choices=("fresh", "aside"), default="fresh")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--answers", type=int, default=100)
    parser.add_argument("--deep", action="store_true")
    parser.add_argument(
        "--apart",
        type=int,
        default=0,
        metavar="N",
        help="also without association, and on N more answers",
    )
    arguments = parser.parse_args()
    (write_sheet if arguments.job == "sheet" else score)(arguments)


if __name__ == "__main__":
    main()
