"""Turns labelled pictures into a stored lesson, and finds a kitchen's lessons again."""

import logging
from collections.abc import Iterable, Sequence
from itertools import islice

from kitchen_core.action_log import LoggedAction
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import key
from perception_node.encoder.encoder import BATCH, Encoder
from perception_node.frames import Picture
from perception_node.kitchens import DEFAULT, Kitchens
from perception_node.lessons import Example, Lesson

_log = logging.getLogger(__name__)


def teach(
    encoder: Encoder,
    kitchen: str,
    pictures: Iterable[tuple[Picture, str]],
    *,
    source: str,
    timed: Sequence[LoggedAction] = (),
) -> tuple[int, Lesson]:
    """Stores one lesson, or nothing if any picture fails. Returns its number, and the lesson.

    A picture whose action is empty shows none of the others' actions. `timed` gives the actions' durations.
    """
    kitchens = Kitchens()
    if unusable := kitchens.unusable(kitchen, encoder.space):
        _log.warning("%s", unusable)
    examples: list[Example] = []
    pairs = iter(pictures)
    while batch := list(islice(pairs, BATCH)):
        shown, labels = zip(*batch, strict=True)
        examples.extend(map(Example, encoder.embed(shown), labels))
    actions = tuple(dict.fromkeys(example.action for example in examples if example.action))
    if not actions:
        raise KitchenError(f"{source}: no usable picture lies within a labelled action, so nothing was taught")
    durations: dict[str, list[float]] = {}
    for row in timed:
        if row.end > row.start:
            durations.setdefault(row.action, []).append(row.end - row.start)
    lesson = Lesson(source=source, actions=actions, examples=tuple(examples), durations=durations)
    return kitchens.add(kitchen, lesson, model=encoder.name, space=encoder.space), lesson


def taught_lessons(encoder: Encoder, kitchen: str) -> list[Lesson]:
    """For `--kitchen`. A name that was never taught is refused, since it is most likely mistyped."""
    kitchen, kitchens = kitchen or DEFAULT, Kitchens()
    if key(kitchen) != DEFAULT and not kitchens.listed(kitchen):
        known = ", ".join(sorted({lesson.kitchen for lesson in kitchens.listed()})) or "none yet"
        raise KitchenError(f"kitchen {kitchen!r} has not been taught; the taught ones are: {known}")
    if unusable := kitchens.unusable(kitchen, encoder.space):
        _log.warning("%s", unusable)
    return kitchens.lessons(kitchen, encoder.space)
