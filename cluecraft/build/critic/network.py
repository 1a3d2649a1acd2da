"""all-MiniLM-L6-v2 as it is trained, and the critic, which adds two small heads to it.

The layers are spelt out because `transformers` cannot be installed beside the `tokenizers` that
the product uses. Texts of one length go through together, so nothing is padded or masked.
"""

from collections.abc import Mapping
from functools import partial

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from cluecraft.critic.running import MOST_TOKENS

download = partial(
    hf_hub_download,
    "sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
)
WIDTH, HEADS, LAYERS = 384, 12, 6
_MIDDLE_MARK = 2.5

Weights = Mapping[str, Tensor]


def _linear(weights: Weights, *names: str) -> nn.Linear:
    """The named layers side by side."""
    weight, bias = (
        torch.cat([weights[f"{n}.{part}"] for n in names]) for part in ("weight", "bias")
    )
    layer = nn.Linear(*reversed(weight.shape))
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def _norm(weights: Weights, name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(WIDTH, eps=1e-12)
    layer.load_state_dict(
        {part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")}
    )
    return layer


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self, weights: Weights, at: str) -> None:
        super().__init__()
        self.asking = _linear(
            weights, *(f"{at}.attention.self.{n}" for n in ("query", "key", "value"))
        )
        self.mixing = _linear(weights, f"{at}.attention.output.dense")
        self.mixed = _norm(weights, f"{at}.attention.output")
        self.widening = _linear(weights, f"{at}.intermediate.dense")
        self.narrowing = _linear(weights, f"{at}.output.dense")
        self.narrowed = _norm(weights, f"{at}.output")

    def forward(self, states: Tensor) -> Tensor:
        by_head = self.asking(states).unflatten(-1, (3 * HEADS, WIDTH // HEADS)).transpose(1, 2)
        queries, keys, values = by_head.split(HEADS, dim=1)
        attention = (queries @ keys.transpose(2, 3) * (WIDTH // HEADS) ** -0.5).softmax(-1)
        heard = (attention @ values).transpose(1, 2).flatten(2)
        states = self.mixed(states + self.mixing(heard))
        return self.narrowed(states + self.narrowing(nn.functional.gelu(self.widening(states))))


class Transformer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        weights = load_file(download("model.safetensors"))
        # Most words are too rare in the lessons to be learnt better than they are known.
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        places = weights["embeddings.position_embeddings.weight"][:MOST_TOKENS]
        self.places = nn.Parameter(places + weights["embeddings.token_type_embeddings.weight"][0])
        layers = (_Layer(weights, f"encoder.layer.{number}") for number in range(LAYERS))
        self.layers = nn.Sequential(_norm(weights, "embeddings"), *layers)

    def states(self, ids: Tensor) -> Tensor:
        return self.layers(self.words(ids) + self.places[: ids.shape[1]])

    def summary(self, ids: Tensor, head: nn.Linear) -> Tensor:
        """For each text, what `head` makes of its mean state."""
        pooled = self.states(ids).float().mean(dim=1, keepdim=True)
        # Not a matrix product, so that it is neither narrowed in training nor quantised after.
        return (pooled * head.weight).sum(-1) + head.bias


class Network(Transformer):
    def __init__(self) -> None:
        super().__init__()
        self.misfit, self.marker = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, 2)

    def misfits(self, ids: Tensor) -> Tensor:
        """For each token, the log odds that it has replaced the writer's word."""
        return self.misfit(self.states(ids))[..., 0].float()

    def forward(self, ids: Tensor) -> Tensor:
        """For each text, its mark and its merit."""
        return self.summary(ids, self.marker) + _MIDDLE_MARK
