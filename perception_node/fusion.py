"""One opinion from two views."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kitchen_core.messages import CAMERAS
from perception_node.bystander import Bystander, Showing
from perception_node.camera import Sample
from perception_node.encoder.embedding import Embedding
from perception_node.untaught import SHARPNESS
from perception_node.vectors import Floats, log_softmax
from perception_node.work import LikeWork

_NOBODY = 8.0
"""Added to none's log chance where no hand shows and nothing moves: a cut tomato on a board is not an action."""
_HALF_SURE_OF_HANDS = 2.0
"""In patches."""
_WITHOUT_HANDS, _WITHOUT_THE_COOK, _WITHOUT_A_STEP = 0.02, 0.01, 0.25
"""What is left of a view's say."""
_DISPUTED = 2.0
"""From how far the views differ about a step to what none's log chance gains, since the surer view was favoured."""
_FOLLOWING = 0.3
"""How far one moment with hands in it decides which cameras have the cook."""
_MERIT_OF_A_STEP = 4.0
"""Keeps the lead from a camera that watches someone else's chores."""
_GAINING, _FADING, _MOST_LEAD = 0.2, 0.995, 1.5
"""A lead is a log weight too. It halves in a minute or two."""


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
    """Believes the camera that is watching the cook, and of two that are, mostly the one with the better view.

    A view counts by whether it clearly shows hands, how like work it looks, and whether it shows a step. Its camera
    counts by two records. It *has the cook* if it showed the hands when any camera last did, so a camera that is aimed
    elsewhere can neither hide a step that needs no hands nor make one up. It *leads* if it has shown more work and more
    steps while both showed hands, for an even mean with a poorer view is worse than the better view alone.
    `Bystander` allows for hands that are not the cook's.
    """

    def __init__(self, like_work: LikeWork) -> None:
        self._like_work = like_work
        self._bystander = Bystander()
        self._records: dict[str, tuple[float, float]] = defaultdict(lambda: (0.0, 0.0))
        """How far each camera has the cook, and its lead."""

    def fuse(self, sights: Sequence[Sight], log_chances: Floats) -> Floats:
        """The chances of the actions and of none, from each sight's."""
        deserted = np.array([sight.still and not sight.embedding.shows_hands for sight in sights])
        views = log_chances.copy()
        views[:, -1] += _NOBODY * deserted
        views = log_softmax(views)
        steps = np.exp(views[:, :-1].max(1))
        weights = self._weigh(sights, steps)
        weights[deserted & ~deserted.all()] = 0
        weights /= weights.sum()
        pooled = weights @ views
        pooled[-1] += _DISPUTED * weights @ np.abs(steps - weights @ steps)
        return np.exp(log_softmax(pooled))

    def _weigh(self, sights: Sequence[Sight], steps: Floats) -> NDArray[np.float64]:
        """Also brings the records up to date. `steps` has the chance of each sight's likeliest step."""
        patches, clarity = np.array([(sight.embedding.hands, sight.clarity) for sight in sights]).T
        hands = clarity**4 * patches**4 / (patches**4 + _HALF_SURE_OF_HANDS**4)
        work = SHARPNESS * np.array([self._like_work(sight.embedding) for sight in sights])
        has_cook, lead = np.array([self._records[sight.camera] for sight in sights]).T
        has_cook += _FOLLOWING * (hands - hands.max() * has_cook)
        merit = work + _MERIT_OF_A_STEP * steps
        lead = _FADING * lead + _GAINING * hands.min() * (merit - merit.mean())
        self._records.update((sight.camera, (a, b)) for sight, a, b in zip(sights, has_cook, lead, strict=True))
        by_picture = (hands + _WITHOUT_HANDS) * np.exp(work) * (steps + _WITHOUT_A_STEP) ** 2
        by_record = (has_cook + _WITHOUT_THE_COOK) ** 2 * np.exp(lead.clip(-_MOST_LEAD, _MOST_LEAD))
        if len(sights) == len(CAMERAS):
            overhead, head = ([sight.camera for sight in sights].index(camera) for camera in CAMERAS)
            alike = self._like_work.alike(sights[overhead].embedding, sights[head].embedding)
            shown = list(map(Showing, hands, work, steps, clarity))
            by_record[overhead] *= self._bystander.overhead_say(shown[overhead], shown[head], alike)
        return np.asarray(by_picture * by_record)
