"""Kills nodes at random moments of a simulated meal, and counts the published actions that were lost or doubled.

Kills overlap: one node may still be down when the next is killed.
"""

import argparse
import json
import random
import signal
import statistics
import time
from collections import Counter

from live_kitchen import TURN, filming, live_kitchen

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, FinishMeal, Recognition
from kitchen_tools.options import NODES
from kitchen_tools.simulation.scenes import RECIPE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    victims = [NODES[index % len(NODES)] for index in range(options.kills)]
    chance.shuffle(victims)
    published: set[str] = set()
    sights: list[float] = []
    blinded: list[float] = []

    def note(message: object) -> None:
        if isinstance(message, ActionEvent):
            published.add(message.id)
        elif isinstance(message, Recognition):
            sights.append(time.time())

    with live_kitchen() as kitchen:
        kitchen.start("perception", "feedback", planner={"recipe": RECIPE, "meal_id": "kills"})
        kitchen.listen(note)
        with filming(kitchen) as began:
            for node in victims:
                kitchen.wait_until(lambda node=node: kitchen.is_active(node), node)
                time.sleep(chance.uniform(0, 4))
                kitchen.nodes.stop(node, using=signal.SIGKILL)
                blinded += [time.time()] if node == "perception" else []
                kitchen.nodes.restart(node)
            kitchen.wait_active(*NODES)
            time.sleep(TURN)
        time.sleep(TURN)
        kitchen.call(FinishMeal())
        entries = kitchen.wait_for(Meal, lambda meal: not meal.cooking).entries

    # A frame that is recognised within half a second of a kill was the dead node's.
    blind = [next(sight for sight in sights if sight > kill + 0.5) - kill for kill in blinded]
    showings = Counter(((entry.start - began + 1) // TURN, entry.action) for entry in entries)
    result = {
        "kills": Counter(victims),
        "published": len(published),
        "lost": len(published - {entry.id for entry in entries}),
        "doubled": sum(count - 1 for count in showings.values()),
        "seconds": round(sights[-1] - began),
        "blind_seconds": {"median": round(statistics.median(blind), 1), "most": round(max(blind), 1)},
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
