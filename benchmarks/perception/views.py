"""Two views against the better one. EGTEA has only a head camera, so each second view is simulated from its stills.

Pairs of pictures are scored by themselves, then in the order of their meal, and then through the tracker, for as long
as their actions really took.
"""

import random
from collections.abc import Iterable, Sequence
from itertools import cycle, groupby, islice
from pathlib import Path

import cv2
import numpy as np
from egtea import STEPS, Still, cached_recognizer, options_parser, ratio, read_stills
from numpy.typing import NDArray
from tracking import PARAMETERS, RECIPE, Said, counts, without_gaps

from kitchen_core.meal import Meal
from kitchen_core.messages import CAMERAS, ActionEvent
from perception_node.camera import Look, Sample
from perception_node.frames import Picture, read_picture
from perception_node.fusion import Fusion, Sight
from perception_node.glimpse import Glimpse
from perception_node.recognizer import Recognizer
from perception_node.watch import Watch

Shot = dict[str, Sample]
"""What each camera has of one still."""


def from_elsewhere(picture: Picture) -> Picture:
    """Mirrored, turned by 20 degrees and further away."""
    height, width, _ = picture.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), 20, 0.85)
    return cv2.warpAffine(cv2.flip(picture, 1), turn, (width, height), borderMode=cv2.BORDER_REFLECT)


def covered(picture: Picture) -> Picture:
    cloth = np.linspace((120, 70, 60), (60, 30, 30), picture.shape[1])
    return (cloth + np.random.default_rng(0).normal(0, 4, picture.shape)).clip(0, 255).astype(np.uint8)


def by_others(stills: Sequence[Still], others: Sequence[Still]) -> list[Path]:
    """For each still, one of the same action from `others`. Where they have none, it is the still itself."""
    chance = random.Random(0)
    return [
        chance.choice([other for other in others if other.row.action == still.row.action] or [still]).file
        for still in stills
    ]


def looks_at(recognizer: Recognizer, pictures: Iterable[Picture]) -> list[Look | None]:
    glimpsed = ((picture, Glimpse(picture)) for picture in pictures)
    return [
        Look(0, glimpse, None, recognizer.encoder.embed([picture])[0]) if glimpse.state == "ok" else None
        for picture, glimpse in glimpsed
    ]


def best(recognizer: Recognizer, fusion: Fusion, shot: Shot) -> int:
    if not (sights := [sight for camera, sample in shot.items() if (sight := Sight.of(camera, sample))]):
        return len(STEPS)
    return int(fusion.fuse(sights, recognizer.scorer(STEPS).log_chances([one.embedding for one in sights])).argmax())


def tracked(recognizer: Recognizer, stills: Sequence[Still], shots: Sequence[Shot]) -> list[int]:
    showing = without_gaps([still.row for still in stills])
    shot_of = {still.file: shot for still, shot in zip(stills, shots, strict=True)}
    watch = Watch(PARAMETERS, recognizer, Meal(id="meal", recipe=RECIPE), keep=False)
    said: list[object] = []
    for time in np.arange(0, showing.duration, PARAMETERS.sample_period).tolist():
        file = next(row.file for row in reversed(showing.stills) if row.file and row.start <= time + 1e-6)
        said += [*watch.wait(time), *watch.see(time, shot_of[file], time)]
    events = [one for one in (*said, *watch.finish(showing.duration)) if isinstance(one, ActionEvent)]
    spans = [Said(a.action, a.stamp, b.stamp) for a, b in zip(events[::2], events[1::2], strict=True)]
    return counts(spans, [label for label in showing.labels if label.action in STEPS])[0]


def scores(recognizer: Recognizer, stills: Sequence[Still], shots: Sequence[Shot]) -> dict[str, NDArray[np.int64]]:
    """For each measure, a row for each meal: how many, and out of how many."""
    found: dict[str, list[tuple[int, int]]] = {}
    for _, pairs in groupby(zip(stills, shots, strict=True), lambda pair: pair[0].meal):
        meal, its_shots = zip(*pairs, strict=True)
        truth = np.array([(*STEPS, still.row.action).index(still.row.action) for still in meal])
        for name, fusion in (("by themselves", None), ("in a meal", Fusion(recognizer.like_work))):
            right = truth == [best(recognizer, fusion or Fusion(recognizer.like_work), shot) for shot in its_shots]
            for kind, chosen in (("steps", truth < len(STEPS)), ("others as none", truth == len(STEPS))):
                found.setdefault(f"{name}, {kind}", []).append((right[chosen].sum(), chosen.sum()))
        steps, seen, false, doubled = tracked(recognizer, meal, its_shots)
        found.setdefault("tracked, recall", []).append((seen, steps))
        found.setdefault("tracked, false for 100 steps", []).append((false + doubled, steps))
    return {name: np.array(rows) for name, rows in found.items()}


def main() -> None:
    parser = options_parser(__doc__)
    parser.add_argument("--folds", type=int, nargs="+", default=[0, 2, 4], help="whose meals are scored")
    parser.add_argument("--swapped", action="store_true", help="give the real view to the overhead camera")
    options = parser.parse_args()
    recognizer, stills = cached_recognizer(options), read_stills(options.data)
    others = looks_at(recognizer, [read_picture(still.file) for still in stills if still.row.action not in STEPS][::4])
    handless = [look for look in others if look and look.embedding and not look.embedding.shows_hands]
    with_hands = [look for look in others if look and look.embedding and look.embedding.shows_hands]
    apart = [still for still in stills if still.fold not in options.folds]
    stills = [still for still in stills if still.fold in options.folds]
    cooks = [cook for (_, cook), _ in groupby(stills, lambda still: (still.meal, still.cook))]
    pictures = [read_picture(still.file) for still in stills]
    real, elsewhere = looks_at(recognizer, pictures), list(islice(cycle(handless), len(stills)))

    def report(name: str, second: Sequence[Look | None], *, still: bool = False, walking: bool = False) -> None:
        shots = []
        for index, (one, other) in enumerate(zip(real, second, strict=True)):
            cameras = CAMERAS[:: -1 if options.swapped != (walking and index // 5 % 2) else 1]
            shots.append(dict(zip(cameras, (Sample(0, other, still), Sample(0, one)), strict=True)))
        alone = [scores(recognizer, stills, [{camera: shot[camera]} for shot in shots]) for camera in CAMERAS]
        better = max(alone, key=lambda found: int(found["tracked, recall"][:, 0].sum()))
        print(name)
        for measure, rows in scores(recognizer, stills, shots).items():
            count, total = rows.T
            first, other = (100 * found[measure][:, 0].sum() / total.sum() for found in alone)
            gain = "{:+.1f} ({:+.1f} to {:+.1f})".format(*ratio(100 * (count - better[measure][:, 0]), total, cooks))
            print(f"    {measure}: alone {first:.1f} and {other:.1f}, both {gain} over the better, n={total.sum()}")

    report("Covered", looks_at(recognizer, map(covered, pictures)))
    report("Dark", looks_at(recognizer, (picture // 16 for picture in pictures)))
    report("Steamed up", looks_at(recognizer, (cv2.GaussianBlur(picture, (0, 0), 5) for picture in pictures)))
    report("Smeared by motion", looks_at(recognizer, (cv2.blur(picture, (25, 1)) for picture in pictures)))
    report("Another angle", looks_at(recognizer, map(from_elsewhere, pictures)))
    report("Another cook at the same action", looks_at(recognizer, map(read_picture, by_others(stills, apart))))
    report("Another place, with no hands and no movement", elsewhere, still=True)
    report("Another place, with no hands but movement", elsewhere)
    report("The same, and the cook changes cameras every five stills", elsewhere, walking=True)
    report("Another place, with someone else's hands at other work", list(islice(cycle(with_hands), len(stills))))


if __name__ == "__main__":
    main()
