"""From patch tokens to an embedding that attends to the cook's hands.

A step is what the hands are doing, not what else lies on the counter. SigLIP's patch tokens find hands at no cost:
sent through the value path of its pooling head, each can be compared with the word "hand". The head is then run twice,
as it was trained and with its attention drawn to the patches near the hands.
"""

import numpy as np

from perception_node.encoder.checkpoint import EPSILON, Checkpoint
from perception_node.encoder.embedding import Embedding
from perception_node.vectors import Floats, log_softmax, on_one_thread, unit

HANDS = ("a hand", "fingers", "a hand holding something")
NOT_HANDS = ("a kitchen counter", "a plate of food", "a pan", "a wall", "a sink", "a bottle")

_HAND_SCORE = 2.2
_HAND_SHARPNESS = 3.0
_REACH = 0.18
"""How far around the hands attention goes, as a part of the picture's side."""
_ELSEWHERE = 0.02


class Pooling:
    def __init__(self, checkpoint: Checkpoint, hands: Floats, not_hands: Floats) -> None:
        """`hands` and `not_hands` are the embeddings of `HANDS` and `NOT_HANDS`."""
        shape, head = checkpoint.vision, "vision_model.head"
        width, heads = shape.hidden_size, shape.num_attention_heads
        queries, keys, values = checkpoint[f"{head}.attention.in_proj_weight"].reshape(3, heads, -1, width)
        query_bias, _, value_bias = checkpoint[f"{head}.attention.in_proj_bias"].reshape(3, heads, -1)
        query = queries @ checkpoint[f"{head}.probe"].ravel() + query_bias
        self._attention = np.einsum("hd,hdw->hw", query, keys) / np.float32(np.sqrt(width // heads))
        self._values, self._value_bias = values.copy(), value_bias
        self._out, self._norm, self._widen, self._narrow = (
            checkpoint.layer(f"{head}.{name}") for name in ("attention.out_proj", "layernorm", "mlp.fc1", "mlp.fc2")
        )
        self._hand = (hands.mean(0) - not_hands.mean(0)) @ self._out[0] @ values.reshape(width, width)
        places = np.indices((shape.grid, shape.grid), np.float32).reshape(2, -1) / shape.grid
        self._nearby = np.exp(-((places[:, :, None] - places[:, None]) ** 2).sum(0) / (2 * _REACH**2))

    @on_one_thread
    def __call__(self, last: Floats, inner: Floats) -> Embedding:
        """One picture's last and inner tokens, each patches x width."""
        hands = (1 + np.tanh((last @ self._hand - _HAND_SCORE) * _HAND_SHARPNESS / 2)) / 2
        near = hands @ self._nearby + _ELSEWHERE
        whole, around_hands = self.head(last), self.head(last, np.log(near))
        texture = unit(near**2 @ _standardised(inner))
        return Embedding(unit(whole + around_hands), unit(np.concatenate([around_hands, texture])), float(hands.sum()))

    def head(self, tokens: Floats, emphasis: Floats | float = 0.0) -> Floats:
        """The model's own pooling head. `emphasis` is added to each patch's attention score."""
        mixed = np.exp(log_softmax(self._attention @ tokens.T + emphasis)) @ tokens
        x = _linear(((self._values @ mixed[..., None])[..., 0] + self._value_bias).ravel(), self._out)
        wide = _linear(_standardised(x) * self._norm[0] + self._norm[1], self._widen)
        gelu = wide / 2 * (1 + np.tanh(0.7978846 * (wide + 0.044715 * wide**3)))
        return unit(x + _linear(gelu, self._narrow))


def _linear(x: Floats, layer: tuple[Floats, Floats]) -> Floats:
    return layer[0] @ x + layer[1]


def _standardised(x: Floats) -> Floats:
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + EPSILON)
