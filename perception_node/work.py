"""Whether the cook's hands are at work, be it on something that is no step."""

import math
from functools import cached_property

import numpy as np

from perception_node.asides import CHORES, IDLING, SCENES
from perception_node.camera import Look
from perception_node.encoder.encoder import Encoder
from perception_node.untaught import embed_actions
from perception_node.vectors import Floats

_LINGERS = 5.0


class Work:
    """Work is a change in a picture that shows hands, and that is more like some chore than like anything idle.

    So a cook who has stopped with a knife in their hand is not at work, and nor is one who fidgets or looks about.
    """

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._looks: dict[str, Look] = {}
        self._seen = -math.inf

    def see(self, camera: str, look: Look, now: float) -> None:
        earlier = self._looks.get(camera)
        if not look.embedding or look is earlier:
            return
        self._looks[camera] = look
        if earlier and look.embedding.shows_hands and not look.glimpse.shows_the_same_as(earlier.glimpse):
            chores, idling = ((vectors @ look.embedding.meaning).max() for vectors in self._vectors)
            self._seen = now if chores > idling else self._seen

    def busy(self, now: float) -> bool:
        return 0 <= now - self._seen < _LINGERS

    @cached_property
    def _vectors(self) -> tuple[Floats, Floats]:
        encoder = self._encoder
        return embed_actions(encoder, CHORES), np.vstack([encoder.embed_texts(SCENES), embed_actions(encoder, IDLING)])
