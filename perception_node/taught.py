"""Corrects the untaught scores with a kitchen's examples.

Kernel ridge regression says what the examples near a picture showed. That takes over from the untaught score as far as
the picture is among examples and the recipe's steps have some. A step with no examples keeps its untaught chance.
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
_UNTAUGHT_DISCOUNT = 0.8
_TAUGHT_WEIGHT = 1.8
_FLOOR = 0.023
_UNSEEN_STEP = 2.5
_FEW = 1.0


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
        self._weights = np.linalg.solve(kernel, np.hstack([targets, np.exp(before)]))
        self._unseen = _FEW / (_FEW + targets.sum(0))

    @on_one_thread
    def log_chances(self, embeddings: Sequence[Embedding]) -> Floats:
        """Pictures x (the actions, then none)."""
        before = self._untaught.log_chances(embeddings)
        kernel = self._kernel(np.array([embedding.detail for embedding in embeddings]))
        shown, expected = np.hsplit(kernel @ self._weights, 2)
        seen_before = kernel.max(1, keepdims=True) ** _SAME_SIGHT
        among_examples = shown.sum(1, keepdims=True).clip(0, 1)
        trust = np.maximum(among_examples * (1 - self._unseen[:-1].mean()), seen_before)
        taught = shown.clip(0) + _FLOOR + _UNSEEN_STEP * self._unseen * (1 - seen_before).clip(0) * np.exp(before)
        surprise = shown - expected
        return log_softmax(
            (1 - _UNTAUGHT_DISCOUNT * trust) * before + _TAUGHT_WEIGHT * trust * np.log(taught) + surprise
        )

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
