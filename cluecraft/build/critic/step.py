"""Trains the critic and writes `data/critic`. docs/critic.md describes the courses."""

from pathlib import Path

import torch

from cluecraft.build.critic.export import export
from cluecraft.build.critic.labels import labels
from cluecraft.build.critic.lessons import learn_to_mark, learn_to_spot_swaps
from cluecraft.build.critic.network import Network
from lexicon.storage.files import data_path

_SWAP_PASSES = 2
_MARK_PASSES = 3


def build(shared: Path) -> None:
    torch.manual_seed(0)
    network = Network()
    for seed in range(_SWAP_PASSES):
        learn_to_spot_swaps(network, shared, seed)
    learn_to_mark(
        network, [label for label in labels(shared) if not label.is_held_out], _MARK_PASSES
    )
    export(network, data_path("critic"))
