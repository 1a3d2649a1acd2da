"""The loop that trains the critic and the vetter."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import torch

from cluecraft.build.critic.network import Transformer

T = TypeVar("T")

_BATCH = 64
_WARM_UP = 0.05


def batches(
    lessons: Sequence[tuple[list[int], T]], chance: random.Random
) -> Iterator[Sequence[tuple[list[int], T]]]:
    by_length = defaultdict(list)
    for lesson in chance.sample(lessons, len(lessons)):
        by_length[len(lesson[0])].append(lesson)
    found = [
        group[start : start + _BATCH]
        for group in by_length.values()
        for start in range(0, len(group), _BATCH)
    ]
    yield from chance.sample(found, len(found))


def train(
    network: Transformer,
    epochs: Sequence[Sequence[tuple[list[int], T]]],
    loss_of: Callable[[torch.Tensor, torch.Tensor], torch.Tensor],
    rate: float,
) -> None:
    """`loss_of` sums over a batch. The rate rises briefly, then falls to nothing."""
    chance = random.Random(0)
    steps = [batch for lessons in epochs for batch in batches(lessons, chance)]
    learning = [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(learning, rate, (0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / len(steps) / _WARM_UP, 1 - step / len(steps))
    )
    # Without the instructions for it, bfloat16 is many times slower than float32.
    narrow = torch.cpu._is_avx512_bf16_supported()
    total = 0.0
    for step, batch in enumerate(steps, 1):
        ids, targets = (torch.tensor(column) for column in zip(*batch, strict=True))
        with torch.autocast("cpu", torch.bfloat16, enabled=narrow):
            loss = loss_of(ids, targets) / _BATCH
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learning, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total += loss.item()
        if step % 200 == 0:
            print(f"step {step} of {len(steps)}: loss {total / 200:.3f}", flush=True)
            total = 0.0
