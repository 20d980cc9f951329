"""What is kept of a picture."""

from dataclasses import dataclass

import numpy as np

from perception_node.vectors import Floats, unit

_A_HAND = 1.0


@dataclass(frozen=True, eq=False)
class Embedding:
    meaning: Floats
    """A unit vector, to compare with texts."""
    detail: Floats
    """A unit vector twice as long, of what is around the hands, to compare with other pictures."""
    hands: float
    """How many of the model's patches show a hand."""

    @property
    def shows_hands(self) -> bool:
        return self.hands >= _A_HAND

    @property
    def overall(self) -> Floats:
        """The meaning with no attention to the hands. `meaning` lies midway between it and `detail`'s first half."""
        around_hands = unit(self.detail[: len(self.meaning)])
        return 2 * (self.meaning @ around_hands) * self.meaning - around_hands

    def to_bytes(self) -> bytes:
        return np.concatenate([self.meaning, self.detail, [self.hands]]).astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Embedding":
        values = np.frombuffer(data, "<f4")
        width = len(values) // 3
        return cls(values[:width], values[width:-1], float(values[-1]))
