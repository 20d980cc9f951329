"""Top-1 accuracy and calibration on single pictures, untaught and taught."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from egtea import FOLDS, STEPS, Still, cached_recognizer, embed, lesson_of, options_parser, percent, ratio, read_stills
from numpy.typing import NDArray

from kitchen_core.action_log import read_log
from kitchen_tools.sources.pictures import pictures_of
from perception_node.encoder.encoder import Encoder
from perception_node.frames import Picture
from perception_node.recognizer import Recognizer
from perception_node.vectors import unit

WORDY = (
    "Slice 2 ripe tomatoes into thin wedges",
    "Chop half a cucumber into small cubes",
    "Cut the carrots into rounds, about 5 mm thick",
    "Finely dice 1 small red onion",
    "Remove the seeds from the bell pepper and cut it into strips",
    "Halve a handful of black olives",
    "Fill a large pot with 2 litres of water",
    "Drizzle 1 tbsp of olive oil into the pan",
    "Season with salt and pepper to taste",
    "Stir the pasta so that it does not stick",
    "Toss everything together in a large bowl",
    "Turn the stove on to medium heat",
    "Wash your hands with soap",
    "Read through the recipe",
    "Open the refrigerator",
    "Fry the bacon, turning it until crisp",
    "Spread mayonnaise or mustard on one slice of bread",
    "Microwave on high for 2 minutes",
)
"""`STEPS`, as a cookbook might have them."""


def egtea(recognizer: Recognizer, stills: Sequence[Still], scored_folds: Sequence[int]) -> None:
    embeddings = embed(recognizer, [still.file for still in stills])
    labels = np.array([still.row.action for still in stills])
    folds, cooks = np.array([still.fold for still in stills]), np.array([still.cook for still in stills])
    scored = np.isin(folds, scored_folds)

    def chances_of(actions: Sequence[str], taught: NDArray[np.bool_]) -> NDArray[np.float64]:
        chances = np.zeros((len(stills), len(actions) + 1))
        for fold in scored_folds:
            scorer = recognizer.scorer(actions, [lesson_of(stills, embeddings, taught & (folds != fold))])
            chances[folds == fold] = np.exp(scorer.log_chances([embeddings[i] for i in np.flatnonzero(folds == fold)]))
        return chances

    def report(name: str, actions: Sequence[str], chances: NDArray[np.float64], only: Sequence[str] = ()) -> None:
        truth = np.array([(*actions, label).index(label) for label in labels])
        inside, outside = scored & np.isin(labels, only or actions), scored & (truth == len(actions))
        right = chances.argmax(1) == truth
        print(f"{name}: top-1 {percent((chances[:, :-1].argmax(1) == truth)[inside], cooks[inside])}")
        print(f"    against none too {percent(right[inside], cooks[inside])}", end="")
        print(f"; none for other actions {percent(right[outside], cooks[outside])}" if outside.any() else "", end="")
        print(f"; calibration error {calibration_error(chances.max(1)[scored], right[scored]):.1f}")

    everything, steps = np.ones(len(stills), bool), np.isin(labels, STEPS)
    all_actions, untaught = sorted(set(labels.tolist())), chances_of(STEPS, ~everything)
    report("18 steps, untaught", STEPS, untaught)
    report("18 steps in a cookbook's words, untaught", STEPS, chances_of(WORDY, ~everything))
    report("18 steps, taught", STEPS, chances_of(STEPS, steps))
    report("18 steps, taught the other actions too", STEPS, chances_of(STEPS, everything))
    report("106 actions, untaught", all_actions, chances_of(all_actions, ~everything))
    report("106 actions, taught", all_actions, chances_of(all_actions, everything))
    left_out = np.zeros_like(untaught)
    for third in range(3):
        six = np.isin(labels, STEPS[third::3])
        chances = chances_of(STEPS, steps & ~six)
        report(f"Third {third + 1} of the steps, untaught", STEPS, untaught, STEPS[third::3])
        report("The same 6, with only the other 12 taught", STEPS, chances, STEPS[third::3])
        left_out += chances * np.where(steps, six, 1 / 3)[:, None]
    report("All three, each with only the other 12 taught", STEPS, left_out)
    one_meal(recognizer, [still for still in stills if still.fold in scored_folds], all_actions)


def one_meal(recognizer: Recognizer, stills: Sequence[Still], every_action: Sequence[str]) -> None:
    """Teaches each meal's stills alone, and scores top-1 on other meals. Intervals resample the cooks who taught."""
    embeddings = embed(recognizer, [still.file for still in stills])
    labels, meals, cooks, dishes = np.array([(one.row.action, one.meal, one.cook, one.dish) for one in stills]).T
    counted: dict[str, list[tuple[int, int, int, str]]] = defaultdict(list)
    for meal in np.unique(meals):
        taught = meals == meal
        lesson, cook, same_dish = lesson_of(stills, embeddings, taught), cooks[taught][0], dishes == dishes[taught][0]
        later = {
            "the same dish by other cooks": same_dish & (cooks != cook),
            "other dishes by other cooks": ~same_dish & (cooks != cook),
            "other dishes by the same cook": ~same_dish & (cooks == cook),
        }
        for recipe, actions in (("its own actions", lesson.actions), ("18 steps", STEPS), ("106", every_action)):
            truth = np.array([(*actions, label).index(label) for label in labels])
            scorers = (recognizer.scorer(actions, lessons) for lessons in ((), (lesson,)))
            before, after = (scorer.log_chances(embeddings)[:, :-1].argmax(1) == truth for scorer in scorers)
            for name, chosen in list(later.items())[: 1 if actions is lesson.actions else None]:
                scored = chosen & (truth < len(actions))
                counted[f"{name}, among {recipe}"].append(
                    (before[scored].sum(), after[scored].sum(), scored.sum(), cook)
                )
    for name, rows in sorted(counted.items()):
        before, after, total, teachers = map(np.array, zip(*rows, strict=True))
        gain = "{:+.1f} ({:+.1f} to {:+.1f})".format(*ratio(100 * (after - before), total, teachers))
        print(f"One meal, {name}: {100 * before.sum() / total.sum():.1f} untaught, {gain}, n={total.sum()}")


def other_kitchens(recognizer: Recognizer, listing: Path) -> None:
    """Ranks all of the set's labels for each file. Of several videos, the even ones were used for tuning."""
    rows = [(row.file, row.action, meal.id) for meal in read_log(listing) for row in meal.actions if row.file]
    actions = sorted({action for _, action, _ in rows})
    plain = Plain(recognizer.encoder, actions)
    ours, theirs = [], []
    for file, action, _ in rows:
        pictures = pictures_of(file)
        ours.append(recognizer.scorer(actions).rank(recognizer.encoder.embed(pictures)).ranking[0].action == action)
        theirs.append(plain.best(pictures) == action)
    groups = [meal if len({meal for *_, meal in rows}) > 1 else str(file) for file, _, meal in rows]
    videos = list(dict.fromkeys(meal for *_, meal in rows))
    halves = {"all": videos} | ({"odd videos": videos[::2], "even videos": videos[1::2]} if videos[1:] else {})
    for name, half in halves.items():
        chosen = np.isin([meal for *_, meal in rows], half)
        first, second, group = (np.array(column)[chosen] for column in (ours, theirs, groups))
        gain = "{:+.1f} ({:+.1f} to {:+.1f})".format(*ratio(100.0 * first - 100.0 * second, np.ones(len(group)), group))
        print(f"{listing.parent.name}, {name}: top-1 {percent(first, group)}; plain {percent(second, group)}; {gain}")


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
    parser.add_argument("--folds", type=int, nargs="+", default=range(FOLDS), help="whose stills are scored")
    options = parser.parse_args()
    recognizer = cached_recognizer(options)
    egtea(recognizer, read_stills(options.data), options.folds)
    for listing in () if options.only_egtea else ("clips/clips.csv", "youcook2/frames.csv"):
        other_kitchens(recognizer, options.data / listing)
