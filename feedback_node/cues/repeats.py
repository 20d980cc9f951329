"""A `once` step is being done again."""

from collections.abc import Iterator
from functools import partial

from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from kitchen_core.meal import Entry

_FLICKER = 4.0
_TOO_LATE = 30.0


def prompts(situation: Situation) -> Iterator[Prompt]:
    if not situation.meal.cooking or situation.quiet:
        return
    warned = {note.text for note in situation.notes.all("warned")}
    for step in situation.meal.recipe.steps:
        if not step.once or len(entries := situation.entries(step)) < 2:
            continue
        *earlier, again = entries
        if again.id in warned or again.status == "confirmed" or _continues(situation, earlier[-1], again):
            continue
        if situation.now - situation.end_of(again) > _TOO_LATE:
            continue
        sure = any(entry.status == "confirmed" for entry in earlier)
        yield Prompt(
            kind="repeated_step",
            text=sentences.already_done(step) if sure else sentences.repeating(step),
            reason=f"a `once` step was also {'confirmed' if sure else 'seen'} earlier",
            step=step,
            level=2,
            asks="" if sure else "repeated",
            said=partial(situation.note, "warned", step.id, text=again.id),
        )


def _continues(situation: Situation, earlier: Entry, again: Entry) -> bool:
    """Whether this is one action that the cameras lost for a moment."""
    between = any(earlier.start < entry.start < again.start for entry in situation.meal.done)
    return again.start - earlier.end < _FLICKER and not between
