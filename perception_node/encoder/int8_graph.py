"""Writes a checkpoint's towers as ONNX graphs whose matrix products are in 8-bit integers.

A few of SigLIP's tokens are hundreds of times larger than the rest, so one scale for a whole tensor, which is what
ONNX Runtime's quantiser gives, rounds the others away. Here each token has its own scale. That needs no calibration
pictures, and a picture's result does not depend on the others in its batch.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from perception_node.encoder.checkpoint import EPSILON, Checkpoint, Shape
from perception_node.vectors import Floats

_FUSED = ("MatMulIntegerToFloat", "MultiHeadAttention", "FastGelu")
_GELU_ZERO = 32
_GELU_LEAST_TOP = 1.2
"""With this much range above the zero point, there is room below it for GELU's minimum of -0.17."""


def vision_graph(checkpoint: Checkpoint) -> bytes:
    """From pictures (batch x side x side x RGB, bytes) to their last and inner tokens (batch x patches x width)."""
    shape, graph = checkpoint.vision, _Graph(checkpoint)
    grid, patch = shape.grid, shape.patch_size
    weight, bias = checkpoint.layer("vision_model.embeddings.patch_embedding")
    weight = weight.transpose(2, 3, 1, 0).reshape(-1, shape.hidden_size)
    offset = checkpoint["vision_model.embeddings.position_embedding.weight"] + bias - weight.sum(0)
    x = graph.add("Reshape", "input", np.array([-1, grid, patch, grid, patch * 3]))
    x = graph.add("Reshape", graph.add("Transpose", x, perm=[0, 1, 3, 2, 4]), np.array([-1, grid**2, len(weight)]))
    x = graph.add("Add", graph.add("MatMul", graph.add("Cast", x, to=TensorProto.FLOAT), weight / 127.5), offset)
    inner = graph.layers(x, "vision_model", shape, grid**2, range(shape.inner_layers))
    x = graph.layers(inner, "vision_model", shape, grid**2, range(shape.inner_layers, shape.num_hidden_layers))
    x = graph.norm(x, "vision_model.post_layernorm")
    return graph.finish(TensorProto.UINT8, ["batch", shape.image_size, shape.image_size, 3], x, inner)


def text_graph(checkpoint: Checkpoint) -> bytes:
    """From the embeddings of padded words (batch x length x width) to one embedding for each text."""
    shape, graph = checkpoint.text, _Graph(checkpoint)
    positions = checkpoint["text_model.embeddings.position_embedding.weight"]
    x = graph.layers(
        graph.add("Add", "input", positions), "text_model", shape, len(positions), range(shape.num_hidden_layers)
    )
    x = graph.norm(graph.add("Gather", x, np.array(-1), axis=1), "text_model.final_layer_norm")
    x = graph.add("Gemm", x, *checkpoint.layer("text_model.head"), transB=1)
    return graph.finish(TensorProto.FLOAT, ["batch", *positions.shape], x)


class _Graph:
    """Values are passed by name. An array given in place of a name becomes a constant."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output, domain = f"value{len(self._nodes)}", "com.microsoft" if operator in _FUSED else ""
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def norm(self, x: str, name: str) -> str:
        return self.add("LayerNormalization", x, *self._checkpoint.layer(name), epsilon=EPSILON)

    def layers(self, x: str, tower: str, shape: Shape, length: int, numbers: range) -> str:
        """Transformer layers. Between attentions, the tokens of the whole batch are the rows of one matrix."""
        flat, batched = np.array([-1, shape.hidden_size]), np.array([-1, length, shape.hidden_size])
        x = self.add("Reshape", x, flat)
        for number in numbers:
            name = f"{tower}.encoder.layers.{number}"
            normed = self._quantised(self.norm(x, f"{name}.layer_norm1"))
            parts = [self.add("Reshape", self._linear(normed, f"{name}.self_attn.{p}_proj"), batched) for p in "qkv"]
            mixed = self.add(
                "Reshape", self.add("MultiHeadAttention", *parts, num_heads=shape.num_attention_heads), flat
            )
            x = self.add("Add", x, self._linear(self._quantised(mixed), f"{name}.self_attn.out_proj"))
            normed = self._quantised(self.norm(x, f"{name}.layer_norm2"))
            wide = self.add("FastGelu", self._linear(normed, f"{name}.mlp.fc1"))
            x = self.add("Add", x, self._linear(self._quantised(wide, after_gelu=True), f"{name}.mlp.fc2"))
        return self.add("Reshape", x, batched)

    def finish(self, kind: int, shape: list[Any], *results: str) -> bytes:
        inputs = [helper.make_tensor_value_info("input", kind, shape)]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in results]
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        graph = helper.make_graph(self._nodes, "siglip", inputs, outputs, self._constants)
        return helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()

    def _quantised(self, x: str, *, after_gelu: bool = False) -> tuple[str, str, np.uint8]:
        """The rows as bytes, a column of their scales, and the byte that stands for zero."""
        zero, least = (_GELU_ZERO, _GELU_LEAST_TOP) if after_gelu else (128, EPSILON)
        top = self.add("ReduceMax", x if after_gelu else self.add("Abs", x), axes=[1], keepdims=0)
        scales = self.add("Div", self.add("Max", top, np.float32(least)), np.float32(255 - zero))
        zeros = self.add("Expand", np.uint8(zero), self.add("Shape", scales))
        rows = self.add("QuantizeLinear", x, scales, zeros, axis=0)
        return rows, self.add("Unsqueeze", scales, np.array([1])), np.uint8(zero)

    def _linear(self, quantised: tuple[str, str, np.uint8], name: str) -> str:
        rows, row_scales, zero = quantised
        weight, bias = self._checkpoint.layer(name)
        # An x86 processor without VNNI adds neighbouring products in 16 bits, so neighbours' sums must fit a byte too.
        largest = np.abs(np.c_[weight, weight[:, ::2] + weight[:, 1::2]]).max(1)
        scales: Floats = np.maximum(largest, EPSILON) / 127
        whole = np.round(weight / scales[:, None]).astype(np.int8).T
        product = self.add("MatMulIntegerToFloat", rows, whole, np.float32(1), scales, zero)
        return self.add("Add", self.add("Mul", product, row_scales), bias)

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self._constants)}"))
        return self._constants[-1].name
