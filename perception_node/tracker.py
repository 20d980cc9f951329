"""From each moment's chances to started and finished actions, online.

A semi-Markov filter holds the chance of each state together with how long it has lasted. It says *when* to speak: once
one state is believed, and has lasted a part of its usual time. *Whether* to speak rests on the pictures alone, whose
mean chance over that time must exceed `min_confidence`, the more so the shorter the time. The planner's prior enters
only the filter, and weakly, so it can hasten an expected step, but can neither make one up nor hide another.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from perception_node.vectors import Floats

_AGES = 64
_SPREAD = 1.5
"""The shape of the log-logistic distribution of durations. It is wide: a tenth last over four times the usual."""
_PAUSE = 6.0
_PRIOR_GAIN = 2.0
"""A step that the planner is sure of is three times as likely to begin as one that it rules out."""
_GLITCH = 0.02
"""No single moment can rule a state out."""
_EVIDENCE_SECONDS = 0.33
"""How much time counts as one independent sighting."""
_BELIEVED = 0.7
_DOUBTED = 0.3
_PART_OF_USUAL = 0.25
_LEAST_SHOWN, _MOST_SHOWN = 1.0, 1.5
_RECENT = 8.0
_SURPLUS = 0.65
"""The mean chance above `min_confidence`, times the seconds that it has lasted, that an action needs."""
_GAP = 2.5
"""An action that is back within this time has not stopped."""
_BLIND_GAP = 6.0


@dataclass(frozen=True)
class Change:
    """A state started or finished at `time`."""

    state: int
    started: bool
    time: float
    confidence: float


@dataclass
class _Run:
    state: int
    seen_until: float
    total: float
    count: int


class Tracker:
    """States are numbered from 0, and one more after them is "none". At most one is under way."""

    def __init__(self, states: int, period: float, min_confidence: float) -> None:
        self._none = states
        self._period = period
        self._min_confidence = min_confidence
        self._belief = np.zeros((states + 1, _AGES))
        self._recent: deque[tuple[float, Floats]] = deque(maxlen=_AGES)
        self._run: _Run | None = None
        self._free_from = -np.inf
        self._forget()
        self.expect([_PAUSE] * states, [0.0] * states)

    @property
    def state(self) -> int:
        """The one under way, or none."""
        return self._run.state if self._run else self._none

    def expect(self, durations: Sequence[float], prior: Sequence[float]) -> None:
        """Each state's usual seconds, and its chance of coming next."""
        usual = np.array([*durations, _PAUSE])
        lasting = 1 / (1 + (np.arange(_AGES + 1) * self._period / usual[:, None]) ** _SPREAD)
        self._staying = lasting[:, 1:] / lasting[:, :-1]
        self._least_shown = np.clip(_PART_OF_USUAL * usual, _LEAST_SHOWN, _MOST_SHOWN)
        self._entering = np.append((1 + _PRIOR_GAIN * np.array(prior)) / self._none, 1.0) / 2

    def resume(self, state: int, confidence: float, now: float) -> None:
        """Takes over an action that was announced before a restart."""
        self._run = _Run(state, now, confidence, 1)
        self._belief[:] = 0
        self._belief[state, -1] = 1

    def see(self, time: float, chances: Floats) -> list[Change]:
        changes = self.wait(time)
        belief = self._update(chances)
        self._recent.append((time, chances))
        if run := self._run:
            if belief[run.state] > _DOUBTED:
                if chances[run.state] * 2 >= chances.max():
                    run.seen_until = time + self._period
                    run.total, run.count = run.total + float(chances[run.state]), run.count + 1
            elif time + self._period - run.seen_until >= _GAP:
                changes += self.finish()
        best = int(belief.argmax())
        if best != self._none and belief[best] >= _BELIEVED and not (self._run and self._run.state == best):
            changes += self._start(best, time)
        return changes

    def wait(self, time: float) -> list[Change]:
        """Ends an action that has been out of sight for too long, at the time that it was last seen."""
        patience = max(_BLIND_GAP, 3 * self._period)
        if self._recent and time - self._recent[-1][0] > patience:
            self._forget()
        return self.finish() if self._run and time - self._run.seen_until > patience else []

    def finish(self, latest: float = np.inf) -> list[Change]:
        if not (run := self._run):
            return []
        self._run, self._free_from = None, min(run.seen_until, latest)
        return [Change(run.state, False, self._free_from, run.total / run.count)]

    def _update(self, chances: Floats) -> NDArray[np.float64]:
        staying = self._belief * self._staying
        leaving = (self._belief - staying).sum(1)
        self._belief[:, 1:] = staying[:, :-1]
        self._belief[:, -1] += staying[:, -1]
        self._belief[:, 0] = (leaving.sum() - leaving) * self._entering + 1e-9
        self._belief *= (chances[:, None] + _GLITCH) ** min(self._period / _EVIDENCE_SECONDS, 2)
        self._belief /= self._belief.sum()
        return np.asarray(self._belief.sum(1))

    def _start(self, state: int, time: float) -> list[Change]:
        lasted = list(self._recent)[-1 - int(self._belief[state].argmax()) :]
        moments = [(when, float(chances[state])) for when, chances in lasted if when >= self._free_from]
        if len(moments) < 2 or time + self._period - moments[0][0] < self._least_shown[state]:
            return []
        lately = [chance for when, chance in moments if time - when < max(_RECENT, 2 * self._period)]
        confidence = sum(lately) / len(lately)
        if (confidence - self._min_confidence) * len(lately) * self._period < _SURPLUS:
            return []
        changes = self.finish(moments[0][0])
        self._run = _Run(state, time + self._period, sum(lately), len(lately))
        return [*changes, Change(state, True, moments[0][0], confidence)]

    def _forget(self) -> None:
        self._recent.clear()
        self._belief[:] = 0
        self._belief[self._none, -1] = 1
