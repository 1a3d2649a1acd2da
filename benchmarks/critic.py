"""The critic's agreement with blind judges, on a mix of drafts and good clues.

python -m benchmarks.critic sheet FOLDER --good WRITER_FOLDER
python -m benchmarks.critic score FOLDER

The good clues are the published and model-written ones of a run of `benchmarks.writer`. Each answer
also has three of our first hundred drafts. The sheet is judged as `benchmarks.judging` says.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from benchmarks.judging import clues_for, marked, plain, save_sheet
from cluecraft.api.door import gathered


def write_sheet(folder: Path, good: Path) -> None:
    chance, context = random.Random(0), gathered()
    key = json.loads((good / "key.json").read_text())["answers"]
    for row in key:
        drafts = clues_for(context, row["answer"], 100)
        row["drafts"] = list(map(plain, chance.sample(drafts, min(3, len(drafts)))))
    print(save_sheet(folder, key, chance), "clues")


def score(folder: Path) -> None:
    key, marks = marked(folder)
    drafts = {(row["answer"], text) for row in key["answers"] for text in row["drafts"]}
    for name, lines in (
        ("all", [*marks]),
        ("drafts", [*drafts]),
        ("good", [*marks.keys() - drafts]),
    ):
        judged = np.array([marks[line] for line in lines])
        ours = gathered().critic.marks([text for _, text in lines])
        print(
            f"{name}: {len(lines)} clues; Spearman {spearmanr(ours, judged.mean(axis=1))[0]:.2f}, "
            f"between judges {spearmanr(*judged.T)[0]:.2f}; "
            f"mean mark {ours.mean():.2f}, judges' {judged.mean():.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("sheet", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--good", type=Path)
    arguments = parser.parse_args()
    if arguments.job == "sheet":
        write_sheet(arguments.folder, arguments.good)
    else:
        score(arguments.folder)


if __name__ == "__main__":
    main()
