"""Memory and latency after warm-up and at the end: live on the simulated kitchen, or many meals on a fast clock."""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import psutil
from live_kitchen import TURN, filming, live_kitchen, megabytes
from sound_card import sound_card

from feedback_node.feedback import Feedback
from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.utterances import RATE
from feedback_node.sound.voice import Voice
from kitchen_core.cookbook import find_recipe
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Cue, FinishMeal, Heard, Prediction, Recognition, StartMeal
from kitchen_core.progress import Progress
from kitchen_core.store import Store
from kitchen_tools.options import Settings
from kitchen_tools.replay.assistant import Assistant
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE
from planner_node.planner import Planner

WINDOWS = 10
"""A run is cut into this many windows, and each prints a line. The first is the warm-up."""


def live(minutes: float) -> None:
    """Meal after meal through the three real nodes, with the cook asking aloud for each next step."""
    delays: dict[str, list[float]] = defaultdict(list)
    question = np.concatenate(list(Voice(FeedbackParameters()).speak("What is the next step?", RATE)))
    since: dict[str, float] = {}

    def note(message: object) -> None:
        now = time.time()
        match message:
            case Recognition():
                delays["frame_to_recognition"].append(now - message.stamp)
            case ActionEvent():
                since["action_to_prediction"] = now
            case Prediction(refined=False) if "action_to_prediction" in since:
                delays["action_to_prediction"].append(now - since.pop("action_to_prediction"))
            case Cue(kind="answer") if "speech_to_answer" in since:
                delays["speech_to_answer"].append(now - since.pop("speech_to_answer"))

    with tempfile.TemporaryDirectory() as folder, sound_card(Path(folder)) as say, live_kitchen() as kitchen:
        launched = time.time()
        kitchen.start("perception", "planner", feedback={"speak": True, "listen": True})
        print(json.dumps({"ready_seconds": round(time.time() - launched, 1)}), flush=True)
        kitchen.listen(note)
        with filming(kitchen) as began:
            for window in range(1, WINDOWS + 1):
                while time.time() < began + minutes * 60 * window / WINDOWS:
                    kitchen.call(StartMeal(recipe=RECIPE))
                    for _ in ACTIONS:
                        time.sleep(TURN / 4)
                        since["speech_to_answer"] = time.time() + len(question) / RATE
                        say(question)
                        time.sleep(TURN - (time.time() - began) % TURN)
                    kitchen.call(FinishMeal())
                    since.clear()
                medians = {name: round(1000 * statistics.median(found), 1) for name, found in delays.items() if found}
                meal = kitchen.received(Meal)[-1]
                line = {"minute": round((time.time() - began) / 60), "mb": megabytes(kitchen), "median_ms": medians}
                counts = {"answers": len(delays["speech_to_answer"]), "steps_in_last_meal": len(meal.progress.done)}
                print(json.dumps(line | counts), flush=True)
                delays.clear()


def fast(meals: int) -> None:
    """One simulated cook's meals, in random allowed orders, through planner and feedback with a store on disk."""
    settings, recipe, chance = Settings.read(), find_recipe("vegetable soup"), random.Random(0)
    with tempfile.TemporaryDirectory() as home:
        nodes = [Planner(settings.planner, Store(Path(home, "meals.sqlite3"))), Feedback(settings.feedback)]
        assistant = Assistant(nodes, lambda *_: None)

        def timed(message: object) -> float:
            began = time.perf_counter()
            assistant.send(message)
            return 1000 * (time.perf_counter() - began)

        for window in range(1, WINDOWS + 1):
            starts, actions = [], []
            for _ in range(meals // WINDOWS):
                starts.append(timed(StartMeal(recipe=recipe)))
                progress = Progress(recipe)
                while progress.left:
                    action = chance.choice(progress.ready).action
                    progress = progress.then(action)
                    assistant.advance(assistant.now + chance.expovariate(1 / 15))
                    actions.append(timed(ActionEvent(action=action)))
                    assistant.advance(assistant.now + 10)
                    assistant.send(ActionEvent(action=action, phase="finished"))
                assistant.send(Heard("I have turned off the stove."), FinishMeal())
            medians = {
                "start_meal": round(statistics.median(starts), 2),
                "action": round(statistics.median(actions), 2),
            }
            memory = round(psutil.Process().memory_info().rss / 1e6)
            print(json.dumps({"meals": window * meals // WINDOWS, "mb": memory, "median_ms": medians}), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--minutes", type=float)
    length.add_argument("--meals", type=int)
    options = parser.parse_args()
    live(options.minutes) if options.minutes else fast(options.meals)
