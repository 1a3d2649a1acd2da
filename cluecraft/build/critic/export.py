"""From a trained network to the file that is bundled."""

import tempfile
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

from cluecraft.build.critic.network import HEADS, WIDTH, Transformer
from cluecraft.critic.running import NETWORK


def export(network: Transformer, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        plain = str(Path(scratch, NETWORK))
        torch.onnx.export(
            network.eval(),
            (torch.ones((2, 8), dtype=torch.int64),),
            plain,
            input_names=["ids"],
            output_names=["marks"],
            dynamic_axes={"ids": {0: "texts", 1: "tokens"}, "marks": {0: "texts"}},
            opset_version=17,
            dynamo=False,
        )
        fused = optimize_model(plain, "bert", HEADS, WIDTH, opt_level=0)
        fused.save_model_to_file(plain)
        # Seven bits a weight, since eight overflow on processors without VNNI.
        quantize_dynamic(
            plain,
            plain,
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        options = onnxruntime.SessionOptions()
        # Any further optimising would be for this processor alone.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(folder / NETWORK)
        onnxruntime.InferenceSession(plain, options, providers=["CPUExecutionProvider"])
