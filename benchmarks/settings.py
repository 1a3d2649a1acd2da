"""What the setter's own knowledge adds to the time of one `generate` process."""

import os
import random
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lexicon.morphology.words import piece_costs

ROUNDS = 7
CASES = {
    "no settings": None,
    "500,000 entries": 'word_lists = "../long.dict"',
    "1,000 entries": 'word_lists = "../short.dict"',
    "5,000 cues": 'cues = "../cues.tsv"',
    "500,000 cues": 'cues = "../many-cues.tsv"',
    "200 earlier puzzles": 'earlier_puzzles = "../puzzles"',
}


def write_inputs(root: Path) -> None:
    pick, words = random.Random(1), sorted(w.lower() for w in piece_costs() if 2 < len(w) < 9)
    for name, count in ("long.dict", 500_000), ("short.dict", 1000):
        entries = (
            pick.choice(words) + pick.choice(words)[: pick.randint(0, 8)] for _ in range(count)
        )
        (root / name).write_text("".join(f"{e};{pick.choice((20, 40, 50))}\n" for e in entries))
    cues = (f"{pick.choice(words)}\t{' '.join(pick.sample(words, 2))}\n" for _ in range(5000))
    (root / "cues.tsv").write_text("".join(cues))
    (root / "puzzles").mkdir()
    for number in range(200):
        clue = " ".join(pick.sample(words, 6))
        (root / "puzzles" / f"{number}.xd").write_text(
            f"Title: Old\n\n\nCAT\n\n\nA1. {clue} ~ CAT\n"
        )
    # Half are for words of the lexicon, and half for compounds that it lacks.
    cued = (pick.choice(words) + pick.choice(words) * (row % 2) for row in range(500_000))
    cues = (f"{word}\t{' '.join(pick.sample(words, 2))}\n" for word in cued)
    (root / "many-cues.tsv").write_text("".join(cues))


def seconds(folder: Path) -> float:
    """The processor time of one run."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "cluecraft", "generate", "diurnal", "--json"]
    environment = {**os.environ, "CLUECRAFT_HOME": str(folder / "home")}
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        write_inputs(root)
        for name, settings in CASES.items():
            (root / name).mkdir()
            if settings:
                (root / name / "cluecraft.toml").write_text(settings)
        rounds = [[seconds(root / name) for name in CASES] for _ in range(1 + ROUNDS)]
    later = [min(times) for times in zip(*rounds[1:], strict=True)]
    print(f"{'':22}first run  later runs  (as ratios to {later[0]:.2f} s)")
    for name, first, best in zip(CASES, rounds[0], later, strict=True):
        print(f"{name:22}{first / later[0]:9.2f}{best / later[0]:12.2f}")


if __name__ == "__main__":
    main()
