"""Sentence vectors of words and definitions: evidence for the cue model, never bundled."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_DIMENSIONS = 384

Vector = NDArray[np.float32]


def unit(vectors: Vector) -> Vector:
    scaled: Vector = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


class Vectors:
    """Unit vectors by text, in any case. Those once computed are kept in the file `cache`."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._added: set[str] = set()
        self._rows: dict[str, int] = {}
        self._matrix: Vector = np.zeros((0, _DIMENSIONS), np.float32)
        if cache.exists():
            with np.load(cache) as saved:
                texts = saved["texts"].tobytes().decode().split("\n")
                self._rows = {text: row for row, text in enumerate(texts)}
                self._matrix = saved["matrix"].astype(np.float32)

    @cached_property
    def _encode(self) -> Callable[[str], Vector]:
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        download = partial(hf_hub_download, MODEL, revision=REVISION)
        tokenizer = Tokenizer.from_file(download("tokenizer.json")).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(download("onnx/model_quantized.onnx"), options)

        def encode(text: str) -> Vector:
            # One at a time: the quantised model's output depends on the rest of a batch.
            ids = np.array([tokenizer.encode(text, padding=None).ids])
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            return unit(session.run(None, inputs)[0][0].mean(axis=0))

        return encode

    def add(self, texts: Iterable[str]) -> None:
        self._added.update(text.lower() for text in texts)
        missing = sorted(self._added - self._rows.keys())
        if not missing:
            return
        added = np.array([self._encode(text) for text in missing], np.float16)
        self._rows.update({text: row for row, text in enumerate(missing, len(self._rows))})
        self._matrix = np.concatenate([self._matrix, added.astype(np.float32)])
        self._cache.parent.mkdir(parents=True, exist_ok=True)
        names = np.frombuffer("\n".join(self._rows).encode(), np.uint8)
        np.savez(self._cache, texts=names, matrix=self._matrix.astype(np.float16))

    def __contains__(self, text: str) -> bool:
        """Whether this build added it. What earlier builds left in the cache must not count."""
        return text.lower() in self._added

    def __getitem__(self, text: str) -> Vector:
        vector: Vector = self._matrix[self._rows[text.lower()]]
        return vector

    def of(self, texts: Sequence[str]) -> Vector:
        return self._matrix[[self._rows[text.lower()] for text in texts]]

    def similarity(self, first: str, second: str) -> float:
        return float(self[first] @ self[second])
