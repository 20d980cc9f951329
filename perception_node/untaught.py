"""Scores a recipe's actions against pictures from their wording alone."""

from collections.abc import Sequence

import numpy as np

from perception_node.asides import CHORES, IDLING, SCENES
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder
from perception_node.vectors import Floats, log_softmax, on_one_thread, unit
from perception_node.verbs import HANDS_FREE
from perception_node.wording import close_ups, descriptions, families, overlap

# These four were fitted for calibration, by log loss.
SHARPNESS = 80.0
_ASIDE = -0.9
_NO_HANDS = 2.0
_NO_HANDS_ASIDE = 0.8
_PART_OF_A_HAND = 1.5

_LOOKS = 1.5
"""How much more a verb's looks say of a picture of the counter than the wording does."""
_OF_FOOD = ("a close-up of food.", "a still from a cooking video.")
_OF_A_COUNTER = ("first-person view of hands in a kitchen.", "a messy kitchen counter seen from above.")
_HALF_CLOSE = 4.0
"""A picture that scores this much higher for `_OF_FOOD` than for `_OF_A_COUNTER` is read half as a close-up."""

_LIKE_A_CHORE = 0.92
_TWINS = 0.985


def embed_actions(encoder: Encoder, actions: Sequence[str], looks: float = 1.0) -> Floats:
    """A unit vector for each action. The looks of its verbs count `looks` times as much as its wording."""
    worded, seen = zip(*map(descriptions, actions), strict=True)
    return unit(_means(encoder, worded) + looks * _means(encoder, [a or b for a, b in zip(seen, worded, strict=True)]))


def _means(encoder: Encoder, groups: Sequence[Sequence[str]]) -> Floats:
    """A unit vector for each group of texts."""
    texts = list(dict.fromkeys(text for group in groups for text in group))
    vectors = dict(zip(texts, encoder.embed_texts(texts), strict=True))
    return unit(np.array([np.mean([vectors[text] for text in group], 0) for group in groups]))


class Untaught:
    """A view of the counter is read by the hands and their tools, and a close-up of the food by the wording alone."""

    def __init__(self, encoder: Encoder, actions: Sequence[str]) -> None:
        self.actions = tuple(actions)
        self.vectors = embed_actions(encoder, actions)
        """For how alike two actions are."""
        chores = [
            chore
            for chore, vector in zip(CHORES, embed_actions(encoder, CHORES), strict=True)
            if (self.vectors @ vector).max() < _LIKE_A_CHORE and not any(overlap(chore, action) for action in actions)
        ]
        self._at_the_counter = embed_actions(encoder, actions, _LOOKS)
        self._close_up = _means(encoder, [close_ups(action) for action in actions])
        self._closeness = np.subtract(*_means(encoder, [_OF_FOOD, _OF_A_COUNTER]))
        self._asides = np.vstack([encoder.embed_texts(SCENES), embed_actions(encoder, [*IDLING, *chores], _LOOKS)])
        self._by_hand = np.array([not families(action) & HANDS_FREE for action in actions], np.float32)

    @on_one_thread
    def log_chances(self, embeddings: Sequence[Embedding], shifts: Floats | None = None) -> Floats:
        """Pictures x (the actions, then none).

        A close-up, and `shifts` of the meanings, may change which step it is, but not whether it is any.
        """
        meanings = SHARPNESS * np.array([embedding.meaning for embedding in embeddings])
        no_hands = np.exp(-np.array([[embedding.hands] for embedding in embeddings]) / _PART_OF_A_HAND)
        steps = meanings @ self._at_the_counter.T - _NO_HANDS * no_hands * self._by_hand
        close_up = SHARPNESS * np.array([embedding.overall for embedding in embeddings]) @ self._close_up.T
        close = (1 + np.tanh(2 * (meanings @ self._closeness[:, None] - _HALF_CLOSE))) / 2
        which = (1 - close) * steps + close * close_up
        if shifts is not None:
            which += SHARPNESS * shifts @ self.vectors.T
        none = np.logaddexp.reduce(meanings @ self._asides.T, 1, keepdims=True) + _ASIDE - _NO_HANDS_ASIDE * no_hands
        return log_softmax(np.hstack([np.logaddexp.reduce(steps, 1, keepdims=True) + log_softmax(which), none]))

    def twins(self) -> list[list[int]]:
        """The actions' indices, grouped where the model cannot tell them apart: turning a stove on, and off."""
        groups: list[list[int]] = []
        for index, vector in enumerate(self.vectors):
            if alike := [group for group in groups if self.vectors[group[0]] @ vector >= _TWINS]:
                alike[0].append(index)
            else:
                groups.append([index])
        return groups
