"""Top-1 accuracy and calibration on single pictures, untaught and taught."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from egtea import FOLDS, STEPS, Still, cached_recognizer, embed, lesson_of, options_parser, percent, read_stills
from numpy.typing import NDArray

from kitchen_core.action_log import read_log
from kitchen_tools.sources.pictures import pictures_of
from perception_node.encoder.encoder import Encoder
from perception_node.frames import Picture
from perception_node.recognizer import Recognizer
from perception_node.vectors import unit


def egtea(recognizer: Recognizer, stills: Sequence[Still]) -> None:
    embeddings = embed(recognizer, [still.file for still in stills])
    labels = np.array([still.row.action for still in stills])
    folds, cooks = np.array([still.fold for still in stills]), np.array([still.cook for still in stills])

    def report(name: str, actions: Sequence[str], taught: NDArray[np.bool_], scored: Sequence[str] = ()) -> None:
        chances = np.zeros((len(stills), len(actions) + 1))
        for fold in range(FOLDS):
            scorer = recognizer.scorer(actions, [lesson_of(stills, embeddings, taught & (folds != fold))])
            chances[folds == fold] = np.exp(scorer.log_chances([embeddings[i] for i in np.flatnonzero(folds == fold)]))
        truth = np.array([actions.index(label) if label in actions else len(actions) for label in labels])
        inside, outside = np.isin(labels, scored or actions), truth == len(actions)
        right = chances.argmax(1) == truth
        print(f"{name}: top-1 {percent((chances[:, :-1].argmax(1) == truth)[inside], cooks[inside])}")
        print(f"    against none too {percent(right[inside], cooks[inside])}", end="")
        print(f"; none for other actions {percent(right[outside], cooks[outside])}" if outside.any() else "", end="")
        print(f"; calibration error {calibration_error(chances.max(1), right):.1f}")

    everything, steps = np.ones(len(stills), bool), np.isin(labels, STEPS)
    all_actions, left_out = sorted(set(labels.tolist())), STEPS[::3]
    report("18 steps, untaught", STEPS, ~everything)
    report("18 steps, taught", STEPS, steps)
    report("18 steps, taught the other actions too", STEPS, everything)
    report("106 actions, untaught", all_actions, ~everything)
    report("106 actions, taught", all_actions, everything)
    report("6 of the steps, untaught", STEPS, ~everything, left_out)
    report("6 of the steps, with only the other 12 taught", STEPS, steps & ~np.isin(labels, left_out), left_out)

    meals = np.array([still.meal for still in stills])
    first = np.array([meal == meals[cooks == cook][0] for meal, cook in zip(meals, cooks, strict=True)])
    truth = np.array([STEPS.index(label) if label in STEPS else len(STEPS) for label in labels])
    for name, taught in (("untaught", ~everything), ("taught their first meal alone", first)):
        scores = np.zeros((len(stills), len(STEPS) + 1))
        for cook in np.unique(cooks):
            scorer = recognizer.scorer(STEPS, [lesson_of(stills, embeddings, taught & (cooks == cook))])
            scores[cooks == cook] = scorer.log_chances([embeddings[i] for i in np.flatnonzero(cooks == cook)])
        ranked, right, later = scores[:, :-1].argmax(1) == truth, scores.argmax(1) == truth, ~first & steps
        print(f"A cook's later meals, {name}: top-1 {percent(ranked[later], cooks[later])}")
        print(f"    steps and other actions, against none too {percent(right[~first], cooks[~first])}")


def other_kitchens(recognizer: Recognizer, listing: Path) -> None:
    """Ranks all of the set's labels for each file."""
    rows = [(row.file, row.action, meal.id) for meal in read_log(listing) for row in meal.actions if row.file]
    actions = sorted({action for _, action, _ in rows})
    plain = Plain(recognizer.encoder, actions)
    ours, theirs = [], []
    for file, action, _ in rows:
        pictures = pictures_of(file)
        ours.append(recognizer.scorer(actions).rank(recognizer.encoder.embed(pictures)).ranking[0].action == action)
        theirs.append(plain.best(pictures) == action)
    groups = [meal if len({meal for *_, meal in rows}) > 1 else str(file) for file, _, meal in rows]
    print(
        f"{listing.parent.name}, {len(actions)} labels: top-1 {percent(ours, groups)}; plain {percent(theirs, groups)}"
    )


def calibration_error(confidence: NDArray[np.float64], right: NDArray[np.bool_]) -> float:
    """Expected calibration error over ten bins, in points."""
    return float(100 * np.abs(np.bincount((confidence * 10).astype(int), confidence - right)).sum() / len(right))


class Plain:
    """The whole picture, the model's own pooling, and the label in three prompts."""

    def __init__(self, encoder: Encoder, actions: Sequence[str]) -> None:
        self._encoder, self._actions = encoder, actions
        prompts = ("{}.", "a photo of a person's hands as they {}.", "cooking in a kitchen: {}.")
        self._texts = unit(sum(encoder.embed_texts([prompt.format(a) for a in actions]) for prompt in prompts))

    def best(self, pictures: list[Picture]) -> str:
        meaning = sum(map(self._encoder.pooling.head, self._encoder.towers.patches(pictures)[0]))
        return self._actions[int((self._texts @ meaning).argmax())]


if __name__ == "__main__":
    parser = options_parser(__doc__)
    parser.add_argument("--only-egtea", action="store_true")
    options = parser.parse_args()
    recognizer = cached_recognizer(options)
    egtea(recognizer, read_stills(options.data))
    for listing in () if options.only_egtea else ("clips/clips.csv", "youcook2/frames.csv"):
        other_kitchens(recognizer, options.data / listing)
