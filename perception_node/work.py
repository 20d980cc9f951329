"""Whether the cook's hands are at work, be it on something that is no step."""

import math
from functools import cached_property

import numpy as np

from perception_node.asides import CHORES, IDLING, SCENES
from perception_node.camera import Look
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import Encoder
from perception_node.untaught import SHARPNESS, embed_actions
from perception_node.vectors import Floats, log_softmax, on_one_thread

_LINGERS = 5.0


class LikeWork:
    """How much more a picture is like some chore than like anything idle, whatever the recipe."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    @on_one_thread
    def __call__(self, embedding: Embedding) -> float:
        chores, idling = ((vectors @ embedding.meaning).max() for vectors in self._vectors)
        return float(chores - idling)

    @on_one_thread
    def alike(self, one: Embedding, other: Embedding) -> float:
        """From 0 to 1, how far two pictures are taken for the same chores, whatever their angle."""
        chances = log_softmax(SHARPNESS * np.array([one.meaning, other.meaning]) @ self._vectors[0].T)
        return float(np.exp(chances.mean(0)).sum())

    @cached_property
    def _vectors(self) -> tuple[Floats, Floats]:
        encoder = self._encoder
        return embed_actions(encoder, CHORES), np.vstack([encoder.embed_texts(SCENES), embed_actions(encoder, IDLING)])


class Work:
    """Work is a change in a picture that shows hands, and that is more like some chore than like anything idle.

    So a cook who has stopped with a knife in their hand is not at work, and nor is one who fidgets or looks about.
    """

    def __init__(self, like_work: LikeWork) -> None:
        self._like_work = like_work
        self._looks: dict[str, Look] = {}
        self._seen = -math.inf

    def see(self, camera: str, look: Look, now: float) -> None:
        earlier = self._looks.get(camera)
        if not look.embedding or look is earlier:
            return
        self._looks[camera] = look
        if earlier and look.embedding.shows_hands and not look.glimpse.shows_the_same_as(earlier.glimpse):
            self._seen = now if self._like_work(look.embedding) > 0 else self._seen

    def busy(self, now: float) -> bool:
        return 0 <= now - self._seen < _LINGERS
