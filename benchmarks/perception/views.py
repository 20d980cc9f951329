"""Two views against the better one. EGTEA has one camera, so each second view is simulated from its stills."""

from collections.abc import Callable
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
    parser = options_parser(__doc__)
    parser.add_argument("--every", type=int, default=3, help="use every Nth still")
    options = parser.parse_args()
    recognizer, stills = cached_recognizer(options), read_stills(options.data)
    encoder, scorer = recognizer.encoder, recognizer.scorer(STEPS)
    others = [read_picture(still.file) for still in stills if still.row.action not in STEPS][::4]
    deserted = [picture for picture, seen in zip(others, encoder.embed(others), strict=True) if not seen.shows_hands]
    stills = [still for still in stills if still.row.action in STEPS][:: options.every]
    truth, cooks = np.array([STEPS.index(still.row.action) for still in stills]), [still.cook for still in stills]
    elsewhere = cycle(deserted)
    second_views: dict[str, Callable[[Picture], Picture]] = {
        "another angle": from_elsewhere,
        "steamed up": lambda picture: cv2.GaussianBlur(picture, (0, 0), 5),
        "another part of a kitchen, with no hands": lambda _: next(elsewhere),
        "covered": covered,
        "dark": lambda picture: picture // 16,
    }

    def chances(pictures: list[Picture]) -> np.ndarray:
        if not (usable := [picture for picture in pictures if Glimpse(picture).state == "ok"]):
            return np.eye(len(STEPS) + 1)[-1]
        embeddings = encoder.embed(usable)
        return fuse(scorer.log_chances(embeddings), embeddings, [Glimpse(picture).clarity for picture in usable])

    for name, simulate in second_views.items():
        pairs = [(picture, simulate(picture)) for picture in (read_picture(still.file) for still in stills)]
        first, second, both = (
            np.array([chances(list(pair[part])) for pair in pairs]).argmax(1) == truth
            for part in (np.s_[:1], np.s_[1:], np.s_[:])
        )
        gain = ratio(both * 100 - max(first, second, key=np.sum) * 100, np.ones(len(both)), cooks)
        print(f"{name}: real {percent(first, cooks)}, simulated {percent(second, cooks)}, both {percent(both, cooks)}")
        print("    over the better view: {:+.1f} ({:+.1f} to {:+.1f})".format(*gain))


if __name__ == "__main__":
    main()
