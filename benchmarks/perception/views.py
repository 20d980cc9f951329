"""Two views against the better one. EGTEA has one camera, so each second view is simulated from its stills."""

from collections.abc import Iterable
from itertools import cycle

import cv2
import numpy as np
from egtea import STEPS, cached_recognizer, options_parser, percent, ratio, read_stills

from perception_node.frames import Picture, read_picture
from perception_node.fusion import fuse
from perception_node.glimpse import Glimpse


def from_elsewhere(picture: Picture) -> Picture:
    """Mirrored, turned by 20 degrees and further away."""
    height, width, _ = picture.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), 20, 0.85)
    return cv2.warpAffine(cv2.flip(picture, 1), turn, (width, height), borderMode=cv2.BORDER_REFLECT)


def covered(picture: Picture) -> Picture:
    cloth = np.linspace((120, 70, 60), (60, 30, 30), picture.shape[1])
    return (cloth + np.random.default_rng(0).normal(0, 4, picture.shape)).clip(0, 255).astype(np.uint8)


def main() -> None:
    options = options_parser(__doc__).parse_args()
    recognizer, stills = cached_recognizer(options), read_stills(options.data)
    encoder, scorer = recognizer.encoder, recognizer.scorer(STEPS)
    steps, others = ([still for still in stills if (still.row.action in STEPS) == inside] for inside in (True, False))
    pictures = [read_picture(still.file) for still in others[::4]]
    elsewhere = [
        picture for picture, seen in zip(pictures, encoder.embed(pictures), strict=True) if not seen.shows_hands
    ]
    stills = steps[::3] + others[::12]
    real, cooks = [read_picture(still.file) for still in stills], np.array([still.cook for still in stills])
    truth = np.array([(*STEPS, still.row.action).index(still.row.action) for still in stills])
    second_views: dict[str, tuple[Iterable[Picture], bool]] = {
        "Another angle": (map(from_elsewhere, real), False),
        "Steamed up": ((cv2.GaussianBlur(picture, (0, 0), 5) for picture in real), False),
        "Covered": (map(covered, real), False),
        "Dark": ((picture // 16 for picture in real), False),
        "Another place, with no hands and no movement": (cycle(elsewhere), True),
        "Another place, with no hands but movement": (cycle(elsewhere), False),
    }

    def best(*views: tuple[Picture, bool]) -> int:
        if not (usable := [(picture, still) for picture, still in views if Glimpse(picture).state == "ok"]):
            return len(STEPS)
        pictures, still = zip(*usable, strict=True)
        embeddings, clarities = encoder.embed(pictures), [Glimpse(picture).clarity for picture in pictures]
        return int(fuse(scorer.log_chances(embeddings), embeddings, clarities, still).argmax())

    for name, (simulated, still) in second_views.items():
        pairs = [((first, False), (second, still)) for first, second in zip(real, simulated, strict=False)]
        right = truth == np.array([(best(first), best(second), best(first, second)) for first, second in pairs]).T
        print(name)
        for kind, chosen in (("steps", truth < len(STEPS)), ("other actions, as none", truth == len(STEPS))):
            first, second, both = 100.0 * right[:, chosen]
            gain = "{:+.1f} ({:+.1f} to {:+.1f})".format(*ratio(both - first, np.ones(len(both)), cooks[chosen]))
            print(f"    {kind}: real {percent(first > 0, cooks[chosen])}, simulated {second.mean():.1f}, ", end="")
            print(f"both {both.mean():.1f}: {gain} over the real view")


if __name__ == "__main__":
    main()
