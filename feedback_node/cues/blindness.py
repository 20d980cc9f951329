"""The cameras cannot see. That is said once a meal."""

from collections.abc import Iterator
from functools import partial

from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences

BLINK = 8.0
"""Seconds for which a camera may be blocked, or still starting, before it matters."""


def prompts(situation: Situation) -> Iterator[Prompt]:
    since = situation.sight.blind_since
    if since is None or not situation.meal.cooking or situation.quiet:
        return
    if situation.notes.said_at("blind") is None:
        at = max(situation.past(since), situation.past(situation.meal.start)) + BLINK
        said = partial(situation.note, "said", text="blind")
        yield Prompt(kind="status", text=sentences.BLIND, reason="no camera can see", at=at, said=said)
