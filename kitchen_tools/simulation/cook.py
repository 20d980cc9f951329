"""The demo's cook, who stalls once and skips a step, and who does what the assistant says."""

import time
from collections.abc import Callable

from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import Cue, FinishMeal, Heard, StartMeal
from kitchen_tools.live.client import Client
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, WAITING, draw

_FRAME_PERIOD = 0.2
_ACTION = 5.0
_LISTENING = 3.0
_PATIENCE = 40.0


class SimulatedCook:
    """Reaches the assistant only through the overhead camera's pixels and `heard`."""

    def __init__(self, client: Client, tell: Callable[[str], None]) -> None:
        self._client = client
        self._tell = tell
        self._began = time.monotonic()

    def cook(self) -> None:
        self._client.call(StartMeal(recipe=RECIPE, cook="simulated cook"))
        self._show(WAITING, 1.0)
        self._do("cut tomato")
        self._do("cut cucumber")
        self._tell("stalls")
        self._do(self._wait_for_cue("next_step", WAITING).action)
        forgotten = self._client.received(Meal)[-1].progress.left[0].action
        self._tell(f"skips '{forgotten}' and starts to mix")
        cue = self._wait_for_cue("missed_step", "mix salad")
        if cue.question:
            self._client.publish(Heard("No, I haven't."))
            self._show(WAITING, _LISTENING)
        self._do(cue.action)
        self._do(ACTIONS[-1])
        self._show(WAITING, 2.0)
        self._client.call(FinishMeal())
        self._show("", _LISTENING)

    def _do(self, action: str) -> None:
        """Keeps at it for longer on a computer that is too slow to see it in time."""
        self._tell(action)
        self._show(action, _ACTION)
        if not self._show(action, _PATIENCE, lambda: action in self._client.received(Meal)[-1].progress.done):
            raise KitchenError(f"the assistant did not see {action!r} within {_PATIENCE:g} s")

    def _wait_for_cue(self, kind: str, scene: str) -> Cue:
        earlier = len(self._client.received(Cue))

        def cues() -> list[Cue]:
            return [cue for cue in self._client.received(Cue)[earlier:] if cue.kind == kind]

        if not self._show(scene, _PATIENCE, cues):
            raise KitchenError(f"the assistant gave no {kind} cue within {_PATIENCE:g} s")
        self._show(scene, _LISTENING)
        return cues()[0]

    def _show(self, scene: str, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Films the scene for this long, or until the condition holds, and says whether it did."""
        end = time.monotonic() + seconds
        while not until():
            if time.monotonic() > end:
                return False
            self._client.check()
            self._client.show("overhead", draw(scene, time.monotonic() - self._began))
            time.sleep(_FRAME_PERIOD - (time.monotonic() - self._began) % _FRAME_PERIOD)
        return True
