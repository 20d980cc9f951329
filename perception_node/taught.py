"""Corrects the untaught scores with a kitchen's examples.

Kernel ridge regression gives each example a weight for a picture, and the weights are used twice.

The picture's meaning is moved away from the examples', which takes out what the kitchen adds to every picture, such as
a red bowl that suggests tomatoes. Where the examples were misread, it is also moved from the wrong step's wording to
the right one's. Both help steps that have no examples.

What the examples showed then takes over from that score, as far as the picture is among examples and the recipe's steps
have some. A step with no examples keeps its chance.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

import numpy as np

from kitchen_core.recipe import key
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder
from perception_node.lessons import Example, Lesson
from perception_node.untaught import Untaught, embed_actions
from perception_node.vectors import Floats, log_softmax, on_one_thread
from perception_node.wording import families, overlap

MOST_EXAMPLES = 3000
"""Beyond this, the oldest examples of the commonest actions are kept but not used."""

_KERNEL_WIDTH = 0.375
_RIDGE = 0.1
_REWORDED = 0.96
_SAME_SIGHT = 6
"""The power of the kernel that says how nearly a picture is one of the examples."""
# These were chosen by log loss and accuracy, over kitchens taught much, little and in part.
_FROM_EXAMPLES = 0.12
_FROM_MISREADINGS = 0.25
_UNTAUGHT_DISCOUNT = 0.8
_TAUGHT_WEIGHT = 1.8
_FLOOR = 0.023
_UNSEEN_STEP, _UNSEEN_NONE = 7.0, 5.0
_DOUBT_SETTLED = 3.0
"""How fast a step's examples take away the benefit of the doubt that an unseen one has."""
_NONE_IS_BRIEF = 0.7
"""Examples count alike, but what is not a step, such as taking or putting down, fills less of a meal's time."""


class Taught:
    def __init__(self, encoder: Encoder, untaught: Untaught, lessons: Sequence[Lesson]) -> None:
        self._untaught = untaught
        labels = _Labels(encoder, untaught)
        chosen = _newest_of_each(lessons)
        embeddings = [example.embedding for _, example in chosen]
        possible = np.array([labels.possible(lesson, example.action) for lesson, example in chosen])
        before = untaught.log_chances(embeddings)
        targets = np.exp(log_softmax(np.where(possible, before, -np.inf)))
        self._details = np.array([embedding.detail for embedding in embeddings])
        kernel = self._kernel(self._details)
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        misread = targets[:, :-1] - (1 - targets[:, -1:]) * np.exp(log_softmax(before[:, :-1]))
        meanings = np.array([embedding.meaning for embedding in embeddings])
        shifts = _FROM_MISREADINGS * misread @ untaught.vectors - _FROM_EXAMPLES * meanings
        self._weights = np.linalg.solve(kernel, np.hstack([targets, np.exp(before), shifts]))
        self._part_taught = 1 - (1 / (1 + targets[:, :-1].sum(0))).mean()
        doubts = np.array([*[_UNSEEN_STEP] * len(untaught.actions), _UNSEEN_NONE], np.float32)
        self._benefit = doubts / (1 + _DOUBT_SETTLED * targets.sum(0))

    @on_one_thread
    def log_chances(self, embeddings: Sequence[Embedding]) -> Floats:
        """Pictures x (the actions, then none)."""
        kernel = self._kernel(np.array([embedding.detail for embedding in embeddings]))
        shown, expected, shifts = np.hsplit(kernel @ self._weights, len(self._benefit) * np.array([1, 2]))
        before = self._untaught.log_chances(embeddings, shifts)
        seen_before = kernel.max(1, keepdims=True) ** _SAME_SIGHT
        coverage = shown.sum(1, keepdims=True).clip(0, 1) * self._part_taught
        trust, novelty = np.maximum(coverage, seen_before), (1 - seen_before) ** 2
        taught = shown.clip(0) + _FLOOR + self._benefit * novelty * np.exp(before)
        surprise = shown - expected
        scores = (1 - _UNTAUGHT_DISCOUNT * trust) * before + _TAUGHT_WEIGHT * trust * np.log(taught) + surprise
        scores[:, -1:] -= _NONE_IS_BRIEF * coverage
        return log_softmax(scores)

    def _kernel(self, details: Floats) -> Floats:
        return np.exp((details @ self._details.T - 1) / _KERNEL_WIDTH)


class _Labels:
    """Reads a lesson's labels in terms of a recipe, which may word its steps differently."""

    def __init__(self, encoder: Encoder, untaught: Untaught) -> None:
        self._encoder = encoder
        self._untaught = untaught
        self._keys = [key(action) for action in untaught.actions]
        self._known: dict[tuple[Lesson, str], list[bool]] = {}

    def possible(self, lesson: Lesson, label: str) -> list[bool]:
        """Which of the actions, and none, an example with this label may show."""
        if (lesson, label) not in self._known:
            if not label:
                ruled_out = {index for action in lesson.actions for index in self._meant(lesson, action)}
                found = [index not in ruled_out for index in range(len(self._keys))] + [True]
            elif meant := self._meant(lesson, label):
                found = [index in meant for index in range(len(self._keys) + 1)]
            else:
                apart = set(map(key, lesson.actions))
                found = [name not in apart and overlap(label, name) for name in self._keys] + [True]
            self._known[lesson, label] = found
        return self._known[lesson, label]

    def _meant(self, lesson: Lesson, label: str) -> list[int]:
        """The steps that a label stands for. A step that the lesson names apart from it is not one."""
        if key(label) in self._keys:
            return [self._keys.index(key(label))]
        apart = set(map(key, lesson.actions))
        akin = [i for i, name in enumerate(self._keys) if name not in apart and families(name) == families(label)]
        likeness = self._untaught.vectors[akin] @ embed_actions(self._encoder, [label])[0] if akin else []
        return [index for index, alike in zip(akin, likeness, strict=True) if alike >= _REWORDED]


def _newest_of_each(lessons: Sequence[Lesson]) -> list[tuple[Lesson, Example]]:
    by_action: dict[str, list[tuple[Lesson, Example]]] = defaultdict(list)
    for lesson in reversed(lessons):
        for example in lesson.examples:
            by_action[key(example.action)].append((lesson, example))
    in_turn = chain.from_iterable(zip_longest(*by_action.values()))
    return [pair for pair in in_turn if pair][:MOST_EXAMPLES]
