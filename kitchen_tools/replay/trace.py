"""What the assistant saw, expected and said during one meal."""

from collections import Counter
from dataclasses import dataclass, field, replace

from kitchen_core.meal import Meal
from kitchen_core.messages import Alert, Cue, Heard, Prediction, Ranked, Recognition, View

_KEPT_RANKS = 3


@dataclass(frozen=True, kw_only=True)
class Action:
    """An entry of the meal. It was `announced` some time after its start, when `expected` was the prediction.

    One that is not `seen` is there only on the cook's word.
    """

    start: float
    end: float
    action: str
    confidence: float = 1.0
    status: str = "seen"
    seen: bool = True
    announced: float = 0.0
    expected: tuple[Ranked, ...] = ()


@dataclass(kw_only=True)
class Trace:
    """Times are the source's. The meal was `finished` at `end`, unless the cook finished it sooner."""

    start: float = 0.0
    end: float = 0.0
    finished: float = 0.0
    actions: list[Action] = field(default_factory=list)
    predictions: list[Prediction] = field(default_factory=list)
    recognitions: list[Recognition] = field(default_factory=list)
    views: list[View] = field(default_factory=list)
    heard: list[tuple[float, str]] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    alerts: list[Cue] = field(default_factory=list)
    latency: dict[str, Counter[float]] = field(default_factory=dict)
    thumbnails: dict[float, bytes] = field(default_factory=dict)
    damage: list[str] = field(default_factory=list)


class Tracer:
    """Listens to every message, live or replayed, and takes `origin` off its times."""

    def __init__(self, origin: float = 0.0) -> None:
        self.trace = Trace()
        self._origin = origin
        self._meals: dict[str, Meal] = {}
        self._announced: dict[tuple[str, str], tuple[float, tuple[Ranked, ...]]] = {}

    def __call__(self, message: object, now: float) -> None:
        trace, time = self.trace, self._time(now)
        match message:
            case Recognition():
                trace.recognitions.append(replace(message, stamp=time, ranking=message.ranking[:_KEPT_RANKS]))
            case Prediction():
                ranked = message.next[:_KEPT_RANKS]
                if not trace.predictions or trace.predictions[-1].next != ranked:
                    trace.predictions.append(Prediction(stamp=time, next=ranked))
            case Meal():
                self._take_meal(message, time)
            case View():
                trace.views.append(replace(message, stamp=time))
            case Heard():
                trace.heard.append((time, message.data))
            case Cue():
                (trace.alerts if isinstance(message, Alert) else trace.cues).append(replace(message, stamp=time))

    def close(self, start: float, end: float) -> Trace:
        """The whole trace of a source that ran from `start` to `end` on the clock."""
        trace = self.trace
        trace.start, trace.end = self._time(start), self._time(end)
        trace.finished = self._time(max((meal.end for meal in self._meals.values()), default=0.0) or end)
        trace.actions = [
            Action(
                start=max(self._time(entry.start), trace.start),
                end=max(self._time(entry.end), trace.start),
                action=entry.action,
                confidence=entry.confidence,
                status=entry.status,
                seen=(meal.id, entry.id) in self._announced,
                announced=announced,
                expected=expected,
            )
            for meal in self._meals.values()
            for entry in meal.entries
            for announced, expected in [self._announced.get((meal.id, entry.id), (self._time(entry.start), ()))]
        ]
        return trace

    def _take_meal(self, meal: Meal, time: float) -> None:
        earlier = self._meals.get(meal.id)
        self._meals[meal.id] = meal
        if not earlier or len(meal.entries) > len(earlier.entries):
            expected = self.trace.predictions[-1].next if self.trace.predictions else ()
            for entry in meal.entries:
                if entry.status == "seen":
                    self._announced.setdefault((meal.id, entry.id), (time, expected))

    def _time(self, stamp: float) -> float:
        return round(stamp - self._origin, 3)
