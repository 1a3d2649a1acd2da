"""Training of the language model: a one-layer LSTM whose output is a word's gain.

P(word | context) is modelled as P(word) * exp(output . vector + bias), with P(word) the unigram
share in the kind of text being read. A penalty holds the sum over all words at 1, so that nothing
needs normalising at run time. The same vectors serve for input and output.
"""

from typing import Any

import numpy as np
import torch

from cluecraft.build.phrases.lessons import Lessons
from lexicon.storage.arrays import Floats, Ints

WIDTH = 128
HIDDEN = 256
STEPS = 60_000
RIVALS = 768
NORMALISING = 0.3
RATE, VECTOR_RATE = 4e-3, 0.02
CLUE_DROPOUT, CLUE_VECTOR_PACE = 0.2, 0.4
"""Clues are read about eight times, so they are blurred and move the vectors less than prose."""
VECTOR_LENGTH = 3.5
# Where torch has to emulate bfloat16, training in it takes over a day.
NATIVE_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
PRECISION = torch.bfloat16 if NATIVE_BFLOAT16 else torch.float32


class Rivals:
    """Draws the words that stand in for the whole vocabulary in one batch's softmax."""

    def __init__(self, counts: Floats) -> None:
        self.log_unigram = np.log(counts / counts.sum()).astype(np.float32)
        chance = counts**0.7
        for _ in range(20):
            chance = np.minimum(chance * RIVALS / chance.sum(), 1.0)
        self._edges = np.cumsum(chance)
        self._log_weights = (self.log_unigram - np.log(chance)).astype(np.float32)

    def draw(self, random: np.random.Generator) -> tuple[Ints, Floats]:
        points = (np.arange(RIVALS) + random.random()) * self._edges[-1] / RIVALS
        words = np.searchsorted(self._edges, points)
        return words, self._log_weights[words]


class Network:
    def __init__(self, vectors: Floats) -> None:
        self.table = torch.zeros(len(vectors), WIDTH + 1)
        self.table[:, :WIDTH] = torch.from_numpy(vectors) * VECTOR_LENGTH
        self._squares = torch.zeros(len(vectors), 2)
        self._visits = torch.zeros(len(vectors), 1)
        self.openings = torch.nn.Parameter(torch.randn(3, WIDTH) * 0.2)
        self.lstm = torch.nn.LSTM(WIDTH, HIDDEN)
        torch.nn.init.normal_(self.lstm.weight_ih_l0, std=0.15)
        self.output = torch.nn.Linear(HIDDEN, WIDTH)
        dense = [self.openings, *self.lstm.parameters(), *self.output.parameters()]
        self._optimiser = torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.02, fused=True)

    def _outputs(self, openings: Ints, vectors: Any, dropout: float) -> Any:
        inputs = torch.cat([self.openings[torch.from_numpy(openings)][None], vectors])
        with torch.autocast("cpu", torch.bfloat16, enabled=NATIVE_BFLOAT16):
            hidden = self.lstm(_dropped(inputs.to(PRECISION), dropout))[0]
            return self.output(_dropped(hidden, dropout)).flatten(0, 1)

    def learn(
        self, openings: Ints, words: Ints, rivals: Rivals, random: Any, pace: float, clues: bool
    ) -> None:
        rival_words, log_weights = rivals.draw(random)
        seen, places = np.unique(np.append(words, rival_words), return_inverse=True)
        used, places = torch.from_numpy(seen), torch.from_numpy(places)
        rows = self.table.index_select(0, used)
        true, false = rows.index_select(0, places).split([words.size, RIVALS])
        inputs = true[: -words.shape[1], :WIDTH].reshape(-1, words.shape[1], WIDTH).requires_grad_()
        outputs = self._outputs(openings, inputs, CLUE_DROPOUT if clues else 0.0)

        # The softmax's gradients are written out: autograd takes twice as long over them.
        with torch.no_grad():
            flat, wide, against = words.ravel(), outputs.float(), false[:, :WIDTH].to(PRECISION)
            own = (wide * true[:, :WIDTH]).sum(1) + true[:, WIDTH]
            own = (own + torch.from_numpy(rivals.log_unigram[flat])).exp()
            shares = (outputs @ against.T).float()
            shares = shares.add_(false[:, WIDTH] + torch.from_numpy(log_weights)).exp_()
            column = np.searchsorted(rival_words, flat) % RIVALS
            clash = np.flatnonzero(rival_words[column] == flat)
            shares.numpy()[clash, column[clash]] = 0
            total = shares.sum(1) + own
            push = (1 + 2 * NORMALISING * total.log()) / total
            own = (own * push - 1)[:, None]
            false_bias = push @ shares
            shares = shares.mul_(push[:, None]).to(PRECISION)
            gradients = torch.cat([own * wide, (shares.T @ outputs).float()])
            backward = (shares @ against).float() + own * true[:, :WIDTH]
        outputs.backward(backward.to(PRECISION))
        gradients[: -RIVALS - words.shape[1]] += inputs.grad.flatten(0, 1)
        gradients = torch.cat([gradients, torch.cat([own, false_bias[:, None]])], dim=1)
        gradients = torch.zeros_like(rows).index_add_(0, places, gradients)
        self._move(used, rows, gradients, pace * (CLUE_VECTOR_PACE if clues else 1.0))
        self._optimiser.param_groups[0]["lr"] = RATE * pace
        self._optimiser.step()
        self._optimiser.zero_grad()

    def _move(self, used: Any, rows: Any, gradients: Any, pace: float) -> None:
        """RMSProp on the rows that a batch touched, with one scale a vector and one a bias."""
        squares = gradients.square()
        squares = torch.stack([squares[:, :WIDTH].mean(1), squares[:, WIDTH]], dim=1)
        visits = self._visits[used] + 1
        mean = torch.lerp(self._squares[used], squares, (1 / visits).clamp(min=0.005))
        self._squares[used], self._visits[used] = mean, visits
        # Common words are moved in every batch, and need smaller steps.
        steps = pace * VECTOR_RATE * (1 + visits / 300) ** -0.33 / (mean.sqrt() + 0.02)
        rows[:, :WIDTH] -= steps[:, :1] * gradients[:, :WIDTH]
        rows[:, WIDTH:] -= steps[:, 1:] * gradients[:, WIDTH:]
        self.table.index_copy_(0, used, rows)

    def weights(self) -> dict[str, Floats]:
        lstm = self.lstm
        tensors = {
            "table": self.table,
            "openings": self.openings,
            "input": lstm.weight_ih_l0.T,
            "recurrent": lstm.weight_hh_l0.T,
            "bias": lstm.bias_ih_l0 + lstm.bias_hh_l0,
            "output": self.output.weight.T,
            "output_bias": self.output.bias,
        }
        return {name: tensor.detach().numpy().copy() for name, tensor in tensors.items()}


def _dropped(values: Any, share: float) -> Any:
    """Dropout with one mask for all the steps of a stretch."""
    if not share:
        return values
    return values * ((torch.rand(values.shape[1:]) > share) / (1 - share)).to(values.dtype)


def clue_counts(clues: Lessons, prose_counts: Floats) -> Floats:
    """The words of clues, smoothed with those of prose."""
    counts = clues.unigram(len(prose_counts))
    smoothed: Floats = counts + 0.15 * counts.sum() * prose_counts / prose_counts.sum()
    return smoothed


def trained(vectors: Floats, prose: Lessons, clues: Lessons) -> dict[str, Floats]:
    """The weights after training, of which clues come to fill more and more."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random = np.random.default_rng(0)
    network = Network(vectors)
    prose_counts = prose.unigram(len(vectors)) + 5
    prose_rivals, clue_rivals = Rivals(prose_counts), Rivals(clue_counts(clues, prose_counts))
    prose_batches, clue_batches = prose.batches(random), clues.batches(random)
    for step in range(1, STEPS + 1):
        done = step / STEPS
        pace = min(step / 100, 1.0, 0.02 + 1.4 * (1 - done))
        if random.random() < 0.035 + 0.4 * done**7:
            network.learn(*next(clue_batches), clue_rivals, random, pace, clues=True)
        else:
            network.learn(*next(prose_batches), prose_rivals, random, pace, clues=False)
    return network.weights() | {"log_unigram": clue_rivals.log_unigram}
