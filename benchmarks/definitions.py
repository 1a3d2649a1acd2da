"""The share of published answers that have a definition. It never prints an answer that has none.

python -m benchmarks.definitions --shared PATH [--part aside] [--sheet FILE --since PYTHON]
"""

import argparse
import random
import re
import subprocess
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from cluecraft.build import published
from lexicon.cues.lookup import Cue, cues
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of

USABLE = 0.5
SHEET_SIZE = 200
# Run by an older release: prints the answers on its input that it cannot define.
_UNDEFINED = f"""
import sys, cluecraft
for line in sys.stdin:
    if not any(cue.score > {USABLE} for cue in cluecraft.cues(line.strip())):
        print(line.strip())
"""


def with_breaks(row: published.Row) -> str:
    """A row's answer with a space at each word break or hyphen."""
    letters = letters_of(row["answer"])
    lengths = list(map(int, re.findall(r"\d+", row.get("enumeration", ""))))
    if sum(lengths) == len(letters):
        return " ".join(letters[a:b] for a, b in pairwise(accumulate(lengths, initial=0)))
    return " ".join(filter(None, map(letters_of, re.split("[ -]", row["answer"]))))


def answers(clues: Path, part: str) -> list[str]:
    fresh = part == "fresh"
    rows = (
        published.read_table(clues / "fresh.tsv")
        if fresh
        else published.with_wordplay(clues, "aside")
    )
    return sorted(set(map(with_breaks, rows)) - {""})


def first_definition(answer: str) -> Cue | None:
    """As the generator chooses: a cue for the answer's own word breaks comes first."""
    usable = [
        cue
        for cue in cues(letters_of(answer))
        if cue.score > USABLE and not share_root(answer, cue.text)
    ]
    same = (cue for cue in usable if with_breaks({"answer": cue.word}) == answer)
    return next(same, usable[0] if usable else None)


def report(name: str, found: Sequence[str]) -> None:
    share = sum(first_definition(answer) is not None for answer in found) / len(found)
    print(f"{name:<28} {len(found):5,}  {share:.1%}")


def write_sheet(found: Sequence[str], older_python: str, path: Path, seed: int) -> None:
    """Answers that the older release could not define, each with its first definition."""
    older = subprocess.run(
        [older_python, "-I", "-c", _UNDEFINED],
        input="\n".join(found),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    new = [(each, cue) for each in older.stdout.splitlines() if (cue := first_definition(each))]
    print(f"{'newly defined':<28} {len(new):5,}")
    lines = ["answer\tdefinition"]
    for answer, cue in random.Random(seed).sample(new, min(SHEET_SIZE, len(new))):
        mark = "?" if cue.relation in ("whimsical", "literal-reading") else ", say" * cue.example
        lines.append(f"{answer}\t{cue.text}{mark}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--part", choices=("fresh", "aside"), default="fresh")
    parser.add_argument("--sheet", type=Path, help="write newly defined answers for a blind judge")
    parser.add_argument("--since", help="the Python of an older release, which says what is new")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.sheet and not options.since:
        parser.error("--sheet needs --since")
    found = answers(options.shared / "clues", options.part)
    report("answers with a definition", found)
    report("phrases with a definition", [answer for answer in found if " " in answer])
    if options.sheet:
        write_sheet(found, options.since, options.sheet, options.seed)


if __name__ == "__main__":
    main()
