"""One meal's action events."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Prediction
from kitchen_core.recipe import key
from perception_node.parameters import PerceptionParameters
from perception_node.tracker import Change, Tracker
from perception_node.vectors import Floats

_UNEXPECTED = 0.05
_BORNE_OUT = 0.5


class Announcer:
    """Tracks each group of `twins` as one state, since they look the same. The prior says which of them it was."""

    def __init__(self, parameters: PerceptionParameters, meal: Meal, twins: list[list[int]]) -> None:
        self._parameters = parameters
        self._meal = meal
        self._actions = meal.recipe.actions
        self._twins = twins
        self._tracker = Tracker(len(twins), parameters.sample_period, parameters.min_confidence)
        self._prior = np.zeros(len(self._actions))
        self._durations: Sequence[float] = ()
        self._chances = np.ones(len(self._actions) + 1, np.float32)
        self._open: ActionEvent | None = None
        self._share = 1.0
        self._ids: set[str] = set()

    @property
    def wanted(self) -> frozenset[str]:
        """The actions to announce. Once the meal is over, these are the safety steps that are still to do."""
        if self._meal.cooking:
            return frozenset(self._meal.recipe.actions)
        return frozenset(step.action for step in self._meal.progress.undone if step.safety)

    def resume(self, now: float) -> list[ActionEvent]:
        """After a restart, carries on with the action that the meal has under way, and finishes any older one."""
        events = [
            ActionEvent(stamp=now, action=entry.action, confidence=entry.confidence, id=entry.id, meal=self._meal.id)
            for entry in self._meal.entries
            if entry.under_way and entry.id.startswith(f"{self._meal.id}/") and entry.action in self._actions
        ]
        if events:
            self._open = events.pop()
            index = self._actions.index(self._open.action)
            state = next(state for state, group in enumerate(self._twins) if index in group)
            self._tracker.resume(state, self._open.confidence, now)
        return [replace(event, phase="finished") for event in events]

    def follow(self, meal: Meal, durations: Sequence[float]) -> None:
        self._meal, self._durations = meal, durations
        self._ids.update(entry.id for entry in meal.entries)
        self._expect()

    def predict(self, prediction: Prediction) -> None:
        chances = {key(ranked.action): ranked.probability for ranked in prediction.next}
        prior = np.nan_to_num([chances.get(key(action), 0.0) for action in self._actions]).clip(0, 1)
        self._prior = prior / max(prior.sum(), 1.0)
        self._expect()

    def see(self, time: float, chances: Floats, now: float) -> list[ActionEvent]:
        self._chances = (self._chances + chances) / 2
        return self._events(self._tracker.see(time, self._grouped(chances)), now)

    def knows(self, chances: Floats) -> bool:
        """Whether these chances are for what is under way, or for none while nothing is."""
        return bool(self._grouped(chances)[self._tracker.state] > _BORNE_OUT)

    def wait(self, now: float) -> list[ActionEvent]:
        return self._events(self._tracker.wait(now), now)

    def finish(self, now: float) -> list[ActionEvent]:
        return self._events(self._tracker.finish(), now)

    def start_over(self, then: float) -> list[ActionEvent]:
        """For a clock that has gone back from `then`."""
        events = self.finish(then)
        self._tracker = Tracker(len(self._twins), self._parameters.sample_period, self._parameters.min_confidence)
        self._expect()
        return events

    def _grouped(self, chances: Floats) -> Floats:
        return np.array([*(chances[group].sum() for group in self._twins), chances[-1]])

    def _expect(self) -> None:
        durations = [min(self._durations[index] for index in group) for group in self._twins]
        self._tracker.expect(durations, [self._prior[group].sum() for group in self._twins])

    def _events(self, changes: list[Change], now: float) -> list[ActionEvent]:
        events = []
        for change in changes:
            stamp = min(change.time, now)
            if change.started:
                self._open = self._started(change, stamp)
                events += [self._open] if self._open else []
            elif self._open:
                events.append(
                    replace(self._open, stamp=stamp, phase="finished", confidence=change.confidence * self._share)
                )
                self._open = None
        return events

    def _started(self, change: Change, stamp: float) -> ActionEvent | None:
        """A twin's confidence is its own share of the pictures' chance, so that feedback asks where it matters."""
        group = self._twins[change.state]
        if not (wanted := [index for index in group if self._actions[index] in self.wanted]):
            return None
        chosen = max(wanted, key=lambda index: self._chances[index] * (self._prior[index] + _UNEXPECTED))
        self._share = float(self._chances[chosen] / self._chances[group].sum()) if len(group) > 1 else 1.0
        name = f"{self._meal.id}/{stamp - self._meal.start:.1f}"
        while name in self._ids:  # The clock has been here before.
            name += "+"
        self._ids.add(name)
        confidence = change.confidence * self._share
        return ActionEvent(
            stamp=stamp, action=self._actions[chosen], confidence=confidence, id=name, meal=self._meal.id
        )
