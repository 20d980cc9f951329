"""Ranks a recipe's actions for pictures, in a taught kitchen or in one that was never seen."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_core.messages import Ranked, Recognition
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder, PictureCache
from perception_node.frames import Picture
from perception_node.lessons import Lesson
from perception_node.parameters import PerceptionParameters
from perception_node.taught import Taught
from perception_node.untaught import Untaught
from perception_node.vectors import Floats
from perception_node.work import LikeWork

MOST_ACTIONS = 1000


class Scorer:
    """One list of actions, in one kitchen."""

    def __init__(self, encoder: Encoder, actions: tuple[str, ...], lessons: tuple[Lesson, ...]) -> None:
        if not 0 < len(actions) <= MOST_ACTIONS or not all(action.strip() for action in actions):
            raise KitchenError(f"recognition needs from 1 to {MOST_ACTIONS} actions, none of them blank")
        self.actions = actions
        untaught = Untaught(encoder, actions)
        self.twins = untaught.twins()
        taught = any(lesson.examples for lesson in lessons)
        self.log_chances = (Taught(encoder, untaught, lessons) if taught else untaught).log_chances
        """From embeddings to an array of pictures x (the actions, then none)."""

    def rank(self, embeddings: Sequence[Embedding]) -> Recognition:
        """For several pictures of one action, such as a clip's."""
        return self.recognition(np.exp(self.log_chances(embeddings)).mean(0))

    def recognition(self, chances: Floats, stamp: float = 0.0) -> Recognition:
        ranking = sorted(map(Ranked, self.actions, chances[:-1].tolist()), key=lambda item: -item.probability)
        return Recognition(stamp=stamp, ranking=tuple(ranking), none=float(chances[-1]))


class Recognizer:
    """With a `cache`, a picture that was embedded before, in this process or another, does not reach the model."""

    def __init__(self, parameters: PerceptionParameters, cache: PictureCache | None = None) -> None:
        self.encoder = Encoder(parameters, cache)
        self.like_work = LikeWork(self.encoder)
        self._scorer = lru_cache(maxsize=2)(Scorer)

    def scorer(self, actions: Sequence[str], lessons: Sequence[Lesson] = ()) -> Scorer:
        return self._scorer(self.encoder, tuple(actions), tuple(lessons))

    def rank(self, picture: Picture, actions: Sequence[str], lessons: Sequence[Lesson] = ()) -> Recognition:
        return self.scorer(actions, lessons).rank(self.encoder.embed([picture]))

    def warm_up(self) -> None:
        """Loads all that every meal needs, so that the first frame does not wait for it."""
        self.encoder.load_tokenizer()
        self.rank(np.zeros((64, 64, 3), np.uint8), ["cut onion"])
