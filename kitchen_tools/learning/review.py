"""The review page: each learned step beside its keyframes."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader

from kitchen_core.durations import format_duration
from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe
from kitchen_tools.learning.demonstrations import Demonstration

_MOST_KEYFRAMES = 4


def review_page(recipe: Recipe, file: Path, demonstrations: Sequence[Demonstration]) -> str:
    """One HTML file that works offline."""
    keyframes: dict[str, list[dict[str, str]]] = {step.id: [] for step in recipe.steps}
    for demonstration in demonstrations:
        progress = Progress(recipe)
        for shown in demonstration.script:
            if step := progress.step_for(shown.action):
                keyframes[step.id] += (
                    {
                        "jpeg": b64encode(shot.keyframe.jpeg).decode(),
                        "caption": caption,
                        "where": "{} at {}:{:02}".format(
                            demonstration.source.name, *divmod(int(shot.keyframe.time), 60)
                        ),
                    }
                    for shot, caption in shown.shots
                )
            progress = progress.then(shown.action)
    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.filters["duration"] = format_duration
    return pages.get_template("review.html").render(
        recipe=recipe,
        file=file.name,
        meals=len(demonstrations),
        keyframes={name: found[:_MOST_KEYFRAMES] for name, found in keyframes.items()},
    )
