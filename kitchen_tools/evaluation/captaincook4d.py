"""CaptainCook4D (Peddi et al.) in the project's terms: task graphs as recipes, annotations as logged meals."""

import json
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.text_file import read_text

LIMIT_MB = 50
_ENDS = ("START", "END")


@dataclass(frozen=True, kw_only=True)
class Recording:
    """One meal. `errors` pairs an action with a tag such as "Missing Step"; a missed step is not in `meal`."""

    recipe: Recipe
    meal: LoggedMeal
    error_free: bool
    errors: tuple[tuple[str, str], ...]

    @property
    def missed_or_misordered(self) -> bool:
        return any(tag in ("Missing Step", "Order Error") for _, tag in self.errors)


def read_captaincook4d(folder: Path) -> list[Recording]:
    """Every recording in a folder that has the official `annotation_json/` and `task_graphs/`."""
    try:
        videos = _json(folder / "annotation_json" / "complete_step_annotations.json")
        recipes = {name: _recipe(folder, name) for name in {video["activity_name"] for video in videos.values()}}
        return [
            _recording(marked, video := videos[marked["recording_id"]], recipes[video["activity_name"]])
            for marked in _json(folder / "annotation_json" / "error_annotations.json")
        ]
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise KitchenError(f"{folder}: not CaptainCook4D's annotations: {one_line(error)}") from None


def _json(path: Path) -> Any:
    return json.loads(read_text(path, limit_mb=LIMIT_MB))


def _action(description: str) -> str:
    """Descriptions read `Verb-Sentence`, and some sentences lack their verb."""
    verb, _, sentence = (part.strip() for part in description.partition("-"))
    return " ".join((sentence if key(verb)[:4] in key(sentence) else f"{verb} {sentence}").split())


def _recipe(folder: Path, name: str) -> Recipe:
    """The steps are written in an order that the graph allows, which owes nothing to the recordings."""
    graph = _json(folder / "task_graphs" / f"{''.join(filter(str.isalpha, name.lower()))}.json")
    actions = {int(node): _action(text) for node, text in graph["steps"].items() if text not in _ENDS}
    after = {node: [a for a, b in graph["edges"] if b == node and a in actions] for node in actions}
    order = list(TopologicalSorter(after).static_order())
    uses = Counter(map(key, actions.values()))
    ids = {node: action if uses[key(action)] == 1 else f"{action} #{node}" for node, action in actions.items()}
    steps = (Step(action=actions[n], id=ids[n], after=tuple(ids[earlier] for earlier in after[n])) for n in order)
    return Recipe(name=name.lower(), steps=tuple(steps))


def _recording(marked: dict[str, Any], video: dict[str, Any], recipe: Recipe) -> Recording:
    # A few annotations spell their step differently from the graph.
    rows = [(_spelled(_action(row["description"]), recipe), row) for row in marked["step_annotations"]]
    actions = (
        LoggedAction(start=row["start_time"], end=row["end_time"], action=action)
        for action, row in rows
        if row["start_time"] >= 0
    )
    return Recording(
        recipe=recipe,
        meal=LoggedMeal(
            id=marked["recording_id"],
            cook=str(video["person_id"]),
            goal=recipe.name,
            actions=tuple(sorted(actions, key=lambda action: action.start)),
        ),
        error_free=not marked["is_error"],
        errors=tuple((action, error["tag"]) for action, row in rows for error in row.get("errors", ())),
    )


def _spelled(action: str, recipe: Recipe) -> str:
    return action if recipe.steps_named(action) else get_close_matches(action, recipe.actions, n=1, cutoff=0)[0]
