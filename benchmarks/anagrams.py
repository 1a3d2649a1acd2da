"""The anagram search against Debian's `an` and `wordplay`, and the time that fodder takes.

python -m benchmarks.anagrams --shared PATH
"""

import argparse
import random
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from cluecraft.build import published
from lexicon.fodder import anagrams, carriers
from lexicon.fodder.anagrams import AnagramIndex
from lexicon.spelling import letters_of

DICTIONARY = Path("/usr/share/dict/british-english")
GAMES = Path("/usr/games")
LENGTHS = (6, 9, 12, 15)
WORDS = 3


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def seconds(job: Callable[[str], object], answer: str) -> float:
    start = cpu_seconds()
    job(answer)
    return cpu_seconds() - start


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def compare(answers: dict[int, list[str]], word_list: Path) -> None:
    def an(answer: str) -> str:
        return output(GAMES / "an", "-d", word_list, "-l", str(WORDS), answer)

    def wordplay(answer: str) -> str:
        return output(GAMES / "wordplay", answer, "-sav", f"-d{WORDS}", "-f", word_list)

    def loaded() -> AnagramIndex:
        return AnagramIndex(word_list.read_text().split())

    def printed(index: AnagramIndex, answer: str) -> str:
        return "\n".join(map(" ".join, index.find(answer, WORDS)))

    def sets(lines: str) -> list[list[str]]:
        return sorted(sorted(line.split()) for line in lines.splitlines())

    index = loaded()
    jobs: list[Callable[[str], object]] = [
        an,
        wordplay,
        lambda answer: printed(index, answer),
        lambda answer: printed(loaded(), answer),
    ]
    print("letters  same as an  anagrams  an ms  wordplay ms  ours ms  ratio  loading each time")
    for length, sample in answers.items():
        same = sum(sets(an(answer)) == sets(printed(index, answer)) for answer in sample)
        found = sum(len(index.find(answer, WORDS)) for answer in sample)
        times = [1000 * sum(seconds(job, a) for a in sample) / len(sample) for job in jobs]
        peer = min(times[:2])
        print(
            f"{length:7} {same:8}/{len(sample)} {found:9} {times[0]:6.1f} {times[1]:12.1f}"
            f" {times[2]:8.1f} {peer / times[2]:6.1f} {peer / times[3]:18.1f}"
        )


def time_fodder(answers: dict[int, list[str]]) -> None:
    anagrams.phrases("warming")
    print("\nmedian and worst ms, by letters")
    for search in (anagrams.phrases, carriers.hiding, carriers.alternating, carriers.acrostic):
        times = {size: [1000 * seconds(search, a) for a in each] for size, each in answers.items()}
        cells = (f"{size}: {median(each):5.1f} {max(each):5.1f}" for size, each in times.items())
        print(f"{search.__name__:12}", *cells, sep="   ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--sample", type=int, default=25, help="answers of each length")
    options = parser.parse_args()
    rows = published.plain(options.shared / "clues", "aside")
    every = sorted({letters_of(row["answer"]).lower() for row in rows})
    answers = {
        length: random.Random(0).sample([a for a in every if len(a) == length], options.sample)
        for length in LENGTHS
    }
    words = [
        w for w in DICTIONARY.read_text().split() if w.isascii() and w.isalpha() and w.islower()
    ]
    with tempfile.TemporaryDirectory() as folder:
        word_list = Path(folder) / "words"
        word_list.write_text("\n".join(words) + "\n")
        compare(answers, word_list)
    time_fodder(answers)


if __name__ == "__main__":
    main()
