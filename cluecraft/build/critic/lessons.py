"""The critic's two courses: spotting a swapped word, and then marking as the judges did."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch

from cluecraft.build.critic.labels import Label
from cluecraft.build.critic.network import Network, download
from cluecraft.build.critic.spoiling import Spoiler, good_texts
from cluecraft.build.critic.training import train
from cluecraft.critic.marking import Encoder


def learn_to_spot_swaps(network: Network, shared: Path, seed: int) -> None:
    """One pass. Another seed gives other sentences and other swaps."""
    chance = random.Random(seed)
    good = good_texts(shared, chance)
    spoiler = Spoiler(good, chance)
    encode = cache(Encoder(Path(download("tokenizer.json"))).ids)
    first, last = encode("")
    lessons = []
    for words in good:
        pairs = zip(words, spoiler.spoiled(words), strict=True)
        tokens = [(each, float(was != now)) for was, now in pairs for each in encode(now)[1:-1]]
        lessons.append(
            ([first, *(t for t, _ in tokens), last], [0.0, *(s for _, s in tokens), 0.0])
        )

    def loss_of(ids: torch.Tensor, swapped: torch.Tensor) -> torch.Tensor:
        losses = torch.nn.functional.binary_cross_entropy_with_logits
        return losses(network.misfits(ids), swapped, reduction="sum")

    train(network, [lessons], loss_of, 2e-4)


def learn_to_mark(network: Network, labels: Sequence[Label], passes: int = 2) -> None:
    """The early rounds once, and then the late ones in each pass."""
    encode = Encoder(Path(download("tokenizer.json"))).ids
    early, late = (
        [(encode(label.clue), label.surface) for label in labels if label.is_late == wanted]
        for wanted in (False, True)
    )
    epochs = [early, *[late] * passes]
    train(network, epochs, lambda ids, marks: ((network(ids) - marks) ** 2).sum(), 1e-4)
