"""How well the language model tells published clues from spoilt ones, and whether it recites any.

python -m benchmarks.fluency --shared PATH
"""

import argparse
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from cluecraft.build.published import surfaces
from lexicon.language_model.fluency import model, tokens
from lexicon.language_model.tokens import MARKS
from lexicon.storage.arrays import best
from lexicon.storage.tables import phrase_table

RIVALS = 20
PROMPT = 3


def spoilers(chance: random.Random) -> dict[str, Callable[[list[str]], list[str]]]:
    reader, classes = model(), phrase_table("classes")
    words, shares = reader.vocabulary.words, np.exp(reader.log_unigram(np.arange(len(classes))))

    def like(word: str) -> str:
        """A word of the same class, drawn as often as clues use it."""
        peers = np.flatnonzero(classes == classes[reader.vocabulary.id(word)])
        drawn = words[chance.choices(peers.tolist(), shares[peers].tolist())[0]]
        return word if drawn.startswith("<") else drawn

    def one_changed(clue: list[str]) -> list[str]:
        place = chance.randrange(len(clue))
        return [*clue[:place], like(clue[place]), *clue[place + 1 :]]

    return {
        "shuffled": lambda clue: chance.sample(clue, len(clue)),
        "each content word swapped for a like one": lambda clue: list(map(like, clue)),
        "one word swapped for a like one": one_changed,
    }


def discrimination(clues: Sequence[list[str]]) -> None:
    for name, spoil in spoilers(random.Random(0)).items():
        wins = []
        for clue in clues:
            rivals = [rival for _ in range(RIVALS) if (rival := spoil(clue)) != clue]
            own, *others = (g.sum() for g in model().gains([" ".join(c) for c in (clue, *rivals)]))
            wins += [own > other for other in others]
        print(f"clue preferred to itself, {name}: {np.mean(wins):.1%}")


def recited(clues: Sequence[list[str]]) -> int:
    """How many clues the model finishes exactly, taking its likeliest word after their openings."""
    reader, count = model(), 0
    every = np.arange(len(reader.vocabulary))
    targets, unigram = reader.targets(every), reader.log_unigram(every)
    for clue in clues:
        state = reader.start(1)
        for place, word in enumerate(reader.ids(clue)):
            if place >= PROMPT and best(targets @ reader.outputs(state)[0] + unigram, 1)[0] != word:
                break
            state = reader.advance(state, np.array([0]), np.array([word]))
        else:
            count += 1
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True)
    parser.add_argument("--sample", type=int, default=2000)
    options = parser.parse_args()
    for part in ("tuning", "aside"):
        split = map(tokens, surfaces(options.shared / "clues", part))
        plain = [clue for clue in split if len(clue) >= 5 and not set(clue) & set(MARKS)]
        clues = random.Random(0).sample(plain, options.sample)
        gains = np.concatenate(model().gains([" ".join(clue) for clue in clues]))
        print(f"{part}: {gains.mean():.2f} nats a token; {recited(clues)} of {len(clues)} recited")
    discrimination(clues[:500])


if __name__ == "__main__":
    main()
