"""Reads demonstrations of a dish, from videos, bags and action logs, as meals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen_core.action_log import LoggedAction, LoggedMeal, read_log
from kitchen_core.errors import KitchenError
from kitchen_core.messages import ActionEvent
from kitchen_tools.learning.from_meals import meals_of_goal
from kitchen_tools.options import Settings
from kitchen_tools.sources import open_recording
from kitchen_tools.sources.kinds import find_sources, kind_of
from kitchen_tools.sources.recording import Recording

if TYPE_CHECKING:
    from kitchen_tools.learning.script.writer import ScriptWriter, ShownStep


@dataclass(frozen=True, kw_only=True)
class Demonstration:
    """`script` is there when the meal was read from pictures."""

    source: Path
    meal: LoggedMeal
    script: Sequence["ShownStep"] = ()


class Demonstrations:
    """Action logs load no model. `topics` gives a bag's camera topics, where its own names leave them unclear."""

    def __init__(self, settings: Settings, *, captioner: str, topics: Mapping[str, str]) -> None:
        self._settings, self._captioner, self._topics = settings, captioner, topics

    @cached_property
    def writer(self) -> "ScriptWriter":
        from kitchen_tools.learning.script.writer import ScriptWriter

        return ScriptWriter(self._settings, self._captioner)

    def read(self, paths: Sequence[Path], goal: str) -> list[Demonstration]:
        """Logs are read first, so that pictures of the same steps get the logs' words."""
        sources = dict.fromkeys(source for path in paths for source in find_sources(path))
        found: list[Demonstration] = []
        for source in sorted(sources, key=lambda source: kind_of(source) != "log"):
            if kind_of(source) == "log":
                found += (Demonstration(source=source, meal=meal) for meal in meals_of_goal(read_log(source), goal))
            else:
                found.append(self._recorded(source, goal, [row.action for one in found for row in one.meal.actions]))
        return found

    def teach(self, kitchen: str, demonstrations: Sequence[Demonstration]) -> None:
        """Teaches the kitchen what each step looks like, with a lesson for each demonstration that has pictures."""
        from kitchen_tools.teaching.labelled import from_frame_list, from_recording
        from kitchen_tools.teaching.teacher import teach

        for one in demonstrations:
            rows, encoder = one.meal.actions, self.writer.encoder
            if one.script:
                with open_recording(one.source, self._topics) as recording:
                    teach(encoder, kitchen, from_recording(recording, rows), source=str(one.source), timed=rows)
            elif rows[0].file:
                teach(encoder, kitchen, from_frame_list(rows), source=str(one.source), timed=rows)

    def _recorded(self, source: Path, goal: str, known: Sequence[str]) -> Demonstration:
        with open_recording(source, self._topics) as recording:
            script = self.writer.write(recording, goal, known) if recording.cameras else []
            rows = [LoggedAction(start=step.start, end=step.end, action=step.action) for step in script]
            rows = rows or list(_recorded_actions(recording))
        if not rows:
            raise KitchenError(f"{source}: it has no camera topic and no actions")
        # Videos of one dish are most often of one person, whose habits must not count as many cooks'.
        return Demonstration(source=source, meal=LoggedMeal(cook="filmed", actions=tuple(rows)), script=script)


def _recorded_actions(recording: Recording) -> Iterator[LoggedAction]:
    """The actions of a bag that was recorded without pictures."""
    times: dict[tuple[str, str], list[float]] = {}
    for time, message in recording:
        if isinstance(message, ActionEvent):
            times.setdefault((message.id or str(time), message.action), []).append(time)
    for (_, action), moments in times.items():
        yield LoggedAction(start=moments[0], end=moments[-1], action=action)
