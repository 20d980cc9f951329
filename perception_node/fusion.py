"""One opinion from two views."""

from collections.abc import Sequence

import numpy as np

from perception_node.encoder.embedding import Embedding
from perception_node.vectors import Floats, log_softmax

_BOTH_HANDS = 4.0
_WITHOUT_HANDS = 0.1


def fuse(log_chances: Floats, embeddings: Sequence[Embedding], clarities: Sequence[float]) -> Floats:
    """The chances of the actions and of none, from each view's. One view is returned as it is.

    A view counts by how clear it is, by whether the hands are in it, and by how surely it prefers one action. So a
    camera over an empty counter does not outvote the one that has gone to the fridge with the cook.
    """
    hands = np.minimum([embedding.hands / _BOTH_HANDS for embedding in embeddings], 1) + _WITHOUT_HANDS
    sureness = np.exp(log_softmax(log_chances[:, :-1]).max(1))
    weights = (np.array(clarities) * hands * sureness) ** 2 + 1e-9
    return np.exp(log_softmax(weights / weights.sum() @ log_chances))
