"""One opinion from two views."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from perception_node.camera import Sample
from perception_node.encoder.embedding import Embedding
from perception_node.vectors import Floats, log_softmax

_NOBODY = 8.0
"""Added to none's log chance where no hand shows and nothing moves: a cut tomato on a board is not an action."""
_HANDS_AT_WORK = 8.0
"""In patches."""
_WITHOUT_HANDS = 0.03
_UNPROVEN = 0.02
_FADING = 0.996
"""Of a record, at each moment. It halves in a few minutes."""


@dataclass(frozen=True)
class Sight:
    """What one camera has of a moment. `still` says that nothing has moved for a while."""

    camera: str
    embedding: Embedding
    clarity: float
    still: bool

    @classmethod
    def of(cls, camera: str, sample: Sample) -> "Sight | None":
        look = sample.look
        return cls(camera, look.embedding, look.glimpse.clarity, sample.still) if look and look.embedding else None


class Fusion:
    """Believes the camera that is watching the cook, and both if both are.

    A view counts by how clear it is, by whether it shows hands and a step, and by its camera's record: the best that it
    has lately shown of hands doing a step. One moment makes a record, so the cook may walk from camera to camera. But a
    camera that is aimed elsewhere has none, and can neither hide a step that needs no hands nor make one up.
    """

    def __init__(self) -> None:
        self._records: dict[str, float] = defaultdict(float)

    def fuse(self, sights: Sequence[Sight], log_chances: Floats) -> Floats:
        """The chances of the actions and of none, from each sight's."""
        deserted = np.array([sight.still and not sight.embedding.shows_hands for sight in sights])
        views = log_chances.copy()
        views[:, -1] += _NOBODY * deserted
        views = np.exp(log_softmax(views))
        weights = np.array([self._weight(*pair) for pair in zip(sights, views[:, :-1].max(1).tolist(), strict=True)])
        weights[deserted & ~deserted.all()] = 0
        return (weights / weights.sum() @ views).astype(np.float32)

    def _weight(self, sight: Sight, step: float) -> float:
        hands = sight.embedding.hands**2 / (sight.embedding.hands**2 + _HANDS_AT_WORK**2)
        record = self._records[sight.camera] = max(_FADING * self._records[sight.camera], hands * step)
        return sight.clarity**4 * (hands + _WITHOUT_HANDS) * math.sqrt(step + 1e-12) * (record + _UNPROVEN) ** 2
