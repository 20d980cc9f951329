"""A timer has run out. It rings even after "be quiet"."""

from collections.abc import Iterator
from functools import partial

from feedback_node import timers
from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from kitchen_core.recipe import Step


def prompts(situation: Situation) -> Iterator[Prompt]:
    for timer in timers.running(situation):
        waiting = timers.followers(situation, timer.step) if timer.step else []
        following = next((step for step in waiting if step in situation.progress.ready and not step.once), None)
        yield Prompt(
            kind="timer",
            text=sentences.time_up(timer.length, timer.step, following),
            reason=f"{timer.length:g} s have passed",
            at=timer.end,
            step=timer.step,
            level=2,
            instructs=following,
            said=partial(_said, situation, timer, following),
        )


def _said(situation: Situation, timer: timers.Timer, following: Step | None) -> None:
    timers.stop(situation, timer)
    if following:
        situation.note("cued", following.id, value=2, text="said")
