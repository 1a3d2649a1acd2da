"""Coverage, truth and mix of the clues for published answers that were kept aside."""

import argparse
import contextlib
import io
import json
import os
import random
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cluecraft
from cluecraft.build.published import with_wordplay
from cluecraft.cli.batch import print_json
from tests import oracle


def aside_answers(shared: Path, count: int, seed: int = 0) -> list[str]:
    rows = with_wordplay(shared / "clues", "aside")
    answers = sorted({row["answer"] for row in rows if not any(map(str.isdigit, row["answer"]))})
    return random.Random(seed).sample(answers, count)


def examined(answer: str) -> Counter[str]:
    try:
        clues = cluecraft.generate(answer)
    except cluecraft.InputError:
        return Counter()
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        print_json(clues)
    tally = Counter(clued=bool(clues), clues=len(clues))
    tally["strict"] = bool(cluecraft.generate(answer, 1, strict=True))
    for clue in json.loads(printed.getvalue())["clues"]:
        faults = oracle.faults(clue, answer)
        verdict = cluecraft.check(clue["text"], answer).verdict
        tally.update(false=bool(faults), unsound=verdict != "sound")
        if faults or verdict != "sound":
            print(f"{answer}: {clue['text']}: {verdict} {faults}")
    if clues:
        tally[f"first {clues[0].rubric.device}"] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--answers", type=int, default=2000)
    arguments = parser.parse_args()
    count = arguments.answers
    with Pool() as pool:
        tally = sum(pool.imap(examined, aside_answers(arguments.shared, count), 10), Counter())
    print(f"answers with a clue: {tally['clued'] / count:.1%} of {count}")
    print(f"answers with a clue under --strict: {tally['strict'] / count:.1%}")
    print(f"of {tally['clues']} clues, false: {tally['false']}; not sound: {tally['unsound']}")
    for name, number in tally.most_common():
        if name.startswith("first "):
            print(f"{name}: {number / tally['clued']:.1%}")


if __name__ == "__main__":
    main()
