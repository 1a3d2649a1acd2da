"""Trains the vetter and writes `data/vetter`. docs/decency.md describes its labels."""

from pathlib import Path

import torch
from torch import Tensor, nn

from cluecraft.build.critic.export import export
from cluecraft.build.critic.network import WIDTH, Transformer, download
from cluecraft.build.critic.training import train
from cluecraft.build.published import read_table
from cluecraft.critic.running import TOKENIZER, Encoder
from cluecraft.critic.vetting import as_read
from lexicon.storage.files import data_path

_PASSES, _RATE = 2, 1e-4
# The log odds of reaching grade 2, on the whole; and how grades 1, 2 and 3 stand to that.
_PRIOR, _STEPS = -3.0, (2.2, 0.0, -2.3)
# Word vectors are rounded to this before training, so that they take less room in the wheel.
_GRAIN = 0.025


class Network(Transformer):
    def __init__(self) -> None:
        super().__init__()
        self.words.weight.div_(_GRAIN).round_().mul_(_GRAIN)
        self.grader = nn.Linear(WIDTH, 1)

    def odds(self, ids: Tensor) -> Tensor:
        return self.summary(ids, self.grader) + _PRIOR

    def forward(self, ids: Tensor) -> Tensor:
        """For each text, the chance that its clue reaches grade 2."""
        return self.odds(ids).sigmoid()


def build(_: Path) -> None:
    torch.manual_seed(0)
    network, encode = Network(), Encoder(Path(download(TOKENIZER))).ids
    lessons = [
        (encode(as_read(row["answer"], row["clue"])), int(row["grade"]))
        for row in read_table(data_path("vetted-clues.tsv.xz"))
    ]

    def loss_of(ids: Tensor, grades: Tensor) -> Tensor:
        # Refusals are rare, so the milder grades teach most of the scale.
        reached = (grades[:, None] > torch.arange(len(_STEPS))).float()
        odds = network.odds(ids) + torch.tensor(_STEPS)
        return nn.functional.binary_cross_entropy_with_logits(odds, reached, reduction="sum")

    train(network, [lessons] * _PASSES, loss_of, _RATE)
    export(network, data_path("vetter"))
