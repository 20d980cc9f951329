"""How fast perception watches real video that always moves, with moments put off and with every moment judged.

The head-camera clips of CaptainCook4D (Peddi et al.) are played one after another, so the action changes every 5 s.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from unittest.mock import patch

from egtea import options_parser

from kitchen_core.action_log import LoggedAction, read_log
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.sources import open_recording
from perception_node import watch
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception
from perception_node.recognizer import Recognizer


def play(recognizer: Recognizer, rows: Sequence[LoggedAction]) -> str:
    perception = Perception(PerceptionParameters(), recognizer)
    steps = tuple(Step(action=action) for action in sorted({row.action for row in rows}))
    perception.handle(Meal(id="meal", recipe=Recipe(name="clips", steps=steps)), 0.0)
    began, played, delays, false = time.perf_counter(), 0.0, [], 0
    for row in rows:
        assert row.file
        with open_recording(row.file, {}) as recording:
            for age, recorded in recording.frames():
                frame = replace(recorded, stamp=played + age)
                for event in perception.handle(frame, frame.stamp) if perception.wants(frame, frame.stamp) else ():
                    if isinstance(event, ActionEvent) and event.phase == "started":
                        delays += [round(age, 1)] * (event.action == row.action)
                        false += event.action != row.action
            played += recording.duration
    speed = played / (time.perf_counter() - began)
    return f"{speed:.1f} times real time; {len(delays)} of {len(rows)} announced, after {delays} s; {false} false"


def main() -> None:
    meals = read_log(options_parser(__doc__).parse_args().data / "clips" / "clips.csv")
    rows = sorted((row for meal in meals for row in meal.actions), key=lambda row: row.action)
    rows = [row for first in range(3) for row in rows[first::3]]
    recognizer = Recognizer(PerceptionParameters())
    recognizer.warm_up()
    for _ in range(2):
        print("Put off:", play(recognizer, rows))
        with patch.object(watch, "_MOST_PUT_OFF", 0):
            print("Every moment:", play(recognizer, rows))


if __name__ == "__main__":
    main()
