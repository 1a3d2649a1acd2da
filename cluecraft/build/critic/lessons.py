"""The critic's two courses: spotting a swapped word, and then marking as the judges did."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch

from cluecraft.build.critic.labels import FIRST_LATE_ROUND, Label
from cluecraft.build.critic.network import Network, download
from cluecraft.build.critic.spoiling import Spoiler, good_texts
from cluecraft.build.critic.training import train
from cluecraft.critic.running import Encoder

_UNREAD = 14_000
_MARK_SHARE = 0.4
# The labellers gave published clues 2.9, where judges on the scale of the marks give them 3.2.
_KINDNESS = 0.3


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


def taken_as_read(shared: Path) -> list[Label]:
    """Good texts at the labellers' mean for a published clue, and some shuffled at their lowest."""
    chance = random.Random(0)
    good = chance.sample(good_texts(shared, chance), _UNREAD)
    shuffled = [chance.sample(words, len(words)) for words in good[: _UNREAD // 5] if words[4:]]
    return [
        Label(FIRST_LATE_ROUND, "", " ".join(words), surface, False, "")
        for texts, surface in ((good, 2.9), (shuffled, 1.0))
        for words in texts
    ]


def learn_to_mark(network: Network, labels: Sequence[Label]) -> None:
    """One pass: the early rounds, and then the late ones.

    The mark is learnt from every label, and the merit from drafts alone. Among held-out drafts of
    one answer, that raised Spearman's correlation from 0.38 to 0.47.
    """
    encode = Encoder(Path(download("tokenizer.json"))).ids
    early, late = (
        [
            (encode(each.clue), (each.surface, float(each.is_draft)))
            for each in labels
            if each.is_late == wanted
        ]
        for wanted in (False, True)
    )

    def loss_of(ids: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        surface, is_draft = targets.T
        marks, merits = network(ids).T
        return (
            _MARK_SHARE * (marks - surface - _KINDNESS) ** 2 + is_draft * (merits - surface) ** 2
        ).sum()

    train(network, [early, late], loss_of, 1e-4)
