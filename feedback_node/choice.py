"""Which step to suggest: the planner's ranking, held to the recipe's rules and the running timers."""

from dataclasses import replace

from feedback_node import doubt, timers
from feedback_node.situation import Situation
from kitchen_core.progress import Progress
from kitchen_core.recipe import Step, key


def believed(situation: Situation) -> Progress:
    """The progress, with the steps that are presumed done."""
    progress = situation.progress
    presumed = {step.id for step in progress.skipped if doubt.presumed_done(situation, step)}
    return replace(progress, done=progress.done | presumed) if presumed else progress


def next_step(situation: Situation, progress: Progress | None = None) -> Step | None:
    """The step to do next, if there is one that need not wait."""
    progress = progress or believed(situation)
    recipe, prediction = progress.recipe, situation.prediction
    ranking = prediction.next if prediction.meal == situation.meal.id else ()
    chances = {key(item.action): item.probability for item in ranking}
    timed = {timer.step.id for timer in timers.running(situation) if timer.step and timer.end > situation.now}
    passed = frozenset().union(*(recipe.ancestors[name] for name in progress.done))

    def worth_suggesting(step: Step) -> bool:
        if timed.intersection(step.after):
            return False
        if not step.optional:
            return True
        # An optional step is not offered once its moment has gone, nor when what it builds on was not chosen.
        unchosen = any(recipe.by_id[name].optional for name in step.after) and not progress.done & set(step.after)
        wanted = bool(progress.left) or chances.get(key(step.action), 0.0) > prediction.finished
        return wanted and step.id not in passed and not unchosen

    def merit(step: Step) -> tuple[bool, bool, float]:
        # A skipped step that the cook has not spoken of may be done. One that they say is undone comes first.
        skipped, denied = step.id in passed, doubt.denied(situation, step)
        # A step that the planner has not ranked yet follows on from what the cook has just said.
        return skipped and denied, not skipped, chances.get(key(step.action), 0.0 if step.optional else 1.0)

    return max(filter(worth_suggesting, progress.ready), key=merit, default=None)


def steps_left(situation: Situation) -> list[Step]:
    """The required steps still to do, in an order that the recipe allows."""
    progress = believed(situation)
    first, ancestors = next_step(situation, progress), progress.recipe.ancestors
    return sorted(progress.left, key=lambda step: (step != first, len(ancestors[step.id] - progress.done)))


def is_repeat(situation: Situation, step: Step) -> bool:
    """Whether the recipe has this action twice, and the other one is done."""
    twins = situation.meal.recipe.steps_named(step.action)
    return step.id not in situation.progress.done and any(twin.id in situation.progress.done for twin in twins)
