"""One opinion from two views."""

from collections.abc import Sequence

import numpy as np

from perception_node.encoder.embedding import Embedding
from perception_node.vectors import Floats, log_softmax

_NOBODY = 8.0
"""Added to none's log chance where no hand shows and nothing moves: a cut tomato on a board is not an action."""
_BOTH_HANDS = 4.0
_WITHOUT_HANDS = 0.1


def fuse(
    log_chances: Floats, embeddings: Sequence[Embedding], clarities: Sequence[float], still: Sequence[bool]
) -> Floats:
    """The chances of the actions and of none, from each view's.

    A view counts by how clear it is, by whether the hands are in it, and by how surely it shows an action. So a camera
    over an empty counter does not outvote the one that has gone to the fridge with the cook.
    """
    views = log_chances.copy()
    views[:, -1] += _NOBODY * np.logical_and(still, [not embedding.shows_hands for embedding in embeddings])
    views = log_softmax(views)
    hands = np.minimum([embedding.hands / _BOTH_HANDS for embedding in embeddings], 1) + _WITHOUT_HANDS
    weights = np.exp(log_softmax(2 * np.log(clarities) + np.log(hands) + 1.5 * views[:, :-1].max(1)))
    return np.exp(log_softmax(weights @ views))
