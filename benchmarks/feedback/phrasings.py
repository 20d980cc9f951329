"""Labelled phrasings. `@ dish` sets the meal, and `intent = slot: one | another` gives phrasings.

The slot is a step's action, a dish, or a timer's seconds.
"""

from dataclasses import dataclass
from pathlib import Path

from feedback_node.listening.request import Request
from feedback_node.listening.understanding import Context
from kitchen_core.cookbook import find_recipe, recipe_files
from kitchen_core.progress import Progress


@dataclass(frozen=True)
class Phrasing:
    text: str
    intent: str
    slot: str
    context: Context

    def matches(self, request: Request) -> bool:
        """Both the intent and its slot must be right."""
        return (self.intent, self.slot) == meaning(request)


def meaning(request: Request) -> tuple[str, str]:
    if request.unknown and request.intent in ("done", "not_done", "about_to"):  # These get no reply.
        return "none", ""
    slots = {"start": request.dish, "set_timer": f"{request.seconds:g}" if request.seconds else ""}
    return request.intent, slots.get(request.intent, " and ".join(step.action for step in request.steps))


def read_phrasings(name: str) -> list[Phrasing]:
    found = []
    for line in Path(__file__).with_name(f"phrasings_{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            context = Context(Progress(find_recipe(line[1:].strip())), recipe_files())
        elif not line.startswith("#"):
            label, _, texts = line.partition(": ")
            intent, _, slot = label.partition(" = ")
            found += [Phrasing(text, intent, slot, context) for text in texts.split(" | ")]
    return found
