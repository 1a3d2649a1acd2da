"""Trains the critic and writes `data/critic`. docs/critic.md describes the courses."""

import shutil
from pathlib import Path

import torch

from cluecraft.build.critic.export import export
from cluecraft.build.critic.labels import labels
from cluecraft.build.critic.lessons import learn_to_mark, learn_to_spot_swaps, taken_as_read
from cluecraft.build.critic.network import Network, download
from cluecraft.critic.running import TOKENIZER
from lexicon.storage.files import data_path

_SWAP_PASSES = 2


def build(shared: Path) -> None:
    torch.manual_seed(0)
    network = Network()
    for seed in range(_SWAP_PASSES):
        learn_to_spot_swaps(network, shared, seed)
    known = [label for label in labels(shared) if not label.is_held_out]
    learn_to_mark(network, known)
    learn_to_mark(network, [label for label in known if label.is_late] + taken_as_read(shared))
    export(network, data_path("critic"))
    shutil.copyfile(download(TOKENIZER), data_path("critic") / TOKENIZER)
