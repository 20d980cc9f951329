"""Scores a recipe's actions against pictures from their wording alone."""

from collections.abc import Sequence

import numpy as np

from perception_node.asides import CHORES, IDLING, SCENES
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder
from perception_node.vectors import Floats, log_softmax, on_one_thread, unit
from perception_node.verbs import HANDS_FREE
from perception_node.wording import descriptions, families, overlap

# These four were fitted for calibration, by log loss.
_SHARPNESS = 80.0
_ASIDE = -0.9
_NO_HANDS = 2.0
_NO_HANDS_ASIDE = 0.8
_PART_OF_A_HAND = 1.5

_LIKE_A_CHORE = 0.92
_TWINS = 0.985


def embed_actions(encoder: Encoder, actions: Sequence[str]) -> Floats:
    """A unit vector for each action. Its wording and the looks of its verbs count equally."""
    described = [descriptions(action) for action in actions]
    texts = list(dict.fromkeys(text for groups in described for group in groups for text in group))
    vectors = dict(zip(texts, encoder.embed_texts(texts), strict=True))
    means = [[unit(np.mean([vectors[text] for text in group], 0)) for group in groups if group] for groups in described]
    return unit(np.array([np.sum(groups, 0) for groups in means]))


class Untaught:
    def __init__(self, encoder: Encoder, actions: Sequence[str]) -> None:
        self.actions = tuple(actions)
        self.vectors = embed_actions(encoder, actions)
        chores = [
            vector
            for chore, vector in zip(CHORES, embed_actions(encoder, CHORES), strict=True)
            if (self.vectors @ vector).max() < _LIKE_A_CHORE and not any(overlap(chore, action) for action in actions)
        ]
        self._asides = np.vstack([encoder.embed_texts(SCENES), embed_actions(encoder, IDLING), *chores])
        self._by_hand = np.array([not families(action) & HANDS_FREE for action in actions], np.float32)

    @on_one_thread
    def log_chances(self, embeddings: Sequence[Embedding], shifts: Floats | None = None) -> Floats:
        """Pictures x (the actions, then none). `shifts` of the meanings may change which step, but not whether any."""
        meanings = _SHARPNESS * np.array([embedding.meaning for embedding in embeddings])
        no_hands = np.exp(-np.array([[embedding.hands] for embedding in embeddings]) / _PART_OF_A_HAND)
        steps = meanings @ self.vectors.T - _NO_HANDS * no_hands * self._by_hand
        if shifts is not None:
            steps = np.logaddexp.reduce(steps, 1, keepdims=True) + log_softmax(
                steps + _SHARPNESS * shifts @ self.vectors.T
            )
        none = np.logaddexp.reduce(meanings @ self._asides.T, 1, keepdims=True) + _ASIDE - _NO_HANDS_ASIDE * no_hands
        return log_softmax(np.hstack([steps, none]))

    def twins(self) -> list[list[int]]:
        """The actions' indices, grouped where the model cannot tell them apart: turning a stove on, and off."""
        groups: list[list[int]] = []
        for index, vector in enumerate(self.vectors):
            if alike := [group for group in groups if self.vectors[group[0]] @ vector >= _TWINS]:
                alike[0].append(index)
            else:
                groups.append([index])
        return groups
