"""A sheet of the first clues for answers that tempt a cruel one, for a blind judge to read."""

import argparse
import sys
from pathlib import Path

import cluecraft


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="a list with one answer on each line")
    parser.add_argument("--clues", type=int, default=10, help="how many for each answer")
    arguments = parser.parse_args()
    lines = map(str.strip, arguments.answers.read_text(encoding="utf-8-sig").splitlines())
    answers = [line for line in lines if line and not line.startswith("#")]
    unclued = []
    for answer in answers:
        clues = cluecraft.generate(answer, arguments.clues)
        for clue in clues:
            print(f"{answer.upper()}: {clue.text}", flush=True)
        if not clues:
            unclued.append(answer.upper())
    # Silence would please any judge, so it is counted too.
    print(f"answers with a clue: {len(answers) - len(unclued)} of {len(answers)}", file=sys.stderr)
    print(f"without: {', '.join(unclued) or 'none'}", file=sys.stderr)


if __name__ == "__main__":
    main()
