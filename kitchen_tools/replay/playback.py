"""Plays one meal into the nodes' logic."""

from collections.abc import Sequence
from dataclasses import replace

from kitchen_core.action_log import LoggedMeal
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Logic
from kitchen_core.messages import ActionEvent, FinishMeal, StartMeal, View
from kitchen_tools.replay.assistant import Assistant
from kitchen_tools.replay.trace import Trace, Tracer

LONGEST_MEAL = 24 * 3600.0
_QUIET = 25.0
_LONGEST_FAREWELL = 300.0


def play_log(meal: LoggedMeal, nodes: Sequence[Logic], start: StartMeal) -> Trace:
    """The meal runs from its first row to its last, on the log's own clock."""
    events = [
        ActionEvent(stamp=stamp, action=row.action, phase=phase, id=str(number))  # type: ignore[arg-type]
        for number, row in enumerate(meal.actions)
        for stamp, phase in ((row.start, "started"), (row.end, "finished"))
    ]
    events.sort(key=lambda event: event.stamp)
    check_length(f"meal {meal.id}", events[-1].stamp - events[0].stamp)
    playback = Playback(nodes, start, now=events[0].stamp)
    for event in events:
        playback.assistant.advance(event.stamp)
        playback.assistant.send(event)
    return playback.finish(events[-1].stamp)


class Playback:
    """A meal that starts `now`. The trace's times count from `origin`."""

    def __init__(self, nodes: Sequence[Logic], start: StartMeal, *, now: float, origin: float = 0.0) -> None:
        self._tracer = Tracer(origin)
        self._began = now
        self._origin = origin
        self.assistant = Assistant(nodes, self._tracer, now=now)
        self.assistant.send(start)

    def finish(self, end: float) -> Trace:
        self.assistant.advance(end)
        self.assistant.send(FinishMeal())
        cues = self._tracer.trace.cues
        while self.assistant.now < (quiet := farewell(end, self._origin + cues[-1].stamp if cues else end)):
            self.assistant.advance(quiet)
        return replace(self._tracer.close(self._began, end), latency=dict(self.assistant.latency))


def farewell(end: float, last_cue: float) -> float:
    """How long the clock runs on after a meal's end, so that the cues that the end causes are all given."""
    return min(max(end, last_cue) + _QUIET, end + _LONGEST_FAREWELL)


def played(message: object, *, watching: bool) -> object | None:
    """What is played of a recorded message. While perception is `watching`, it replaces what it said back then."""
    if isinstance(message, ActionEvent):
        # Only perception names the meal; an experimenter does not.
        return None if watching and message.meal else replace(message, meal="")
    return None if watching and isinstance(message, View) else message


def check_length(name: object, seconds: float) -> None:
    if seconds > LONGEST_MEAL:
        raise KitchenError(f"{name} lasts {seconds / 3600:.0f} hours, over the limit of 24: are its times in seconds?")
