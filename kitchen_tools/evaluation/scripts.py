"""MultiScript's script generation, with its ablations, on a frame list whose stills stand for the keyframes."""

from collections.abc import Sequence

from tqdm import tqdm

from kitchen_core.action_log import LoggedMeal
from kitchen_core.errors import KitchenError
from kitchen_tools.evaluation.ablations import Ablations
from kitchen_tools.learning.script.writer import ScriptWriter
from perception_node.frames import read_picture

FULL = "video + captions + knowledge"
#: The paper's sentence similarity for each row, with its own data and a fine-tuned UniVL.
_PUBLISHED = {
    "captions alone": 45.05,
    "language model alone": 60.61,
    "video": 63.39,
    "video + captions": 61.45,
    "video + knowledge": 64.48,
    FULL: 65.14,
}


def write_scripts(writer: ScriptWriter, meals: Sequence[LoggedMeal]) -> Ablations:
    if not all(meal.goal and meal.actions[0].file for meal in meals):
        raise KitchenError("scripts are scored on a frame list with the columns file, meal, goal and action")
    found = Ablations(published=_PUBLISHED, gains=[(FULL, "captions alone"), (FULL, "language model alone")])
    for meal in tqdm(meals, "Writing scripts", disable=None):
        pictures = [read_picture(row.file) for row in meal.actions if row.file]
        meanings = [embedding.meaning for embedding in writer.encoder.embed(pictures)]
        captions, knowledge = writer.captioner.caption(meal.goal, pictures), writer.knowledge(meal.goal)
        scripts = {"captions alone": captions, "language model alone": knowledge}
        for name in list(_PUBLISHED)[2:]:
            steps = scripts[name] = []
            for meaning, caption in zip(meanings, captions, strict=True):
                told, expected = caption if "captions" in name else "", knowledge if "knowledge" in name else []
                steps.append(
                    writer.generator.write(meaning, goal=meal.goal, caption=told, knowledge=expected, known=steps)
                )
        written = {name: ". ".join(dict.fromkeys(steps)) for name, steps in scripts.items()}
        found.add(meal.goal, ". ".join(row.action for row in meal.actions), written)
    return found
